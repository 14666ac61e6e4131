#include "profile.h"
#include "sandbox.h"
#include "score_table_model.h"
#include "scores_dialog.h"
#include "window_suite.h"

#include <QHeaderView>
#include <QLabel>
#include <QLocale>
#include <QMenu>
#include <QTest>
#include <QTreeView>

#include <tuple>

namespace stackwell {

class ScoresDialogTest : public WindowSuite {
    Q_OBJECT

private slots:
    void anEmptyBookSaysSo()
    {
        const ScoresDialog& dialog = open();
        QVERIFY(textsIn(dialog).contains("No high scores yet"));
        QVERIFY(!buttonNamed(dialog, "Export…")->isEnabled());
    }

    void showsSortsRemovesAndExports()
    {
        for (const auto& [id, score, name] : {std::tuple(1U, 900, "Zoë"), {2U, 123'456'789, "<b>x"}, {3U, 1000, "Ada"}})
            app().profile.scores.add(finishedMarathon(id, score, name));
        ScoresDialog& dialog = open();
        QCOMPARE(column(ScoreTableModel::Score), "123,456,789 1,000 900");
        QVERIFY(view().model()->index(1, 0).data(Qt::BackgroundRole).isValid());
        QVERIFY(!view().model()->index(0, 0).data(Qt::BackgroundRole).isValid());

        const QHeaderView* header = view().header();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionPosition(ScoreTableModel::Date) + 20, 5});
        QCOMPARE(column(ScoreTableModel::Name), "Ada <b>x Zoë");

        view().setCurrentIndex(view().model()->index(0, 0));
        for (const char* answer : {"Cancel", "Remove"}) {
            QCOMPARE(view().model()->rowCount(), 3);
            app().activate(dialog);
            answerWith(answer);
            app().type(Qt::Key_Delete);
        }
        QCOMPARE(column(ScoreTableModel::Name), "<b>x Zoë");

        QVERIFY(!dialog.exportTo(sandbox().pathOf("out.csv")));
        QVERIFY(bytesOf(sandbox().pathOf("out.csv")).contains("marathon,2,Zoë,900"));
        QVERIFY(dialog.findChild<QLabel*>("totals")->text().contains("games 3"));

        answerWith("Remove All");
        buttonNamed(dialog, "Remove")->menu()->actions().last()->trigger();
        QTRY_VERIFY(Profile(sandbox().paths()).scores.book().tables().isEmpty());
    }

    void numbersFollowTheLocale()
    {
        app().profile.scores.add(finishedMarathon(1, 123'456'789));
        const QLocale before;
        QLocale::setDefault(QLocale("de_DE"));
        open();
        const QString shown = column(ScoreTableModel::Score);
        QLocale::setDefault(before);
        QCOMPARE(shown, "123.456.789");
    }

private:
    ScoresDialog& open()
    {
        app().type(Qt::Key_H, Qt::ControlModifier);
        return app().dialog<ScoresDialog>();
    }

    QTreeView& view() { return app().part<QTreeView>(); }

    QString column(int index)
    {
        QStringList texts;
        for (int row = 0; row < view().model()->rowCount(); ++row)
            texts.append(view().model()->index(row, index).data().toString());
        return texts.join(' ');
    }
};

REGISTER_SUITE(ScoresDialogTest)

} // namespace stackwell

#include "scores_dialog_test.moc"
