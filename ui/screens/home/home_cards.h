#pragma once

#include "home_activity.h"
#include "learn_cards.h"

#include <QCoreApplication>
#include <QList>

#include <functional>
#include <optional>

namespace stackwell {

class Navigator;

/// Makes the cards of Home from what the player has stored.
class HomeCards {
    Q_DECLARE_TR_FUNCTIONS(HomeCards)

public:
    static constexpr QLatin1StringView kTrainerKey{"trainer"};

    /// `turnTo` shows a page afresh.
    HomeCards(HomeActivity& home, Navigator& navigator, std::function<void(HomePage)> turnTo);

    QList<HomeCard> on(HomePage page);
    QString titleOf(HomePage page) const;
    /// The card to select on coming to `page` from `before`.
    QString firstKeyOn(HomePage page, HomePage before) const;
    CardText textOf(ModeId id) const;

private:
    QList<HomeCard> front();
    QList<HomeCard> learning();
    QList<HomeCard> creations() const;
    HomeCard modeCard(ModeId id) const;
    HomeCard savedCard(const SavedEntry& entry) const;
    QString bestOf(const Setup& setup) const;
    std::function<void()> actionFor(Command command) const;
    void play(const Setup& setup) const;
    void discard(const RecordingSummary& game) const;

    HomeActivity& m_home;
    Navigator& m_navigator;
    Profile& m_profile;
    std::function<void(HomePage)> m_turnTo;
    LearnCards m_learn;
};

} // namespace stackwell
