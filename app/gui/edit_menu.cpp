#include "edit_menu.h"

#include "board_image.h"
#include "board_view.h"
#include "fumen_games.h"
#include "game_feed.h"
#include "game_model.h"
#include "game_view.h"
#include "key_brush.h"
#include "main_menu.h"
#include "messages.h"
#include "moves_dialog.h"
#include "play_screen.h"
#include "practice_tools.h"
#include "replay_player.h"
#include "stage.h"
#include "theme.h"
#include "undo_history.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

#include <optional>

namespace stackwell {

EditMenu::EditMenu(const MainMenu& menu, GameModel& model, ReplayPlayer& player, const PlayScreen& play, Stage& stage)
    : QObject(&stage)
    , m_menu(menu)
    , m_model(model)
    , m_player(player)
    , m_tools(play.tools())
    , m_keyBrush(play.keyBrush())
    , m_well(play.view().board())
    , m_stage(stage)
{
    const auto on = [this](MenuItem item, auto slot) { connect(m_menu[item], &QAction::triggered, this, slot); };
    on(MenuItem::Undo, [this] { m_tools.history().undo(); });
    on(MenuItem::Redo, [this] { m_tools.history().redo(); });
    on(MenuItem::Gravity, [this] { m_tools.toggleGravity(); });
    on(MenuItem::Pieces, [this] { m_tools.editPieces(&m_stage); });
    on(MenuItem::PaintWithKeys, [this](bool isOn) {
        m_model.resume();
        m_keyBrush.setOn(isOn);
    });
    on(MenuItem::ClearBoard, [this] { m_tools.clearBoard(); });
    on(MenuItem::Hint, [this] {
        m_model.resume();
        m_tools.hints().suggestMove();
    });
    on(MenuItem::PerfectClear, [this] {
        m_model.resume();
        m_tools.hints().stepPerfectClear();
    });
    connect(&m_tools.hints(), &Hints::told, this, &EditMenu::tell);
    on(MenuItem::PreviousPage, [this] { m_tools.turnPage(-1); });
    on(MenuItem::NextPage, [this] { m_tools.turnPage(1); });
    on(MenuItem::PasteFumen, [this] { openFumen(QGuiApplication::clipboard()->text()); });
    on(MenuItem::CopyPosition, [this] { copyFumen(fumenOf(shown().game())); });
    on(MenuItem::CopyMoves, &EditMenu::copyMoves);
    on(MenuItem::CopyImage, [this] {
        QGuiApplication::clipboard()->setImage(boardImage(shown().game(), lookOf(m_stage)));
        confirmCopy(tr("Copied as an image"));
    });

    for (const GameFeed* feed : std::initializer_list<const GameFeed*>{&model, &player}) {
        connect(feed, &GameFeed::phaseChanged, this, &EditMenu::followState);
        connect(feed, &GameFeed::edited, this, &EditMenu::followState);
    }
    connect(&m_keyBrush, &KeyBrush::toggled, this, &EditMenu::followState);
    connect(&m_tools, &PracticeTools::pagesChanged, this, &EditMenu::followState);
    connect(&m_tools.history(), &UndoHistory::changed, this, &EditMenu::followState);
    followState();
}

void EditMenu::openFumen(const QString& text)
{
    if (const Failure failure = m_tools.openFumen(text))
        showError(&m_stage, {tr("The text cannot be opened: %1.").arg(failure->cause)});
}

const GameFeed& EditMenu::shown() const
{
    return m_player.hasGame() ? static_cast<const GameFeed&>(m_player) : m_model;
}

void EditMenu::followState()
{
    using enum MenuItem;
    const bool practises = m_model.isPractice() && m_model.isInProgress();
    for (const MenuItem item : {Gravity, Pieces, PaintWithKeys, ClearBoard, Hint, PerfectClear})
        m_menu[item]->setEnabled(practises);
    m_menu[Undo]->setEnabled(m_tools.history().canUndo());
    m_menu[Redo]->setEnabled(practises && m_tools.history().canRedo());
    m_menu[PaintWithKeys]->setChecked(m_keyBrush.isOn());
    m_menu[Gravity]->setChecked(practises && m_model.game().field().hasGravity());
    for (const MenuItem item : {PreviousPage, NextPage})
        m_menu[item]->setEnabled(m_tools.pages().size() > 1);
    // Copying would show the stack that a pause hides.
    for (const MenuItem item : {CopyPosition, CopyMoves, CopyImage})
        m_menu[item]->setEnabled(shown().hasGame() && (practises || !m_model.isInProgress()));
}

void EditMenu::tell(Hints::News news)
{
    using enum Hints::News;
    const auto steps = static_cast<int>(m_tools.hints().stepsLeft());
    const QMap<Hints::News, QString> texts{
        {HoldFirst, tr("Hold first")},
        {Searching, tr("Searching…")},
        {ClearFound, tr("A perfect clear in %Ln piece(s). Press again for each step.", nullptr, steps)},
        {NoClear, tr("No perfect clear found within six rows")},
        {NotStandardGame, tr("This needs Modern rules, tetrominoes and the usual board")},
    };
    flash(texts[news]);
}

void EditMenu::copyMoves()
{
    m_player.pause();
    const Timeline timeline = m_player.hasGame() ? m_player.timeline() : Timeline(m_model.closedRecording());
    const int count = timeline.lastGame().tally().pieces;
    const int placed = shown().game().tally().pieces;
    if (count == 0)
        confirmCopy(tr("No piece has been placed yet"));
    else if (const std::optional<Range> pieces =
                 askWhichMoves(m_stage.window(), count, {placed < count ? placed + 1 : 1, count}))
        copyFumen(fumenOfMoves(timeline, *pieces));
}

void EditMenu::copyFumen(const Result<Fumen>& pages)
{
    const Result<QString> text = pages ? encodeFumen(*pages) : pages.error();
    if (!text) {
        showError(&m_stage, {tr("This cannot be copied: %1.").arg(text.error().cause)});
        return;
    }
    QGuiApplication::clipboard()->setText(*text);
    confirmCopy(tr("Copied as a fumen"));
}

void EditMenu::confirmCopy(const QString& text)
{
    flash(text);
    m_model.resume();
}

/// Along the top it would hide the piece in play.
void EditMenu::flash(const QString& text)
{
    m_stage.flash(text, m_model.isInProgress() ? &m_well : nullptr);
}

} // namespace stackwell
