#include "replay_opener.h"

#include "browsing_activities.h"
#include "long_task.h"
#include "messages.h"
#include "navigator.h"
#include "replay_import.h"

#include <QFileInfo>

namespace stackwell {

void ReplayOpener::openFiles(const QStringList& paths) const
{
    if (paths.size() == 1 && isPackPath(paths.first()))
        m_navigator.openPackFile(paths.first());
    else if (paths.size() == 1 && !QFileInfo(paths.first()).isDir())
        readAndWatch([&](const ReplayReading& reading) {
            return openFirstRound(readRounds(paths.first(), reading), paths.first(), reading);
        });
    else if (!paths.isEmpty())
        importAll(paths);
}

void ReplayOpener::openText(const QString& text) const
{
    readAndWatch([&](const ReplayReading& reading) -> Result<OpenedReplay> {
        Result<OpenedReplay> replay = openFirstRound(importReplay(text, reading.goesOn), {}, reading);
        return replay ? std::move(replay) : Error{tr("The replay cannot be opened: %1.").arg(replay.error().cause)};
    });
}

void ReplayOpener::watch(Result<OpenedReplay> replay) const
{
    if (!replay) {
        showError(&m_navigator, replay.error());
        return;
    }
    if (replay->imported) {
        Profile& profile = m_navigator.context().profile;
        Result<ImportOutcome> outcome = ImportOutcome::AlreadyThere;
        runLongTask(&m_navigator, tr("Importing…"), [&](const ProgressReport& /*report*/) {
            outcome = keepImport(*replay->imported, profile.imports);
        });
        if (!outcome)
            profile.notices.tell(tr("The replay cannot be kept among your imports: %1").arg(outcome.error().message()));
        profile.imports.refresh();
    }
    m_navigator.watch(std::move(replay->timeline));
}

void ReplayOpener::readAndWatch(const std::function<Result<OpenedReplay>(const ReplayReading&)>& read) const
{
    m_navigator.pause();
    Result<OpenedReplay> replay = Error{};
    if (runLongTask(&m_navigator, tr("Opening the replay…"),
                    [&](const ProgressReport& report) { replay = read({report}); }))
        watch(std::move(replay));
}

void ReplayOpener::importAll(const QStringList& paths) const
{
    m_navigator.pause();
    ReplayLibrary& imports = m_navigator.context().profile.imports;
    ImportReport report;
    const bool isComplete = runLongTask(&m_navigator, tr("Importing…"), [&](const ProgressReport& progress) {
        report = importFiles(paths, imports, progress);
    });
    const bool hasGames = report.added + report.alreadyThere > 0;
    if (hasGames)
        m_navigator.browse(std::make_unique<ReplayListActivity>(ReplayListActivity::List::Imported));
    if (isComplete || hasGames)
        tell(report, isComplete);
}

void ReplayOpener::tell(const ImportReport& report, bool isComplete) const
{
    QStringList lines{tr("Games imported: %L1").arg(report.added)};
    if (!isComplete)
        lines.prepend(tr("The import was cancelled."));
    if (report.alreadyThere > 0)
        lines.append(tr("Already here: %L1").arg(report.alreadyThere));
    if (report.unverified > 0)
        lines.append(
            tr("Marked as unverified, because they differ from their files' own totals: %L1").arg(report.unverified));
    if (report.refused.isEmpty() && report.unverified == 0) {
        m_navigator.flash(report.added + report.alreadyThere > 0 ? lines.join(u'\n')
                                                                 : tr("No replays were found there."));
        return;
    }
    QStringList causes;
    for (const Error& error : report.refused)
        causes.append(error.message());
    if (!causes.isEmpty())
        lines.append(tr("Files that could not be imported: %L1").arg(causes.size()));
    showWarning(&m_navigator, lines.join(u'\n'), causes.join(u"\n\n"));
}

} // namespace stackwell
