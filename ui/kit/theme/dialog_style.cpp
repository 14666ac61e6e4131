#include "dialog_style.h"

#include "colors.h"

#include <QApplication>
#include <QGuiApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace stackwell {

namespace {

constexpr qreal kOutlineRadiusPx = 2;
constexpr qreal kFocusOutlinePx = 2;
constexpr qreal kButtonRadiusPx = 5;
constexpr int kExtraButtonMarginPx = 3;

bool isHighContrast(const QStyleOption& option)
{
    return outlineIn(option.palette).alpha() > 0;
}

/// High contrast outlines every control. Dark colours outline only those that consist of little but their edge.
bool needsOutline(const QStyleOption& option, bool isSmall)
{
    return isHighContrast(option) || (isSmall && schemeOf(option.palette) == Scheme::Dark);
}

/// Outlines a control. Styles draw its edge in a shade of the window's colour, which is invisible if that is black.
void outline(QPainter& painter, const QStyleOption& option, const QRectF& area, qreal radius = kOutlineRadiusPx)
{
    // A tab widget's frame reports the focus when its tab bar has it, and must not be highlighted for that.
    const bool hasFocus =
        option.state.testFlag(QStyle::State_HasFocus) && option.type != QStyleOption::SO_TabWidgetFrame;
    const QColor usual = faded(option.palette.color(role::kText), isHighContrast(option) ? 1 : 0.55);
    paintCard(painter, area, radius, Qt::transparent, hasFocus ? option.palette.color(role::kAccent) : usual,
              hasFocus ? kFocusOutlinePx : 1);
}

/// A flat button, like those on the screens.
void paintButton(QPainter& painter, const QStyleOption& option)
{
    const QPalette& palette = option.palette;
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isMarked = option.state.testFlag(QStyle::State_HasFocus)
        || (button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton));
    const qreal tint = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On) ? 0.34
        : option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled)         ? 0.2
                                                                                          : 0.1;
    const QColor accent = palette.color(role::kAccent);
    paintCard(painter, option.rect, kButtonRadiusPx, mixed(palette.window().color(), accent, tint),
              isMarked ? accent : palette.mid().color());
}

class DialogStyle : public QProxyStyle {
public:
    /// Qt shapes an underlined letter separately, which tears an Arabic word apart. The shortcut works without the
    /// underline.
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        if (hint == SH_UnderlineShortcut && QGuiApplication::isRightToLeft())
            return 0;
        // The icons are drawn for the system's colours, and are invisible on the opposite ones.
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        return QProxyStyle::pixelMetric(metric, option, widget)
            + (metric == PM_ButtonMargin ? kExtraButtonMarginPx : 0);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element == PE_PanelButtonCommand && !isHighContrast(*option))
            return paintButton(*painter, *option);
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (!needsOutline(*option, element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton))
            return;
        switch (element) {
        case PE_Frame:
        case PE_FrameFocusRect:
        case PE_FrameGroupBox:
        case PE_FrameLineEdit:
        case PE_FrameMenu:
        case PE_FrameTabWidget:
        case PE_IndicatorCheckBox:
        case PE_PanelButtonCommand:
        case PE_PanelMenu:
            outline(*painter, *option, option->rect);
            break;
        case PE_IndicatorRadioButton:
            outline(*painter, *option, option->rect, option->rect.height() / 2.0);
            break;
        default:
            break;
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        QProxyStyle::drawControl(element, option, painter, widget);
        if (element == CE_TabBarTabShape && isHighContrast(*option) && option->state.testFlag(State_Selected))
            outline(*painter, *option, option->rect);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        if (!needsOutline(*option, control == CC_Slider))
            return;
        if (control == CC_ComboBox || control == CC_SpinBox)
            outline(*painter, *option, option->rect);
        else if (control == CC_ScrollBar)
            outline(*painter, *option, subControlRect(control, option, SC_ScrollBarSlider, widget));
        else if (control == CC_Slider)
            outlineSlider(*painter, *option, widget);
    }

private:
    void outlineSlider(QPainter& painter, const QStyleOptionComplex& option, const QWidget* widget) const
    {
        const QRect handle = subControlRect(CC_Slider, &option, SC_SliderHandle, widget);
        outline(painter, option, subControlRect(CC_Slider, &option, SC_SliderGroove, widget));
        painter.fillRect(handle, option.palette.button());
        outline(painter, option, handle);
    }
};

} // namespace

void adaptDialogStyle()
{
    if (dynamic_cast<DialogStyle*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new DialogStyle);
}

} // namespace stackwell
