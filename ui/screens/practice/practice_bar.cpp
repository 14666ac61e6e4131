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
#include "practice_tools.h"
#include "theme.h"
#include "undo_history.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QSizePolicy>
#include <QVBoxLayout>

namespace stackwell {

PracticeBar::PracticeBar(const GameModel& model, PracticeTools& tools, BoardBrush& brush, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_tools(tools)
    , m_brush(brush)
    , m_pageRow(new QWidget)
    , m_page(new Caption(TextStyle::Strong, role::kText))
    , m_comment(new Caption(TextStyle::Small, role::kGold))
{
    auto* pages = new QHBoxLayout(m_pageRow);
    pages->setContentsMargins({});
    m_previous = addButton(pages, [this] { m_tools.turnPage(-1); });
    pages->addWidget(m_page);
    m_next = addButton(pages, [this] { m_tools.turnPage(1); });
    pages->addWidget(m_comment, 1);
    m_comment->setWordWrap(true);
    m_comment->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addStretch();
    m_undo = addButton(row, [this] { m_tools.history().undo(); });
    m_redo = addButton(row, [this] { m_tools.history().redo(); });
    m_gravity = addButton(row, [this] { m_tools.toggleGravity(); });
    m_color = addButton(row, [this] { m_brush.nextColor(); });
    GameButton* clear = addButton(row, [this] { m_tools.clearBoard(); });
    GameButton* pieces = addButton(row, [this] { m_tools.editPieces(this); });
    GameButton* paste = addButton(row, [this] { emit pasteChosen(); });
    row->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 0, 6, 4);
    column->setSpacing(0);
    column->addWidget(m_pageRow);
    column->addLayout(row);

    connect(&model, &GameModel::gameReplaced, this, &PracticeBar::refresh);
    connect(&model, &GameModel::edited, this, &PracticeBar::refresh);
    connect(&tools.history(), &UndoHistory::changed, this, &PracticeBar::refresh);
    connect(&brush, &BoardBrush::colorChanged, this, &PracticeBar::refresh);
    connect(&tools, &PracticeTools::pagesChanged, this, &PracticeBar::refreshPages);
    followLook(this, [this] { refresh(); });
    keepTranslated(this, [this, clear, pieces, paste] {
        m_undo->setText(Names::of(Command::Undo));
        m_redo->setText(Names::of(Command::Redo));
        m_color->setText(tr("Brush"));
        m_color->setToolTip(tr("Drag on the well to paint or erase. Click here for the next colour."));
        clear->setText(tr("Clear"));
        pieces->setText(tr("Queue…"));
        paste->setText(tr("Paste"));
        paste->setToolTip(tr("Open the fumen that is on the clipboard"));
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

void PracticeBar::refresh()
{
    setVisible(m_model.isPractice());
    if (!m_model.isPractice())
        return;
    const Game& game = m_model.game();
    m_undo->setEnabled(m_tools.history().canUndo());
    m_redo->setEnabled(m_tools.history().canRedo());
    m_gravity->setText(game.field().hasGravity() ? tr("Gravity: on") : tr("Gravity: off"));
    m_color->setSwatch(lookOf(*this).paintOf(game.rulebook(), m_brush.color().shape()).color);
}

void PracticeBar::refreshPages()
{
    const Fumen& pages = m_tools.pages();
    const qsizetype index = m_tools.pageIndex();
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
