#include "pieces_dialog.h"

#include "explanation.h"
#include "fresh_numbers.h"
#include "game.h"
#include "lettering.h"
#include "queue_pattern.h"
#include "setup_format.h"
#include "text_input.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace stackwell {

PiecesDialog::PiecesDialog(const Game& game, QWidget* parent)
    : QDialog(parent)
    , m_shapes(game.setup().shapes)
    , m_hold(new QComboBox)
    , m_queue(new QLineEdit)
{
    setWindowTitle(tr("Queue and Hold"));
    QStringList names;
    for (const Shape& shape : m_shapes.shapes)
        names.append(toQString(shape.name));
    const SetPieces present = game.field().knownPieces();
    QStringList queue;
    for (const ShapeId shape : present.queue)
        queue.append(names[static_cast<int>(shape)]);
    m_queue->setText(queue.join(u' '));
    m_queue->setMinimumWidth(ems(*this, 24));
    m_queue->selectAll();
    m_hold->addItems(QStringList(tr("Empty")) + names);
    m_hold->setCurrentIndex(present.hold ? static_cast<int>(*present.hold) + 1 : 0);
    m_hold->setEnabled(game.rulebook().allows(Action::Hold));

    QLabel* note = explanation({});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto check = [this, names, note, buttons] {
        const bool isValid = static_cast<bool>(pieces());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(isValid);
        note->setText(isValid ? tr("The piece in play comes first. After the last, the order is random again.")
                              : tr("⚠ The pieces of this game are: %1").arg(names.join(u' ')));
    };
    connect(m_queue, &QLineEdit::textChanged, this, check);
    check();

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Queue:"), m_queue);
    form->addRow(tr("&Hold:"), m_hold);
    form->addRow(note);
    form->addRow(buttons);
}

Result<SetPieces> PiecesDialog::pieces() const
{
    SetPieces chosen;
    if (m_hold->currentIndex() > 0)
        chosen.hold = static_cast<ShapeId>(m_hold->currentIndex() - 1);
    const Failure failure = parseQueue(m_queue->text(), m_shapes).assignTo(chosen.queue);
    if (!failure)
        return chosen;
    const Result<QueuePattern> pattern = QueuePattern::parse(m_queue->text());
    if (!pattern || !isTetrominoSet(m_shapes))
        return *failure;
    Random random(freshSeed());
    for (const Tetromino piece : pattern->randomQueue(random))
        chosen.queue.push_back(findTetromino(m_shapes, piece).value());
    return chosen;
}

} // namespace stackwell
