#include "replay_screen.h"

#include "caption.h"
#include "chooser.h"
#include "colors.h"
#include "game_button.h"
#include "game_view.h"
#include "key_events.h"
#include "key_hints.h"
#include "language.h"
#include "lettering.h"
#include "names.h"
#include "numbers.h"
#include "preferences.h"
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

ReplayScreen::ReplayScreen(ReplayPlayer& player, const Preferences& preferences, QWidget* parent)
    : QWidget(parent)
    , m_player(player)
    , m_rival([&player] { return player.now(); })
    , m_view(new GameView(player, preferences))
    , m_rivalView(new GameView(m_rival, preferences))
    , m_timeline(new TimelineBar(player))
    , m_play(new GameButton)
    , m_speed(new Chooser)
    , m_position(new Caption(TextStyle::Small, role::kQuietText))
{
    setFocusPolicy(Qt::StrongFocus);
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(10, 0, 10, 6);
    foot->addWidget(m_timeline);
    foot->addLayout(createControls());
    // Time runs to the right, and the left player sits on the left, in every language.
    setLayoutDirection(Qt::LeftToRight);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* wells = new QHBoxLayout;
    wells->addWidget(m_view);
    wells->addWidget(m_rivalView);
    column->addLayout(wells, 1);
    column->addLayout(foot);
    connect(&player, &ReplayPlayer::phaseChanged, this, &ReplayScreen::followPhase);
    connect(&player, &ReplayPlayer::positionChanged, this, &ReplayScreen::followPosition);
    keepTranslated(this, [this] { nameWells(); });
}

/// The view refers to the second player, so it must go before that does.
ReplayScreen::~ReplayScreen()
{
    delete m_rivalView;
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
        {Qt::Key_Return, [this] { emit takeOverChosen(); }},
        {Qt::Key_Enter, [this] { emit takeOverChosen(); }},
        {Qt::Key_Escape, [this] { emit closeChosen(); }},
    };
    const bool mayRepeat = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_PageDown;
    if (!actions.contains(event->key()) || chordModifiersOf(*event) != Qt::NoModifier)
        QWidget::keyPressEvent(event);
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
    connect(review, &GameButton::clicked, this, &ReplayScreen::reviewChosen);
    for (const int percent : ReplayPlayer::kSpeedsPercent)
        m_speed->addItem(QLocale().toString(percent / 100.0) + u'×', percent);
    // In a small window, it is the buttons that give way.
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
    connect(takeOver, &GameButton::clicked, this, &ReplayScreen::takeOverChosen);
    connect(close, &GameButton::clicked, this, &ReplayScreen::closeChosen);
    keepTranslated(this, [this, back, forward, review, takeOver, close] {
        setAccessibleName(tr("Replay"));
        review->setText(tr("Review"));
        back->setSymbol(GameButton::Symbol::Previous, tr("Previous piece (←)"));
        forward->setSymbol(GameButton::Symbol::Next, tr("Next piece (→)"));
        m_speed->setToolTip(tr("Speed (↑, ↓)"));
        m_speed->setAccessibleDescription(m_speed->toolTip());
        m_timeline->setAccessibleName(tr("Timeline"));
        m_timeline->setToolTip(tr("Clears are marked above the line, and finesse faults below it."));
        takeOver->setText(tr("Take Over"));
        takeOver->setToolTip(tr("Play on from this position in Practice (Enter)"));
        close->setText(tr("Close"));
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
    m_view->setTitle(m_rival.hasGame() ? Names::of(PlayerIndex::First) : QString());
    m_rivalView->setTitle(Names::of(PlayerIndex::Second));
}

void ReplayScreen::followPhase()
{
    if (!m_player.hasGame())
        m_rival.close();
    else if (const Recording& round = m_player.timeline().recording();
             !m_rival.hasGame() && !round.rivalRecords.empty())
        m_rival.open(Timeline(round.ofRival()));
    m_rivalView->setVisible(m_rival.hasGame());
    nameWells();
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
    m_view->hints().showPressed(m_player.shownKeys());
    if (m_rival.hasGame()) {
        m_rival.follow(m_player);
        m_rivalView->hints().showPressed(m_rival.shownKeys());
    }
    m_speed->setCurrentIndex(m_speed->findData(m_player.speedPercent()));
    m_position->setText(tr("%1 / %2\nPiece %L3")
                            .arg(formatTime(m_player.position().time), formatTime(m_player.timeline().end().time))
                            .arg(m_player.game().tally().pieces));
}

} // namespace stackwell
