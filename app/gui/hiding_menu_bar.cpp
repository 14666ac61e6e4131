#include "hiding_menu_bar.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMouseEvent>
#include <QWindow>

namespace stackwell {

HidingMenuBar::HidingMenuBar(QMainWindow* window)
    : QObject(window)
    , m_window(window)
{
    window->installEventFilter(this);
}

bool HidingMenuBar::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == parent()) {
        if (event->type() != QEvent::WindowStateChange && event->type() != QEvent::Show)
            return false;
        m_window->menuBar()->setVisible(!m_window->isFullScreen());
        // Only the system's window hears of the mouse wherever it is.
        if (QWindow* handle = m_window->windowHandle())
            m_window->isFullScreen() ? handle->installEventFilter(this) : handle->removeEventFilter(this);
        return false;
    }

    // Other events still come while the window is being destroyed.
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::MouseMove)
        return false;

    QMenuBar* bar = m_window->menuBar();
    const bool isInUse = bar->hasFocus() || QApplication::activePopupWidget() != nullptr;
    if (event->type() == QEvent::KeyPress) {
        const auto* press = static_cast<QKeyEvent*>(event);
        bar->setVisible(isInUse || press->key() == Qt::Key_Alt || press->modifiers().testFlag(Qt::AltModifier));
    } else {
        bar->setVisible(isInUse
                        || static_cast<QMouseEvent*>(event)->position().y() <= (bar->isVisible() ? bar->height() : 1));
    }
    return false;
}

} // namespace stackwell
