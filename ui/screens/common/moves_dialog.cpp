#include "moves_dialog.h"

#include "lettering.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace stackwell {

namespace {

struct MovesDialog {
    Q_DECLARE_TR_FUNCTIONS(MovesDialog)
};

} // namespace

std::optional<Range> askWhichMoves(QWidget* parent, int pieceCount, Range suggested)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(MovesDialog::tr("Copy Moves as Fumen"));
    auto* first = new QSpinBox;
    auto* last = new QSpinBox;
    first->setRange(1, pieceCount);
    last->setRange(1, pieceCount);
    QObject::connect(first, &QSpinBox::valueChanged, last, &QSpinBox::setMinimum);
    first->setValue(suggested.min);
    last->setValue(suggested.max);
    first->setMinimumWidth(ems(dialog, 12));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(MovesDialog::tr("&From piece:"), first);
    form->addRow(MovesDialog::tr("&To piece:"), last);
    form->addRow(buttons);
    return dialog.exec() == QDialog::Accepted ? std::optional(Range{first->value(), last->value()}) : std::nullopt;
}

} // namespace stackwell
