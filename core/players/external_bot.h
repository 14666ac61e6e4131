#pragma once

#include "bot_process.h"
#include "opponent.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QProcess>
#include <QTimer>

#include <optional>

class QJsonArray;

namespace stackwell {

/// An opponent that is another program, driven through the bot protocol. If the program crashes, stalls, sends too much
/// or suggests only illegal moves, it forfeits and is killed.
class ExternalBot : public Opponent {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds kUsualPatience = 10s;

    /// All the games that it is asked about must have that set-up.
    ExternalBot(const BotProgram& program, const Setup& setup, Duration thinkingTime,
                Duration patience = kUsualPatience, QObject* parent = nullptr);
    ~ExternalBot() override;

    /// The name that the bot reported; empty until it has done so.
    const QString& name() const { return m_name; }

    /// False if its program could not even be started.
    bool hasRun() const { return m_isLaunched && m_process.error() != QProcess::FailedToStart; }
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

    BotProcess m_process;
    QTimer m_thinking;
    QTimer m_patience;
    std::chrono::milliseconds m_thinkingTime;
    QJsonObject m_rules;
    QString m_name;
    bool m_isLaunched = false;
    bool m_isReady = false;
    bool m_isStarted = false;
    bool m_hasForfeited = false;
    int m_unanswered = 0; ///< The number of requests for a move that the bot has not answered yet.
    int m_emptyAnswers = 0;
    int m_linesThisTurn = 0;
    std::optional<Game> m_game; ///< The game to find a move for; set only while a move is wanted.
    std::optional<Played> m_played;
};

} // namespace stackwell
