#include "practice_screen.h"

#include "accessibility.h"
#include "board_brush.h"
#include "board_view.h"
#include "drill_course.h"
#include "drill_dialog.h"
#include "game_view.h"
#include "key_brush.h"
#include "key_hints.h"
#include "names.h"
#include "navigator.h"
#include "pieces_dialog.h"
#include "practice_bar.h"
#include "theme.h"
#include "well_words.h"

#include <QLayout>
#include <QMap>

namespace stackwell {

PracticeScreen::PracticeScreen(PracticeActivity& practice, Navigator& navigator)
    : GameScreen(practice, navigator, KeyContext::Practice)
    , m_practice(practice)
    , m_brush(new BoardBrush(practice.model(), view().board()))
    , m_keyBrush(new KeyBrush(practice.model(), *m_brush, view(), profile().preferences, this))
{
    auto* bar = new PracticeBar(practice, *m_brush);
    layout()->addWidget(bar);
    connect(bar, &PracticeBar::commandChosen, &navigator, &Navigator::run);
    view().hints().showPracticeTools();

    const auto showTarget = [this] { view().board().setTarget(m_practice.target()); };
    connect(&practice.model(), &GameModel::gameReplaced, this, showTarget);
    connect(&practice.model(), &GameModel::pieceLocked, this, showTarget);
    connect(&practice.hints(), &Hints::changed, this, showTarget);
    connect(&practice.hints(), &Hints::changed, this,
            [this] { announce(*this, WellWords::ofOutline(m_practice.hints().target())); });
    connect(&practice.hints(), &Hints::told, this, &PracticeScreen::tell);

    connect(&practice.history(), &UndoHistory::changed, this, &Screen::commandsChanged);
    connect(m_keyBrush, &KeyBrush::toggled, this, &Screen::commandsChanged);
    connect(&practice.takeBack(), &FaultTakeBack::tookBack, this, [this](const Lock& lock, const Route& route) {
        view().board().setTarget(m_practice.model().game().rulebook().squaresOf(lock.piece));
        flash(tr("Too many presses (%L1 so far). Try: %2").arg(m_practice.takeBack().count()).arg(Names::of(route)));
    });
    answerTools();
}

void PracticeScreen::answerTools()
{
    GameModel& model = m_practice.model();
    UndoHistory& history = m_practice.history();
    Hints& hints = m_practice.hints();
    const auto isInProgress = [&model] { return model.isInProgress(); };
    // Opening the menu has paused the game.
    const auto resumeAnd = [&model](auto action) {
        return [&model, action] {
            model.resume();
            action();
        };
    };

    // Undo and Redo say their names, or a listener could not tell them from a new piece.
    const auto sayAnd = [this](Command command, auto action) {
        return [this, command, action] {
            announce(*this, Names::of(command));
            action();
        };
    };

    answer(Command::Undo,
           {sayAnd(Command::Undo, [&history] { history.undo(); }), [&history] { return history.canUndo(); }});
    answer(Command::Redo, {sayAnd(Command::Redo, [&history] { history.redo(); }), [&history, &model] {
                               return model.isInProgress() && history.canRedo();
                           }});
    answer(Command::Gravity,
           {[this] { m_practice.toggleGravity(); }, isInProgress,
            [&model] { return model.isInProgress() && model.game().field().hasGravity(); }});
    answer(Command::Pieces, {[this] { editPieces(); }, isInProgress});
    answer(Command::PaintWithKeys,
           {resumeAnd([this] { m_keyBrush->setOn(!m_keyBrush->isOn()); }), isInProgress,
            [this] { return m_keyBrush->isOn(); }});
    answer(Command::ClearBoard, {[this] { m_practice.edit(ClearBoard{}); }, isInProgress});
    answer(Command::Hint, {resumeAnd([&hints] { hints.suggestMove(); }), isInProgress});
    answer(Command::PerfectClear,
           {resumeAnd([this, &hints] { hints.stepPerfectClear(playersHalfTurns()); }), isInProgress});
    answer(Command::NewBag, {[this] { m_practice.dealNewBag(); }, isInProgress});
    answer(Command::Drill, {[this] { setUpDrill(); }, isInProgress});
    Preferences& preferences = profile().preferences;
    const auto takesBack = [&preferences] { return preferences.get(pref::kTakeBackFaults); };
    answer(Command::TakeBackFaults,
           {resumeAnd([&preferences, takesBack] { preferences.set(pref::kTakeBackFaults, !takesBack()); }),
            isInProgress, takesBack});
    answer(Command::PreviousPage,
           {[this] { navigator().open(m_practice.turnPage(-1)); }, [this] { return m_practice.pageIndex() > 0; }});
    answer(Command::NextPage,
           {[this] { navigator().open(m_practice.turnPage(1)); },
            [this] { return m_practice.pageIndex() + 1 < m_practice.pages().size(); }});
}

HalfTurns PracticeScreen::playersHalfTurns() const
{
    const Preferences& preferences = profile().preferences;
    const bool isUnbound = navigator().lastDevice() == InputDevice::Pad
        ? preferences.padBindings().keysOf(Command::HalfTurn).isEmpty()
        : preferences.bindings().keysOf(Command::HalfTurn).isEmpty();
    return isUnbound ? HalfTurns::Forbidden : HalfTurns::Allowed;
}

void PracticeScreen::editPieces()
{
    GameModel& model = m_practice.model();
    model.pause();
    PiecesDialog dialog(model.game(), window());
    useDialogLook(&dialog);
    if (dialog.exec() == QDialog::Accepted)
        model.edit(*dialog.pieces());
    model.resume();
}

void PracticeScreen::setUpDrill()
{
    GameModel& model = m_practice.model();
    model.pause();
    DrillDialog dialog(model.game(), profile(), window());
    useDialogLook(&dialog);
    if (dialog.exec() != QDialog::Accepted)
        return model.resume();
    const Lesson drill = dialog.drill();
    if (drill.exercise.setup.exerciseGoal)
        navigator().learn(std::make_unique<DrillCourse>(drill));
    else
        navigator().open(PracticeActivity::fromSetup(navigator().context(), drill.exercise.setup));
}

void PracticeScreen::tell(Hints::News news) const
{
    using enum Hints::News;
    const auto steps = static_cast<int>(m_practice.hints().stepsLeft());
    const QMap<Hints::News, QString> texts{
        {HoldFirst, tr("Hold first")},
        {Searching, tr("Searching…")},
        {ClearFound, tr("A perfect clear in %Ln piece(s). Press again for each step.", nullptr, steps)},
        {NoClear, tr("No perfect clear found within six rows")},
        {NotStandardGame, tr("This needs Modern rules, tetrominoes and the usual board")},
    };
    flash(texts[news]);
}

} // namespace stackwell
