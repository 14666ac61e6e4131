#include "key_brush.h"

#include "accessibility.h"
#include "board_brush.h"
#include "board_view.h"
#include "game_model.h"
#include "game_view.h"
#include "key_events.h"
#include "key_hints.h"
#include "preferences.h"

#include <QKeyEvent>
#include <QMap>

#include <algorithm>

namespace stackwell {

KeyBrush::KeyBrush(GameModel& model, BoardBrush& brush, GameView& view, const Preferences& preferences, QWidget* screen)
    : QObject(screen)
    , m_model(model)
    , m_brush(brush)
    , m_view(view)
    , m_preferences(preferences)
    , m_screen(screen)
{
    connect(&model, &GameModel::phaseChanged, this, &KeyBrush::followGame);
}

void KeyBrush::setOn(bool isOn)
{
    m_isOn = isOn;
    m_brush.endStroke();
    m_view.hints().showPainting(isOn);
    if (isOn) {
        // The filter that was installed last is asked first, and this one must come before the game's.
        m_screen->installEventFilter(this);
        moveCursor({});
    } else {
        m_screen->removeEventFilter(this);
        m_view.board().setCursorCell(std::nullopt);
    }
    emit toggled();
}

/// Releases go on to the game, so that a key which was held when painting began does not stay held.
bool KeyBrush::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !m_model.isRunning() || !take(static_cast<QKeyEvent&>(*event)))
        return false;
    event->accept();
    return true;
}

bool KeyBrush::take(const QKeyEvent& press)
{
    const QMap<int, Point> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    if (steps.contains(press.key())) {
        if (!press.modifiers().testFlag(Qt::ShiftModifier))
            m_brush.endStroke();
        else if (!m_brush.isInStroke())
            m_brush.beginStroke(m_cursor);
        moveCursor(steps[press.key()]);
    } else if (press.key() == Qt::Key_Space) {
        if (!press.isAutoRepeat())
            m_brush.beginStroke(m_cursor);
        moveCursor({});
    } else if (press.key() == Qt::Key_Tab) {
        m_brush.endStroke();
        m_brush.nextColor();
    } else if (press.key() == Qt::Key_Escape || press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter) {
        setOn(false);
    } else {
        return wouldMovePiece(press);
    }
    return true;
}

bool KeyBrush::wouldMovePiece(const QKeyEvent& press) const
{
    const std::optional<PhysicalKey> key = physicalKeyOf(press);
    const std::optional<Command> command = key ? m_preferences.bindings().commandOf(*key) : std::nullopt;
    return command && actionOf(*command);
}

void KeyBrush::moveCursor(Point step)
{
    const BoardSize size = m_model.game().setup().size;
    const Point wanted = m_cursor + step;
    m_cursor = {std::clamp(wanted.x, 0, size.width - 1), std::clamp(wanted.y, 0, size.height - 1)};
    m_brush.drawTo(m_cursor);
    m_view.board().setCursorCell(m_cursor);
    const QString place = m_model.game().field().board().isFree(m_cursor) ? tr("Column %L1, row %L2: empty")
                                                                          : tr("Column %L1, row %L2: filled");
    announce(m_view.board(), place.arg(m_cursor.x + 1).arg(m_cursor.y + 1));
}

void KeyBrush::followGame()
{
    if (m_isOn && !m_model.isInProgress())
        setOn(false);
}

} // namespace stackwell
