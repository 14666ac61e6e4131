#include "board_format.h"
#include "bundled_shapes.h"
#include "ini_format.h"
#include "queue_pattern.h"
#include "scenario.h"
#include "shape_set_format.h"
#include "suite.h"
#include "table_id.h"
#include "text_input.h"

#include <QMap>
#include <QStringConverter>
#include <QStringEncoder>
#include <QTest>

namespace stackwell {

class TextFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void filesReadTheSameHoweverTheyAreSaved_data()
    {
        QTest::addColumn<QByteArray>("prefix");
        QTest::addColumn<QString>("lineEnd");
        QTest::addColumn<QStringConverter::Encoding>("encoding");
        QTest::newRow("byte-order mark") << QByteArray("\xef\xbb\xbf") << "\n" << QStringConverter::Utf8;
        QTest::newRow("CRLF") << QByteArray() << "\r\n" << QStringConverter::Utf8;
        QTest::newRow("UTF-16") << QByteArray("\xff\xfe") << "\r\n" << QStringConverter::Utf16LE;
        QTest::newRow("UTF-16 without a mark") << QByteArray() << "\n" << QStringConverter::Utf16BE;
        QTest::newRow("spaces, blanks and comments")
            << QByteArray("; a note\n") << " \t; why\n\n  " << QStringConverter::Utf8;
    }
    void filesReadTheSameHoweverTheyAreSaved()
    {
        QFETCH(const QByteArray, prefix);
        QFETCH(const QString, lineEnd);
        QFETCH(const QStringConverter::Encoding, encoding);
        const auto saved = [&](QString text) {
            return decodeText(prefix + QByteArray(QStringEncoder(encoding)(text.replace('\n', lineEnd))));
        };
        const QString shapes = "name = Zoë\n[Ell]\ncolor = #102030\nO#\n#.";
        QVERIFY(*parseShapeSet(saved(shapes)) == *parseShapeSet(shapes));
        QCOMPARE(formatRows(*parseBoard(saved("t_##\nI..x"), setupFrom("size=4x8")), tetrominoes()).join('/'),
                 "T.XX/I..X");
        const IniContents ini = parseIni(saved("[Keys]\nHARD_DROP = Space, Return"));
        QCOMPARE(ini.sections["keys"]["hard_drop"].items, QStringList({"Space", "Return"}));
        QVERIFY(ini.problems.isEmpty());
    }

    void shapeSetsComeBackAsWritten()
    {
        for (const QString& key : bundledShapeSetKeys())
            QVERIFY(*parseShapeSet(formatShapeSet(bundledShapeSet(key))) == bundledShapeSet(key));
    }

    void badShapeSets_data()
    {
        QTest::addColumn<QString>("text");
        const auto row = [](const char* message, const QString& text) { QTest::newRow(message) << text; };
        row("there is no shape", "name = x");
        row("line 1: this set is from a newer", "version = 2\n[A]\n#");
        row("line 1: \"##\" comes before", "##");
        row("line 3: this row is not as long", "[A]\n##\n#");
        row("line 2: a shape has one pivot", "[A]\nOO");
        row("line 2: \"?\" is not a cell", "[A]\n#?");
        row("line 1: the shape \"A\" has no squares", "[A]\n[B]\n#");
        row("line 3: two shapes are named", "[A]\n#\n[a]\n#");
        row("line 1: the shape \"A\" does not fit", "[A]\n#######");
        row("line 1: the shape \"A\" has more than 12", "[A]\n#####\n#####\n###..");
        row("line 2: frequency must be", "[A]\nfrequency = 0\n#");
        row("line 2: a color is written", "[A]\ncolour = teal\n#");
        QString many;
        for (int i = 0; i <= 64; ++i)
            many += QString("[S%1]\n#\n").arg(i);
        row("line 129: a set holds at most 64", many);
    }
    void badShapeSets()
    {
        QFETCH(const QString, text);
        const Result<ShapeSet> set = parseShapeSet(text);
        QVERIFY(!set);
        QVERIFY2(set.error().message().startsWith(QTest::currentDataTag()), qPrintable(set.error().message()));
    }

    void aBoardHasNoMoreRowsThanTheWell()
    {
        const Setup setup = setupFrom("mode=classic");
        const QString full = QString("X.........\n").repeated(setup.size.height);
        QVERIFY(parseBoard(full, setup));
        const Result<std::vector<Row>> rows = parseBoard(full.repeated(3), setup);
        QVERIFY(!rows && rows.error().message().contains("too many rows"));
    }

    void aQueueHasAtMost64Pieces()
    {
        QVERIFY(parseTetrominoes(QString(64, 'T')));
        QVERIFY(!parseTetrominoes(QString(65, 'T')));
    }

    void tablesSplitByDifficultyAlone()
    {
        const QMap<QString, QString> ids{{"kicks=srs+", "marathon"},
                                         {"mode=sprint goal=40", "sprint"},
                                         {"mode=sprint goal=20", "sprint_goal-20"},
                                         {"mode=classic level=5 shapes=starter", "classic_level-5_shapes-starter"},
                                         {"mode=custom no-hold size=6x12", "custom_size-6x12_no-hold"}};
        for (const QString& words : ids.keys())
            QCOMPARE(TableId(setupFrom(words)).text(), ids[words]);

        Setup own = setupFrom("shapes=starter");
        own.shapes.name = "Renamed";
        own.shapes.shapes[0].color = {};
        QCOMPARE(TableId(own).text(), "marathon_shapes-starter");
        own.shapes.shapes[0].frequency = 2;
        QVERIFY(TableId(own).text() != "marathon_shapes-starter");
    }

    void iniMistakesNameTheirLineAndSpareTheRest()
    {
        const IniContents ini = parseIni("[a]\nx=\"open\ny=1\nnonsense\ny=2\nz=3");
        QCOMPARE(ini.problems.size(), 3);
        QCOMPARE(ini.problems[0].line, 2);
        QCOMPARE(ini.problems[2].line, 5);
        QCOMPARE(ini.sections["a"]["y"].text() + ini.sections["a"]["z"].text(), "13");
    }
};

REGISTER_SUITE(TextFormatsTest)

} // namespace stackwell

#include "text_formats_test.moc"
