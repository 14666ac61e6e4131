#pragma once

#include "beam_search.h"

#include <QMetaObject>
#include <QObject>
#include <QThread>
#include <QThreadPool>

#include <atomic>

namespace stackwell {

/// Runs jobs on another thread, one at a time, so that input never waits for a search.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    explicit BackgroundJob(QObject* parent = nullptr)
        : QObject(parent)
    {
        m_pool.setMaxThreadCount(1);
        m_pool.setExpiryTimeout(-1);
        m_pool.setThreadPriority(QThread::LowPriority);
    }

    ~BackgroundJob() override { cancel(); }

    /// `work` takes a StopRequest. `finish` gets its result on this thread, unless the job is cancelled or replaced
    /// first.
    template<typename Work, typename Finish>
    void run(Work work, Finish finish)
    {
        m_pool.start([this, number = ++m_number, work = std::move(work), finish = std::move(finish)] {
            const StopRequest isStale = [this, number] { return number != m_number; };
            QMetaObject::invokeMethod(
                this,
                [isStale, finish, result = work(isStale)] {
                    if (!isStale())
                        finish(result);
                },
                Qt::QueuedConnection);
        });
    }

    void cancel() { ++m_number; }

private:
    std::atomic<unsigned> m_number = 0;
    QThreadPool m_pool; ///< Its destructor waits for the running job.
};

} // namespace stackwell
