#include "bot_protocol.h"

#include "fuzz_input.h"
#include "scenario.h"

#include <QJsonArray>
#include <QJsonDocument>

/// Takes each line as a message to our bot, and as another bot's suggestion.
void fuzz(const QByteArray& bytes)
{
    using namespace stackwell;
    const Game fresh = newGame("mode=versus");
    DescribedGame game = *DescribedGame::fromStart(startAttributes(fresh));
    for (const QByteArray& line : bytes.split('\n')) {
        const QJsonObject message = QJsonDocument::fromJson(line).object();
        static_cast<void>(DescribedGame::fromStart(message).assignTo(game));
        static_cast<void>(game.addPiece(message[u"piece"]));
        static_cast<void>(game.play(message[u"move"]));
        const Position position = game.position().value_or(Position::of(fresh).value());
        for (const auto move : message[u"moves"].toArray()) {
            if (const std::optional<Decision> decision = parseMove(move, position))
                require(parseMove(moveJson(position.rulebook, decision->placement), position).has_value());
        }
    }
}
