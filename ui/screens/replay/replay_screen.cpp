#include "replay_screen.h"

#include "caption.h"
#include "chooser.h"
#include "colors.h"
#include "copy_commands.h"
#include "effect_layer.h"
#include "figures_panel.h"
#include "game_button.h"
#include "game_view.h"
#include "key_events.h"
#include "key_hints.h"
#include "language.h"
#include "lettering.h"
#include "match_view.h"
#include "names.h"
#include "navigator.h"
#include "numbers.h"
#include "preferences.h"
#include "replay_header.h"
#include "replay_player.h"
#include "timeline_bar.h"

#include <QAbstractSlider>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLayout>
#include <QLocale>
#include <QMap>
#include <QSizePolicy>
#include <QVBoxLayout>

#include <algorithm>
#include <functional>

namespace stackwell {

ReplayScreen::ReplayScreen(ReplayActivity& replay, Navigator& navigator)
    : Screen(navigator)
    , m_replay(replay)
    , m_player(replay.leader())
    , m_header(new ReplayHeader(replay, navigator))
    , m_timeline(new TimelineBar(m_player))
    , m_play(new GameButton)
    , m_speed(new Chooser)
    , m_position(new Caption(TextStyle::Small, role::kQuietText))
{
    setFocusPolicy(Qt::StrongFocus);
    auto* bar = new QWidget;
    bar->setAutoFillBackground(true);
    bar->setBackgroundRole(role::kCard);
    auto* foot = new QVBoxLayout(bar);
    foot->setContentsMargins(10, 2, 10, 4);
    foot->setSpacing(0);
    foot->addWidget(m_timeline);
    foot->addLayout(createControls());
    // Time runs to the right, and the left player sits on the left, in every language.
    setLayoutDirection(Qt::LeftToRight);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_header);
    m_header->setVisible(replay.wells().size() > 1 || replay.recording().isImported());
    QList<const GameFeed*> games;
    for (const WellIndex well : replay.wells())
        games.append(&replay.well(well));
    // In TETR.IO every player sees their own well first, whatever its place in the file.
    const bool putsStudiedFirst = replay.recording().isImported() || games.size() > kWellsInMatch.min;
    m_view = new MatchView(games, putsStudiedFirst ? replay.studied() : WellIndex::First, profile().preferences);
    column->addWidget(m_view, 1);
    column->addWidget(bar);
    m_view->showEffectsOn(*new EffectLayer(navigator.context().clock, this));
    for (const WellIndex well : replay.wells()) {
        if (GameView* large = m_view->largeView(well))
            large->figures().showAll();
    }
    followScene(m_player);
    connect(&m_player, &ReplayPlayer::phaseChanged, this, &ReplayScreen::followPhase);
    connect(&m_player, &ReplayPlayer::positionChanged, this, &ReplayScreen::followPosition);
    keepTranslated(this, [this] { nameWells(); });
    answer(copyCommands(navigator,
                        {replay.well(replay.studied()), [&replay] { return replay.well(replay.studied()).timeline(); },
                         [&navigator](const QString& text) { navigator.flash(text); }, [] { return true; }}));
}

void ReplayScreen::keyPressEvent(QKeyEvent* event)
{
    const QMap<int, std::function<void()>> actions{
        {Qt::Key_Space, [this] { togglePlaying(); }},
        {Qt::Key_Left, [this] { m_player.stepPiece(ReplayPlayer::StepDirection::Back); }},
        {Qt::Key_Right, [this] { m_player.stepPiece(ReplayPlayer::StepDirection::Forward); }},
        {Qt::Key_Up, [this] { changeSpeed(1); }},
        {Qt::Key_Down, [this] { changeSpeed(-1); }},
        {Qt::Key_PageUp, [this] { m_timeline->triggerAction(QAbstractSlider::SliderPageStepSub); }},
        {Qt::Key_PageDown, [this] { m_timeline->triggerAction(QAbstractSlider::SliderPageStepAdd); }},
        {Qt::Key_Home, [this] { m_player.seek(Time::zero()); }},
        {Qt::Key_End, [this] { m_player.seek(kLatestTime); }},
        {Qt::Key_P, [this] { m_header->stepRound(-1); }},
        {Qt::Key_N, [this] { m_header->stepRound(1); }},
        {Qt::Key_S, [this] { m_header->studyNextWell(); }},
        {Qt::Key_Return, [this] { navigator().open(m_replay.takeOver()); }},
        {Qt::Key_Enter, [this] { navigator().open(m_replay.takeOver()); }},
        {Qt::Key_Escape, [this] { navigator().run(Command::Back); }},
    };
    const bool mayRepeat = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_PageDown;
    if (!actions.contains(event->key()) || chordModifiersOf(*event) != Qt::NoModifier)
        Screen::keyPressEvent(event);
    else if (mayRepeat || !event->isAutoRepeat())
        actions[event->key()]();
}

QLayout* ReplayScreen::createControls()
{
    auto* back = new GameButton;
    auto* forward = new GameButton;
    auto* takeOver = new GameButton(GameButton::Weight::Primary);
    auto* review = new GameButton;
    auto* close = new GameButton;
    m_position->setWordWrap(true);
    connect(review, &GameButton::clicked, this,
            [this] { navigator().review(m_replay.well().timeline(), m_replay.studied()); });
    for (const int percent : ReplayPlayer::kSpeedsPercent)
        m_speed->addItem(QLocale().toString(percent / 100.0) + u'×', percent);
    // In a small window the buttons shrink, and the position's text keeps its width.
    m_position->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Ignored);
    for (GameButton* button : {review, takeOver, close})
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    for (QWidget* control :
         std::initializer_list<QWidget*>{back, m_play, forward, m_speed, m_position, review, takeOver, close}) {
        // After a click, the arrows and Space still belong to the replay.
        if (control != m_position)
            control->setFocusPolicy(Qt::TabFocus);
        row->addWidget(control, control == m_position ? 1 : 0);
    }
    row->insertSpacing(row->indexOf(m_position), 10);
    connect(back, &GameButton::clicked, this, [this] { m_player.stepPiece(ReplayPlayer::StepDirection::Back); });
    connect(forward, &GameButton::clicked, this, [this] { m_player.stepPiece(ReplayPlayer::StepDirection::Forward); });
    connect(m_play, &GameButton::clicked, this, &ReplayScreen::togglePlaying);
    connect(m_speed, &Chooser::activated, this, [this] { m_player.setSpeedPercent(m_speed->currentData().toInt()); });
    connect(takeOver, &GameButton::clicked, this, [this] { navigator().open(m_replay.takeOver()); });
    connect(close, &GameButton::clicked, this, [this] { navigator().run(Command::Back); });
    keepTranslated(this, [this, back, forward, review, takeOver, close] {
        setAccessibleName(tr("Replay"));
        review->setText(tr("Review"));
        back->setSymbol(GameButton::Symbol::Previous, tr("Previous piece (←)"));
        forward->setSymbol(GameButton::Symbol::Next, tr("Next piece (→)"));
        m_speed->setToolTip(tr("Speed (↑, ↓)"));
        m_speed->setSpokenLabel(m_speed->toolTip());
        m_timeline->setAccessibleName(tr("Timeline"));
        m_timeline->setToolTip(tr("Clears are marked above the line, and finesse faults below it."));
        takeOver->setText(tr("Take Over"));
        takeOver->setToolTip(tr("Play on from this position in Practice (Enter)"));
        close->setText(tr("Back"));
        followPhase();
    });
    return row;
}

void ReplayScreen::togglePlaying()
{
    m_player.isRunning() ? m_player.pause() : m_player.play();
}

void ReplayScreen::changeSpeed(int steps)
{
    m_player.setSpeedPercent(
        m_speed->itemData(std::clamp(m_speed->currentIndex() + steps, 0, m_speed->count() - 1)).toInt());
}

void ReplayScreen::nameWells()
{
    const std::size_t count = m_replay.wells().size();
    if (count == 1)
        return;
    for (const WellIndex well : m_replay.wells()) {
        const Player& player = m_replay.playerAt(well);
        m_view->setLabel(
            well, {Names::shortlyOf(player, well, count), {}, player.isUnverified() ? tr("Unverified") : QString()});
    }
}

void ReplayScreen::followPhase()
{

    followPosition();
    if (m_player.isRunning())
        m_play->setSymbol(GameButton::Symbol::Pause, tr("Pause (Space)"));
    else
        m_play->setSymbol(GameButton::Symbol::Play, tr("Play (Space)"));
}

void ReplayScreen::followPosition()
{
    if (!m_player.hasGame())
        return;
    for (const WellIndex well : m_replay.wells()) {
        if (GameView* large = m_view->largeView(well))
            large->hints().showPressed(m_replay.well(well).shownKeys());
    }
    m_speed->setCurrentIndex(m_speed->findData(m_player.speedPercent()));
    m_position->setText(tr("%1 / %2\nPiece %L3")
                            .arg(formatTime(m_player.position().time), formatTime(m_player.timeline().end().time))
                            .arg(m_player.game().tally().pieces));
}

} // namespace stackwell
