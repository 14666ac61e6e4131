#pragma once

#include "game_card.h"
#include "home_activity.h"

#include <QCoreApplication>
#include <QList>

#include <functional>
#include <optional>

namespace stackwell {

class Navigator;

/// The front of Home, and what lies behind its doors.
enum class HomePage : std::uint8_t { Front, Play, Learn, Create, SavedGames };

/// What a card shows and does, and what the buttons at the foot say while it is selected.
struct HomeCard {
    QString key; ///< Identifies the card, so that it can be selected again after a refresh.
    GameCard::Kind kind = GameCard::Kind::Poster;
    CardPicture picture{};
    CardText text{};
    QString startText{};
    std::function<void()> start{};
    std::optional<ModeId> options{};
    QString otherText{};
    std::function<void()> other{}; ///< What the second button does, if there is one.
};

/// Makes the cards of Home from what the player has stored.
class HomeCards {
    Q_DECLARE_TR_FUNCTIONS(HomeCards)

public:
    static constexpr QLatin1StringView kTrainerKey{"trainer"};

    /// `turnTo` shows a page afresh.
    HomeCards(HomeActivity& home, Navigator& navigator, std::function<void(HomePage)> turnTo);

    QList<HomeCard> on(HomePage page) const;
    static QString titleOf(HomePage page);
    CardText textOf(ModeId id) const;

private:
    QList<HomeCard> front() const;
    QList<HomeCard> learning() const;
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
};

} // namespace stackwell
