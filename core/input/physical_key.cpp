#include "physical_key.h"

#include <algorithm>
#include <array>

namespace stackwell {
namespace {

using enum KeyKind;

struct KeyRow {
    const char* name;
    Qt::Key usKey;
    KeyKind kind;
    int evdevCode = -1;
    int windowsCode = -1; ///< An extended key has 256 added to its code.
    int macCode = -1;

    int code(KeyCodeSet codeSet) const
    {
        if (codeSet == KeyCodeSet::Evdev)
            return evdevCode;
        return codeSet == KeyCodeSet::Windows ? windowsCode : macCode;
    }
};

constexpr std::array<KeyRow, 102> kKeyRows{{
    {"Left", Qt::Key_Left, Named},
    {"Right", Qt::Key_Right, Named},
    {"Up", Qt::Key_Up, Named},
    {"Down", Qt::Key_Down, Named},
    {"Space", Qt::Key_Space, Named},
    {"Return", Qt::Key_Return, Named},
    {"Escape", Qt::Key_Escape, Named},
    {"Tab", Qt::Key_Tab, Named},
    {"Backspace", Qt::Key_Backspace, Named},
    {"Insert", Qt::Key_Insert, Named},
    {"Delete", Qt::Key_Delete, Named},
    {"Home", Qt::Key_Home, Named},
    {"End", Qt::Key_End, Named},
    {"PageUp", Qt::Key_PageUp, Named},
    {"PageDown", Qt::Key_PageDown, Named},
    {"CapsLock", Qt::Key_CapsLock, Named},
    {"Pause", Qt::Key_Pause, Named},
    {"Menu", Qt::Key_Menu, Named},
    {"F1", Qt::Key_F1, Named},
    {"F2", Qt::Key_F2, Named},
    {"F3", Qt::Key_F3, Named},
    {"F4", Qt::Key_F4, Named},
    {"F5", Qt::Key_F5, Named},
    {"F6", Qt::Key_F6, Named},
    {"F7", Qt::Key_F7, Named},
    {"F8", Qt::Key_F8, Named},
    {"F9", Qt::Key_F9, Named},
    {"F10", Qt::Key_F10, Named},
    {"F11", Qt::Key_F11, Named},
    {"F12", Qt::Key_F12, Named},
    {"A", Qt::Key_A, Character, 30, 30, 0},
    {"B", Qt::Key_B, Character, 48, 48, 11},
    {"C", Qt::Key_C, Character, 46, 46, 8},
    {"D", Qt::Key_D, Character, 32, 32, 2},
    {"E", Qt::Key_E, Character, 18, 18, 14},
    {"F", Qt::Key_F, Character, 33, 33, 3},
    {"G", Qt::Key_G, Character, 34, 34, 5},
    {"H", Qt::Key_H, Character, 35, 35, 4},
    {"I", Qt::Key_I, Character, 23, 23, 34},
    {"J", Qt::Key_J, Character, 36, 36, 38},
    {"K", Qt::Key_K, Character, 37, 37, 40},
    {"L", Qt::Key_L, Character, 38, 38, 37},
    {"M", Qt::Key_M, Character, 50, 50, 46},
    {"N", Qt::Key_N, Character, 49, 49, 45},
    {"O", Qt::Key_O, Character, 24, 24, 31},
    {"P", Qt::Key_P, Character, 25, 25, 35},
    {"Q", Qt::Key_Q, Character, 16, 16, 12},
    {"R", Qt::Key_R, Character, 19, 19, 15},
    {"S", Qt::Key_S, Character, 31, 31, 1},
    {"T", Qt::Key_T, Character, 20, 20, 17},
    {"U", Qt::Key_U, Character, 22, 22, 32},
    {"V", Qt::Key_V, Character, 47, 47, 9},
    {"W", Qt::Key_W, Character, 17, 17, 13},
    {"X", Qt::Key_X, Character, 45, 45, 7},
    {"Y", Qt::Key_Y, Character, 21, 21, 16},
    {"Z", Qt::Key_Z, Character, 44, 44, 6},
    {"1", Qt::Key_1, Character, 2, 2, 18},
    {"2", Qt::Key_2, Character, 3, 3, 19},
    {"3", Qt::Key_3, Character, 4, 4, 20},
    {"4", Qt::Key_4, Character, 5, 5, 21},
    {"5", Qt::Key_5, Character, 6, 6, 23},
    {"6", Qt::Key_6, Character, 7, 7, 22},
    {"7", Qt::Key_7, Character, 8, 8, 26},
    {"8", Qt::Key_8, Character, 9, 9, 28},
    {"9", Qt::Key_9, Character, 10, 10, 25},
    {"0", Qt::Key_0, Character, 11, 11, 29},
    {"Minus", Qt::Key_Minus, Character, 12, 12, 27},
    {"Equal", Qt::Key_Equal, Character, 13, 13, 24},
    {"LeftBracket", Qt::Key_BracketLeft, Character, 26, 26, 33},
    {"RightBracket", Qt::Key_BracketRight, Character, 27, 27, 30},
    {"Semicolon", Qt::Key_Semicolon, Character, 39, 39, 41},
    {"Apostrophe", Qt::Key_Apostrophe, Character, 40, 40, 39},
    {"Grave", Qt::Key_QuoteLeft, Character, 41, 41, 50},
    {"Backslash", Qt::Key_Backslash, Character, 43, 43, 42},
    {"Comma", Qt::Key_Comma, Character, 51, 51, 43},
    {"Period", Qt::Key_Period, Character, 52, 52, 47},
    {"Slash", Qt::Key_Slash, Character, 53, 53, 44},
    {"IsoBackslash", Qt::Key_Less, Character, 86, 86, 10},
    {"LeftShift", Qt::Key_Shift, Modifier, 42, 42, 56},
    {"RightShift", Qt::Key_Shift, Modifier, 54, 54, 60},
    {"LeftCtrl", Qt::Key_Control, Modifier, 29, 29, 59},
    {"RightCtrl", Qt::Key_Control, Modifier, 97, 285, 62},
    {"LeftAlt", Qt::Key_Alt, Modifier, 56, 56, 58},
    {"RightAlt", Qt::Key_Alt, Modifier, 100, 312, 61},
    {"LeftMeta", Qt::Key_Meta, Modifier, 125, 347, 55},
    {"RightMeta", Qt::Key_Meta, Modifier, 126, 348, 54},
    {"Keypad0", Qt::Key_0, Keypad, 82, 82, 82},
    {"Keypad1", Qt::Key_1, Keypad, 79, 79, 83},
    {"Keypad2", Qt::Key_2, Keypad, 80, 80, 84},
    {"Keypad3", Qt::Key_3, Keypad, 81, 81, 85},
    {"Keypad4", Qt::Key_4, Keypad, 75, 75, 86},
    {"Keypad5", Qt::Key_5, Keypad, 76, 76, 87},
    {"Keypad6", Qt::Key_6, Keypad, 77, 77, 88},
    {"Keypad7", Qt::Key_7, Keypad, 71, 71, 89},
    {"Keypad8", Qt::Key_8, Keypad, 72, 72, 91},
    {"Keypad9", Qt::Key_9, Keypad, 73, 73, 92},
    {"KeypadPeriod", Qt::Key_Period, Keypad, 83, 83, 65},
    {"KeypadPlus", Qt::Key_Plus, Keypad, 78, 78, 69},
    {"KeypadMinus", Qt::Key_Minus, Keypad, 74, 74, 78},
    {"KeypadAsterisk", Qt::Key_Asterisk, Keypad, 55, 55, 67},
    {"KeypadSlash", Qt::Key_Slash, Keypad, 98, 309, 75},
    {"KeypadEnter", Qt::Key_Enter, Keypad, 96, 284, 76},
}};

constexpr int kMaxUnnamedCode = 1023;

/// A key that is not in the table, such as an extra one on a Japanese keyboard, is named by this prefix and its code.
QString unnamedPrefix(KeyCodeSet codeSet)
{
    if (codeSet == KeyCodeSet::Evdev)
        return u"Evdev"_s;
    return codeSet == KeyCodeSet::Windows ? u"Windows"_s : u"Mac"_s;
}

template<typename Predicate>
const KeyRow* findRow(Predicate matches)
{
    const auto row = std::ranges::find_if(kKeyRows, matches);
    return row == kKeyRows.end() ? nullptr : &*row;
}

const KeyRow* rowNamed(const QString& name)
{
    return findRow(
        [&](const KeyRow& row) { return name.compare(QLatin1StringView(row.name), Qt::CaseInsensitive) == 0; });
}

} // namespace

std::optional<PhysicalKey> PhysicalKey::named(const QString& name)
{
    if (const KeyRow* row = rowNamed(name))
        return PhysicalKey(QLatin1StringView(row->name));
    for (const KeyCodeSet codeSet : {KeyCodeSet::Evdev, KeyCodeSet::Windows, KeyCodeSet::Mac}) {
        const QString prefix = unnamedPrefix(codeSet);
        const int code = name.mid(prefix.size()).toInt();
        if (name.startsWith(prefix, Qt::CaseInsensitive) && code > 0 && code <= kMaxUnnamedCode)
            return atCode(codeSet, code);
    }
    return std::nullopt;
}

PhysicalKey PhysicalKey::atCode(KeyCodeSet codeSet, int code)
{
    const KeyRow* row = findRow([=](const KeyRow& it) { return it.code(codeSet) == code; });
    return PhysicalKey(row != nullptr ? QLatin1StringView(row->name) : unnamedPrefix(codeSet) + QString::number(code));
}

std::optional<PhysicalKey> PhysicalKey::onUsLayout(Qt::Key key, bool onKeypad)
{
    const KeyRow* row = findRow([=](const KeyRow& it) { return it.usKey == key && (it.kind == Keypad) == onKeypad; });
    return row != nullptr ? std::optional(PhysicalKey(QLatin1StringView(row->name))) : std::nullopt;
}

KeyKind PhysicalKey::kind() const
{
    const KeyRow* row = rowNamed(m_name);
    return row != nullptr ? row->kind : Character;
}

Qt::Key PhysicalKey::usKey() const
{
    const KeyRow* row = rowNamed(m_name);
    return row != nullptr ? row->usKey : Qt::Key_unknown;
}

std::optional<int> PhysicalKey::code(KeyCodeSet codeSet) const
{
    if (const KeyRow* row = rowNamed(m_name))
        return row->code(codeSet) >= 0 ? std::optional(row->code(codeSet)) : std::nullopt;
    const QString prefix = unnamedPrefix(codeSet);
    return m_name.startsWith(prefix) ? std::optional(m_name.sliced(prefix.size()).toInt()) : std::nullopt;
}

} // namespace stackwell
