#pragma once

#include "notices.h"

#include <QThreadPool>

#include <functional>

namespace stackwell {

/// Runs writes in order on another thread, so that a slow disk never delays a key.
class BackgroundWriter {
public:
    explicit BackgroundWriter(Notices& notices)
        : m_notices(notices)
    {
        m_pool.setMaxThreadCount(1);
        m_pool.setExpiryTimeout(-1);
    }

    void enqueue(std::function<Failure()> write)
    {
        m_pool.start([notices = &m_notices, write = std::move(write)] {
            if (const Failure failure = write())
                QMetaObject::invokeMethod(
                    notices, [=] { notices->writeFailed(*failure); }, Qt::QueuedConnection);
        });
    }

    void finish() { m_pool.waitForDone(); }

private:
    Notices& m_notices;
    QThreadPool m_pool; ///< Finishes its work when destroyed.
};

} // namespace stackwell
