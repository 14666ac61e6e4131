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

/// The protocol knows only the standard game.
bool suitsBotProtocol(const Setup& setup);
/// The attributes of `start`, for a game with a piece in play.
QJsonObject startAttributes(const Game& game);
QString pieceLetter(const ShapeSet& shapes, ShapeId shape);
QJsonObject moveJson(const Rulebook& rulebook, const Placement& placement);
/// Nothing unless it is a move that can be made there.
std::optional<Decision> parseMove(const QJsonValue& move, const Position& position);

/// A game as a front end has described it to a bot.
class DescribedGame {
public:
    static Result<DescribedGame> fromStart(const QJsonObject& message);

    Failure addPiece(const QJsonValue& letter);
    Failure play(const QJsonValue& move);
    /// Nothing while no piece is known, or if it cannot appear.
    std::optional<Position> position() const;

private:
    DescribedGame();

    Position m_known; ///< Its `next` begins with the piece in play.
};

} // namespace stackwell
