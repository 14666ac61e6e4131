#include "long_task.h"

#include <QProgressDialog>
#include <QTimer>

#include <atomic>
#include <chrono>
#include <future>

namespace stackwell {

namespace {

constexpr std::chrono::milliseconds kWaitBeforeProgress(100);
constexpr int kProgressSteps = 1000;

} // namespace

bool runLongTask(QWidget* parent, const QString& text, const std::function<void(const ProgressReport&)>& work)
{
    std::atomic<double> share = 0;
    std::atomic<bool> isCancelled = false;
    const std::future<void> task = std::async(std::launch::async, work, [&](double done) {
        share = done;
        return !isCancelled;
    });
    if (task.wait_for(kWaitBeforeProgress) == std::future_status::ready)
        return true;

    QProgressDialog dialog(parent->window());
    dialog.setLabelText(text);
    dialog.setRange(0, kProgressSteps);
    dialog.setAutoReset(false);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (task.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
            dialog.accept();
        else
            dialog.setValue(static_cast<int>(share * kProgressSteps));
    });
    poll.start(kWaitBeforeProgress);
    isCancelled = dialog.exec() != QDialog::Accepted;
    task.wait();
    return !isCancelled;
}

} // namespace stackwell
