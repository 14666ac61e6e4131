#include "termination.h"

#include <QSocketNotifier>

#include <array>
#include <atomic>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/socket.h>
#include <unistd.h>
#elif defined(Q_OS_WIN)
#include <QPointer>

#include <qt_windows.h>
#endif

namespace stackwell {

Termination::Termination(QObject* parent)
    : QObject(parent)
{
#ifdef Q_OS_UNIX
    // A signal handler takes no context and may do next to nothing, so it wakes the event loop through this socket.
    static std::atomic<int> writeEnd = -1;
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        return;
    writeEnd = ends[0];
    auto* notifier = new QSocketNotifier(ends[1], QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, [this, notifier] {
        notifier->setEnabled(false);
        emit requested();
    });

    struct sigaction action {};
    action.sa_handler = [](int) { [[maybe_unused]] const ssize_t written = ::write(writeEnd, "", 1); };
    // A second signal is not caught, so a program that hangs can still be ended.
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        ::sigaction(number, &action, nullptr);
#elif defined(Q_OS_WIN)
    // The handler takes no context, and runs on a thread of its own. A second Ctrl+C ends the program.
    static QPointer<Termination> listener;
    listener = this;
    const auto handle = [](DWORD /*kind*/) -> BOOL {
        Termination* first = std::exchange(listener, nullptr);
        return first != nullptr && QMetaObject::invokeMethod(first, &Termination::requested, Qt::QueuedConnection);
    };
    SetConsoleCtrlHandler(handle, TRUE);
#endif
}

} // namespace stackwell
