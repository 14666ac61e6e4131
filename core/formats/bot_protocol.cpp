#include "bot_protocol.h"

#include "bundled_shapes.h"
#include "fumen_games.h"
#include "text_input.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>

#include <algorithm>
#include <vector>

namespace stackwell {

namespace {

struct BotProtocol {
    Q_DECLARE_TR_FUNCTIONS(BotProtocol)
};

constexpr int kProtocolRows = 40;
/// Looking at more pieces would only make the search deeper and slower.
constexpr std::size_t kMostPiecesSearched = 8;

QStringList orientationWords()
{
    return {u"north"_s, u"east"_s, u"south"_s, u"west"_s};
}

QStringList spinWords()
{
    return {u"none"_s, u"mini"_s, u"full"_s};
}

std::optional<ShapeId> shapeFor(const QJsonValue& letter, const ShapeSet& shapes)
{
    for (std::size_t i = 0; i < shapes.shapes.size(); ++i) {
        if (pieceLetter(shapes, static_cast<ShapeId>(i)) == letter.toString())
            return static_cast<ShapeId>(i);
    }
    return std::nullopt;
}

struct NamedMove {
    ShapeId shape;
    Squares cells;
    Spin spin;
};

std::optional<NamedMove> readMove(const QJsonValue& move, const ShapeSet& shapes)
{
    const QJsonValue location = move[u"location"];
    const std::optional<ShapeId> shape = shapeFor(location[u"type"], shapes);
    const qsizetype turns = orientationWords().indexOf(location[u"orientation"].toString());
    const qsizetype spin = spinWords().indexOf(move[u"spin"].toString(spinWords().constFirst()));
    const Point center{location[u"x"].toInt(-1), location[u"y"].toInt(-1)};
    if (!shape || turns < 0 || spin < 0 || !Range{0, kFumenWidth}.contains(center.x)
        || !Range{0, kProtocolRows}.contains(center.y))
        return std::nullopt;
    // The protocol gives a piece's position in the same coordinates as fumen.
    const FumenPiece piece{static_cast<FumenCell>(kFumenLetters.indexOf(location[u"type"].toString())),
                           static_cast<Orientation>(turns), center};
    return NamedMove{*shape, piece.cells(), static_cast<Spin>(spin)};
}

bool dealsWholeBags(const Setup& setup)
{
    return setup.randomizer == RandomizerKind::Bag && setup.queue.empty();
}

QJsonArray boardJson(const Board& board)
{
    QJsonArray rows;
    for (int y = 0; y < kProtocolRows; ++y) {
        QJsonArray row;
        for (int x = 0; x < board.width(); ++x)
            row.append(board.isFree({x, y}) ? QJsonValue() : u"G"_s);
        rows.append(row);
    }
    return rows;
}

} // namespace

QByteArray botMessage(const QString& type, QJsonObject attributes)
{
    attributes.insert(u"type", type);
    return QJsonDocument(attributes).toJson(QJsonDocument::Compact) + '\n';
}

bool suitsBotProtocol(const Setup& setup)
{
    return setup.rules == RuleSetId::Modern && setup.size == BoardSize{} && isTetrominoSet(setup.shapes) && setup.hold;
}

Setup withProtocolKicks(Setup setup)
{
    setup.kicks = KickSet::Srs;
    return setup;
}

QJsonObject rulesAttributes(const Setup& setup)
{
    return {{u"randomizer"_s, dealsWholeBags(setup) ? u"seven_bag"_s : u"unknown"_s}};
}

QJsonObject startAttributes(const Game& game)
{
    const Position position = Position::of(game).value();
    const ShapeSet& shapes = game.setup().shapes;
    const auto lettersOf = [&](const std::vector<ShapeId>& pieces) {
        QJsonArray letters;
        for (const ShapeId shape : pieces)
            letters.append(pieceLetter(shapes, shape));
        return letters;
    };
    QJsonArray queue = lettersOf(position.next);
    queue.prepend(pieceLetter(shapes, position.piece.piece.shape));
    QJsonObject attributes{{u"hold"_s, position.hold ? pieceLetter(shapes, *position.hold) : QJsonValue()},
                           {u"queue"_s, queue},
                           {u"combo"_s, position.streaks.combo + 1},
                           {u"back_to_back"_s, position.streaks.difficultClears > 0},
                           {u"board"_s, boardJson(position.board)}};
    if (const auto* bag = std::get_if<BagRandomizer>(&game.field().randomizer());
        bag != nullptr && dealsWholeBags(game.setup()))
        attributes.insert(u"randomizer",
                          QJsonObject{{u"type"_s, u"seven_bag"_s}, {u"bag_state"_s, lettersOf(bag->shapesLeft())}});
    return attributes;
}

QString pieceLetter(const ShapeSet& shapes, ShapeId shape)
{
    return letterOf(fumenCellOf(shapes, shape));
}

QJsonObject moveJson(const Rulebook& rulebook, const Placement& placement)
{
    const FumenPiece piece = fumenPieceOf(rulebook, placement.piece).value();
    const QJsonObject location{{u"type"_s, QString(letterOf(piece.type))},
                               {u"orientation"_s, orientationWords().at(static_cast<int>(piece.orientation))},
                               {u"x"_s, piece.center.x},
                               {u"y"_s, piece.center.y}};
    return {{u"location"_s, location}, {u"spin"_s, spinWords().at(static_cast<int>(placement.spin))}};
}

std::optional<Decision> parseMove(const QJsonValue& move, const Position& position)
{
    const std::optional<NamedMove> named = readMove(move, position.rulebook.setup().shapes);
    if (!named)
        return std::nullopt;
    const std::optional<Decision> asNamed = position.decisionFor(named->shape, named->cells, named->spin);
    // The protocol cannot tell a bot that all shapes can spin, so it need not say that one does.
    return !asNamed && named->spin == Spin::None && position.rulebook.attack().hasSpinsOfAllShapes
        ? position.decisionFor(named->shape, named->cells, Spin::Mini)
        : asNamed;
}

DescribedGame::DescribedGame()
    : m_known{Rulebook(defaultSetup(ModeId::Versus, tetrominoes())), Board({kFumenWidth, kProtocolRows}), {}}
{
    m_known.halfTurns = HalfTurns::Forbidden;
}

Result<DescribedGame> DescribedGame::fromStart(const QJsonObject& message)
{
    DescribedGame game;
    Position& known = game.m_known;
    const QJsonArray rows = message[u"board"].toArray();
    if (rows.size() != kProtocolRows
        || !std::ranges::all_of(rows, [](const QJsonValue& row) { return row.toArray().size() == kFumenWidth; }))
        return Error{BotProtocol::tr("the board must be 40 rows of 10 cells")};
    for (int y = 0; y < kProtocolRows; ++y) {
        for (int x = 0; x < kFumenWidth; ++x)
            known.board.set({x, y}, rows[y][x].isString() ? Cell::garbage() : Cell());
    }
    known.hold = shapeFor(message[u"hold"], tetrominoes());
    known.streaks.combo = std::clamp(message[u"combo"].toInt(), 0, kLongestStreakSearched) - 1;
    known.streaks.difficultClears = message[u"back_to_back"].toBool() ? 1 : 0;
    for (const auto letter : message[u"queue"].toArray()) {
        if (const Failure failure = game.addPiece(letter))
            return *failure;
    }
    return game;
}

Failure DescribedGame::addPiece(const QJsonValue& letter)
{
    const std::optional<ShapeId> shape = shapeFor(letter, tetrominoes());
    if (!shape)
        return Error{BotProtocol::tr("there is no piece %1").arg(quoted(letter.toVariant().toString()))};
    m_known.next.push_back(*shape);
    return std::nullopt;
}

Failure DescribedGame::play(const QJsonValue& move)
{
    const std::optional<NamedMove> named = readMove(move, tetrominoes());
    std::vector<ShapeId>& queue = m_known.next;
    const bool holds = named && !queue.empty() && named->shape != queue.front();
    const std::size_t taken = holds && !m_known.hold ? 2 : 1;
    if (!named || queue.size() < taken || !m_known.board.fits(named->cells, {})
        || (holds && named->shape != m_known.hold.value_or(queue[taken - 1])))
        return Error{BotProtocol::tr("that move cannot be played here")};
    if (holds)
        m_known.hold = queue.front();
    queue.erase(queue.begin(), queue.begin() + static_cast<std::ptrdiff_t>(taken));
    for (const Point cell : named->cells)
        m_known.board.set(cell, Cell::garbage());
    const RowSet rows = m_known.board.fullRows();
    m_known.board.removeRows(rows);
    m_known.rulebook.attack().pay({static_cast<int>(rows.count()), named->spin}, m_known.streaks);
    return std::nullopt;
}

std::optional<Position> DescribedGame::position() const
{
    const std::optional<Piece> piece =
        m_known.next.empty() ? std::nullopt : enteredPiece(m_known.board, m_known.rulebook, m_known.next.front());
    if (!piece)
        return std::nullopt;
    Position position = m_known;
    position.piece = {*piece};
    position.next.resize(std::min(position.next.size(), kMostPiecesSearched));
    position.next.erase(position.next.begin());
    return position;
}

} // namespace stackwell
