#pragma once

#include "position.h"
#include "result.h"

#include <QByteArray>
#include <QJsonObject>

#include <optional>

class QJsonValue;

namespace stackwell {

// The messages of the bot protocol (TBP): JSON objects, one on each line.

constexpr qsizetype kMaxBotLineBytes = 1024LL * 1024;

QByteArray botMessage(const QString& type, QJsonObject attributes = {});

/// Whether the protocol can describe a game with that set-up. It supports only the standard game.
bool suitsBotProtocol(const Setup& setup);
/// The set-up with plain SRS, since the protocol cannot tell a bot of any other kicks.
Setup withProtocolKicks(Setup setup);
QJsonObject rulesAttributes(const Setup& setup);
/// Returns the attributes of the `start` message. The game must have a piece in play.
QJsonObject startAttributes(const Game& game);
QString pieceLetter(const ShapeSet& shapes, ShapeId shape);
QJsonObject moveJson(const Rulebook& rulebook, const Placement& placement);
/// Returns nothing unless `move` is a legal move in that position.
std::optional<Decision> parseMove(const QJsonValue& move, const Position& position);

/// A game as a front end has described it to a bot.
class DescribedGame {
public:
    static Result<DescribedGame> fromStart(const QJsonObject& message);

    Failure addPiece(const QJsonValue& letter);
    Failure play(const QJsonValue& move);
    /// Returns nothing if the queue is empty, or if its first piece has no room to appear.
    std::optional<Position> position() const;

private:
    DescribedGame();

    Position m_known; ///< Unlike in other positions, `next` begins with the piece in play.
};

} // namespace stackwell
