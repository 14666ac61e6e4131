#pragma once

#include "game_time.h"
#include "incoming_garbage.h"
#include "tally.h"
#include "targeting.h"
#include "versus_rules.h"
#include "well_index.h"

#include <optional>
#include <variant>
#include <vector>

namespace stackwell {

/// What the other wells of a match do to a well.
using RivalEvent = std::variant<Attack, RivalOut>;

struct Delivery {
    WellIndex receiver;
    RivalEvent event;

    bool operator==(const Delivery&) const = default;
};

/// The rules between the wells of a match: whom an attack reaches, and who wins each round and the match.
///
/// Like Game, it is a value with no clock. The wells report what happened to them and when, and settle() acts on those
/// reports in the order of game time, so the order in which they were made changes nothing.
class Match {
public:
    /// `wins` has an entry for each well: the rounds that it has won so far.
    Match(std::vector<int> wins, int roundsToWin, std::vector<int> handicapsPercent = {});

    std::vector<WellIndex> wells() const { return wellIndices(m_wins.size()); }
    int roundsToWin() const { return m_roundsToWin; }
    int wins(WellIndex well) const { return m_wins.at(indexOf(well)); }
    /// Nothing until a well has won enough rounds.
    std::optional<WellIndex> winner() const;

    void startRound();
    bool isRoundOver() const;
    /// Nothing while the round runs, or if the last wells went out at the same instant.
    std::optional<WellIndex> roundWinner() const;
    /// Counted from 1, and shared by wells that went out at the same instant. A well that is still in has place 1.
    int placeOf(WellIndex well) const;
    /// When the latest of the wells that are out went out.
    Deadline lastOutAt() const;

    /// It holds until it is set again, through later rounds too.
    void setTargeting(WellIndex well, Targeting targeting) { m_targetings.at(indexOf(well)) = targeting; }
    /// Whom an attack at that time would reach.
    std::optional<WellIndex> targetOf(WellIndex sender, Time time) const;

    void reportLock(WellIndex well, const Lock& lock);
    void reportOut(WellIndex well, Time time);
    /// Acts on the reports up to and including `reached`. Every well that is still in must have played that far.
    std::vector<Delivery> settle(Time reached);

    bool operator==(const Match&) const = default;

private:
    struct Report {
        /// In the order in which they count at one instant, so that no attack goes to a well that is just going out.
        enum class Kind : std::uint8_t { Out, Lock };

        Time time;
        Kind kind;
        WellIndex well;
        int rows;
        int stackHeight;

        friend std::strong_ordering operator<=>(const Report&, const Report&) = default;
    };

    std::vector<WellIndex> wellsStillIn() const;
    void deliver(const Report& lock, std::vector<Delivery>& deliveries);

    std::vector<int> m_wins;
    int m_roundsToWin;
    std::vector<int> m_handicapsPercent;
    std::vector<Handicap> m_handicaps;
    std::vector<Targeting> m_targetings;
    Targets m_targets;
    std::vector<std::optional<Time>> m_outAt;
    std::vector<Report> m_reports; ///< Those that are not settled yet.
};

} // namespace stackwell
