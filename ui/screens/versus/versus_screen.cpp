#include "versus_screen.h"

#include "accessibility.h"
#include "effect_layer.h"
#include "game_view.h"
#include "key_hints.h"
#include "language.h"
#include "match_figures.h"
#include "match_view.h"
#include "names.h"
#include "navigator.h"
#include "numbers.h"
#include "pause_button.h"
#include "player_input.h"
#include "round_overlay.h"
#include "scene_of_game.h"
#include "stray_key_filter.h"
#include "two_players.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace stackwell {

VersusScreen::VersusScreen(VersusActivity& versus, Navigator& navigator)
    : Screen(navigator)
    , m_versus(versus)
    , m_resultDelay(this)
{
    setFocusPolicy(Qt::ClickFocus);
    // The left player sits on the left in every language.
    setLayoutDirection(Qt::LeftToRight);
    auto* row = new QBoxLayout(QBoxLayout::LeftToRight, this);
    row->setContentsMargins({});
    row->setSpacing(0);
    Preferences& preferences = profile().preferences;
    QList<const GameFeed*> games;
    for (const WellIndex well : versus.match().wells())
        games.append(&versus.model().well(well));
    m_view = new MatchView(games, WellIndex::First, preferences);
    row->addWidget(m_view);
    for (const WellIndex well : versus.match().wells()) {
        if (GameView* large = m_view->largeView(well))
            large->hints().useBindings(KeyBindings::none());
    }
    if (!isDuel())
        followManyWells();
    for (const WellIndex well : versus.peoplesWells()) {
        m_inputs[well] = new PlayerInput(versus.model().well(well), preferences, this);
        connect(m_inputs[well], &PlayerInput::deviceUsed, &m_view->largeView(well)->hints(), &KeyHints::showDevice);
        connect(m_inputs[well], &PlayerInput::commandPressed, &navigator, &Navigator::run);
        if (!versus.isForTwoPeople()) {
            connect(m_inputs[well], &PlayerInput::deviceUsed, &navigator, &Navigator::setLastDevice);
            m_view->largeView(well)->hints().showDevice(navigator.lastDevice());
        }
    }
    giveOutKeys();
    preferences.onChange({pref::section::kKeys, pref::section::kLeftPlayerKeys, pref::section::kRightPlayerKeys}, this,
                         &VersusScreen::giveOutKeys);

    m_overlay = new RoundOverlay(this);
    auto* effects = new EffectLayer(navigator.context().clock, this);
    m_view->showEffectsOn(*effects);
    new PauseButton(versus.model().well(WellIndex::First), navigator, this);
    setScene(sceneOf(ModeId::Versus));
    m_strayKeys = new StrayKeyFilter(
        navigator.context().clock, [this](const PhysicalKey& key) { return commandOf(key); }, m_overlay);
    m_resultDelay.setSingleShot(true);
    connect(&m_resultDelay, &QTimer::timeout, this, &VersusScreen::showResult);
    connect(&versus.model(), &MatchModel::roundEnded, this, [this, effects] {
        if (const std::optional<WellIndex> winner = m_versus.match().roundWinner();
            winner && m_versus.peoplesWells().contains(*winner))
            effects->celebrate();
        m_strayKeys->arm();
        m_resultDelay.start(kRoundResultDelay);
    });
    connect(&versus.model(), &MatchModel::phaseChanged, this, &VersusScreen::followPhase);
    connect(&versus, &MatchActivity::playersChanged, this, &VersusScreen::showNames);
    connect(&versus, &MatchActivity::forfeited, this, &VersusScreen::followPhase);
    keepTranslated(this, [this] { followPhase(); });
    answerCommands();
}

void VersusScreen::keyPressEvent(QKeyEvent* event)
{
    if (m_resultDelay.isActive())
        m_strayKeys->arm();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && m_versus.model().isRunning() && !m_versus.model().well(WellIndex::First).isInProgress())
        m_versus.resignRound();
    event->ignore();
}

void VersusScreen::focusInEvent(QFocusEvent* /*event*/)
{
    if (!m_overlay->isHidden())
        passFocusTo(*m_overlay);
}

bool VersusScreen::focusNextPrevChild(bool /*next*/)
{
    return false;
}

void VersusScreen::answerCommands()
{
    const MatchModel& model = m_versus.model();
    const auto isPaused = [&model] { return model.phase() == MatchModel::Phase::Paused; };
    const auto isInRound = [this, &model, isPaused] {
        return (model.isRunning() || isPaused()) && !m_versus.forfeit();
    };
    answer(Command::NewGame, {[this] { startNewMatch(); }});
    answer(Command::Restart, {[this] { startNewMatch(); }});
    answer(Command::Pause,
           {[this, &model] { model.isRunning() ? m_versus.pause() : m_versus.resume(); }, isInRound, isPaused});
    // Before the first piece there is nothing to lose.
    answer(
        Command::EndGame,
        {[this] { m_versus.isWorthKeeping() ? m_versus.resignRound() : navigator().run(Command::Home); }, isInRound});
}

void VersusScreen::startNewMatch()
{
    const bool isKept = m_versus.isKeptForGood() && !m_versus.save(nullptr);
    if (navigator().open(m_versus.rematch()) && isKept)
        navigator().flash(tr("Your last match is saved. You can continue it from Home."));
}

void VersusScreen::giveOutKeys()
{
    for (const WellIndex well : m_versus.peoplesWells()) {
        PadInput::Pads pads = PadInput::Pads::All;
        if (m_versus.isForTwoPeople())
            pads = sideOf(well) == Side::Left ? PadInput::Pads::LeftPlayers : PadInput::Pads::RightPlayers;
        m_inputs[well]->seat(ownKeysOf(well), pads);
        m_view->largeView(well)->hints().useBindings(ownKeysOf(well));
    }
}

std::optional<KeyBindings> VersusScreen::ownKeysOf(WellIndex well) const
{
    if (!m_versus.isForTwoPeople())
        return std::nullopt;
    const Preferences& preferences = profile().preferences;
    return TwoPlayerKeys(preferences).bindingsOf(sideOf(well), preferences.bindings());
}

/// What the key does for whichever person has it.
std::optional<Command> VersusScreen::commandOf(const PhysicalKey& key) const
{
    for (const WellIndex well : m_versus.peoplesWells()) {
        if (const auto command = ownKeysOf(well).value_or(profile().preferences.bindings()).commandOf(key))
            return command;
    }
    return std::nullopt;
}

void VersusScreen::followPhase()
{
    const MatchModel::Phase phase = m_versus.model().phase();
    if (phase != MatchModel::Phase::Over || m_versus.forfeit())
        m_resultDelay.stop();

    showNames();

    if (phase != MatchModel::Phase::NoGame && m_versus.forfeit()) {
        showForfeit();
    } else if (phase == MatchModel::Phase::Paused) {
        showPause();
    } else if (phase == MatchModel::Phase::Over && !m_resultDelay.isActive()) {
        showResult();
    } else {
        m_overlay->hide();
        if (isVisible())
            setFocus();
    }
    emit commandsChanged();
}

void VersusScreen::showPause()
{
    // With two players, ignore keys for a moment: the one who did not pause is still pressing them.
    m_versus.isForTwoPeople() ? m_strayKeys->arm() : m_strayKeys->disarm();
    m_overlay->present(
        tr("Paused"), standing(),
        Names::joined(QStringList{tr("First to %L1").arg(m_versus.match().roundsToWin())}
                      + Names::optionsOf(m_versus.setup().versus)),
        {{tr("Resume"), [this] { m_versus.resume(); }},
         {tr("Restart"), [this] { startNewMatch(); }},
         {m_versus.isWorthKeeping() ? tr("Save and Leave") : tr("Home"), [this] { navigator().run(Command::Home); }}});
}

void VersusScreen::showResult()
{
    const Match& match = m_versus.match();
    const RoundOverlay::Choice watch{tr("Watch"), [this] { navigator().watch(roundTimeline()); }};
    const RoundOverlay::Choice review{tr("Review"), [this] { navigator().review(roundTimeline()); }};
    const auto goHome = [this] { navigator().run(Command::Home); };
    const std::optional<WellIndex> winner = match.roundWinner();
    const bool celebrates = winner && m_versus.peoplesWells().contains(*winner);
    const QString note = tr("First to %L1").arg(match.roundsToWin());
    if (match.winner())
        m_overlay->present(verdictOn(winner), standing(), note,
                           {{tr("Play Again"), [this] { startNewMatch(); }}, watch, review, {tr("Home"), goHome}},
                           celebrates);
    else
        m_overlay->present(
            verdictOn(winner), standing(), note,
            {{tr("Next Round"), [this] { m_versus.nextRound(); }}, watch, review, {tr("Save and Leave"), goHome}},
            celebrates);
    QStringList names;
    for (const WellIndex well : match.wells())
        names.append(nameOf(well));
    m_overlay->figures().setRounds(m_versus.finishedRounds(), names, wins());
    m_overlay->figures().show();
}

QString VersusScreen::verdictOn(std::optional<WellIndex> winner) const
{
    if (!winner)
        return tr("The round is a draw");
    const bool isMatchOver = m_versus.match().winner().has_value();
    if (m_versus.isForTwoPeople() || (!isDuel() && winner != WellIndex::First))
        return (isMatchOver ? tr("%1 wins!") : tr("%1 wins the round")).arg(nameOf(*winner));
    if (winner == WellIndex::First)
        return isMatchOver ? tr("You won!") : tr("You won the round");
    return isMatchOver ? tr("You lost") : tr("You lost the round");
}

void VersusScreen::showForfeit()
{
    const Forfeit forfeit = m_versus.forfeit().value();
    const QString reason = tr("The bot is out, because %1.").arg(forfeit.reason);
    const auto goHome = [this] { navigator().run(Command::Home); };
    if (m_versus.isDecided()) {
        m_overlay->present(tr("%1 forfeits").arg(nameOf(forfeit.well)), standing(), reason,
                           {{tr("Home"), goHome}, {tr("Play Again"), [this] { startNewMatch(); }}});
        return;
    }
    m_overlay->present(tr("The bot cannot play"), standing(),
                       reason + u'\n' + tr("Check its command under Versus, Bot Program."),
                       {{m_versus.isWorthKeeping() ? tr("Save and Leave") : tr("Home"), goHome}});
}

void VersusScreen::showNames()
{
    const Match& match = m_versus.match();
    setAccessibleName(Names::of(m_versus.setup().mode));
    for (const WellIndex well : match.wells()) {
        const int place = match.placeOf(well);
        const bool canSkip = place > 1 && m_versus.model().isRunning();
        m_view->setLabel(well,
                         {nameOf(well),
                          formatWins(match.wins(well), match.roundsToWin()),
                          {},
                          place > 1 || match.isRoundOver() ? std::optional(place) : std::nullopt,
                          canSkip ? tr("Press Enter to skip the rest") : QString()});
    }
    m_view->refreshTargets();
}

void VersusScreen::followManyWells()
{
    const MatchModel& model = m_versus.model();
    m_view->showTargets([&model](WellIndex well) {
        const GameModel& sender = model.well(well);
        return sender.isInProgress() ? model.match().targetOf(well, sender.elapsed()) : std::nullopt;
    });
    answer(Command::NextTargeting, {[this] {
               m_view->chooseNextTargeting();
               m_view->refreshTargets();
           }});
    for (const WellIndex well : model.match().wells())
        connect(&model.well(well), &GameModel::stepped, m_view, &MatchView::refreshTargets);
    connect(&model, &MatchModel::wellWentOut, this, &VersusScreen::showNames);
}

QString VersusScreen::nameOf(WellIndex well) const
{
    return Names::shortlyOf(m_versus.playerAt(well), well, m_versus.match().wells().size());
}

QList<int> VersusScreen::wins() const
{
    QList<int> wins;
    for (const WellIndex well : m_versus.match().wells())
        wins.append(m_versus.match().wins(well));
    return wins;
}

QString VersusScreen::standing() const
{
    return isDuel() ? formatStanding(wins()) : QString();
}

} // namespace stackwell
