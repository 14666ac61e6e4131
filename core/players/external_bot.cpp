#include "external_bot.h"

#include "bot_protocol.h"
#include "text_input.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <utility>

namespace stackwell {

namespace {

constexpr int kMostLinesPerTurn = 2000;
/// Some bots have no move yet if they are asked too soon.
constexpr int kMostEmptyAnswers = 20;
constexpr std::chrono::milliseconds kWaitAfterEmptyAnswer = 25ms;
constexpr qsizetype kMostMovesTried = 200;
constexpr int kMaxBotNameLength = 32;
constexpr int kQuitWaitMs = 200;

} // namespace

ExternalBot::ExternalBot(const BotProgram& program, const Setup& setup, Duration thinkingTime, Duration patience,
                         QObject* parent)
    : Opponent(parent)
    , m_process(this)
    , m_thinking(this)
    , m_patience(this)
    , m_thinkingTime(std::chrono::ceil<std::chrono::milliseconds>(thinkingTime))
    , m_rules(rulesAttributes(setup))
{
    m_thinking.setSingleShot(true);
    m_thinking.setTimerType(Qt::PreciseTimer);
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::ceil<std::chrono::milliseconds>(patience));
    connect(&m_thinking, &QTimer::timeout, this, [this] {
        ++m_unanswered;
        send(u"suggest"_s);
        m_patience.start();
    });
    connect(&m_patience, &QTimer::timeout, this, [this] { forfeit(tr("it did not answer in time")); });
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &ExternalBot::readLines);
    connect(&m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        forfeit(status == QProcess::CrashExit ? tr("it crashed") : tr("it ended with exit status %1").arg(code));
    });
    // The connection is queued, because start() itself can emit this signal.
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                forfeit(tr("it cannot be started: %1").arg(m_process.errorString()));
        },
        Qt::QueuedConnection);

    const Failure failure = m_process.launch(program);
    m_isLaunched = !failure;
    if (failure)
        QTimer::singleShot(0, this,
                           [this, cause = failure->cause] { forfeit(tr("it cannot be started: %1").arg(cause)); });
    m_patience.start();
}

ExternalBot::~ExternalBot()
{
    m_process.disconnect(this);
    if (m_process.state() == QProcess::NotRunning)
        return;
    send(u"quit"_s);
    m_process.waitForFinished(kQuitWaitMs);
}

void ExternalBot::think(const Game& game)
{
    m_game = game;
    m_linesThisTurn = 0;
    m_emptyAnswers = 0;
    if (m_isReady)
        describeGame();
}

void ExternalBot::stopThinking()
{
    m_game.reset();
    m_played.reset();
    m_thinking.stop();
    if (m_isReady)
        m_patience.stop();
    if (std::exchange(m_isStarted, false))
        send(u"stop"_s);
}

void ExternalBot::send(const QString& type, const QJsonObject& attributes)
{
    if (!m_hasForfeited)
        m_process.write(botMessage(type, attributes));
}

void ExternalBot::readLines()
{
    while (!m_hasForfeited && (m_process.canReadLine() || m_process.bytesAvailable() > kMaxBotLineBytes)) {
        const QByteArray line = m_process.readLine(kMaxBotLineBytes + 2);
        if (!line.endsWith('\n') || ++m_linesThisTurn > kMostLinesPerTurn)
            return forfeit(tr("it sent far more than it was asked for"));
        if (const QJsonDocument message = QJsonDocument::fromJson(line); message.isObject())
            take(message.object());
        else if (!line.trimmed().isEmpty())
            forfeit(tr("it sent a line that is not a JSON object: %1").arg(quoted(QString::fromUtf8(line.trimmed()))));
    }
}

void ExternalBot::take(const QJsonObject& message)
{
    const QString type = message[u"type"].toString();
    if (type == u"info" && m_name.isEmpty()) {
        m_name = firstCharacters(message[u"name"].toString().simplified(), kMaxBotNameLength);
        send(u"rules"_s, m_rules);
    } else if (type == u"error") {
        forfeit(tr("it refuses to play: %1").arg(quoted(message[u"reason"].toString())));
    } else if (type == u"ready" && !std::exchange(m_isReady, true)) {
        m_patience.stop();
        if (m_game)
            describeGame();
        emit gotReady();
    } else if (type == u"suggestion" && m_unanswered > 0) {
        // Use only the answer to the latest request: one from before a pause is about another position.
        if (--m_unanswered == 0 && m_game && !m_thinking.isActive())
            takeSuggestion(message[u"moves"].toArray());
    }
}

void ExternalBot::describeGame()
{
    const Game& game = m_game.value();
    const std::optional<Played> played = std::exchange(m_played, {});
    if (played && played->boardAfter == game.field().board()) {
        // The new pieces go first, because some bots need them to play the move.
        for (const ShapeId shape : game.field().next().last(played->piecesTaken))
            send(u"new_piece"_s, {{u"piece"_s, pieceLetter(game.setup().shapes, shape)}});
        send(u"play"_s, {{u"move"_s, played->move}});
    } else {
        // Describe the game from scratch. That is also how the bot learns of garbage, which has no message of its own.
        if (std::exchange(m_isStarted, true))
            send(u"stop"_s);
        send(u"start"_s, startAttributes(game));
    }
    m_thinking.start(m_thinkingTime);
}

void ExternalBot::takeSuggestion(const QJsonArray& moves)
{
    m_patience.stop();
    if (moves.isEmpty() && ++m_emptyAnswers <= kMostEmptyAnswers) {
        m_thinking.start(kWaitAfterEmptyAnswer);
        return;
    }
    if (moves.isEmpty()) {
        stopThinking();
        emit resigned();
        return;
    }
    Position position = Position::of(m_game.value()).value();
    position.halfTurns = HalfTurns::Forbidden;
    for (qsizetype i = 0; i < std::min(moves.size(), kMostMovesTried); ++i) {
        if (const std::optional<Decision> decision = parseMove(moves[i], position)) {
            m_played = Played{moves[i], decision->holds && !position.hold ? 2U : 1U,
                              position.boardAfter(decision->placement.piece)};
            m_game.reset();
            emit decided(*decision);
            return;
        }
    }
    forfeit(tr("it suggested only illegal moves"));
}

void ExternalBot::forfeit(const QString& reason)
{
    if (std::exchange(m_hasForfeited, true))
        return;
    m_thinking.stop();
    m_patience.stop();
    m_process.closeReadChannel(QProcess::StandardOutput);
    m_process.killAll();
    emit forfeited(reason);
}

} // namespace stackwell
