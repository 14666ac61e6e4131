#include "board_format.h"
#include "bundled_shapes.h"
#include "field_file.h"
#include "queue_pattern.h"
#include "suite.h"

#include <QTest>

#include <set>

namespace stackwell {

class SolverInputTest : public QObject {
    Q_OBJECT

private slots:
    void aPatternStandsForItsQueues_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("length");
        const auto row = [](const char* pattern, int count, int length) { QTest::newRow(pattern) << count << length; };
        row("t, i o", 1, 3);
        row("*", 7, 1);
        row("I,*p4", 840, 5);
        row("I*P4", 840, 5);
        row("*!", 5040, 7);
        row("[^T]!", 720, 6);
        row("[IJLOS]p5", 120, 5);
        row("[JI]!, [SZ]", 4, 3);
        row("[^IO]p2*", 140, 3);
        row("T*;I*;", 14, 2);
        row("T*;*p2", 43, 2);
    }
    void aPatternStandsForItsQueues()
    {
        const Result<QueuePattern> pattern = QueuePattern::parse(QTest::currentDataTag());
        QVERIFY(pattern);
        int count = 0;
        std::set<TetrominoQueue> different;
        pattern->forEachQueue([&](const TetrominoQueue& queue) {
            ++count;
            return different.insert(queue).second;
        });
        QTEST(count, "count");
        QTEST(static_cast<int>(different.size()), "count");
        QTEST(static_cast<int>(different.begin()->size()), "length");
        for (Random random(Seed{1}); count > 0; count /= 2)
            QVERIFY(different.contains(pattern->randomQueue(random)));
    }

    void aBadPatternIsQuoted()
    {
        for (const auto& [pattern, quote] : {std::pair("TQ", "\"Q\""),
                                             {"*p8", "*p8"},
                                             {"*p0", "*p0"},
                                             {"[IO]p3", "[IO]p3"},
                                             {"[II]", "[II]"},
                                             {"T[IO", "[IO"},
                                             {"[^IOTJLSZ]", "[^"},
                                             {"T!", "\"!\""},
                                             {"*!*!*!", "at most"}}) {
            const Result<QueuePattern> parsed = QueuePattern::parse(pattern);
            QVERIFY2(!parsed && parsed.error().cause.contains(quote), pattern);
        }
    }

    void aFieldFileIsRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("read");
        const auto row = [](const char* name, const char* text, const char* read) {
            QTest::newRow(name) << text << read;
        };
        row("a board that # draws", "##########\n#####_____", "0: XXXXXXXXXX/XXXXX.....");
        row("a height", "4\nXXXXXX____", "4: XXXXXX....");
        row("comments", "# PCO\n####\n2 # rows\nXXXXXX____ # left", "2: XXXXXX....");
        row("# as a cell and as a comment", "# PCO\n######____", "0: XXXXXX....");
        row("a short row of #", "XXXXXX____\n#####____", "error in line 2");
        row("a ragged row after the height", "4\n\nXXX", "error in line 3");
        row("a fumen", "# mine\nhttps://example.org/?v115@bhF8NeAgH", "0: XXXXXX....");
        row("a fumen's page", "v115@bhF8NeAgHhhA8MeAAA\n2", "0: XXXXXXX...");
        row("a page that is not there", "v115@bhF8NeAgH\n2", "error in line 2");
    }
    void aFieldFileIsRead()
    {
        QFETCH(const QString, text);
        const Result<FieldFile> field = parseFieldFile(text);
        QTEST(
            field
                ? QString("%1: %2").arg(field->height.value_or(0)).arg(formatRows(field->rows, tetrominoes()).join('/'))
                : QString("error in line %1").arg(field.error().line),
            "read");
    }
};

REGISTER_SUITE(SolverInputTest)

} // namespace stackwell

#include "solver_input_test.moc"
