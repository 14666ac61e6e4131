#include "bundled_lessons.h"
#include "pack_format.h"
#include "sandbox.h"
#include "suite.h"

#include <QTest>

namespace stackwell {

class PackFormatTest : public QObject {
    Q_OBJECT

private slots:
    void aFaultIsNamedWithItsLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* text, int line, const char* cause) {
            QTest::newRow(text) << QString(text).replace('|', '\n') << line << QString(cause);
        };
        row("title = Empty", 1, "no exercise");
        row("version = 2|[a]|goal = tsd", 1, "newer version");
        row("XXXX..XXXX|[a]|goal = tsd", 1, "after the name");
        row("|[a]|queue = T", 2, "must ask for something");
        row("[a]|goal = tds", 2, "tds");
        row("[a]|goal = lines many", 2, "many");
        row("[a]|goal = outline", 2, "must be drawn");
        row("[a]|goal = tsd|qeueu = T", 3, "qeueu");
        row("[a]|goal = tsd|queue = TQ", 3, "Q");
        row("[a]|goal = tsd|goal = tst", 3, "twice");
        row("[a]|goal = tsd|[a]|goal = tst", 3, "twice");
        row("[a]|goal = tsd|hold = maybe", 3, "maybe");
        row("[a]|goal = tsd|answers = a1 z9", 3, "z9");
        row("[a]|goal = tsd|XXXX..XXXX|XXX..XXXX", 4, "10");
        row("[a]|goal = tsd|XXXXXXXXXX", 3, "full row");
        row("[a]|goal = tsd|XXXXttXXXX", 3, "whole pieces");
    }

    void aFaultIsNamedWithItsLine()
    {
        QFETCH(const QString, text);
        QFETCH(const int, line);
        QFETCH(const QString, cause);
        const Result<Pack> pack = parsePack(text);
        QVERIFY(!pack);
        QCOMPARE(pack.error().line, line);
        QVERIFY2(pack.error().cause.contains(cause), qPrintable(pack.error().cause));
    }

    void whatIsWrittenReadsBackTheSame()
    {
        for (const Pack& chapter : bundledChapters()) {
            const Pack again = *parsePack(formatPack(chapter));
            QCOMPARE(formatPack(again), formatPack(chapter));
            for (qsizetype i = 0; i < chapter.lessons.size(); ++i)
                QVERIFY2(again.lessons[i].exercise.setup == chapter.lessons[i].exercise.setup,
                         qPrintable(chapter.lessons[i].id));
        }
    }

    void aFileFromAnyEditorIsRead()
    {
        const Sandbox sandbox;
        writeBytes(
            sandbox.pathOf("a.pack"),
            "\xEF\xBB\xBFTitle=<b>Caf\xC3\xA9</b>; mine \r\n\r\n [ a ]\r\nGOAL =\tTSD,\r\nqueue = t\r\nXXX...XXXX  ");
        const Result<Pack> pack = readPackFile(sandbox.pathOf("a.pack"));
        QVERIFY(pack);
        QCOMPARE(pack->title, "<b>Café</b>; mine");
        const Setup& setup = pack->lessons.first().exercise.setup;
        QCOMPARE(setup.board.size(), 1U);
        QCOMPARE(setup.exerciseGoal.value().needs[Deed::SpinDoubles], 1);
        QCOMPARE(setup.exerciseGoal.value().pieceLimit, 1);
    }
};

REGISTER_SUITE(PackFormatTest)

} // namespace stackwell

#include "pack_format_test.moc"
