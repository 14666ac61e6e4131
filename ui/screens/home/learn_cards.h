#pragma once

#include "home_card.h"
#include "lesson_course.h"

#include <QCoreApplication>

namespace stackwell {

class Navigator;

/// Makes the cards of Home that lead to lessons, puzzles and openers.
class LearnCards {
    Q_DECLARE_TR_FUNCTIONS(LearnCards)

public:
    LearnCards(Navigator& navigator, std::function<void(HomePage)> turnTo);

    /// Leads through the first chapter. Nothing once that is done, or the player has a score.
    std::optional<HomeCard> firstLesson() const;
    /// The first cards behind Learn.
    QList<HomeCard> doors() const;
    QList<HomeCard> chapters();
    /// Of the chapter that was opened last.
    QList<HomeCard> lessons() const;
    QList<HomeCard> puzzles() const;

    QString titleOf(HomePage page) const;
    /// The chapter or the lesson to go on with.
    QString nextKeyOn(HomePage page) const;

private:
    std::optional<HomeCard> nextLesson() const;
    HomeCard chapterCard(const Chapter& chapter);
    void removePack(const Chapter& pack) const;

    template<typename SomeCourse, typename... Arguments>
    std::function<void()> learning(Arguments... arguments) const;

    Navigator& m_navigator;
    Profile& m_profile;
    std::function<void(HomePage)> m_turnTo;
    std::optional<Chapter> m_chapter;
};

} // namespace stackwell
