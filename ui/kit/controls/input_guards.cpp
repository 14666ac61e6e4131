#include "input_guards.h"

#include "text_input.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QCursor>
#include <QDeadlineTimer>
#include <QEvent>
#include <QLineEdit>
#include <QMouseEvent>
#include <QSlider>
#include <QValidator>
#include <QWindow>

namespace stackwell {

namespace {

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
            return false;
        // An ignored event goes on to the parent, which may scroll.
        event->ignore();
        return true;
    }
};

class SecondClickGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
            return false;
        const QPoint moved = static_cast<QMouseEvent*>(event)->globalPosition().toPoint() - m_pointer;
        return !m_end.hasExpired() && moved.manhattanLength() < QApplication::startDragDistance();
    }

private:
    QDeadlineTimer m_end{QApplication::doubleClickInterval()};
    QPoint m_pointer = QCursor::pos();
};

class CharacterLimit : public QValidator {
public:
    CharacterLimit(int count, QObject* parent)
        : QValidator(parent)
        , m_count(count)
    {
    }

    State validate(QString& text, int& cursor) const override
    {
        text = firstCharacters(text, m_count);
        cursor = std::min(cursor, static_cast<int>(text.size()));
        return Acceptable;
    }

private:
    int m_count;
};

} // namespace

void ignoreWheelWithoutFocus(QWidget& root)
{
    for (QWidget* control : root.findChildren<QWidget*>()) {
        if (qobject_cast<QComboBox*>(control) == nullptr && qobject_cast<QAbstractSpinBox*>(control) == nullptr
            && qobject_cast<QSlider*>(control) == nullptr)
            continue;
        if (control->focusPolicy() == Qt::WheelFocus)
            control->setFocusPolicy(Qt::StrongFocus);
        control->installEventFilter(new WheelGuard(control));
    }
}

void ignoreSecondClick(QWidget& dialog)
{
    dialog.windowHandle()->installEventFilter(new SecondClickGuard(&dialog));
}

void limitCharacters(QLineEdit& edit, int count)
{
    edit.setValidator(new CharacterLimit(count, &edit));
}

} // namespace stackwell
