#pragma once

#include "colors.h"
#include "look.h"
#include "preferences.h"
#include "style_library.h"

#include <QDialog>
#include <QEvent>
#include <QObject>
#include <QString>
#include <QWidget>

#include <functional>
#include <memory>
#include <optional>

namespace stackwell {

/// Keeps a window, and its dialogs, in the look that the preferences and the system ask for.
class Theme : public QObject {
    Q_OBJECT

public:
    Theme(QWidget* window, const Preferences& preferences, const StyleLibrary& styles);
    ~Theme() override;

    const Look& look() const { return *m_look; }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Colors {
        Scheme scheme;
        Contrast contrast;

        bool operator==(const Colors&) const = default;
    };

    void refresh();
    void colorDialogs(std::optional<Colors> colors);

    QWidget* m_window;
    const Preferences& m_preferences;
    const StyleLibrary& m_styles;
    Scheme m_systemScheme;
    std::optional<Colors> m_dialogColors; ///< Set while the application's palette is not the system's.
    QString m_styleKey;
    std::unique_ptr<Look> m_look;
};

/// Returns the look of the nearest Theme among the widget's ancestors, or the default look if there is none.
const Look& lookOf(const QWidget& widget);
/// Calls `apply` before the widget is first seen, and again whenever its look has changed.
void followLook(QWidget* widget, std::function<void()> apply);
/// Gives a dialog the colours and margins of the screens.
void useDialogLook(QDialog* dialog);
/// Gives a widget and its children the game's colours.
void useGamePalette(QWidget* widget);

} // namespace stackwell
