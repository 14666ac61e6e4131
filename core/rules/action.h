#pragma once

#include "geometry.h"

#include <array>
#include <optional>

namespace stackwell {

/// What a player can press. Saved games store these values, so new ones go at the end.
enum class Action : std::uint8_t { Left, Right, SoftDrop, HardDrop, Clockwise, CounterClockwise, HalfTurn, Hold };

inline constexpr std::array kActions{Action::Left,     Action::Right,     Action::SoftDrop,
                                     Action::HardDrop, Action::Clockwise, Action::CounterClockwise,
                                     Action::HalfTurn, Action::Hold};

enum class KeyState : std::uint8_t { Released, Pressed };

class ActionSet {
public:
    constexpr ActionSet() = default;
    constexpr ActionSet(std::initializer_list<Action> actions)
    {
        for (const Action action : actions)
            insert(action);
    }

    constexpr bool contains(Action action) const { return (m_bits & bit(action)) != 0; }
    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr void insert(Action action) { m_bits |= bit(action); }
    constexpr void remove(Action action) { m_bits &= ~bit(action); }
    constexpr void set(Action action, KeyState state) { state == KeyState::Pressed ? insert(action) : remove(action); }

    constexpr bool operator==(const ActionSet&) const = default;

private:
    static constexpr unsigned bit(Action action) { return 1U << static_cast<unsigned>(action); }

    unsigned m_bits = 0;
};

constexpr std::optional<Turn> turnOf(Action action)
{
    switch (action) {
    case Action::Clockwise:
        return Turn::Clockwise;
    case Action::CounterClockwise:
        return Turn::CounterClockwise;
    case Action::HalfTurn:
        return Turn::Half;
    default:
        return std::nullopt;
    }
}

constexpr std::optional<Direction> directionOf(Action action)
{
    if (action == Action::Left)
        return Direction::Left;
    if (action == Action::Right)
        return Direction::Right;
    return std::nullopt;
}

/// Returns the turn that a set of keys asks for. If it has several turn keys, clockwise wins.
constexpr std::optional<Turn> turnAmong(ActionSet actions)
{
    for (const Action action : {Action::Clockwise, Action::CounterClockwise, Action::HalfTurn}) {
        if (actions.contains(action))
            return turnOf(action);
    }
    return std::nullopt;
}

} // namespace stackwell
