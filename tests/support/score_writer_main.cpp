// score_writer CONFIG_FOLDER DATA_FOLDER FIRST_ID COUNT [full | read-only]
//
// Adds scores, counts matches, changes a preference and saves a game, over and over, and says which scores are safely
// on the disk.

#include "random_play.h"
#include "sandbox.h"
#include "scenario.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTextStream>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace stackwell;

namespace {

bool hinderWrites([[maybe_unused]] const QString& how, [[maybe_unused]] const QString& folder)
{
#ifdef Q_OS_UNIX
    if (how == "full") {
        // Enough for a lock file, and too little for the scores.
        const rlimit limit{200, 200};
        return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && ::setrlimit(RLIMIT_FSIZE, &limit) == 0;
    }
    if (how == "read-only") {
        // Permissions do not bind root, so root gives itself up.
        constexpr uid_t kNobody = 65534;
        const QFile::Permissions readable = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup
            | QFile::ReadOther | QFile::ExeOther;
        return QFile::setPermissions(folder + "/../..", readable | QFile::WriteOwner)
            && QFile::setPermissions(folder, readable) && (::geteuid() != 0 || ::setuid(kNobody) == 0);
    }
#endif
    return how.isEmpty();
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): the test that runs this fails if it dies.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (!hinderWrites(arguments.value(5), arguments.value(1)))
        return 2;

    QTextStream out(stdout);
    Profile profile({arguments.value(1), arguments.value(2)});
    const quint64 first = arguments.value(3).toULongLong();
    const PackedRecording game = PackedRecording::of(randomRecording(setupFrom("mode=zen"), Seed{first}, 100));
    for (quint64 id = first; id < first + arguments.value(4).toULongLong(); ++id) {
        if (addAndWait(profile, finishedMarathon(id, 100)))
            out << "saved " << id << Qt::endl;
        profile.saves.save(game);
        profile.progress.countMatch(1, Progress::Outcome::Won);
        profile.preferences.set(pref::kDas, static_cast<int>(id));
        profile.preferences.flush();
    }
    profile.flush();
    QCoreApplication::processEvents();
    for (const QString& notice : profile.notices.unread())
        out << "notice " << notice << Qt::endl;
    out << "showing " << profile.scores.book().ranking(marathonTable()).size() << Qt::endl;
    return 0;
}
