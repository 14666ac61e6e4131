#include "practice_tools.h"

#include "fresh_numbers.h"
#include "fumen_games.h"
#include "game_choices.h"
#include "game_keeper.h"
#include "game_model.h"
#include "pieces_dialog.h"

#include <QDialog>

#include <optional>
#include <utility>

namespace stackwell {

PracticeTools::PracticeTools(GameModel& model, GameKeeper& keeper, const GameChoices& choices, QObject* parent)
    : QObject(parent)
    , m_model(model)
    , m_keeper(keeper)
    , m_choices(choices)
    , m_history(model)
    , m_hints(model)
{
    connect(&model, &GameModel::phaseChanged, this, [this] {
        if (!m_model.hasGame() && !std::exchange(m_pages, {}).isEmpty())
            emit pagesChanged();
    });
}

void PracticeTools::toggleGravity()
{
    edit(SetGravity{!m_model.game().field().hasGravity()});
}

void PracticeTools::clearBoard()
{
    edit(ClearBoard{});
}

void PracticeTools::editPieces(QWidget* parent)
{
    m_model.pause();
    PiecesDialog dialog(m_model.game(), parent->window());
    if (dialog.exec() == QDialog::Accepted)
        m_model.edit(*dialog.pieces());
    m_model.resume();
}

Failure PracticeTools::openFumen(const QString& text)
{
    const Result<Fumen> pages = decodeFumen(text);
    if (!pages)
        return pages.error();
    if (pages->isEmpty())
        return Error{tr("this fumen has no pages")};
    startPage(*pages, 0);
    return std::nullopt;
}

void PracticeTools::turnPage(int count)
{
    // A copy, because the pages go with the game that ends here.
    if (const qsizetype index = m_pageIndex + count; index >= 0 && index < m_pages.size())
        startPage(Fumen(m_pages), index);
}

Squares PracticeTools::target() const
{
    if (m_hints.stepsLeft() > 0)
        return m_hints.target();
    const std::optional<FumenPiece> piece = m_pages.value(m_pageIndex).piece;
    return piece && m_model.game().tally().pieces == 0 ? piece->cells() : Squares();
}

void PracticeTools::edit(const Edit& edit)
{
    m_model.edit(edit);
    m_model.resume();
}

void PracticeTools::startPage(const Fumen& pages, qsizetype index)
{
    Setup practice = *m_choices.setupFrom({{field::kMode, keyOf(ModeId::Practice)}});
    practice.seed = freshSeed();
    emit aboutToStart();
    m_keeper.practise(practiceFrom(pages, index, practice));
    m_pages = pages;
    m_pageIndex = index;
    emit pagesChanged();
}

} // namespace stackwell
