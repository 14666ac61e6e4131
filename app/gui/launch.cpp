#include "launch.h"

#include "activity_factory.h"
#include "game_choices.h"
#include "home_activity.h"
#include "invite.h"
#include "language.h"
#include "main_window.h"
#include "messages.h"
#include "preference_list.h"
#include "profile.h"
#include "replay_file.h"
#include "replay_opener.h"
#include "storage_paths.h"
#include "termination.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QIcon>
#include <QLibrary>
#include <QOperatingSystemVersion>
#include <QStringLiteral>
#include <QUrl>

#include <algorithm>
#include <clocale>
#include <future>
#include <optional>
#include <span>
#include <variant>

namespace stackwell {

namespace {

struct Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)
};

constexpr bool kIsWindowsSystem = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

/// What the command line asks for.
struct Request {
    SetupFields fields{};
    std::optional<Setup> setup{};         ///< The game to start at once, if any.
    std::optional<OpenedReplay> replay{}; ///< Already read, so that a bad file could end the program.
    std::optional<Result<Invite>> invite{};
    QStringList files{}; ///< To be read in the window.
};

std::variant<Request, Exit> requestFor(const QStringList& files, bool showsErrors)
{
    const QString& path = files.first();
    if (showsErrors || files.size() > 1 || QFileInfo(path).isDir())
        return Request{.files = files};
    if (isPackPath(path)) {
        const Result<Pack> pack = readPackFile(path);
        return pack ? std::variant<Request, Exit>(Request{.files = files}) : badFile(pack.error());
    }
    Result<OpenedReplay> replay = openFirstRound(readRounds(path), path);
    if (!replay)
        return badFile(replay.error());
    return Request{.replay = std::move(*replay)};
}

std::variant<Request, Exit> parseRequest(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Launch::tr("A falling-block game. With a set-up flag, it starts that game at once."));
    addSetupOptions(parser);
    const QCommandLineOption showErrors(u"show-errors"_s,
                                        Launch::tr("Reports a bad file in the window, for a start from the desktop."));
    const QCommandLineOption join(u"join"_s, Launch::tr("Joins the room of that invite."), u"invite"_s);
    parser.addOptions({showErrors, join});
    parser.addPositionalArgument(u"file"_s, Launch::tr("A replay to watch, or several files or a folder to import."),
                                 u"[file...]"_s);
    if (const std::optional<Exit> exit = parseCommandLine(parser, arguments))
        return *exit;
    // A desktop hands over links and files alike, and may write a file as a URL.
    QStringList files = parser.positionalArguments();
    QStringList invites = parser.values(join);
    if (files.size() == 1 && mentionsInvite(files.first()))
        invites.append(files.takeFirst());
    for (QString& file : files)
        file = file.startsWith(u"file://") ? QUrl(file).toLocalFile() : file;
    if (!files.isEmpty() && invites.isEmpty()) {
        if (!setupFieldsOf(parser).isEmpty())
            return wrongCall({Launch::tr("give no set-up flags with a replay")});
        return requestFor(files, parser.isSet(showErrors));
    }

    Request request{setupFieldsOf(parser), {}};
    const std::variant<Setup, Exit> setup = loadSetup(request.fields);
    if (const auto* exit = std::get_if<Exit>(&setup))
        return *exit;
    SetupFields aboutGame = request.fields;
    for (const QLatin1StringView name : {field::kDas, field::kArr, field::kDcd, field::kSdf})
        aboutGame.remove(name);
    if (!invites.isEmpty()) {
        if (!aboutGame.isEmpty() || !files.isEmpty() || invites.size() > 1)
            return wrongCall({Launch::tr("give one invite, and no game or file with it")});
        request.invite = findInvite(invites.first());
        if (!*request.invite && !parser.isSet(showErrors))
            return wrongCall(request.invite->error());
    }
    if (!aboutGame.isEmpty())
        request.setup = std::get<Setup>(setup);
    return request;
}

/// Qt's own flags, such as -platform, have one dash and are known only to QApplication.
bool hasQtFlags(const QStringList& arguments)
{
    return std::ranges::any_of(
        arguments, [](const QString& word) { return word.size() > 2 && word[0] == u'-' && word[1].isLower(); });
}

/// Reading fontconfig's files is the longest step of a start, and Qt would take it only after all its own.
std::future<void> readFontListEarly()
{
    // Qt is about to do the same, and the locale must not change while fontconfig parses numbers.
    std::setlocale(LC_ALL, "");
    return std::async(std::launch::async, [] {
        if (const QFunctionPointer initialise = QLibrary::resolve(u"fontconfig"_s, 1, "FcInit"))
            reinterpret_cast<int (*)()>(initialise)();
    });
}

/// On Windows, a program with windows has nowhere to print unless its output is redirected.
int report(const Exit& exit)
{
    if (QFile output;
        !kIsWindowsSystem || output.open(exit.code == ExitCode::Done ? stdout : stderr, QIODevice::WriteOnly))
        return exit.report();
    showWarning(nullptr, exit.text, {});
    return static_cast<int>(exit.code);
}

QIcon applicationIcon()
{
    QIcon icon;
    for (const QFileInfo& file : QDir(u":/icons"_s).entryInfoList())
        icon.addFile(file.filePath());
    return icon;
}

int play(Request request, std::future<void> fontList)
{
    QGuiApplication::setApplicationDisplayName(u"Stackwell"_s);
    QGuiApplication::setDesktopFileName(QStringLiteral(STACKWELL_APP_ID));

    const Termination termination;
    Profile profile(StoragePaths::standard());
    const Language language(profile.preferences);

    profile.playStyle.takeFlags(request.fields);
    const ActivityContext context{profile, readSystemClock, Network::Reach::Everywhere};
    // The first widget needs the fonts, and would read them a second time.
    if (fontList.valid())
        fontList.wait();
    MainWindow window(context,
                      request.setup ? activityFor(context, profile.playStyle.withKicks(*request.setup))
                                    : std::make_unique<HomeActivity>(context));

    QObject::connect(&termination, &Termination::requested, &window, [&window] {
        window.saveEverything();
        QCoreApplication::exit();
    });
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, &window, &MainWindow::saveEverything);

    QObject::connect(&window, &MainWindow::firstFrameShown, &window, &MainWindow::startDevices);
    QObject::connect(&window, &MainWindow::firstFrameShown, &window,
                     [] { QGuiApplication::setWindowIcon(applicationIcon()); });

    window.show();
    const auto openRequested = [&] {
        if (request.invite)
            return window.navigator().join(*request.invite);
        const ReplayOpener opener(window.navigator());
        request.replay ? opener.watch(std::move(*request.replay)) : opener.openFiles(request.files);
    };
    QMetaObject::invokeMethod(&window, openRequested, Qt::QueuedConnection);
    return QApplication::exec();
}

} // namespace

int runGame(int& argc, char** argv)
{
    describeProgram(u"stackwell"_s);
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments.append(QString::fromLocal8Bit(argument));

    // Help and mistakes are answered before a display is asked for, unless Qt must first take out its own flags.
    // On Windows `argv` has lost the characters outside the system's code page, and Qt knows the real arguments.
    std::optional<QApplication> application;
    if (kIsWindowsSystem || hasQtFlags(arguments)) {
        application.emplace(argc, argv);
        arguments = QCoreApplication::arguments();
    }
    std::variant<Request, Exit> request = parseRequest(arguments);
    if (const auto* exit = std::get_if<Exit>(&request))
        return report(*exit);
    std::future<void> fontList;
    if (!application) {
        fontList = readFontListEarly();
        application.emplace(argc, argv);
    }
    return play(std::get<Request>(std::move(request)), std::move(fontList));
}

} // namespace stackwell
