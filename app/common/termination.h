#pragma once

#include <QObject>

namespace stackwell {

/// Turns the operating system's request to end, such as SIGTERM, into a signal on the main thread.
class Termination : public QObject {
    Q_OBJECT

public:
    explicit Termination(QObject* parent = nullptr);

signals:
    void requested();
};

} // namespace stackwell
