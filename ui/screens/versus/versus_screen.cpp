#include "versus_screen.h"

#include "bot_player.h"
#include "bot_protocol.h"
#include "external_bot.h"
#include "fresh_numbers.h"
#include "game_view.h"
#include "key_hints.h"
#include "messages.h"
#include "names.h"
#include "numbers.h"
#include "pad_input.h"
#include "player_input.h"
#include "round_overlay.h"
#include "stray_key_filter.h"
#include "two_players.h"
#include "versus_record.h"

#include <QBoxLayout>
#include <QFocusEvent>
#include <QKeyEvent>

#include <optional>

namespace stackwell {

namespace {

/// Long enough to see the last move, and for hands to leave the keys.
constexpr std::chrono::milliseconds kRoundResultDelay = 1200ms;

} // namespace

VersusScreen::VersusScreen(const Clock& clock, Profile& profile, QWidget* parent)
    : QWidget(parent)
    , m_profile(profile)
    , m_preferences(profile.preferences)
    , m_duel(clock)
    , m_resultDelay(this)
{
    setFocusPolicy(Qt::ClickFocus);
    auto* row = new QBoxLayout(QBoxLayout::LeftToRight, this);
    row->setContentsMargins({});
    row->setSpacing(0);
    // The left player sits on the left in every language.
    setLayoutDirection(Qt::LeftToRight);
    for (const PlayerIndex player : kPlayers) {
        const auto side = static_cast<std::size_t>(player);
        m_views[side] = new GameView(m_duel.model(player), m_preferences);
        row->addWidget(m_views[side]);
        m_inputs[side] = new PlayerInput(m_duel.model(player), m_preferences, this);
        connect(m_inputs[side], &PlayerInput::deviceUsed, &m_views[side]->hints(), &KeyHints::showDevice);
        connect(m_inputs[side], &PlayerInput::commandPressed, this, &VersusScreen::commandPressed);
    }
    m_overlay = new RoundOverlay(this);
    m_guard = new StrayKeyFilter(
        clock, [this](const PhysicalKey& key) { return commandOf(key); }, m_overlay);
    m_resultDelay.setSingleShot(true);
    connect(&m_resultDelay, &QTimer::timeout, this, &VersusScreen::showResult);
    connect(&m_duel, &Duel::roundEnded, this, &VersusScreen::finishRound);
    connect(&m_duel.model(PlayerIndex::First), &GameModel::phaseChanged, this, &VersusScreen::followPhase);
    connect(&m_preferences, &Preferences::changed, this, &VersusScreen::seatPlayers);
}

/// The children refer to the models, so they must go before those do.
VersusScreen::~VersusScreen()
{
    m_opponent.reset();
    for (const std::size_t side : {0U, 1U}) {
        delete m_inputs[side];
        delete m_views[side];
    }
}

void VersusScreen::startMatch(const Setup& setup)
{
    leave();
    m_setup = setup;
    setAccessibleName(Names::of(setup.mode));
    m_rival = m_preferences.get(pref::kRival);
    m_level = m_preferences.get(pref::kBotLevel);
    if (m_rival == RivalKind::ExternalBot && !suitsBotProtocol(setup))
        m_rival = RivalKind::Bot;

    Duration pace = strengthAt(m_level).timePerPiece;
    if (m_rival == RivalKind::Bot) {
        m_opponent = std::make_unique<EngineOpponent>(strengthAt(m_level), freshSeed());
    } else if (m_rival == RivalKind::ExternalBot) {
        pace = std::chrono::milliseconds(m_preferences.get(pref::kBotPace));
        auto bot = std::make_unique<ExternalBot>(m_preferences.get(pref::kBotCommand), pace / 2);
        connect(bot.get(), &ExternalBot::gotReady, this, &VersusScreen::showNames);
        m_opponent = std::move(bot);
    }
    if (m_opponent) {
        new BotPlayer(m_duel.model(PlayerIndex::Second), *m_opponent, pace, m_opponent.get());
        connect(m_opponent.get(), &Opponent::forfeited, this, &VersusScreen::forfeit);
    }
    m_duel.resetWins();
    startRound();
}

void VersusScreen::togglePause()
{
    if (m_duel.model(PlayerIndex::First).isRunning())
        m_duel.pause();
    else
        m_duel.resume(kCountdownLength);
}

bool VersusScreen::mayGiveUp()
{
    const int mostWins = std::max(m_duel.wins(PlayerIndex::First), m_duel.wins(PlayerIndex::Second));
    if (!m_duel.model(PlayerIndex::First).hasGame() || mostWins == 0
        || mostWins >= m_preferences.get(pref::kRoundsToWin))
        return true;
    m_duel.pause();
    return confirm(this, tr("This match is not over, and cannot be continued later."), tr("Leave the Match"));
}

void VersusScreen::leave()
{
    m_opponent.reset();
    m_duel.clear();
}

QList<const GameFeed*> VersusScreen::playersGames()
{
    QList<const GameFeed*> games{&m_duel.model(PlayerIndex::First)};
    if (m_preferences.get(pref::kRival) == RivalKind::Person)
        games.append(&m_duel.model(PlayerIndex::Second));
    return games;
}

void VersusScreen::keyPressEvent(QKeyEvent* event)
{
    if (m_resultDelay.isActive())
        m_guard->arm();
    event->ignore();
}

void VersusScreen::focusInEvent(QFocusEvent* /*event*/)
{
    if (!m_overlay->isHidden())
        m_overlay->setFocus();
}

bool VersusScreen::focusNextPrevChild(bool /*next*/)
{
    return false;
}

/// Gives each side its keys and handling.
void VersusScreen::seatPlayers()
{
    const TwoPlayerKeys keys(m_preferences);
    for (const PlayerIndex player : kPlayers) {
        const auto side = static_cast<std::size_t>(player);
        std::optional<KeyBindings> own;
        PadInput::Pads pads = PadInput::Pads::All;
        if (m_rival == RivalKind::Person) {
            own = keys.bindingsOf(player, m_preferences.bindings());
            pads = player == PlayerIndex::First ? PadInput::Pads::LeftPlayers : PadInput::Pads::RightPlayers;
        } else if (player == PlayerIndex::Second) {
            own = KeyBindings::none();
            pads = PadInput::Pads::None;
            m_views[side]->hints().showDevice(InputDevice::Keyboard);
        }
        m_inputs[side]->seat(own, pads);
        m_views[side]->hints().useBindings(own);
        m_duel.model(player).setHandling(handlingOf(player));
    }
}

/// For whichever person has that key.
std::optional<Command> VersusScreen::commandOf(const PhysicalKey& key) const
{
    if (m_rival != RivalKind::Person)
        return m_preferences.bindings().commandOf(key);
    const TwoPlayerKeys keys(m_preferences);
    const PlayerIndex owner = keys.placeOf(key).value_or(TwoPlayerKeys::Place()).player;
    return keys.bindingsOf(owner, m_preferences.bindings()).commandOf(key);
}

Handling VersusScreen::handlingOf(PlayerIndex player) const
{
    if (m_rival == RivalKind::Person)
        return twoPlayerHandling(player, m_preferences);
    return player == PlayerIndex::First ? m_profile.playStyle.handling() : Handling{.dropGuard = 0ms};
}

void VersusScreen::startRound()
{
    if (!m_setup.seedIsChosen)
        m_setup.seed = freshSeed();
    m_duel.startRound(freshGameId(), m_setup, {handlingOf(PlayerIndex::First), handlingOf(PlayerIndex::Second)},
                      kCountdownLength);
    seatPlayers();
    showNames();
}

void VersusScreen::finishRound(PlayerIndex winner)
{
    m_lastWinner = winner;
    m_profile.keepReplay(m_duel.recording());
    if (m_rival == RivalKind::Bot && m_duel.wins(winner) >= m_preferences.get(pref::kRoundsToWin))
        countMatch(m_level, winner == PlayerIndex::First, m_preferences);
    showNames();
    m_guard->arm();
    m_resultDelay.start(kRoundResultDelay);
}

void VersusScreen::showResult()
{
    const int needed = m_preferences.get(pref::kRoundsToWin);
    const bool isDecided = m_duel.wins(m_lastWinner) >= needed;
    const bool isCheered = m_rival == RivalKind::Person || m_lastWinner == PlayerIndex::First;
    const RoundOverlay::Choice review{tr("Review"), [this] { emit reviewChosen(m_duel.recording()); }};
    const RoundOverlay::Choice home{tr("Home"), [this] { emit homeChosen(); }};
    if (isDecided) {
        m_overlay->present(tr("%1 wins!").arg(nameOf(m_lastWinner)), standing(), {},
                           {{tr("Play Again"), [this] { rematch(); }},
                            review,
                            {tr("Replay"), [this] { emit replayChosen(m_duel.recording()); }},
                            home},
                           isCheered);
    } else {
        m_overlay->present(tr("Round to %1").arg(nameOf(m_lastWinner)), standing(), tr("First to %L1").arg(needed),
                           {{tr("Next Round"), [this] { startRound(); }}, review, home});
    }
}

void VersusScreen::forfeit(const QString& reason)
{
    m_duel.model(PlayerIndex::Second).stop();
    m_resultDelay.stop();
    m_overlay->present(tr("%1 forfeits").arg(nameOf(PlayerIndex::Second)), standing(),
                       tr("The bot was ended, because %1.").arg(reason),
                       {{tr("Home"), [this] { emit homeChosen(); }}, {tr("Play Again"), [this] { rematch(); }}});
}

void VersusScreen::followPhase()
{
    const GameModel& model = m_duel.model(PlayerIndex::First);
    // A pause can end the round, whose result is then already on its choice.
    if (model.phase() != GameModel::Phase::Over)
        m_resultDelay.stop();
    model.isRunning() ? setCursor(Qt::BlankCursor) : unsetCursor();
    if (model.phase() == GameModel::Phase::Paused) {
        // Of two people, one did not see the pause coming.
        m_rival == RivalKind::Person ? m_guard->arm() : m_guard->disarm();
        m_overlay->present(tr("Paused"), standing(), {},
                           {{tr("Resume"), [this] { togglePause(); }},
                            {tr("Restart"), [this] { rematch(); }},
                            {tr("Leave the Match"), [this] { emit homeChosen(); }}});
        return;
    }
    m_overlay->hide();
    if (isVisible())
        setFocus();
}

void VersusScreen::showNames()
{
    const QString needed = formatCount(m_preferences.get(pref::kRoundsToWin));
    for (const PlayerIndex player : kPlayers)
        m_views[static_cast<std::size_t>(player)]->setTitle(nameOf(player) + u" · "_s + formatCount(m_duel.wins(player))
                                                            + u'/' + needed);
}

QString VersusScreen::nameOf(PlayerIndex player) const
{
    if (m_rival == RivalKind::Person)
        return Names::of(player);
    if (player == PlayerIndex::First)
        return m_preferences.playerName();
    const auto* external = qobject_cast<const ExternalBot*>(m_opponent.get());
    if (external == nullptr)
        return Names::ofBot(m_level);
    return external->name().isEmpty() ? tr("Bot") : external->name();
}

QString VersusScreen::standing() const
{
    // The left-to-right mark keeps each count on its own well's side in Arabic.
    return u"\u200e"_s + formatCount(m_duel.wins(PlayerIndex::First)) + u" : "_s
        + formatCount(m_duel.wins(PlayerIndex::Second));
}

} // namespace stackwell
