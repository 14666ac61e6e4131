#pragma once

#include "game_card.h"
#include "mode.h"

namespace stackwell {

/// The front of Home, and what lies behind its doors.
enum class HomePage : std::uint8_t { Front, Play, Learn, Create, SavedGames, Lessons, Chapter, Puzzles };

/// The page that Back leads to.
constexpr HomePage pageAbove(HomePage page)
{
    if (page == HomePage::Chapter)
        return HomePage::Lessons;
    return page == HomePage::Lessons || page == HomePage::Puzzles ? HomePage::Learn : HomePage::Front;
}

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

    /// Of the card that leads to that page.
    static QString keyOf(HomePage page) { return QString::number(static_cast<int>(page)); }
};

} // namespace stackwell
