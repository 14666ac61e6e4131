#pragma once

#include <QObject>
#include <QTimer>

#include <any>

namespace stackwell {

/// Keeps the screen from blanking while a pad is in use, which the desktop does not count as activity.
class ScreenSaverHold : public QObject {
    Q_OBJECT

public:
    explicit ScreenSaverHold(QObject* parent = nullptr);
    ~ScreenSaverHold() override { release(); }

    /// The hold lasts until this has not been called for a while.
    void noteActivity();

private:
    void followActivity();
    void release();

    QTimer m_check;
    bool m_wasActive = false;
    std::any m_inhibition; ///< The desktop's answer, where it is asked over D-Bus.
};

} // namespace stackwell
