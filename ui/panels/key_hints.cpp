#include "panels/key_hints.h"

#include "input/key_labels.h"
#include "preferences.h"
#include "text/language.h"
#include "text/names.h"
#include "theme/colors.h"
#include "theme/lettering.h"

#include <QPainter>

namespace stackwell {

KeyHints::KeyHints(const GameModel& model, const Preferences& preferences, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_preferences(preferences)
{
    // A change of phase is also when a keyboard layout that was switched meanwhile gets noticed.
    connect(&model, &GameModel::phaseChanged, this, &KeyHints::refresh);
    connect(&preferences, &Preferences::changed, this, &KeyHints::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void KeyHints::paintEvent(QPaintEvent* /*event*/)
{
    if (m_hints.isEmpty())
        return;
    QPainter painter(this);
    painter.setFont(styledFont(*this, TextStyle::Small));
    const QFontMetricsF metrics(painter.font());
    const qreal em = emOf(*this);
    const qreal rowHeight =
        std::floor(std::min(2.1 * em, static_cast<qreal>(height()) / static_cast<qreal>(m_hints.size())));
    const qreal capSide = std::round(rowHeight * 0.8);
    const qreal gap = std::round(0.25 * em);
    const auto capWidth = [&](const QString& key) {
        return std::round(
            std::clamp(metrics.horizontalAdvance(key) + 0.8 * em, capSide, std::max(capSide, width() * 0.42)));
    };

    qreal top = height() - rowHeight * static_cast<qreal>(m_hints.size() - 1) - capSide;
    for (const Hint& hint : m_hints) {
        qreal x = 0;
        for (const QString& key : hint.keys) {
            const QRectF cap(x, top, capWidth(key), capSide);
            paintCard(painter, cap, 0.3 * em, palette().color(role::kCard), palette().color(role::kEdge));
            painter.setPen(palette().color(role::kText));
            drawFitted(painter, cap.adjusted(2, 0, -2, 0), Qt::AlignHCenter, key);
            x = cap.right() + gap;
        }
        x = std::max(x, 2 * (capSide + gap)) + gap;
        painter.setPen(palette().color(role::kQuietText));
        drawFitted(painter, {x, top, width() - x, capSide}, Qt::AlignLeft, hint.meaning);
        top += rowHeight;
    }
}

void KeyHints::refresh()
{
    m_hints.clear();
    update();
    if (!m_model.hasGame() || !m_preferences.get(pref::kKeyHints))
        return;

    const KeyLabels labels(m_preferences);
    const auto add = [&](std::initializer_list<Command> commands, const QString& meaning) {
        Hint hint{{}, meaning};
        for (const Command command : commands) {
            if (const std::optional<Action> action = actionOf(command);
                !action || m_model.game().rulebook().allows(*action))
                hint.keys += labels.of(command).mid(0, 1);
        }
        if (!hint.keys.isEmpty())
            m_hints.append(hint);
    };
    add({Command::Left, Command::Right}, tr("Move"));
    add({Command::CounterClockwise, Command::Clockwise}, tr("Turn"));
    for (const Command command : {Command::SoftDrop, Command::HardDrop, Command::Hold, Command::Pause})
        add({command}, Names::of(command));
}

} // namespace stackwell
