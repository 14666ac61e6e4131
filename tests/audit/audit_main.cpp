// Reviews every replay in a folder, and checks the review against what else can be known of those games.

#include "in_parallel.h"
#include "opener_book_format.h"
#include "play_on.h"
#include "replay_file.h"
#include "review_texts.h"
#include "statistic.h"

#include <QCommandLineParser>
#include <QDirIterator>
#include <QFileInfo>

#include <cmath>
#include <cstdio>
#include <numeric>

using namespace stackwell;

namespace {

/// A shorter round says little about its player.
constexpr int kFewestPiecesCompared = 30;

struct AuditedWell {
    QString name;
    Timeline timeline;
    Review review;

    double figure(Statistic statistic) const
    {
        return valueOf(statistic, timeline.lastGame().tally(), timeline.end().time);
    }
};

struct AuditedMistake {
    const AuditedWell* well;
    std::size_t index;

    const ReviewedMove& move() const { return well->review.moves[index]; }
    const Judgement& judgement() const { return move().judgement.value(); }
    Viewpoint viewpoint() const { return Viewpoint::of(well->timeline, kMaxQueuePieces); }
    Position position() const { return viewpoint().positionIn(well->timeline.gameAt(move().played.before)); }
};

Review reviewWithEffort(const Timeline& timeline, std::size_t effort)
{
    return reviewGame(timeline, {.book = &bundledOpenerBook(), .effort = effort}).value();
}

std::vector<AuditedWell> reviewFolder(const QString& folder)
{
    QStringList paths;
    for (QDirIterator found(folder, replayNamePatterns(), QDir::Files); found.hasNext();)
        paths.append(found.next());
    paths.sort();
    std::vector<AuditedWell> wells;
    for (const QString& path : std::as_const(paths)) {
        const Result<RecordedRounds> game = readRounds(path);
        if (!game) {
            std::fprintf(stderr, "Left out: %s\n", qPrintable(game.error().message()));
            continue;
        }
        for (int number = 1; const Recording& round : game->rounds) {
            for (const WellIndex index : wellIndices(round.wells.size())) {
                Timeline timeline(round.only(index));
                Review review = reviewWithEffort(timeline, 1);
                wells.push_back(
                    {QString("%1 %2.%3").arg(QFileInfo(path).fileName()).arg(number).arg(indexOf(index) + 1),
                     std::move(timeline), std::move(review)});
            }
            ++number;
        }
    }
    return wells;
}

void printWells(const std::vector<AuditedWell>& wells)
{
    std::printf("%-40s %6s %8s %8s %8s %7s %8s %8s  %s\n", "File, round and well", "pieces", "accuracy", "mistakes",
                "blunders", "chances", "pieces/s", "VS score", "opener");
    for (const AuditedWell& well : wells) {
        const Review& review = well.review;
        const auto blunders = std::ranges::count(review.moves, Verdict::Blunder,
                                                 [](const ReviewedMove& it) { return it.judgement.value().verdict; });
        std::printf("%-40s %6zu %7.0f%% %8zu %8td %7zu %8.2f %8.0f  %s\n", qPrintable(well.name), review.moves.size(),
                    100 * review.accuracy(), review.mistakes().size(), blunders, review.chances().size(),
                    well.figure(Statistic::PiecesPerSecond), well.figure(Statistic::VsScore),
                    review.opener() == nullptr ? "" : review.opener()->name.c_str());
    }
}

/// The mean time of the pieces just after garbage has risen, over that of the others; and how much the times of pieces
/// vary.
std::pair<double, double> tempoOf(const AuditedWell& well)
{
    std::array<std::vector<double>, 2> times;
    double sumOfSquares = 0;
    int rowsRisen = 0;
    for (const ReviewedMove& move : well.review.moves) {
        const double time = std::chrono::duration<double>(move.played.lock.time - move.played.before.time).count()
            * well.figure(Statistic::PiecesPerSecond);
        times.at(std::exchange(rowsRisen, move.played.rowsRisen) > 0 ? 1 : 0).push_back(time);
        sumOfSquares += (time - 1) * (time - 1);
    }
    const auto meanOf = [](const std::vector<double>& some) {
        return some.empty() ? 1 : std::reduce(some.begin(), some.end()) / static_cast<double>(some.size());
    };
    return {meanOf(times[1]) / meanOf(times[0]),
            std::sqrt(sumOfSquares / static_cast<double>(well.review.moves.size()))};
}

void printByStrength(const std::vector<AuditedWell>& all)
{
    std::vector<const AuditedWell*> wells;
    for (const AuditedWell& well : all) {
        if (mode(well.timeline.recording().setup.mode).hasRival
            && std::ssize(well.review.moves) >= kFewestPiecesCompared)
            wells.push_back(&well);
    }
    constexpr std::size_t kGroups = 4;
    if (wells.size() < kGroups)
        return;
    const auto vsScore = [](const AuditedWell* well) { return well->figure(Statistic::VsScore); };
    const auto accuracy = [](const AuditedWell* well) { return static_cast<double>(well->review.accuracy()); };
    const auto meanOf = [](std::span<const AuditedWell* const> some, const auto& figure) {
        return std::transform_reduce(some.begin(), some.end(), 0.0, std::plus(), figure)
            / static_cast<double>(some.size());
    };
    std::ranges::sort(wells, {}, vsScore);
    std::printf("\n%zu wells of Versus, by quarters:\nVS score  accuracy  pieces/s  attack/piece  spread of tempo  "
                "time after garbage\n",
                wells.size());
    for (std::size_t group = 0; group < kGroups; ++group) {
        const auto some =
            std::span(wells).first(wells.size() * (group + 1) / kGroups).subspan(wells.size() * group / kGroups);
        std::printf("%8.0f %8.0f%% %9.2f %13.2f %16.2f %20.2f\n", meanOf(some, vsScore), 100 * meanOf(some, accuracy),
                    meanOf(some, [](auto* it) { return it->figure(Statistic::PiecesPerSecond); }),
                    meanOf(some, [](auto* it) { return it->figure(Statistic::AttackPerPiece); }),
                    meanOf(some, [](auto* it) { return tempoOf(*it).second; }),
                    meanOf(some, [](auto* it) { return tempoOf(*it).first; }));
    }
    const auto covariance = [&](const auto& one, const auto& other) {
        return meanOf(wells, [&](auto* it) { return one(it) * other(it); }) - meanOf(wells, one) * meanOf(wells, other);
    };
    std::printf("Correlation of accuracy with VS score: %.2f\n",
                covariance(vsScore, accuracy)
                    / std::sqrt(covariance(vsScore, vsScore) * covariance(accuracy, accuracy)));
}

void printSteadiness(const std::vector<AuditedWell>& wells)
{
    std::size_t listed = 0;
    std::vector<std::size_t> changed;
    for (const AuditedWell& well : wells) {
        const std::vector<std::size_t> mistakes = well.review.mistakes();
        listed += mistakes.size();
        std::ranges::set_symmetric_difference(mistakes, reviewWithEffort(well.timeline, 2).mistakes(),
                                              std::back_inserter(changed));
    }
    std::printf("Twice the search adds or removes %zu, against %zu listed mistakes\n", changed.size(), listed);
}

/// How much better the engine's move does than the player's, on average.
float leadOfEngine(const AuditedMistake& mistake, int futures)
{
    const Position position = mistake.position();
    float lead = 0;
    for (int future = 0; future < futures; ++future) {
        const auto outcomeOf = [&](const Decision& first) {
            return outcomeOfPlayingOn(position, first, mistake.viewpoint().aim, static_cast<Seed>(future));
        };
        lead += outcomeOf(mistake.judgement().line.front()) - outcomeOf(mistake.move().played.decision());
    }
    return lead / static_cast<float>(futures);
}

/// The board twice, with the player's move and with the engine's as `#`.
void printMistake(const AuditedMistake& mistake, float lead)
{
    const Position position = mistake.position();
    const ShapeSet& shapes = position.rulebook.setup().shapes;
    std::string queue =
        '[' + (position.hold ? shapes[*position.hold].name : "") + "] " + shapes[position.piece.piece.shape].name + ' ';
    for (const ShapeId shape : position.next)
        queue += shapes[shape].name;
    const Judgement& judgement = mistake.judgement();
    std::printf("\n%s, piece %d: %s. Loss %.1f, lead %.1f. %s, %d waiting\n", qPrintable(mistake.well->name),
                mistake.move().played.number, qPrintable(ReviewTexts::of(judgement.finding.value(), shapes)),
                judgement.loss, lead, queue.c_str(), position.incomingRows);
    const std::array moves{position.rulebook.squaresOf(mistake.move().played.lock.piece),
                           position.rulebook.squaresOf(judgement.line.front().placement.piece)};
    const int top = std::max({position.board.stackHeight() - 1, boundsOf(moves[0]).top, boundsOf(moves[1]).top});
    for (int y = top; y >= std::max(0, garbageRowsOf(position.board) - 2); --y) {
        for (const Squares& cells : moves) {
            std::string row;
            for (int x = 0; x < kStackWidth; ++x)
                row += std::ranges::count(cells, Point{x, y}) > 0 ? '#'
                    : position.board.isFree({x, y})               ? '.'
                    : position.board.at({x, y}).isGarbage()       ? 'x'
                                                                  : 'o';
            std::printf("%s  ", row.c_str());
        }
        std::printf("%d\n", y + 1);
    }
}

void printPlayingOn(const std::vector<AuditedWell>& wells, int futures, int every, bool showsBoards)
{
    std::vector<AuditedMistake> mistakes;
    for (int count = 0; const AuditedWell& well : wells) {
        for (const std::size_t index : well.review.mistakes()) {
            // A stall has no other move to compare with.
            const AuditedMistake mistake{&well, index};
            if (!mistake.judgement().isStall() && mistake.position().suitsFastSearch() && count++ % every == 0)
                mistakes.push_back(mistake);
        }
    }
    std::vector<float> leads(mistakes.size());
    inParallel(mistakes.size(), [&](std::size_t i) {
        leads[i] = leadOfEngine(mistakes[i], futures);
        return true;
    });
    for (std::size_t i = 0; showsBoards && i < mistakes.size(); ++i)
        printMistake(mistakes[i], leads[i]);
    std::printf("\nOver %d futures, the engine's move does better in %td of %zu mistakes\n", futures,
                std::ranges::count_if(leads, [](float lead) { return lead > 0; }), mistakes.size());
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("folder", "Replays of Stackwell, TETR.IO or Jstris.");
    const QCommandLineOption futures("futures", "How many random futures to play on through.", "n", "32");
    const QCommandLineOption every("every", "Plays on from only every nth mistake.", "n", "1");
    const QCommandLineOption boards("boards", "Prints the boards of those mistakes.");
    parser.addOptions({futures, every, boards});
    parser.process(application);
    if (parser.positionalArguments().size() != 1)
        parser.showHelp(2);

    const std::vector<AuditedWell> wells = reviewFolder(parser.positionalArguments().constFirst());
    printWells(wells);
    printByStrength(wells);
    printPlayingOn(wells, std::max(1, parser.value(futures).toInt()), std::max(1, parser.value(every).toInt()),
                   parser.isSet(boards));
    std::fflush(stdout);
    printSteadiness(wells);
    return wells.empty() ? 1 : 0;
}
