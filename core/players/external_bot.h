#pragma once

#include "opponent.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QProcess>
#include <QTimer>

#include <optional>

class QJsonArray;
class QJsonObject;

namespace stackwell {

/// Another program, spoken to by the bot protocol. One that crashes, stalls, floods or cheats forfeits, and is ended.
class ExternalBot : public Opponent {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds kUsualPatience = 10s;

    /// `command` is split into words at spaces outside quotation marks. No shell sees it.
    ExternalBot(const QString& command, Duration thinkingTime, Duration patience = kUsualPatience,
                QObject* parent = nullptr);
    ~ExternalBot() override;

    /// As it gave it; empty until it has.
    const QString& name() const { return m_name; }
    /// False if its program could not even be started.
    bool hasRun() const { return m_process.error() != QProcess::FailedToStart; }
    void think(const Game& game) override;
    void stopThinking() override;

signals:
    void gotReady();

private:
    struct Played {
        QJsonValue move;
        std::size_t piecesTaken;
        Board boardAfter;
    };

    void send(const QString& type, const QJsonObject& attributes = {});
    void readLines();
    void take(const QJsonObject& message);
    void describeGame();
    void takeSuggestion(const QJsonArray& moves);
    void forfeit(const QString& reason);

    QProcess m_process;
    QTimer m_thinking;
    QTimer m_patience;
    std::chrono::milliseconds m_thinkingTime;
    QString m_name;
    bool m_isReady = false;
    bool m_isStarted = false;
    bool m_hasForfeited = false;
    int m_unanswered = 0; ///< Requests for a move.
    int m_emptyAnswers = 0;
    int m_linesThisTurn = 0;
    std::optional<Game> m_game; ///< While a move is wanted.
    std::optional<Played> m_played;
};

} // namespace stackwell
