#pragma once

#include "action.h"

#include <QList>
#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace stackwell {

/// All that a player can ask for by a key, a pad's button or a menu.
enum class Command : std::uint8_t {
    // The game's actions, in their order.
    Left,
    Right,
    SoftDrop,
    HardDrop,
    Clockwise,
    CounterClockwise,
    HalfTurn,
    Hold,
    // The other commands that the player can give a key. Each has a row in kDefaultBindings.
    Pause,
    NextTargeting,
    Restart,
    FullScreen,
    HowToPlay,
    SayPiece,
    SayLanding,
    SayHeights,
    SayGaps,
    SayQueue,
    Undo,
    Redo,
    Hint,
    PerfectClear,
    NewBag,

    // Those that only menus and buttons give.
    NewGame,
    EndGame,
    Home,
    Back,
    Scores,
    Replays,
    Insights,
    OpenReplay,
    ImportFolder,
    Quit,
    CopyPosition,
    CopyMoves,
    CopyImage,
    PasteFumen,
    PreviousPage,
    NextPage,
    Gravity,
    Pieces,
    PaintWithKeys,
    ClearBoard,
    EarlierPositions,
    Drill,
    TakeBackFaults,
    KeyHints,
    AllFigures,
    Mute,
    PlayByEar,
    Preferences,
    ShapeEditor,
    SetUpVersus,
    HostRoom,
    JoinRoom,
    About,
    AboutQt,
};

constexpr std::size_t kKeyPresetCount = 4;

/// Keys and buttons are written as in the preferences file, with commas between them.
struct DefaultBinding {
    Command command;
    const char* iniKey;
    std::array<const char*, kKeyPresetCount> keys; ///< For each KeyPreset.
    const char* padButtons = "";
};

inline constexpr std::array kDefaultBindings = std::to_array<DefaultBinding>({
    {Command::Left, "left", {"Left", "A", "A", "Left"}, "Left,LeftStickLeft"},
    {Command::Right, "right", {"Right", "D", "D", "Right"}, "Right,LeftStickRight"},
    {Command::SoftDrop, "soft_drop", {"Down", "S", "S", "Down"}, "Down,LeftStickDown"},
    // The stick has no hard drop, because a thumb strays upward too easily.
    {Command::HardDrop, "hard_drop", {"Space", "Space", "Space", "RightCtrl,Keypad0,Space"}, "Up,Y"},
    {Command::Clockwise, "clockwise", {"Up,X", "W,Right,L", "W,Slash", "Up"}, "B"},
    {Command::CounterClockwise, "counter_clockwise", {"Z", "Left,J", "Q,Period", "Delete,Slash"}, "A"},
    {Command::HalfTurn, "half_turn", {"A", "Up,K", "E,Semicolon", "End"}, "X"},
    {Command::Hold, "hold", {"C,Shift", "Shift,Down", "Shift,Comma", "RightShift"}, "LB,RB"},
    {Command::Pause, "pause", {"P,Escape", "P,Escape", "P,Escape", "P,Escape"}, "Start"},
    {Command::NextTargeting, "targeting", {"T", "T", "T", "T"}, "RightStickLeft"},
    {Command::Restart, "restart", {"F5", "F5", "F5", "F5"}, "Back"},
    {Command::FullScreen, "full_screen", {"F11", "F11", "F11", "F11"}},
    {Command::HowToPlay, "how_to_play", {"F1", "F1", "F1", "F1"}},
    {Command::SayPiece, "say_piece", {"1", "1", "1", "1"}},
    {Command::SayLanding, "say_landing", {"2", "2", "2", "2"}},
    {Command::SayHeights, "say_heights", {"3", "3", "3", "3"}},
    {Command::SayGaps, "say_gaps", {"4", "4", "4", "4"}},
    {Command::SayQueue, "say_queue", {"5", "5", "5", "5"}},
    {Command::Undo, "undo", {"U,Backspace", "U,Backspace", "U,Backspace", "U,Backspace"}, "LT"},
    {Command::Redo, "redo", {"R", "R", "R", "R"}, "RT"},
    {Command::Hint, "hint", {"H", "H", "H", "H"}, "RightStickUp"},
    {Command::PerfectClear, "perfect_clear", {"G", "G", "G", "G"}, "RightStickDown"},
    {Command::NewBag, "new_bag", {"N", "N", "N", "N"}, "RightStickRight"},
});

constexpr bool isBindable(Command command)
{
    return static_cast<std::size_t>(command) < kDefaultBindings.size();
}

QList<Command> bindableCommands();
/// The command must be bindable.
QString iniKeyOf(Command command);

constexpr bool isPracticeTool(Command command)
{
    return command >= Command::Undo && isBindable(command);
}

constexpr bool describesWell(Command command)
{
    return command >= Command::SayPiece && command <= Command::SayQueue;
}

/// One of Practice's tools may have the key of a command that Practice can leave to the menus.
constexpr bool mayShareKey(Command a, Command b)
{
    const auto isDispensable = [](Command command) {
        return command >= Command::Restart && command <= Command::HowToPlay;
    };
    return (isPracticeTool(a) && isDispensable(b)) || (isPracticeTool(b) && isDispensable(a));
}

/// Which of two commands a shared key gives.
enum class KeyContext : std::uint8_t { Usual, Practice };

constexpr Command commandFor(Action action)
{
    return static_cast<Command>(action);
}

constexpr std::optional<Action> actionOf(Command command)
{
    return command < Command::Pause ? std::optional(static_cast<Action>(command)) : std::nullopt;
}

} // namespace stackwell
