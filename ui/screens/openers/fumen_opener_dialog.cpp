#include "fumen_opener_dialog.h"

#include "explanation.h"
#include "fumen.h"
#include "input_guards.h"
#include "lettering.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>

namespace stackwell {

FumenOpenerDialog::FumenOpenerDialog(const Adder& add, QWidget* parent)
    : QDialog(parent)
{
    constexpr int kMaxOpenerNameCharacters = 40;
    setWindowTitle(tr("Add an Opener"));
    auto* name = new QLineEdit(tr("My opener"));
    limitCharacters(*name, kMaxOpenerNameCharacters);
    name->selectAll();
    auto* fumen = new QLineEdit;
    fumen->setMaxLength(kMaxFumenCharacters);
    fumen->setMinimumWidth(ems(*this, 26));
    fumen->setPlaceholderText(u"v115@…"_s);
    if (const QString copied = QGuiApplication::clipboard()->text(); decodeFumen(copied))
        fumen->setText(copied.simplified());
    QLabel* note = explanation(tr("Paste a fumen or its link. Each page is one way to build, and a page whose grey "
                                  "cells are what an earlier page leaves is a follow-up."));
    note->setTextFormat(Qt::PlainText);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, add, name, fumen, note] {
        const Failure failure = add(name->text().trimmed().isEmpty() ? tr("My opener") : name->text(), fumen->text());
        failure ? note->setText(tr("⚠ The opener cannot be added: %1.").arg(failure->message())) : accept();
    });

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name:"), name);
    form->addRow(tr("&Fumen:"), fumen);
    form->addRow(note);
    form->addRow(buttons);
}

} // namespace stackwell
