#include "help_dialogs.h"

#include "key_bindings.h"
#include "key_labels.h"
#include "lettering.h"
#include "names.h"
#include "preferences.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace stackwell {

namespace {

struct About {
    Q_DECLARE_TR_FUNCTIONS(About)
};

QString section(const QString& heading, const QStringList& paragraphs)
{
    QString html = u"<h3>%1</h3>"_s.arg(heading.toHtmlEscaped());
    for (const QString& paragraph : paragraphs)
        html += u"<p>%1</p>"_s.arg(paragraph.toHtmlEscaped());
    return html;
}

QString keyTable(const Preferences& preferences)
{
    const KeyLabels labels(preferences);
    // Qt's rich text does not mirror tables.
    const bool isMirrored = QGuiApplication::isRightToLeft();
    const QString row = isMirrored ? u"<tr><td align=right><b>%2</b>&nbsp;&nbsp;&nbsp;</td><td>%1</td></tr>"_s
                                   : u"<tr><td>%1&nbsp;&nbsp;&nbsp;</td><td><b>%2</b></td></tr>"_s;
    QString rows;
    for (const Command command : bindableCommands()) {
        const QStringList keys = labels.of(command);
        rows += row.arg(Names::of(command).toHtmlEscaped(),
                        (keys.isEmpty() ? HowToPlayDialog::tr("no key") : keys.join(u",  ")).toHtmlEscaped());
    }
    return u"<table cellpadding=2 align=%1>%2</table>"_s.arg(isMirrored ? u"right" : u"left", rows);
}

} // namespace

HowToPlayDialog::HowToPlayDialog(const Preferences& preferences, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("How to Play"));
    auto* text = new QTextBrowser;
    text->document()->setDocumentMargin(ems(*this, 1));
    text->setAccessibleName(windowTitle());
    text->setHtml(
        section(tr("The idea"),
                {tr("Move and turn the falling pieces so that they fill whole rows. A full row vanishes and scores. "
                    "The game is lost when the stack reaches the top.")})
        + section(tr("Keys"), {}) + keyTable(preferences)
        + section(tr("Good to know"),
                  {tr("The outline shows where the piece will land. Hard drop puts it there at once; soft drop only "
                      "hurries it."),
                   tr("Hold sets a piece aside for later, once for each piece."),
                   tr("A piece that has landed can still slide and turn for half a second, even into gaps."),
                   tr("Your game is saved all the time: leave whenever you like, and continue from Home.")})
        + section(tr("Scoring more"),
                  {tr("Four rows at once are worth twice as much as four single rows, so keep one column free for the "
                      "long piece."),
                   tr("A T-spin turns the T into a gap that it could not have fallen into. Quads and T-spins in a row "
                      "earn half as much again, and clearing with piece after piece builds a combo."),
                   tr("Classic, Retro and Arcade have older, stricter rules, with no hold.")})
        + section(tr("Getting better"),
                  {tr("Every game is recorded. In its replay you can take over at any point and try again in Practice, "
                      "with undo."),
                   tr("Finesse means placing a piece with the fewest presses. A fault costs no points, only time; the "
                      "Finesse Trainer shows the best keys.")}));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(text);
    column->addWidget(buttons);
    resize(ems(*this, 44), ems(*this, 52));
}

void showAbout(QWidget* parent)
{
    const QString name = QGuiApplication::applicationDisplayName() + u' ' + QCoreApplication::applicationVersion();
    QMessageBox::about(
        parent, About::tr("About Stackwell"),
        section(name,
                {About::tr("A falling-block game."),
                 About::tr("Free software under the MIT licence. The translations are model-translated.")}));
}

} // namespace stackwell
