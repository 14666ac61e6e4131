#include "theme/theme.h"

#include "preference_list.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QGuiApplication>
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
        // A widget is often made before it has a parent, so only when it shows is its look known for sure.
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

/// The system's icons are drawn for its own colours, and vanish on the opposite ones.
class ButtonIconRemover : public QObject {
public:
    ButtonIconRemover() { qApp->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Show && event->type() != QEvent::PaletteChange)
            return false;
        if (const auto* box = qobject_cast<QDialogButtonBox*>(watched)) {
            for (QAbstractButton* button : box->buttons())
                button->setIcon({});
        }
        return false;
    }
};

Scheme systemScheme()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark ? Scheme::Dark : Scheme::Light;
#endif
    const QPalette palette = QGuiApplication::palette();
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness()
        ? Scheme::Dark
        : Scheme::Light;
}

} // namespace

Theme::Theme(QWidget* window, const Preferences& preferences, const StyleLibrary& styles)
    : QObject(window)
    , m_window(window)
    , m_preferences(preferences)
    , m_styles(styles)
    , m_systemScheme(systemScheme())
{
    window->installEventFilter(this);
    connect(&preferences, &Preferences::changed, this, &Theme::refresh);
    refresh();
}

Theme::~Theme()
{
    m_window->removeEventFilter(this);
    colorDialogs(std::nullopt);
}

bool Theme::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // Later, because Qt is still handing the system's new palette round.
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::ThemeChange)
        QMetaObject::invokeMethod(this, &Theme::refresh, Qt::QueuedConnection);
    return false;
}

void Theme::refresh()
{
    const SchemeChoice chosen = m_preferences.get(pref::kScheme);
    if (chosen == SchemeChoice::System)
        colorDialogs(std::nullopt);
    if (!m_dialogsScheme)
        m_systemScheme = systemScheme();

    Look::Choices choices = m_look ? m_look->choices() : Look::Choices();
    choices.scheme = chosen == SchemeChoice::Dark ? Scheme::Dark : Scheme::Light;
    if (chosen == SchemeChoice::System)
        choices.scheme = m_systemScheme;
    choices.contrast = m_preferences.get(pref::kHighContrast) ? Contrast::High : Contrast::Usual;
    choices.pieceColors = m_preferences.get(pref::kPieceColors);
    choices.showsPatterns = m_preferences.get(pref::kPatterns);
    if (const QString key = m_preferences.get(pref::kCellStyle); std::exchange(m_styleKey, key) != key)
        choices.style = (key.isEmpty() ? std::nullopt : m_styles.find(key)).value_or(StyleLibrary::usual());

    colorDialogs(choices.scheme == m_systemScheme ? std::nullopt : std::optional(choices.scheme));
    if (m_look && m_look->choices() == choices)
        return;
    m_look = std::make_unique<Look>(choices);
    for (QWidget* widget : m_window->findChildren<QWidget*>()) {
        QEvent change(QEvent::StyleChange);
        QCoreApplication::sendEvent(widget, &change);
    }
}

/// Menus and dialogs keep the system's own colours, unless the player asked for the opposite of those.
void Theme::colorDialogs(std::optional<Scheme> scheme)
{
    if (std::exchange(m_dialogsScheme, scheme) == scheme)
        return;
    m_iconRemover = scheme ? std::make_unique<ButtonIconRemover>() : nullptr;
    QApplication::setPalette(scheme ? dialogPalette(*scheme) : QPalette());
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

void useGamePalette(QWidget* widget)
{
    followLook(widget, [widget] { widget->setPalette(lookOf(*widget).palette()); });
}

} // namespace stackwell
