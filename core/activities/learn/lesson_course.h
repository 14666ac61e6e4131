#pragma once

#include "course.h"

#include <QCoreApplication>

namespace stackwell {

/// A chapter or a pack as the player sees it: in their language, with the keys under which its stars are kept.
struct Chapter {
    Pack pack;      ///< The id of each lesson is its key.
    QString path{}; ///< Empty if it comes with the game.

    /// The game's own, and then the player's packs.
    static QList<Chapter> all(const Profile& profile);
    static Chapter bundled(qsizetype index);
    static Chapter own(const TextLibrary<Pack>::Entry& file);

    int starsIn(const LearningRecord& record) const;
    /// The first lesson without a star, or else the first that lacks one, or else the first of all.
    qsizetype nextIn(const LearningRecord& record) const;
};

/// The lessons of a chapter, from one of them on. Each is shown, then played with outlines, then without.
class LessonCourse : public Course {
    Q_DECLARE_TR_FUNCTIONS(LessonCourse)

public:
    LessonCourse(Profile& profile, Chapter chapter, qsizetype first);

    /// The first few lessons, each played once.
    static std::unique_ptr<Course> firstMinute(Profile& profile);
    /// Starts at that lesson, and without its outlines if they have been followed and stars are still to be won.
    static std::unique_ptr<Course> from(Profile& profile, const Chapter& chapter, qsizetype first);
    /// Starts at the lesson on that habit.
    static std::unique_ptr<Course> about(Habit habit, Profile& profile);

    QString title() const override { return m_isFirstMinute ? tr("First Lesson") : m_chapter.pack.title; }
    Preparation next() override;
    Feedback judge(const Attempt& attempt) override;
    void skip(const Attempt& attempt) override;
    void repeat() override;
    QString standing() const override;
    QString summary() const override;
    std::unique_ptr<Course> sequel() const override;
    bool leadsToPlay() const override { return m_isFirstMinute; }

private:
    /// Among the bundled chapters, or their number for a pack.
    qsizetype chapterIndex() const;
    qsizetype count() const;
    bool hasOutlinedPass() const;
    /// Whether an outlined pass is followed by one without.
    bool hasUnaidedPass() const;
    void moveOn();

    Profile& m_profile;
    Chapter m_chapter;
    qsizetype m_index; ///< Of the lesson that is played next.
    qsizetype m_shown;
    bool m_isOutlinedPassDone = false;
    bool m_isFirstMinute = false;
};

} // namespace stackwell
