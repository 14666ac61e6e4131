#pragma once

#include "game.h"
#include "look.h"
#include "profile.h"
#include "sound.h"
#include "style_library.h"

#include <QDialog>

#include <cstdint>

class QKeyEvent;
class QTabWidget;

namespace stackwell {

class Preferences;

/// The preferences dialog. Every change takes effect at once, so there is nothing to apply or cancel.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Controls, Handling, Game, Look, Sound, TwoPlayers };

    explicit PreferencesDialog(Profile& profile, QWidget* parent = nullptr);

    void showPage(Page page);

private:
    void createPages();
    void restoreDefaults();

    Preferences& m_preferences;
    const StyleLibrary& m_styles;
    QTabWidget* m_pages;
};

} // namespace stackwell
