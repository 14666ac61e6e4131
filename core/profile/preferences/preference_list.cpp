#include "preference_list.h"

namespace stackwell {

Result<bool> SwitchPreference::parse(const QString& text) const
{
    // The words come in pairs, so those at even indices mean true.
    const QStringList words{u"true"_s, u"false"_s, u"yes"_s, u"no"_s, u"on"_s, u"off"_s, u"1"_s, u"0"_s};
    const Result<qsizetype> index = parseWord(text, words, name());
    return index ? Result<bool>(*index % 2 == 0) : index.error();
}

Result<FinesseDisplay> FinessePreference::parse(const QString& text) const
{
    if (parseWord(text, {format(fallback)}, name()))
        return fallback;
    const Result<bool> isOn = SwitchPreference{*this, true}.parse(text);
    if (!isOn)
        return isOn.error();
    return *isOn ? FinesseDisplay::Always : FinesseDisplay::Never;
}

QString FinessePreference::format(FinesseDisplay value)
{
    return value == fallback ? u"auto"_s : SwitchPreference::format(value == FinesseDisplay::Always);
}

QStringList rivalKindKeys()
{
    return {u"bot"_s, u"external"_s, u"person"_s};
}

QStringList targetingKeys()
{
    return {u"in-turn"_s, u"payback"_s, u"highest"_s, u"strongest"_s};
}

QStringList schemeChoiceKeys()
{
    return {u"system"_s, u"light"_s, u"dark"_s};
}

QStringList pieceColorsKeys()
{
    return {u"standard"_s, u"protanopia"_s, u"deuteranopia"_s, u"tritanopia"_s};
}

QStringList startCountdownKeys()
{
    return {u"never"_s, u"timed"_s, u"always"_s};
}

} // namespace stackwell
