#include "how_to_play_dialog.h"

#include "block_art.h"
#include "key_labels.h"
#include "lettering.h"
#include "names.h"
#include "preferences.h"
#include "scene_of_game.h"
#include "scoring.h"
#include "theme.h"

#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QPainter>
#include <QTabBar>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace stackwell {

namespace {

constexpr qreal kHelpPictureWidthEm = 23;
constexpr qreal kHelpPictureHeightEm = 6.6;
constexpr int kMostHelpSteps = 3;

QString paragraph(const QString& text)
{
    return u"<p>%1</p>"_s.arg(text.toHtmlEscaped());
}

/// Both cells are rich text. Qt's own does not mirror tables.
QString tableRow(const QString& first, const QString& second)
{
    const QString row = QGuiApplication::isRightToLeft()
        ? u"<tr><td dir=rtl width=56%>%2</td><td dir=rtl width=44%>%1</td></tr>"_s
        : u"<tr><td width=44%>%1</td><td width=56%>%2</td></tr>"_s;
    return row.arg(first, second);
}

QString table(const QString& rows, int padding)
{
    return u"<table cellpadding=%1 width=100%>%2</table>"_s.arg(QString::number(padding), rows);
}

QString plainRow(const QString& label, const QString& value)
{
    return tableRow(label.toHtmlEscaped(), u"<b>%1</b>"_s.arg(value.toHtmlEscaped()));
}

} // namespace

HowToPlayDialog::HowToPlayDialog(const Preferences& preferences, QWidget* parent)
    : QDialog(parent)
    , m_preferences(preferences)
    , m_text(new QTextBrowser(this))
{
    setWindowTitle(tr("How to Play"));
    m_text->document()->setDocumentMargin(ems(*this, 0.8));
    auto* tabs = new QTabBar;
    for (const QString& title : {tr("The Idea"), tr("Keys"), tr("Modes"), tr("Scoring"), Names::of(ModeId::Versus)})
        tabs->addTab(title);
    const QStringList pages{basicsPage(), keysPage(), modesPage(), scoringPage(), versusPage()};
    const auto showPage = [this, pages](int index) {
        m_text->setHtml(pages[index]);
        // Orca takes a browser for a label, and reads only its name.
        m_text->setAccessibleName(m_text->toPlainText().remove(QChar::ObjectReplacementCharacter).simplified());
    };
    connect(tabs, &QTabBar::currentChanged, this, showPage);
    showPage(0);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs);
    column->addWidget(m_text);
    column->addWidget(buttons);
    resize(ems(*this, 62), ems(*this, 46));
}

QString HowToPlayDialog::basicsPage()
{
    return illustrated(
               steps({"..TTT. ...T.. ...... ...... ###.##", "...... ...... ...... ..TTT. ###T##",
                      "...... ...... ...... ...... ..TTT."}),
               tr("Fill the rows"),
               tr("Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores."))
        + illustrated(steps({"..OO.. .SOO.. .SS.L. Z.SLLL ZZ.JJ."}), tr("Stay low"),
                      tr("The game is lost when the stack reaches the top. Try not to cover empty cells: their rows "
                         "cannot be filled until you have dug them out."))
        + illustrated(steps({".LLL.. .L.... ...... .lll.. Jl..OO", "...... ...... ...... .LLL.. JL..OO"}), tr("Drop"),
                      tr("The outline shows where the piece will land. Hard drop puts it there at once; soft drop only "
                         "hurries it."))
        + paragraph(tr("Hold sets a piece aside for later, once for each piece."))
        + paragraph(tr("A piece that has landed can still slide and turn for half a second, even into gaps."))
        + paragraph(tr("Your game is saved all the time: leave whenever you like, and continue from Home."));
}

QString HowToPlayDialog::keysPage() const
{
    const KeyLabels labels(m_preferences);
    QString rows;
    for (const Command command : bindableCommands()) {
        const QStringList keys = labels.of(command);
        rows += plainRow(isPracticeTool(command) ? Names::joined({Names::of(command), Names::of(ModeId::Practice)})
                                                 : Names::of(command),
                         keys.isEmpty() ? tr("no key") : keys.join(u",  "));
    }
    return table(rows, 3) + paragraph(tr("You can change the keys under Preferences, Controls."));
}

QString HowToPlayDialog::modesPage()
{
    QString page;
    const QSize pixels = QSize(ems(*this, kHelpPictureWidthEm), ems(*this, kHelpPictureHeightEm)) * devicePixelRatio();
    for (const ModeId id : kModeIds)
        page += illustrated(renderScene(sceneOf(id), lookOf(*this).choices().scheme, pixels), Names::of(id),
                            explanationOf(id));
    return page;
}

QString HowToPlayDialog::scoringPage()
{
    return illustrated(steps({".....I .....I #####I #####I #####. #####."}), Names::clear(kQuadRows),
                       tr("Four rows at once are worth twice as much as four single rows, so keep one column free for "
                          "the long piece."))
        + illustrated(steps({"...... ##T... #.TT## ##T###", "...... ##.... #TTT## ##T###"}), tr("T-spin"),
                      tr("Turn the T into a gap that it could not have fallen into. With two rows cleared, that scores "
                         "more than a quad."))
        + paragraph(tr("Back-to-back: a quad or T-spin that follows another, with no easier clear between, earns half "
                       "as much again."))
        + paragraph(tr("Combo: each further piece in a row that clears something earns a bonus."))
        + paragraph(tr("Perfect clear: leave the well completely empty for a large bonus."))
        + paragraph(tr("Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the "
                       "Finesse Trainer shows the best keys."))
        + paragraph(tr("Every game is recorded. In its replay you can take over at any point and try again in "
                       "Practice, with undo."));
}

QString HowToPlayDialog::versusPage()
{
    QString rows;
    const auto addAttack = [&rows](const QString& clear, Spin spin, int cleared) {
        Streaks none;
        const int sent = attackRules(AttackPreset::Standard).pay({cleared, spin}, none).rows;
        rows += plainRow(clear, Names::goal(GoalKind::GarbageRows, sent));
    };
    for (int cleared = 1; cleared <= kQuadRows; ++cleared)
        addAttack(Names::clear(cleared), Spin::None, cleared);
    for (int cleared = 1; cleared < kQuadRows; ++cleared)
        addAttack(Names::joined({tr("T-spin"), Names::clear(cleared)}), Spin::Full, cleared);
    return illustrated(steps({"...... ...... ...... .T..OO TTT.OO", "...... .T..OO TTT.OO ####.# ####.#"}),
                       tr("Attack"),
                       tr("Clearing rows sends garbage: grey rows that push your rival's stack up from below. Whoever "
                          "reaches the top first loses the round."))
        + illustrated(steps({"Z..... Z..... Z..... Z..... Z.JJJ.", "...... ...... ...... ...... Z.JJJ."}),
                      tr("Defence"),
                      tr("Garbage first waits in the red meter beside your well. Attack while it waits, and it is "
                         "cancelled row for row. The rest rises when you place a piece that clears nothing."))
        + paragraph(tr("Bigger clears send more, and back-to-backs, combos and perfect clears add to that:"))
        + table(rows, 2) + paragraph(tr("When you set up a match, you can also choose other attack rules:"))
        + paragraph(Names::descriptionOf(AttackPreset::Chain)) + paragraph(Names::descriptionOf(AttackPreset::Surge));
}

QString HowToPlayDialog::explanationOf(ModeId id)
{
    // In the order of ModeId.
    const QStringList texts{
        tr("Clear 150 lines. Every ten lines the pieces fall faster, and you climb higher out of the well."),
        tr("Like Marathon, but it goes on until the stack reaches the top."),
        tr("The speed never changes, and a full well is simply emptied. End the game whenever you like."),
        tr("Clear 20, 40 or 100 lines. Only your time counts."),
        tr("Score as much as you can in two minutes. Quads and T-spins pay best."),
        tr("The well starts with rows of rubble, each with one gap. Clear them all as fast as you can."),
        tr("Simple rules: you cannot hold a piece or slide it after it has landed."),
        tr("The rules of the 8-bit console: pieces come at random, and there is no hold and no hard drop."),
        tr("The rules of the arcade machine. Each piece and each line adds a level, up to 999, and only a clear takes "
           "you past each hundred. Your score earns a grade."),
        tr("Choose the rules, the size of the well and the shapes, and keep the game under a name."),
        tr("Nothing falls until you want it to. Undo moves, paint the board, and ask for hints."),
        tr("Two wells side by side. Your clears send garbage to your rival."),
    };
    return texts.at(static_cast<int>(id));
}

QString HowToPlayDialog::illustrated(const QImage& picture, const QString& heading, const QString& text)
{
    const QString name = u"picture%1"_s.arg(++m_pictureCount);
    m_text->document()->addResource(QTextDocument::ImageResource, QUrl(name), picture);
    const QString image = u"<img src=%1 width=%2 height=%3>"_s.arg(name)
                              .arg(ems(*this, kHelpPictureWidthEm))
                              .arg(ems(*this, kHelpPictureHeightEm));
    return table(tableRow(image, u"<b>%1</b><br>%2"_s.arg(heading.toHtmlEscaped(), text.toHtmlEscaped())),
                 ems(*this, 0.4));
}

QImage HowToPlayDialog::steps(const QList<const char*>& boards) const
{
    const Look& look = lookOf(*this);
    const qreal em = emOf(*this);
    const QSizeF size(kHelpPictureWidthEm * em, kHelpPictureHeightEm * em);
    QImage image((size * devicePixelRatio()).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(devicePixelRatio());
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const qreal side = size.height() - 0.2 * em;
    const qreal gap = (size.width() - kMostHelpSteps * side) / (kMostHelpSteps - 1);
    const qreal taken = static_cast<qreal>(boards.size()) * (side + gap) - gap;
    QRectF place((size.width() - taken) / 2, 0, side, side);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(look.palette().color(role::kQuietText), em / 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (qsizetype i = 0; i < boards.size(); ++i) {
        paintCard(painter, place, 0.3 * em, look.palette().color(role::kWell), look.palette().color(role::kFrame));
        BlockArt(boards[i]).paint(painter, place.adjusted(3, 3, -3, -3), look);
        if (const QPointF arrow(place.left() - gap / 2, side / 2); i > 0)
            painter.drawPolyline(QPolygonF{
                {arrow + QPointF(-0.25, -0.5) * em, arrow + QPointF(0.25, 0) * em, arrow + QPointF(-0.25, 0.5) * em}});
        place.translate(side + gap, 0);
    }
    return image;
}

} // namespace stackwell
