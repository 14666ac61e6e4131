#pragma once

#include "notices.h"

#include <QThreadPool>

#include <functional>
#include <utility>

namespace stackwell {

/// Runs writes in order on another thread, so that a slow disk never delays a key.
class BackgroundWriter {
public:
    /// Saves fail every few seconds on a full disk, but a result that is not stored is news each time.
    enum class Repeats : std::uint8_t { Quiet, Reported };

    explicit BackgroundWriter(Notices& notices, Repeats repeats = Repeats::Quiet)
        : m_notices(notices)
        , m_repeats(repeats)
    {
        m_pool.setMaxThreadCount(1);
        m_pool.setExpiryTimeout(-1);
    }

    /// A failure is reported, and a later success withdraws that report.
    void enqueue(std::function<Failure()> write)
    {
        run([this, write = std::move(write)] {
            const Failure failure = write();
            if (m_repeats == Repeats::Quiet && failure && m_reported && failure->cause == m_reported->cause)
                return;
            const Failure before = std::exchange(m_reported, failure);
            const auto report = [notices = &m_notices, before, failure] {
                if (before)
                    notices->withdraw(*before);
                if (failure)
                    notices->writeFailed(*failure);
            };
            if (before || failure)
                QMetaObject::invokeMethod(&m_notices, report, Qt::QueuedConnection);
        });
    }

    /// For work that must keep its place among the writes, but shows nothing about whether writing works.
    void run(std::function<void()> work) { m_pool.start(std::move(work)); }

    void finish() { m_pool.waitForDone(); }

private:
    Notices& m_notices;
    Repeats m_repeats;
    Failure m_reported; ///< Only the pool's thread touches it.
    QThreadPool m_pool; ///< Finishes its work when destroyed.
};

} // namespace stackwell
