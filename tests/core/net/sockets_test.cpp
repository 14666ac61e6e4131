#include "connection.h"
#include "invite.h"
#include "sandbox.h"
#include "suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

namespace stackwell {

/// The real network and the real programs, on loopback.
class SocketsTest : public QObject {
    Q_OBJECT

    static constexpr int kPatienceMs = 20'000;

    std::unique_ptr<QProcess> start(const QStringList& arguments)
    {
        auto process = std::make_unique<QProcess>();
        process->setProcessEnvironment(m_sandbox.environment());
        process->start(CLI_PROGRAM, arguments);
        return process;
    }

    static QJsonObject nextLineOf(QProcess& process)
    {
        while (!process.canReadLine() && process.waitForReadyRead(kPatienceMs)) {}
        return QJsonDocument::fromJson(process.readLine()).object();
    }

    static int exitCodeOf(QProcess& process)
    {
        process.waitForFinished(kPatienceMs);
        return process.state() == QProcess::NotRunning ? process.exitCode() : -1;
    }

    static void stop(QProcess& process)
    {
        process.kill();
        process.waitForFinished();
    }

    Sandbox m_sandbox;
    const QStringList m_serve{"serve", "--bind", "127.0.0.1", "--port", "0"};

private slots:
    void onlyTheRightKeyOpensALink()
    {
        const Result<std::unique_ptr<Network>> opened = openNetwork(Network::Reach::ThisComputer);
        Network& network = **opened;
        const SharedKey key = inviteKey(freshSecret());
        std::vector<std::unique_ptr<Link>> accepted;
        const Result<Listening> listening = network.listen(
            {{}, Port::AnyFree},
            {[&](const QByteArray& name) { return name == key.name ? std::optional(key.secret) : std::nullopt; },
             [&](std::unique_ptr<Link> link) { accepted.push_back(std::move(link)); }});
        const Endpoint where{"127.0.0.1", listening->port};

        for (const SharedKey& wrong : {inviteKey(freshSecret()), openKey(), SharedKey{"open", {}}}) {
            const std::unique_ptr<Link> link = network.dial(where, wrong);
            QTRY_VERIFY(link->state() > Link::State::Open);
            QVERIFY(wrong.secret.isEmpty() || link->state() == Link::State::WrongKey);
        }
        QVERIFY(accepted.empty());

        Connection first(network.dial(where, key));
        QTRY_VERIFY(first.isOpen() && accepted.size() == 1);
        const std::unique_ptr<Link> second = network.dial(where, key);
        QTRY_VERIFY(second->state() == Link::State::Open && accepted.size() == 2);
        QCOMPARE(accepted[0]->sessionSecret(), first.link().sessionSecret());
        QCOMPARE(accepted[0]->sessionSecret().size(), 48);
        QVERIFY(accepted[1]->sessionSecret() != accepted[0]->sessionSecret());

        // What is written last still arrives.
        accepted[0]->write("bye");
        accepted.clear();
        QTRY_COMPARE(first.link().state(), Link::State::Closed);
        QCOMPARE(first.link().read(), "bye");
    }

    void serveKeepsItsInviteAcrossRestarts()
    {
        const QString file = m_sandbox.pathOf("rooms/invite.txt");
        QList<QJsonObject> rooms;
        for (int run = 0; run < 2; ++run) {
            const std::unique_ptr<QProcess> server = start(m_serve + QStringList{"--keep-invite", file});
            rooms.append(nextLineOf(*server));
            stop(*server);
            // As an editor on Windows would save it.
            writeBytes(file, "\xef\xbb\xbf" + bytesOf(file).trimmed() + "\r\n");
        }
        QVERIFY(rooms[0]["port"].toInt() > 0 && rooms[0] == rooms[1]);
#ifdef Q_OS_UNIX
        QVERIFY(!QFile::permissions(file).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
#endif
        const std::unique_ptr<QProcess> late = start({"join", rooms[0]["invite"].toString()});
        QCOMPARE(exitCodeOf(*late), 1);
        QVERIFY(late->readAllStandardError().contains("No room is open"));

        writeBytes(file, "stackwell://127.0.0.1:1/abc");
        QCOMPARE(exitCodeOf(*start(m_serve + QStringList{"--keep-invite", file})), 1);
        QCOMPARE(bytesOf(file), "stackwell://127.0.0.1:1/abc");
    }

    void wrongCallsAreRefused()
    {
        const QString invite = Invite{{"127.0.0.1"}, Port{1}, freshSecret()}.text();
        for (const QStringList& call :
             {m_serve + QStringList{"--players", "9"}, m_serve + QStringList{"--rounds", "0"},
              m_serve + QStringList{"--port", "70000"}, QStringList{"serve", "--bind", "nonsense"}, QStringList{"join"},
              QStringList{"join", invite.chopped(1)}, QStringList{"join", invite, "--bot", "9"},
              QStringList{"join", invite, "--bot", "1", "--watch"}})
            QVERIFY2(exitCodeOf(*start(call)) == 2, qPrintable(call.join(' ')));
    }
};

REGISTER_SUITE(SocketsTest)

} // namespace stackwell

#include "sockets_test.moc"
