#include "profile.h"

#include "opener_book_format.h"

#include <utility>

namespace stackwell {

Profile::Profile(const StoragePaths& paths)
    : preferences(paths.preferencesFile(), notices)
    , scores(paths.scoresFile(), notices)
    , progress(paths.progressFile(), notices)
    , learning(progress)
    , mistakes(paths.mistakesFile(), notices)
    , saves(paths.savesFolder(), notices)
    , replays(paths.replaysFolder(), paths.deletion, notices)
    , imports(paths.importsFolder(), paths.deletion, notices)
    , insights(paths.insightsFile())
    , shapes(paths.shapesFolder(), notices)
    , styles(paths.stylesFolder(), notices)
    , packs(paths.packsFolder(), {kPackEnding, kMaxPackBytes, parsePack}, notices)
    , openers(paths.openersFolder(), {u".book"_s, kMaxOpenerBookBytes, parseOpenerBook}, notices)
    , choices(preferences, shapes, notices)
    , playStyle(preferences)
{
    progress.moveFrom(preferences);
}

/// A finished write of one member can ask another to write, so all must finish while all are still there.
// NOLINTNEXTLINE(bugprone-exception-escape): a write's future throws only if its thread has broken its promise.
Profile::~Profile()
{
    scores.finishWriting();
    progress.finishWriting();
    mistakes.finishWriting();
}

void Profile::keepReplay(PackedRecording recording)
{
    replays.add(std::move(recording));
    // From the file, because another copy may have added a result that ranks.
    if (scores.isAllWritten())
        replays.prune([path = scores.path()] { return readWholeScores(path); });
    else
        replays.refresh();
    scores.reload();
}

QList<RecordingSummary> Profile::savedGames()
{
    QList<RecordingSummary> games = saves.list();
    // A game's save stays until its score is on the disk, and a kill just then leaves both.
    games.removeIf([this](const RecordingSummary& game) {
        const bool isCounted = scores.book().hasCounted(game.id);
        if (isCounted && scores.isAllWritten())
            saves.discard(game.id);
        return isCounted;
    });
    return games;
}

QList<RecordingSummary> Profile::practicePositions()
{
    QList<RecordingSummary> games = saves.list();
    games.removeIf([](const RecordingSummary& game) { return game.setup.mode != ModeId::Practice; });
    return games;
}

Failure Profile::flush()
{
    const Failure ofScores = scores.flush();
    const Failure ofProgress = progress.flush();
    const Failure ofMistakes = mistakes.flush();
    saves.finishWriting();
    replays.retry();
    replays.finishWriting();
    preferences.flush();
    return ofScores ? ofScores : (ofProgress ? ofProgress : ofMistakes);
}

} // namespace stackwell
