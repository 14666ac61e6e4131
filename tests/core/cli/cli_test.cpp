#include "other_replays.h"
#include "random_play.h"
#include "recording_format.h"
#include "sandbox.h"
#include "scenario.h"
#include "suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

namespace stackwell {

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void playPrintsTheState()
    {
        const Outcome outcome = run("play --queue TIOLJSZ --keys drop");
        QCOMPARE(outcome.code, 0);
        QCOMPARE(QJsonDocument::fromJson(outcome.output),
                 QJsonDocument::fromJson(R"({"state": "playing", "time_ms": 0, "score": 38, "lines": 0,
            "level": 1, "pieces": 1, "attack": 0, "finesse_faults": 0, "board": ["....T.....", "...TTT...."], "hold": null,
            "piece": {"shape": "I", "cells": [[3,19],[4,19],[5,19],[6,19]]}, "next": ["O","L","J","S","Z"],
            "last_lock": {"rows": 0, "spin": "none", "combo": -1, "back_to_back": false, "perfect_clear": false}})"));
    }

    void playReadsBoardsAndShapes()
    {
        const QString files =
            QString(R"(--board "%1" --shapes "%2")").arg(samplePath("v1/slot.board"), samplePath("v1/corners.shapes"));
        const Outcome outcome = run("play --queue gap " + files);
        QCOMPARE(outcome.errors, QString());
        const QJsonDocument state = QJsonDocument::fromJson(outcome.output);
        QCOMPARE(state["piece"]["shape"].toString(), "Gap");
        QCOMPARE(state["board"][1].toString(), "XXX...XXXX");
    }

    void aRecordedGameReplaysToTheSameState()
    {
        for (const char* mode : {"marathon", "arcade"}) {
            const Outcome played =
                run(QString("play --mode %1 --record game.stackwell --keys \"cw +left 500ms drop +down 4000ms\"")
                        .arg(mode));
            const Outcome replayed = run("replay game.stackwell");
            QCOMPARE(replayed.code, 0);
            QCOMPARE(replayed.output, played.output);
        }
    }

    void whatIsTaughtCanBePlayedAsPrinted()
    {
        const QJsonArray lessons = QJsonDocument::fromJson(run("lessons").output).array();
        QCOMPARE_GE(lessons.size(), 60);
        QCOMPARE(afterKeysOf(lessons.first().toObject(), "lines="), "lines=1");

        const QJsonArray puzzles =
            QJsonDocument::fromJson(run("puzzles --count 2 --seed 5 --theme tsd").output).array();
        QCOMPARE(puzzles.size(), 2);
        QCOMPARE(afterKeysOf(puzzles.last().toObject(), "rows= spin="), "rows=2 spin=full");
        QCOMPARE(run("puzzles --count 1 --seed 5 --theme chess").code, 2);

        QJsonObject tki = QJsonDocument::fromJson(run("openers --queue ILOZSJT").output).array().first().toObject();
        QCOMPARE(tki["id"].toString(), "tki");
        tki["queue"] = "ILOZSJT";
        QCOMPARE(afterKeysOf(tki, "rows= spin="), "rows=2 spin=full");
    }

    void aBadReplayIsNamed()
    {
        Recording recording = steadyRecording(setupFrom(""), 5);
        const QByteArray whole = encodeRecording(recording, {});
        std::get<GameResult>(recording.records().back().what).score += 1000;
        const QMap<QString, QByteArray> files{{"cut short", whole.chopped(3)},
                                              {"altered", whole.chopped(1) + '?'},
                                              {"newer version", "stackwell-replay 99 1\n"},
                                              {"result that it claims", encodeRecording(recording, {})},
                                              {"larger than", whole}};
        for (const QString& message : files.keys()) {
            writeBytes(m_sandbox.pathOf("bad"), files[message]);
            if (message == "larger than")
                QVERIFY(QFile::resize(m_sandbox.pathOf("bad"), kMaxRecordingBytes + 1));
            const Outcome outcome = run("replay bad");
            QVERIFY2(outcome.errors.contains(message), qPrintable(outcome.errors));
            QCOMPARE(outcome.code, 1);
        }
    }

    void importListsEachWellAndWritesEachRound()
    {
        writeBytes(m_sandbox.pathOf("match.ttrm"), tetrioMatchOfTwoRounds(TetrioLayout::Old, "../<b>bob"));
        const Outcome outcome = run("import match.ttrm --out rounds");
        QCOMPARE(outcome.code, 0);
        const QJsonDocument wells = QJsonDocument::fromJson(outcome.output);
        QCOMPARE(wells.array().size(), 4);
        QCOMPARE(wells[2]["name"].toString(), "../<b>bob");
        QCOMPARE(wells[2]["round"].toInt(), 2);
        QVERIFY(wells[2]["verified"].isNull());
        QCOMPARE(QDir(m_sandbox.pathOf("rounds")).entryList(QDir::Files).size(), 2);
        const QByteArray state = run("replay match.ttrm --round 2 --well 2").output;
        QCOMPARE(QJsonDocument::fromJson(state)["pieces"].toInt(), 4);
        QCOMPARE(run("replay --well 2 rounds/" + wells[3]["file"].toString()).output, state);
        QCOMPARE(QJsonDocument::fromJson(run("review match.ttrm --well 2").output)["pieces"].toInt(), 2);
        QCOMPARE(run("replay match.ttrm --round 3").code, 2);
    }

    void aWellThatDiffersFromItsTotalsIsImportedWithAWarning()
    {
        const TetrioScript script{.events = "drop@1 end@1", .totals = {{"piecesplaced", 1}, {"score", 1}}};
        writeBytes(m_sandbox.pathOf("game.ttr"), tetrioGame(TetrioLayout::Current, script));
        const Outcome outcome = run("import game.ttr");
        QCOMPARE(outcome.code, 0);
        QCOMPARE(QJsonDocument::fromJson(outcome.output)[0]["verified"], QJsonValue(false));
        QVERIFY(outcome.errors.contains("own totals"));
    }

    void fumenGoesBothWays()
    {
        const QByteArray pages = run("fumen decode v115@bhJ8JeAgH").output;
        QCOMPARE(QJsonDocument::fromJson(pages)[0]["field"][0].toString(), "XXXXXXXXXX");
        QCOMPARE(run("fumen encode", pages).output, "v115@bhJ8JeAgH\n");
        QCOMPARE(run("fumen decode -", "v115@bhJ8JeAgH").output, pages);
        QVERIFY(run("fumen encode", R"([{"field": ["XX"]}])").errors.contains("page 1: a row"));
    }

    void perftAndSolve()
    {
        QCOMPARE(run("perft TIOL").output, "201082\n");
        writeBytes(m_sandbox.pathOf("left"), "XX_____XXX\nXXX____XXX\nXXXX___XXX\nXXX____XXX");
        writeBytes(m_sandbox.pathOf("right"), "XXXXX____X\nXXXXXX___X\nXXXXXXX__X\nXXXXXX___X");
        QCOMPARE(run("solve --board left --queue I,*p4").output, "{\"solved\":711,\"total\":840}\n");
        QCOMPARE(run("solve --board right --queue *p4").output, "{\"solved\":514,\"total\":840}\n");
        QCOMPARE(QJsonDocument::fromJson(run("solve --rows 2 --queue TOOOOO").output)["solution"].toArray().size(), 5);
        QCOMPARE(QJsonDocument::fromJson(run("solve --rows 2 --queue TOOOOO --no-hold").output)["solved"].toInt(-1), 0);
    }

    void solveTriesEveryHeightAndTurn_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("flags");
        QTest::addColumn<int>("solved");
        const auto row = [](const char* name, const char* board, const char* flags, int solved) {
            QTest::newRow(name) << board << flags << solved;
        };
        row("an odd limit", "XXXXXX____/XXXXXX____", "--queue OO --rows 3", 1);
        row("too few pieces for the limit", "OOLLL...../OOLOOZZ.../TTTOOJZZ..", "--queue JSLTIZT --rows 6", 0);
        row("a full row", "XXXXX_____/XXXXXXXXXX/XXXXXXX___/XXXXXX____", "--queue *p3", 54);
        row("a full row counts", "XXXXXXXXXX/XXXXXX____/XXXXXX____", "--queue OO --rows 2", 0);
        row("the file's height", "1/XXXXXX____", "--queue OO", 0);
        row("the flag before the file's height", "1/XXXXXX____/XXXXXX____", "--queue OO --rows 2", 1);
        row("quarter turns", "_______Z__/____T_ZZ__/____TTZJJJ/____TIIIIJ", "--queue IOZSJLT", 0);
        row("half turns", "_______Z__/____T_ZZ__/____TTZJJJ/____TIIIIJ", "--queue IOZSJLT --half-turns", 1);
    }
    void solveTriesEveryHeightAndTurn()
    {
        QFETCH(QString, board);
        QFETCH(const QString, flags);
        writeBytes(m_sandbox.pathOf("board"), board.replace('/', '\n').toUtf8());
        QTEST(QJsonDocument::fromJson(run("solve --board board " + flags).output)["solved"].toInt(-1), "solved");
    }

    void standardInputIsReadToItsEnd()
    {
        // Far more than a pipe holds at once.
        const QByteArray fumen = "v115@" + QByteArray(500'000, ' ') + "vhAAgHvhAAAA";
        QCOMPARE(QJsonDocument::fromJson(run("fumen decode -", fumen).output).array().size(), 2);
    }

    void autoplayIsRecordedAndReviewed()
    {
        const QByteArray state = run("autoplay --pieces 8 --think-ms 1 --record game").output;
        QCOMPARE(QJsonDocument::fromJson(state)["pieces"].toInt(), 8);
        QCOMPARE(run("replay game").output, state);
        QCOMPARE(QJsonDocument::fromJson(run("review game").output)["quality"].toArray().size(), 8);
    }

    void aMatchCountsForfeits()
    {
        const Outcome outcome =
            run(QString(R"(match --games 2 --think-ms 1 --against """"%1""" illegal")").arg(FAULTY_BOT));
        QCOMPARE(outcome.output, "{\"draws\":0,\"forfeits\":2,\"losses\":0,\"wins\":2}\n");
        QVERIFY(outcome.errors.contains("game 2: the other bot forfeits"));
    }

    void mistakesAreNamed_data()
    {
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("named");
        const auto row = [](const char* call, int code, const char* named) { QTest::newRow(call) << code << named; };
        row("", 2, "give a command");
        row("dance", 2, "dance");
        row("play --colour red", 2, "colour");
        row("play --mode tennis", 2, "tennis");
        row("play --queue TQ", 2, "\"Q\"");
        row("play --keys jump", 2, "jump");
        row("play --keys 99999999999999999999ms", 2, "100 hours");
        row("play --level 21", 2, "21");
        row("play --seed 18446744073709551616", 2, "--seed");
        row("play --size 3x20", 2, "3x20");
        row("play --size 4x20 --shapes pentominoes", 2, "too wide");
        row("play --mode retro --shapes starter", 2, "retro rules take only");
        row("play --mode ultra --goal 5", 2, "--goal");
        row("play --no-hold", 2, "--no-hold");
        row("play --board ragged.txt", 1, "ragged.txt, line 2");
        row("play --board missing.txt", 1, "missing.txt");
        row("play --shapes huge.shapes", 1, "larger than");
        row("play --board=", 1, "name of the file is empty");
        row("play --record=", 1, "name of the file is empty");
        row("replay", 2, "one argument");
        row("fumen decode nonsense", 1, "no fumen");
        row("fumen transcode", 2, "decode");
        row("perft TQ", 2, "\"Q\"");
        row("solve", 2, "--queue is needed");
        row("solve --queue *p8", 2, "*p8");
        row("solve --queue *p7,*p7,*p7", 2, "at most");
        row("autoplay --think-ms -1", 2, "--think-ms");
        row("match --against ./no-such-bot", 1, "cannot be started");
        row("scores --json --csv", 2, "not both");
    }
    void mistakesAreNamed()
    {
        QFETCH(const int, code);
        QFETCH(const QString, named);
        writeBytes(m_sandbox.pathOf("ragged.txt"), "XXXXXXXXX.\nXXX\n");
        writeBytes(m_sandbox.pathOf("huge.shapes"), QByteArray(70'000, ' '));
        const Outcome outcome = run(QTest::currentDataTag());
        QVERIFY2(outcome.errors.contains(named), qPrintable(outcome.errors));
        QCOMPARE(outcome.code, code);
        QCOMPARE(outcome.output, "");
    }

    void scoresPrintsWhatItCanReadAndNeverWrites()
    {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        QSKIP("the standard folders cannot be moved here");
#endif
        QCOMPARE(run("scores --json").output, "[]\n");
        QVERIFY(run("scores").output.contains("No high scores"));
        writeBytes(m_sandbox.paths().scoresFile(), "garbled");
        QCOMPARE(run("scores").output, "");
        writeBytes(m_sandbox.paths().scoresFile(), bytesOf(samplePath("v1/scores.ini")) + "garbled");
        const Outcome outcome = run("scores --json");
        QCOMPARE(outcome.code, 0);
        QVERIFY(outcome.errors.contains("scores.ini, line 17"));
        QCOMPARE(QJsonDocument::fromJson(outcome.output)[2].toObject(),
                 QJsonDocument::fromJson(R"({"table": "sprint_goal-20", "rank": 1, "name": "李雷",
            "score": 3100, "lines": 20, "level": 1, "time_ms": 41237, "date": "2026-03-03T08:00:00Z"})")
                     .object());
        QVERIFY(run("scores").output.contains("0:41.237"));
        QCOMPARE(run("scores --csv").output.count('\n'), 4);
        QCOMPARE(QDir(m_sandbox.paths().configFolder).entryList(QDir::Files), QStringList("scores.ini"));
    }

private:
    struct Outcome {
        int code;
        QByteArray output;
        QString errors;
    };

    Outcome run(const QString& call, const QByteArray& input = {}) const
    {
        QProcess process;
        process.setProcessEnvironment(m_sandbox.environment());
        process.setWorkingDirectory(m_sandbox.pathOf(""));
        process.start(CLI_PROGRAM, QProcess::splitCommand(call));
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished();
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    static QString afterKeysOf(const QJsonObject& printed, const QString& questions)
    {
        Game game = newGame("mode=practice arr=0 sdf=instant queue=" + printed["queue"].toString()
                            + " board=" + printed["board"].toVariant().toStringList().join('/'));
        press(game, printed["keys"].toString());
        return factsOf(game, questions);
    }

    Sandbox m_sandbox;
};

REGISTER_SUITE(CliTest)

} // namespace stackwell

#include "cli_test.moc"
