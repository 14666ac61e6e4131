#pragma once

#include "running_window.h"

#include <QObject>

#include <memory>

namespace stackwell {

/// Gives each test function a fresh player and window.
class WindowSuite : public QObject {
    Q_OBJECT

protected:
    Sandbox& sandbox() { return *m_sandbox; }
    RunningWindow& app() { return *m_app; }

    /// Quits, and starts again with the same files.
    void relaunch()
    {
        if (m_app)
            m_app->window.close();
        m_app.reset();
        m_app = std::make_unique<RunningWindow>(*m_sandbox);
    }

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        relaunch();
    }

    void cleanup() { m_app.reset(); }

private:
    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<RunningWindow> m_app;
};

} // namespace stackwell
