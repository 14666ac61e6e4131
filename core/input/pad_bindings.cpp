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
    for (const DefaultBinding& row : kDefaultBindings) {
        QList<PadButton> buttons;
        parseKeyNames(QString::fromLatin1(row.padButtons).split(u','), buttons);
        for (const PadButton button : std::as_const(buttons))
            bind(row.command, kPlaces, button);
    }
}

} // namespace stackwell
