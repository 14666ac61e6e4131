#include "room_round_screen.h"

#include "accessibility.h"
#include "connection_text.h"
#include "effect_layer.h"
#include "game_button.h"
#include "game_view.h"
#include "key_hints.h"
#include "language.h"
#include "lettering.h"
#include "match_figures.h"
#include "match_view.h"
#include "names.h"
#include "navigator.h"
#include "numbers.h"
#include "round_overlay.h"
#include "scene_of_game.h"
#include "stray_key_filter.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace stackwell {

RoomRoundScreen::RoomRoundScreen(RoomRoundActivity& round, Navigator& navigator)
    : Screen(navigator)
    , m_round(round)
    , m_resultDelay(this)
{
    setFocusPolicy(Qt::ClickFocus);
    setScene(sceneOf(ModeId::Versus));
    QList<const GameFeed*> games;
    for (const WellIndex well : round.wells())
        games.append(&round.feedOf(well));
    m_view =
        new MatchView(games, round.plays() ? std::optional(WellIndex::First) : std::nullopt, profile().preferences);
    m_view->showTargets([&round](WellIndex well) { return round.targetOf(well); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_view);
    takeInput();

    m_menuButton = new GameButton(GameButton::Weight::Normal, this);
    m_menuButton->setFocusPolicy(Qt::NoFocus);
    m_overlay = new RoundOverlay(this);
    m_effects = new EffectLayer(navigator.context().clock, this);
    m_view->showEffectsOn(*m_effects);
    m_strayKeys = new StrayKeyFilter(
        navigator.context().clock,
        [this](const PhysicalKey& key) { return profile().preferences.bindings().commandOf(key); }, m_overlay);

    m_resultDelay.setSingleShot(true);
    connect(&m_resultDelay, &QTimer::timeout, this, &RoomRoundScreen::refresh);
    connect(m_menuButton, &GameButton::clicked, this, &RoomRoundScreen::toggleMenu);
    connect(&round, &RoomRoundActivity::changed, this, &RoomRoundScreen::refresh);
    connect(&round, &RoomRoundActivity::ended, this, &RoomRoundScreen::followEnd);
    connect(&round.room(), &RoomActivity::announced, this, &RoomRoundScreen::showChat);

    const auto isRunning = [this] { return m_round.isLatest() && !m_round.round().outcome; };
    answer(Command::Pause, {[this] { toggleMenu(); }, isRunning});
    answer(Command::Back, {[this, isRunning] { isRunning() && isIn() ? toggleMenu() : this->navigator().back(); }});
    answer(Command::EndGame, {[this] { m_round.guest().well().giveUp(); }, [this] { return isIn(); }});
    answer(Command::NextTargeting, {[this] { m_view->chooseNextTargeting(); }});
    disable(Command::NewGame);
    keepTranslated(this, [this] {
        setAccessibleName(Names::of(ModeId::Versus));
        m_menuButton->setSymbol(GameButton::Symbol::Menu, tr("Menu"));
        m_shownVerdict.clear();
        refresh();
    });
}

void RoomRoundScreen::keyPressEvent(QKeyEvent* event)
{
    if (m_resultDelay.isActive())
        m_strayKeys->arm();
    else
        Screen::keyPressEvent(event);
}

/// A spectator may come back from a replay or a review when the room has gone on to another round.
void RoomRoundScreen::showEvent(QShowEvent* /*event*/)
{
    const auto catchUp = [this] {
        if (isVisible() && !m_round.isLatest())
            navigator().browse(std::make_unique<RoomRoundActivity>(m_round.room()));
    };
    QMetaObject::invokeMethod(this, catchUp, Qt::QueuedConnection);
}

void RoomRoundScreen::focusInEvent(QFocusEvent* /*event*/)
{
    if (m_card != Card::None)
        passFocusTo(*m_overlay);
}

void RoomRoundScreen::resizeEvent(QResizeEvent* /*event*/)
{
    const int side = controlHeight(*this);
    const int margin = ems(*this, 0.3);
    m_menuButton->setGeometry(width() - side - margin, margin, side, side);
}

bool RoomRoundScreen::focusNextPrevChild(bool /*next*/)
{
    return false;
}

void RoomRoundScreen::takeInput()
{
    for (const WellIndex well : m_round.wells()) {
        if (GameView* large = m_view->largeView(well);
            large != nullptr && !(m_round.plays() && well == WellIndex::First))
            large->hints().useBindings(KeyBindings::none());
    }
    if (!m_round.plays())
        return;
    KeyHints& hints = m_view->largeView(WellIndex::First)->hints();
    hints.showPauseAsMenu();
    hints.showDevice(navigator().lastDevice());
    GameModel& model = m_round.guest().well().model();
    auto* input = new PlayerInput(model, profile().preferences, this);
    connect(input, &PlayerInput::commandPressed, &navigator(), &Navigator::run);
    connect(input, &PlayerInput::deviceUsed, &navigator(), &Navigator::setLastDevice);
    connect(input, &PlayerInput::deviceUsed, &hints, &KeyHints::showDevice);
    connect(&model, &GameModel::phaseChanged, this, &Screen::commandsChanged);
}

bool RoomRoundScreen::isIn() const
{
    return m_round.plays() && m_round.guest().well().model().isRunning();
}

void RoomRoundScreen::refresh()
{
    if (!m_round.isLatest())
        return;
    labelWells();
    if (m_round.round().outcome && !m_resultDelay.isActive())
        showResult();

    const std::vector<Knock>& knocks = m_round.guest().room().knocks;
    if (knocks.empty())
        m_hasToldOfKnock = false;
    else if (!std::exchange(m_hasToldOfKnock, true))
        navigator().flash(tr("%1 asks to join. You can answer in the room.").arg(knocks.front().name));
}

void RoomRoundScreen::labelWells()
{
    const bool isReconnecting = m_round.room().state() == HostLine::State::Reconnecting;
    for (const WellIndex well : m_round.wells()) {
        QString state;
        if (m_round.hasLeft(well))
            state = tr("Left", "has left the room");
        else if (isReconnecting && (well == WellIndex::First || !m_round.plays()))
            state = tr("Reconnecting…");
        else if (m_round.isAway(well))
            state = tr("Away");
        const RoundSeat& seat = m_round.seatOf(well);
        const QString handicap =
            seat.handicapPercent != kNoHandicapPercent ? tr("Sends %L1%").arg(seat.handicapPercent) : QString();
        m_view->setLabel(well,
                         {seat.name, formatWins(seat.wins, m_round.round().start.rules.roundsToWin), state,
                          m_round.placeOf(well), handicap});
    }
    m_view->refreshTargets();
}

void RoomRoundScreen::followEnd()
{
    const RoomGuest::Round& round = m_round.round();
    if (round.winner && round.winner == round.ownWell)
        m_effects->celebrate();
    if (m_card == Card::Menu)
        toggleMenu();
    m_strayKeys->arm();
    m_resultDelay.start(kRoundResultDelay);
    emit commandsChanged();
}

/// Whoever is playing is left in peace. The lines wait in the room.
void RoomRoundScreen::showChat(const Message& line)
{
    if (!isVisible() || isIn())
        return;
    const auto* chat = std::get_if<ChatLine>(&line);
    navigator().flash(chat != nullptr ? chat->name + u": "_s + chat->text : ConnectionText::ofAnnouncement(line));
}

void RoomRoundScreen::toggleMenu()
{
    if (m_card == Card::Menu)
        return lookAtWells();
    if (m_card == Card::Result || !m_round.isLatest())
        return;
    if (m_round.round().outcome) {
        m_shownVerdict.clear();
        return refresh();
    }
    m_card = Card::Menu;
    m_strayKeys->disarm();
    QList<RoundOverlay::Choice> choices{{tr("Back to the Round"), [this] { toggleMenu(); }},
                                        {tr("Room and Chat"), [this] { navigator().back(); }}};
    if (isIn()) {
        choices.append({tr("Give Up the Round"), [this] {
                            toggleMenu();
                            navigator().run(Command::EndGame);
                        }});
    }
    m_overlay->present(tr("The round goes on"), {}, tr("A game in a room cannot be paused."), choices);
}

void RoomRoundScreen::showResult()
{
    if (std::exchange(m_shownVerdict, verdict()) == verdict())
        return m_overlay->reword(resultNote(), mainChoice());

    const RoomGuest::Round& round = m_round.round();
    QStringList names;
    QList<int> wins;
    for (const WellIndex well : m_round.wells()) {
        names.append(m_round.seatOf(well).name);
        wins.append(m_round.seatOf(well).wins);
    }
    const std::vector<RoundFigures>& rounds = m_round.room().finishedRounds();
    const Timeline timeline = rounds.back().firstWell;
    const std::optional<WellIndex> winner = round.matchEnd ? round.matchEnd->winner : round.winner;
    m_card = Card::Result;
    m_overlay->present(verdict(), names.size() == kWellsInMatch.min ? formatStanding(wins) : QString(), resultNote(),
                       {{mainChoice(), [this] { takeMainChoice(); }},
                        {tr("Watch"), [this, timeline] { navigator().watch(timeline); }},
                        {tr("Review"), [this, timeline] { navigator().review(timeline); }},
                        {tr("Room"), [this] { navigator().back(); }}},
                       winner && winner == round.ownWell);
    m_overlay->figures().setRounds(rounds, names, wins);
    m_overlay->figures().show();
}

QString RoomRoundScreen::verdict() const
{
    using enum RoomGuest::Outcome;
    const RoomGuest::Round& round = m_round.round();
    const auto nameOf = [&](WellIndex well) { return round.seats.at(indexOf(well)).name; };
    if (round.matchEnd && round.matchEnd->winner)
        return round.matchEnd->winner == round.ownWell ? tr("You won!")
                                                       : tr("%1 wins!").arg(nameOf(*round.matchEnd->winner));
    if (round.matchEnd || m_round.room().state() == HostLine::State::Ended)
        return tr("The match is broken off");
    if (round.winner)
        return round.winner == round.ownWell ? tr("You won the round")
                                             : tr("%1 wins the round").arg(nameOf(*round.winner));
    return round.outcome == Diverged ? tr("The round does not count") : tr("The round is a draw");
}

QString RoomRoundScreen::resultNote() const
{
    const RoomGuest::Round& round = m_round.round();
    const RoomGuest& guest = m_round.guest();
    QStringList sentences;
    if (round.outcome == RoomGuest::Outcome::Diverged)
        sentences << tr("The games got out of step: the same keys led to different wells on two computers.");
    else if (round.outcome == RoomGuest::Outcome::TooLong)
        sentences << tr("A round ends after an hour.");
    for (const Departure& departure : round.departures)
        sentences << ConnectionText::ofAnnouncement(departure);
    if (m_round.room().state() != HostLine::State::Ended)
        return (sentences + whatComesNext()).join(u'\n');

    sentences << m_round.room().ending();
    const Parting reason = guest.line().goodbye().value_or(Parting::ConnectionLost);
    if (!round.matchEnd && reason == Parting::RoomClosed)
        sentences << tr("It counts as nobody's loss, and the replays are kept.");
    else if (!round.matchEnd && reason == Parting::ConnectionLost)
        sentences << tr("If the host has gone, nobody has lost. If your own connection failed, the others have gone on "
                        "without you. The replays are kept.");
    return sentences.join(u'\n');
}

QStringList RoomRoundScreen::whatComesNext() const
{
    const RoomGuest::Round& round = m_round.round();
    const RoomGuest& guest = m_round.guest();
    QStringList sentences;
    QStringList awaited;
    for (const Member& member : guest.room().members) {
        const bool isNeeded = round.matchEnd ? member.isPlayer : wellOf(member.id, round.start).has_value();
        if (isNeeded && !member.isReady && &member != guest.self())
            awaited.append(member.name);
    }
    if (!round.matchEnd)
        sentences << Names::timeToNextRound(guest.breakLeft());
    else if (guest.room().rules != round.start.rules)
        sentences << tr("The host has changed the rules. The room shows them.");
    if (m_round.room().state() == HostLine::State::Reconnecting)
        sentences << tr("Reconnecting…");
    else if (!awaited.isEmpty())
        sentences << tr("Not ready yet: %1").arg(QLocale().createSeparatedList(awaited));
    else if (std::ranges::count(guest.room().members, true, &Member::isPlayer) < kWellsInMatch.min)
        sentences << tr("A match needs two players or more.");
    return sentences;
}

QString RoomRoundScreen::mainChoice() const
{
    if (m_round.room().state() == HostLine::State::Ended)
        return tr("Home");
    if (!canGetReady())
        return tr("Look at the Wells");
    if (m_round.guest().isReady())
        return tr("✓ Ready");
    if (!m_round.round().matchEnd)
        return tr("Next Round");
    return m_round.plays() ? tr("Rematch") : tr("Play the Next Match");
}

void RoomRoundScreen::takeMainChoice()
{
    if (m_round.room().state() == HostLine::State::Ended)
        navigator().run(Command::Home);
    else if (canGetReady())
        m_round.guest().setReady(!m_round.guest().isReady());
    else
        lookAtWells();
}

void RoomRoundScreen::lookAtWells()
{
    m_card = Card::None;
    m_overlay->hide();
    if (isVisible())
        setFocus();
}

bool RoomRoundScreen::canGetReady() const
{
    const Member* self = m_round.guest().self();
    return m_round.round().matchEnd ? self != nullptr && self->isPlayer : m_round.plays();
}

} // namespace stackwell
