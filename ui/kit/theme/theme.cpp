#include "theme.h"

#include "dialog_style.h"
#include "lettering.h"
#include "preference_list.h"

#include <QApplication>
#include <QCoreApplication>
#include <QDialog>
#include <QGuiApplication>
#include <QLayout>
#include <QMetaObject>
#include <QPalette>
#include <QStyleHints>
#include <Qt>

#include <utility>

namespace stackwell {

namespace {

class LookWatcher : public QObject {
public:
    LookWatcher(QWidget* widget, std::function<void()> apply)
        : QObject(widget)
        , m_apply(std::move(apply))
    {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        // A widget is often created before it has a parent, so its look is not certain until it is shown.
        if (event->type() != QEvent::Show && event->type() != QEvent::StyleChange)
            return false;
        if (const Look::Choices& choices = lookOf(*static_cast<QWidget*>(watched)).choices(); m_applied != choices) {
            m_applied = choices;
            m_apply();
        }
        return false;
    }

private:
    std::function<void()> m_apply;
    std::optional<Look::Choices> m_applied;
};

std::optional<Scheme> declaredScheme()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark ? Scheme::Dark : Scheme::Light;
#endif
    return std::nullopt;
}

} // namespace

Theme::Theme(QWidget* window, const Preferences& preferences, const StyleLibrary& styles)
    : QObject(window)
    , m_window(window)
    , m_preferences(preferences)
    , m_styles(styles)
    , m_systemScheme(schemeOf(QGuiApplication::palette()))
{
    adaptDialogStyle();
    window->installEventFilter(this);
    preferences.onChange({pref::section::kLook}, this, &Theme::refresh);
    refresh();
}

Theme::~Theme()
{
    m_window->removeEventFilter(this);
    colorDialogs(std::nullopt);
}

bool Theme::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // Refresh later, because Qt is still passing the system's new palette to the widgets.
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::ThemeChange)
        QMetaObject::invokeMethod(this, &Theme::refresh, Qt::QueuedConnection);
    return false;
}

void Theme::refresh()
{
    const SchemeChoice chosen = m_preferences.get(pref::kScheme);
    const Contrast contrast = m_preferences.get(pref::kHighContrast) ? Contrast::High : Contrast::Usual;
    if (chosen == SchemeChoice::System && contrast == Contrast::Usual)
        colorDialogs(std::nullopt);
    // The application's palette is the system's only while we have not set our own.
    m_systemScheme = declaredScheme().value_or(m_dialogColors ? m_systemScheme : schemeOf(QGuiApplication::palette()));

    Look::Choices choices = m_look ? m_look->choices() : Look::Choices();
    choices.scheme = chosen == SchemeChoice::Dark ? Scheme::Dark : Scheme::Light;
    if (chosen == SchemeChoice::System)
        choices.scheme = m_systemScheme;
    choices.contrast = contrast;
    choices.pieceColors = m_preferences.get(pref::kPieceColors);
    choices.showsScenes = m_preferences.get(pref::kScenes);
    choices.joinsPieces = m_preferences.get(pref::kJoinedPieces);
    choices.effectsStrength =
        m_preferences.get(pref::kReducedMotion) ? 0 : m_preferences.get(pref::kEffectsStrength) / 100.0;
    choices.showsPatterns = m_preferences.get(pref::kPatterns);
    if (const QString key = m_preferences.get(pref::kCellStyle); std::exchange(m_styleKey, key) != key)
        choices.style = (key.isEmpty() ? std::nullopt : m_styles.find(key)).value_or(StyleLibrary::usual());

    const Colors colors{choices.scheme, contrast};
    colorDialogs(colors == Colors{m_systemScheme, Contrast::Usual} ? std::nullopt : std::optional(colors));
    if (m_look && m_look->choices() == choices)
        return;
    m_look = std::make_unique<Look>(choices);
    for (QWidget* widget : m_window->findChildren<QWidget*>()) {
        QEvent change(QEvent::StyleChange);
        QCoreApplication::sendEvent(widget, &change);
    }
}

/// Menus and the system's dialogs keep the system's own colours, unless the player asked for others.
void Theme::colorDialogs(std::optional<Colors> colors)
{
    if (std::exchange(m_dialogColors, colors) == colors)
        return;
    QApplication::setPalette(colors ? dialogPalette(colors->scheme, colors->contrast) : QPalette());
}

const Look& lookOf(const QWidget& widget)
{
    for (const QWidget* above = &widget; above != nullptr; above = above->parentWidget()) {
        if (const auto* theme =
                above->isWindow() ? above->findChild<Theme*>(QString(), Qt::FindDirectChildrenOnly) : nullptr)
            return theme->look();
    }
    static const Look kUsual({});
    return kUsual;
}

void followLook(QWidget* widget, std::function<void()> apply)
{
    new LookWatcher(widget, std::move(apply));
}

void useDialogLook(QDialog* dialog)
{
    followLook(dialog, [dialog] {
        const Look::Choices& choices = lookOf(*dialog).choices();
        dialog->setPalette(dialogPalette(choices.scheme, choices.contrast));
    });
    if (QLayout* layout = dialog->layout()) {
        const int margin = ems(*dialog, 1.3);
        layout->setContentsMargins(margin, margin, margin, margin);
    }
}

void useGamePalette(QWidget* widget)
{
    followLook(widget, [widget] { widget->setPalette(lookOf(*widget).palette()); });
}

} // namespace stackwell
