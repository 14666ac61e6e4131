#include "practice_bar.h"

#include "board_brush.h"
#include "caption.h"
#include "colors.h"
#include "fumen_comment.h"
#include "game_button.h"
#include "game_model.h"
#include "key_bindings.h"
#include "language.h"
#include "lettering.h"
#include "names.h"
#include "practice_activity.h"
#include "theme.h"
#include "undo_history.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QSizePolicy>
#include <QVBoxLayout>

namespace stackwell {

PracticeBar::PracticeBar(PracticeActivity& practice, BoardBrush& brush, QWidget* parent)
    : QWidget(parent)
    , m_practice(practice)
    , m_brush(brush)
    , m_pageRow(new QWidget)
    , m_page(new Caption(TextStyle::Strong, role::kText))
    , m_comment(new Caption(TextStyle::Small, role::kGold))
{
    setAutoFillBackground(true);
    setBackgroundRole(role::kCard);
    auto* pages = new QHBoxLayout(m_pageRow);
    pages->setContentsMargins({});
    m_previous = addButton(pages, Command::PreviousPage);
    pages->addWidget(m_page);
    m_next = addButton(pages, Command::NextPage);
    pages->addWidget(m_comment, 1);
    m_comment->setWordWrap(true);
    m_comment->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addStretch();
    m_undo = addButton(row, Command::Undo);
    m_redo = addButton(row, Command::Redo);
    m_gravity = addButton(row, Command::Gravity);
    m_color = addButton(row, [this] { m_brush.nextColor(); });
    GameButton* clear = addButton(row, Command::ClearBoard);
    GameButton* pieces = addButton(row, Command::Pieces);
    GameButton* paste = addButton(row, Command::PasteFumen);
    GameButton* drill = addButton(row, Command::Drill);
    row->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 2, 6, 2);
    column->setSpacing(0);
    column->addWidget(m_pageRow);
    column->addLayout(row);

    connect(&practice.model(), &GameModel::gameReplaced, this, &PracticeBar::refresh);
    connect(&practice.model(), &GameModel::phaseChanged, this, &PracticeBar::refresh);
    connect(&practice.model(), &GameModel::edited, this, &PracticeBar::refresh);
    connect(&practice.history(), &UndoHistory::changed, this, &PracticeBar::refresh);
    connect(&brush, &BoardBrush::colorChanged, this, &PracticeBar::refresh);

    followLook(this, [this] { refresh(); });
    keepTranslated(this, [this, clear, pieces, paste, drill] {
        drill->setText(tr("Drill…"));
        m_undo->setText(Names::of(Command::Undo));
        m_redo->setText(Names::of(Command::Redo));
        m_color->setText(tr("Brush"));
        m_color->setToolTip(tr("Drag on the well to paint or erase. Click here for the next colour."));
        clear->setText(tr("Clear"));
        pieces->setText(tr("Queue…"));
        paste->setText(tr("Paste"));
        paste->setToolTip(
            tr("Open a board from the clipboard. It must be a fumen, the code in which players share boards."));
        m_previous->setSymbol(GameButton::Symbol::Previous, tr("Previous page"));
        m_next->setSymbol(GameButton::Symbol::Next, tr("Next page"));
        refresh();
        refreshPages();
    });
}

GameButton* PracticeBar::addButton(QBoxLayout* row, const std::function<void()>& action)
{
    auto* button = new GameButton(GameButton::Weight::Quiet);
    button->setFocusPolicy(Qt::NoFocus);
    row->addWidget(button);
    connect(button, &GameButton::clicked, this, action);
    return button;
}

GameButton* PracticeBar::addButton(QBoxLayout* row, Command command)
{
    return addButton(row, [this, command] { emit commandChosen(command); });
}

void PracticeBar::refresh()
{
    if (!m_practice.model().hasGame())
        return;
    const Game& game = m_practice.model().game();
    m_undo->setEnabled(m_practice.history().canUndo());
    m_redo->setEnabled(m_practice.history().canRedo());
    m_gravity->setText(game.field().hasGravity() ? tr("Gravity: on") : tr("Gravity: off"));
    m_color->setSwatch(lookOf(*this).paintOf(game.rulebook(), m_brush.color().shape()).color);
}

void PracticeBar::refreshPages()
{
    const Fumen& pages = m_practice.pages();
    const qsizetype index = m_practice.pageIndex();
    // A quiz shows as the hold and the queue.
    const QString comment = pages.value(index).comment;
    const QString remark = FumenQuiz::parse(comment) ? QString() : comment;
    m_pageRow->setVisible(pages.size() > 1 || !remark.isEmpty());
    m_page->setText(tr("Page %L1 of %L2").arg(index + 1).arg(pages.size()));
    m_comment->setText(remark.simplified());
    m_comment->setToolTip(Qt::convertFromPlainText(remark, Qt::WhiteSpaceNormal));
    m_previous->setEnabled(index > 0);
    m_next->setEnabled(index + 1 < pages.size());
}

} // namespace stackwell
