#include "bundled_shapes.h"
#include "fumen_opener.h"
#include "opener_book_format.h"
#include "opener_training.h"
#include "solving.h"
#include "suite.h"

#include <QTest>

namespace stackwell {

class OpenersTest : public QObject {
    Q_OBJECT

private slots:
    void theBuildRatesAreThePublishedOnes_data()
    {
        QTest::addColumn<double>("percent");
        // From the Hard Drop wiki: the share of first bags that build it, with hold and mirror.
        const QMap<QString, double> published{{"mko", 43.3}, {"albatross", 71.7}, {"hachispin", 67.8},
                                              {"ms2", 100},  {"gamushiro", 100},  {"honey-cup", 53.3},
                                              {"sdpc", 75},  {"stickspin", 75}};
        for (auto opener = published.begin(); opener != published.end(); ++opener)
            QTest::newRow(qPrintable(opener.key())) << *opener;
    }

    void theBuildRatesAreThePublishedOnes()
    {
        QFETCH(const double, percent);
        QCOMPARE(qRound(1000 * OpenerFit(opener(QTest::currentDataTag())).buildRate()), qRound(10 * percent));
    }

    void bagsAreDealtThatLeadToThePayoff_data()
    {
        QTest::addColumn<bool>("unused");
        for (const Opener& each : bundledOpenerBook())
            QTest::newRow(each.id.c_str());
    }

    void bagsAreDealtThatLeadToThePayoff()
    {
        const std::optional<Exercise> dealt =
            withWorkableBags(openerExercise(opener(QTest::currentDataTag()), tetrominoes()), Seed{1});
        QVERIFY(dealt);
        QVERIFY(dealt.value().setup.exerciseGoal.value().needs != Deeds());
        QVERIFY(meetsGoal(dealt.value().setup, solve(dealt.value(), Detours::Forbidden).value()));
    }

    void theSecondBagEndsInARealTSpin()
    {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            const Exercise dealt = withWorkableBags(openerExercise(opener("tki"), tetrominoes()), Seed{seed}).value();
            const Solution solution = solve(dealt, Detours::Forbidden).value();
            QCOMPARE(std::ranges::count(solution, Spin::Full, &SolutionMove::spin), 2);
        }
    }

    void aBagFitsOnlyIfItsOrderAllows()
    {
        using enum Tetromino;
        const OpenerFit tki(opener("tki"));
        QVERIFY(tki.fits(std::array{I, L, O, Z, S, J, T}));
        QVERIFY(!tki.fits(std::array{S, Z, T, O, L, J, I}));
        QCOMPARE_GT(tki.waysFor(std::array{I, L, O, Z, S, J, T}).size(), 1U);
        QVERIFY(tki.waysFor(std::array{S, Z, T, O, L, J, I}).empty());
    }

    void aFumenBecomesAnOpener_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::newRow("coloured") << "S_____Z__I/SS___ZZ__I/JS___ZLOOI/JJJ_LLLOOI";
        QTest::newRow("grey") << "X_____X__X/XX___XX__X/XX___XXXXX/XXX_XXXXXX";
    }

    void aFumenBecomesAnOpener()
    {
        QFETCH(const QString, rows);
        Result<Opener> made = openerFrom({pageOf(rows)});
        QVERIFY(made);
        made->id = "mine";
        const Opener kept = parseOpenerBook(formatOpener(*made))->front();
        QCOMPARE_GE(OpenerFit(kept).buildRate(), 0.433);
        const Exercise dealt = withWorkableBags(openerExercise(kept, tetrominoes()), Seed{1}).value();
        QVERIFY(meetsGoal(dealt.setup, solve(dealt).value()));
    }

    void aFumensTSpinIsPartOfTheOpener()
    {
        const Opener made = *openerFrom({pageOf("___JJJ____/L__ZZJS___/LTTTZZSSOO/LLTIIIISOO")});
        QCOMPARE(made.payoff.needs[Deed::TSpins], 1);
        QCOMPARE(qRound(1000 * OpenerFit(made).buildRate()), 472);
    }

    void anEmptyFumenIsRefused() { QVERIFY(!openerFrom({FumenPage()})); }

private:
    static FumenPage pageOf(const QString& fourRows)
    {
        FumenPage page;
        for (int y = 3; const QString& row : fourRows.split('/')) {
            for (int x = 0; x < kFumenWidth; ++x)
                page.field.rows.at(y).at(x) = static_cast<FumenCell>(kFumenLetters.indexOf(row[x]));
            --y;
        }
        return page;
    }

    static const Opener& opener(const std::string& id)
    {
        return *std::ranges::find(bundledOpenerBook(), id, &Opener::id);
    }
};

REGISTER_SUITE(OpenersTest)

} // namespace stackwell

#include "openers_test.moc"
