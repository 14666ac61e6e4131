#pragma once

#include "result.h"

#include <QProcess>
#include <QString>

#include <memory>

namespace stackwell {

/// How to start another bot.
struct BotProgram {
    QString command;  ///< Is split into words at spaces outside quotation marks. It is not passed to a shell.
    QString folder{}; ///< Where it runs. If this is empty, that is where the game runs.
};

/// A bot's process. The processes that it starts end with it, and with the game however that ends.
class BotProcess : public QProcess {
    Q_OBJECT

public:
    explicit BotProcess(QObject* parent = nullptr);
    ~BotProcess() override;

    /// Some failures show only later, through errorOccurred().
    Failure launch(const BotProgram& program);
    /// Kills the bot and all that it has started.
    void killAll();

private:
    void startGuarded(const QString& path, const QStringList& arguments);

    QProcess m_guard;            ///< On Unix.
    std::shared_ptr<void> m_job; ///< On Windows.
};

} // namespace stackwell
