#pragma once

#include <QObject>
#include <QStringList>

namespace stackwell {

/// macOS hands over the files and links that a program is to open as events, and not on the command line.
class OpenedBySystem : public QObject {
    Q_OBJECT

public:
    explicit OpenedBySystem(QObject* parent);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// One of the two is empty.
    void opened(const QStringList& paths, const QString& link);
};

} // namespace stackwell
