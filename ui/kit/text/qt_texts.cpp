#include <QtGlobal>

#include <array>

namespace stackwell {

/// Texts of Qt's own that the game shows. Qt has no catalogue for several of the game's languages, and a few mistakes
/// in others, so these are in the game's catalogues too, where they come first.
[[maybe_unused]] constexpr std::array kQtTexts{
    QT_TRANSLATE_NOOP("QPlatformTheme", "OK"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Cancel"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Close"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Restore Defaults"),
    QT_TRANSLATE_NOOP("QGnomeTheme", "&OK"),
    QT_TRANSLATE_NOOP("QGnomeTheme", "&Cancel"),
    QT_TRANSLATE_NOOP("QGnomeTheme", "&Close"),
    //: This and the next two are keys, named as on this language's usual keyboard
    QT_TRANSLATE_NOOP("QShortcut", "Backspace"),
    QT_TRANSLATE_NOOP("QShortcut", "Esc"),
    QT_TRANSLATE_NOOP("QShortcut", "Space"),
};

} // namespace stackwell
