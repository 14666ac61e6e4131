#include "about_dialog.h"

#include "result.h"

#include <QGuiApplication>
#include <QMessageBox>

namespace stackwell {

namespace {

struct About {
    Q_DECLARE_TR_FUNCTIONS(About)
};

} // namespace

void showAbout(QWidget* parent)
{
    const QString name = QGuiApplication::applicationDisplayName() + u' ' + QCoreApplication::applicationVersion();
    QMessageBox::about(
        parent, About::tr("About Stackwell"),
        u"<h3>%1</h3><p>%2</p><p>%3</p>"_s.arg(
            name, About::tr("A falling-block game.").toHtmlEscaped(),
            About::tr("Free software under the MIT licence. The translations are model-translated.").toHtmlEscaped()));
}

} // namespace stackwell
