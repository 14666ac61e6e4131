#include "pad_bindings.h"

#include "command.h"
#include "text_input.h"

namespace stackwell {

namespace {

QStringList padButtonNames()
{
    return u"A B X Y Back Guide Start LeftStick RightStick LB RB Up Down Left Right LT RT "
           "LeftStickUp LeftStickDown LeftStickLeft LeftStickRight "
           "RightStickUp RightStickDown RightStickLeft RightStickRight"_s.split(u' ');
}

} // namespace

QString nameOf(PadButton button)
{
    return padButtonNames().at(static_cast<int>(button));
}

Failure parseKeyNames(const QStringList& names, QList<PadButton>& buttons)
{
    for (QString name : names) {
        if (name.remove(u' ').isEmpty())
            continue;
        const Result<qsizetype> index = parseWord(name, padButtonNames(), u"[pad]"_s);
        if (!index)
            return index.error();
        if (const auto button = static_cast<PadButton>(*index); !buttons.contains(button))
            buttons.append(button);
    }
    return std::nullopt;
}

PadBindings::PadBindings()
{
    using enum PadButton;
    // The stick has no hard drop, because a thumb strays upward too easily.
    const std::initializer_list<std::pair<Command, PadButton>> usual{
        {Command::Left, Left},
        {Command::Left, LeftStickLeft},
        {Command::Right, Right},
        {Command::Right, LeftStickRight},
        {Command::SoftDrop, Down},
        {Command::SoftDrop, LeftStickDown},
        {Command::HardDrop, Up},
        {Command::HardDrop, Y},
        {Command::Clockwise, B},
        {Command::CounterClockwise, A},
        {Command::HalfTurn, X},
        {Command::Hold, LeftShoulder},
        {Command::Hold, RightShoulder},
        {Command::Pause, Start},
        {Command::Restart, Back},
        {Command::Undo, LeftTrigger},
        {Command::Redo, RightTrigger},
        {Command::Hint, RightStickUp},
        {Command::PerfectClear, RightStickDown},
    };
    for (const auto& [command, button] : usual)
        bind(command, kPlaces, button);
}

} // namespace stackwell
