#pragma once

#include <QMainWindow>
#include <QObject>

namespace stackwell {

/// Hides the menu bar of a full screen, until Alt is pressed or the pointer touches the top edge.
class HidingMenuBar : public QObject {
public:
    explicit HidingMenuBar(QMainWindow* window);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QMainWindow* m_window;
};

} // namespace stackwell
