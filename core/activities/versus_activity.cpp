#include "versus_activity.h"

#include "bot_player.h"
#include "bot_protocol.h"
#include "external_bot.h"
#include "fresh_numbers.h"
#include "side.h"
#include "two_players.h"

#include <algorithm>
#include <utility>

namespace stackwell {

namespace {

std::vector<Player> chosenPlayers(const Setup& setup, const Preferences& preferences)
{
    const RivalKind rival = preferences.get(pref::kRival);
    if (rival == RivalKind::Person)
        return {Player(), Player()};
    const Player person{PlayerKind::Person, preferences.playerName().toStdString()};
    if (rival == RivalKind::ExternalBot && suitsBotProtocol(setup))
        return {person, {PlayerKind::ExternalBot}};
    const int level = preferences.get(pref::kBotLevel);
    const int speed = preferences.get(pref::kBotSpeed);
    const Player bot{PlayerKind::Bot, {}, level, level == kAdaptiveBotLevel || speed == level ? 0 : speed};
    std::vector<Player> players(1 + preferences.get(pref::kBotCount), bot);
    players.front() = person;
    return players;
}

/// Wells that have no handicap of their own get that of the last one that has.
Setup withHandicapsFor(std::size_t wellCount, Setup setup)
{
    if (std::vector<int>& percents = setup.versus.handicapsPercent; !percents.empty() && percents.size() < wellCount)
        percents.resize(wellCount, int{percents.back()});
    return setup;
}

template<typename Well>
std::vector<Player> playersOf(const std::vector<Well>& wells)
{
    std::vector<Player> players(wells.size());
    std::ranges::transform(wells, players.begin(), &Well::player);
    return players;
}

std::vector<Seat> seatsFor(const std::vector<Player>& players)
{
    std::vector<Seat> seats(players.size());
    std::ranges::transform(players, seats.begin(), [](const Player& player) { return Seat{player, kBotHandling}; });
    return seats;
}

RoundInMatch firstRound(std::size_t wellCount, int roundsToWin)
{
    return {freshGameId(), 1, roundsToWin, std::vector<int>(wellCount)};
}

/// The wells of a damaged save break off at different times, so all go back to the earliest of those.
void cutToCommonTime(std::vector<WellRecording>& wells)
{
    Deadline end;
    for (const WellRecording& well : wells) {
        if (!isClosed(well.records))
            end = earlier(end, well.records.empty() ? kEarliestTime : well.records.back().time);
    }
    if (!end)
        return;
    for (WellRecording& well : wells) {
        dropResults(well.records);
        std::erase_if(well.records, [&](const Record& record) { return record.time > *end; });
        well.records.push_back({*end, GameResult()});
    }
}

bool isSameRival(const Player& a, const Player& b)
{
    return a.kind == b.kind && a.botLevel == b.botLevel && a.botSpeed == b.botSpeed
        && (a.kind != PlayerKind::ExternalBot || a.name == b.name);
}

} // namespace

VersusActivity::VersusActivity(const ActivityContext& context, const Setup& setup)
    : VersusActivity(context, setup, chosenPlayers(setup, context.profile.preferences),
                     context.profile.preferences.get(pref::kRoundsToWin))
{
}

VersusActivity::VersusActivity(const ActivityContext& context, const Setup& setup, const std::vector<Player>& players,
                               int roundsToWin)
    : VersusActivity(context, withHandicapsFor(players.size(), setup), players, firstRound(players.size(), roundsToWin))
{
}

VersusActivity::VersusActivity(const ActivityContext& context, Recording saved)
    : VersusActivity(context, saved.setup, playersOf(saved.wells), saved.match.value())
{
    cutToCommonTime(saved.wells);
    m_saved = std::move(saved);
    m_isContinued = true;
}

VersusActivity::VersusActivity(const ActivityContext& context, const Setup& setup, const std::vector<Player>& players,
                               const RoundInMatch& round)
    : MatchActivity(context.clock, players.back().kind == PlayerKind::ExternalBot ? withProtocolKicks(setup) : setup,
                    seatsFor(players), round)
    , m_context(context)
    , m_saver(
          context.profile.saves, round.matchId,
          [this] { return isWorthKeeping() ? std::optional(roundRecording()) : std::nullopt; }, this)
{
    connect(&model(), &MatchModel::phaseChanged, this, &VersusActivity::followPhase);
    connect(&model(), &MatchModel::roundEnded, this, &VersusActivity::finishRound);
    connect(this, &MatchActivity::forfeited, this, &VersusActivity::takeForfeit);
    connect(&context.profile.playStyle, &PlayStyle::handlingChanged, this, &VersusActivity::applyHandling);
    context.profile.preferences.onChange({pref::section::kLeftPlayer, pref::section::kRightPlayer}, this,
                                         &VersusActivity::applyHandling);
    context.profile.preferences.onChange({pref::kTargeting}, this, &VersusActivity::applyTargeting);
    context.profile.preferences.onChange({pref::kPlayerName}, this, [this] {
        if (!isForTwoPeople())
            setName(WellIndex::First, m_context.profile.preferences.playerName());
    });
}

QList<WellIndex> VersusActivity::peoplesWells() const
{
    QList<WellIndex> wells;
    for (const WellIndex well : match().wells()) {
        if (playerAt(well).kind == PlayerKind::Person)
            wells.append(well);
    }
    return wells;
}

bool VersusActivity::isWorthKeeping() const
{
    if (model().phase() == MatchModel::Phase::NoGame || m_isDecided)
        return false;
    const auto hasPlaced = [this](WellIndex well) { return model().well(well).game().tally().pieces > 0; };
    return m_isContinued || round().number > 1 || match().isRoundOver()
        || std::ranges::any_of(peoplesWells(), hasPlaced);
}

bool VersusActivity::isKeptForGood() const
{
    return isWorthKeeping()
        && (round().number > 1 || match().isRoundOver() || model().well(WellIndex::First).game().time() >= kLongGame);
}

void VersusActivity::resume()
{
    if (!forfeit())
        model().resume(kCountdownLength);
}

void VersusActivity::nextRound()
{
    if (model().phase() == MatchModel::Phase::Over && !m_isDecided && !forfeit())
        startRound(kCountdownLength);
}

void VersusActivity::resignRound()
{
    if (match().wells().size() == kSides.size())
        return resign(WellIndex::First);
    std::vector<WellIndex> order = match().wells();
    std::ranges::stable_sort(order.begin() + 1, order.end(), std::greater(),
                             [this](WellIndex well) { return threatTo(model().well(well).game()); });
    model().stopInOrder(order);
}

std::unique_ptr<Activity> VersusActivity::rematch() const
{
    const Setup again = m_context.profile.playStyle.withKicks(setup());
    return std::unique_ptr<Activity>(new VersusActivity(m_context, again, players(), match().roundsToWin()));
}

void VersusActivity::begin()
{
    seatBots();
    applyTargeting();
    if (const std::optional<Recording> saved = std::exchange(m_saved, {})) {
        recallEarlierRounds();
        model().load(*saved);
        applyHandling();
        m_saver.beginContinuedGame();
    } else {
        applyHandling();
        startRound(kCountdownLength);
        m_saver.beginNewGame();
    }
}

Failure VersusActivity::save(const Activity* /*next*/)
{
    model().pause();
    return m_saver.saveAndWait();
}

void VersusActivity::leave(const Activity* next)
{
    // The system may have ended the bot together with this program, so the save outlasts a forfeit until the player has
    // seen it.
    if (next != nullptr && m_isDecided)
        m_saver.discard();
    if (next != nullptr) {
        m_saver.replaceShortSaves([this](const RecordingSummary& other) {
            const int pieces = model().well(WellIndex::First).game().tally().pieces;
            return other.match && other.match->number == 1 && other.match->roundsToWin == match().roundsToWin()
                && TableId(other.setup) == TableId(setup()) && other.setup.versus == setup().versus
                && std::ranges::equal(playersOf(other.wells), players(), isSameRival)
                && (round().number > 1 || other.result().pieces <= pieces);
        });
    }
    m_saver.release();
    MatchActivity::leave(next);
}

QList<const GameFeed*> VersusActivity::audibleGames() const
{
    QList<const GameFeed*> games;
    for (const WellIndex well : peoplesWells())
        games.append(&model().well(well));
    return games;
}

std::vector<Player> VersusActivity::players() const
{
    std::vector<Player> all;
    for (const WellIndex well : match().wells())
        all.push_back(playerAt(well));
    return all;
}

void VersusActivity::seatBots()
{
    for (const WellIndex well : match().wells()) {
        if (playerAt(well).kind == PlayerKind::Bot)
            seatBuiltInBot(well);
        else if (playerAt(well).kind == PlayerKind::ExternalBot)
            seatExternalBot(well);
    }
}

void VersusActivity::seatBuiltInBot(WellIndex well)
{
    const auto skill = [this, well] { return skillAt(static_cast<int>(levelAt(well))); };
    auto bot = std::make_unique<EngineOpponent>(skill(), kBotThinkingTime, freshSeed());
    connect(&model().well(well), &GameModel::gameReplaced, bot.get(),
            [&engine = *bot, skill] { engine.setSkill(skill()); });
    const auto tempo = [this, well] {
        const Player& player = playerAt(well);
        Tempo usual =
            tempoAt(kBotLevels.contains(player.botSpeed) ? static_cast<float>(player.botSpeed) : levelAt(well));
        if (player.botLevel == kAdaptiveBotLevel)
            usual.timePerPiece = std::chrono::round<Duration>(
                usual.timePerPiece * slackFor(model().well(WellIndex::First).game(), model().well(well).game()));
        return usual;
    };
    Opponent& seated = seatBot(well, std::move(bot));
    new BotPlayer(model().well(well), seated, tempo, &seated);
}

void VersusActivity::seatExternalBot(WellIndex well)
{
    const Preferences& preferences = m_context.profile.preferences;
    const Tempo tempo{std::chrono::milliseconds(preferences.get(pref::kBotPace))};
    // The program is always the one that the player has chosen: a save must never be able to name one.
    auto bot =
        std::make_unique<ExternalBot>(BotProgram{preferences.get(pref::kBotCommand), preferences.get(pref::kBotFolder)},
                                      setup(), tempo.timePerPiece / 2);
    m_isBotStarting = true;
    connect(bot.get(), &ExternalBot::gotReady, this, [this] { m_isBotStarting = false; });
    Opponent& seated = seatBot(well, std::move(bot));
    new BotPlayer(
        model().well(well), seated, [tempo] { return tempo; }, &seated);
}

float VersusActivity::levelAt(WellIndex well) const
{
    const int level = playerAt(well).botLevel;
    return level == kAdaptiveBotLevel ? levelOnRung(m_context.profile.progress.adaptiveRung())
                                      : static_cast<float>(level);
}

void VersusActivity::applyHandling()
{
    const Profile& profile = m_context.profile;
    for (const WellIndex well : peoplesWells())
        setHandling(well,
                    isForTwoPeople() ? twoPlayerHandling(sideOf(well), profile.preferences)
                                     : profile.playStyle.handling());
}

void VersusActivity::applyTargeting()
{
    model().setTargeting(WellIndex::First, m_context.profile.preferences.get(pref::kTargeting));
}

void VersusActivity::followPhase()
{
    noteFigures();
    m_isDecided = m_isDecided || match().winner().has_value();
    m_saver.setRunning(model().isRunning());
    if (m_isDecided && !forfeit())
        m_saver.discard();
    else if (!model().isRunning())
        m_saver.save();
}

void VersusActivity::recallEarlierRounds()
{
    if (round().number == 1)
        return;
    ReplayLibrary& replays = m_context.profile.replays;
    replays.list();
    for (const RecordingSummary& summary : replays.roundsOf(round().matchId)) {
        if (summary.match.value().number >= round().number || summary.wells.size() != match().wells().size())
            continue;
        if (Result<Timeline> earlier = replays.open(summary.id))
            m_finishedRounds.emplace_back(std::move(*earlier));
    }
}

void VersusActivity::noteFigures()
{
    if (model().phase() != MatchModel::Phase::Over
        || (!m_finishedRounds.empty() && m_finishedRounds.back().number == round().number))
        return;
    m_finishedRounds.emplace_back(Timeline(roundRecording().unpacked()));
}

void VersusActivity::finishRound()
{
    Profile& profile = m_context.profile;
    PackedRecording replay = roundRecording();
    replay.id = freshGameId();
    if (std::ranges::any_of(match().wells(),
                            [this](WellIndex well) { return model().well(well).game().tally().pieces > 0; }))
        profile.keepReplay(std::move(replay));

    // Only a match against a single bot says how the player compares with its level.
    if (match().wells().size() > kSides.size())
        return;
    const Player& rival = playerAt(WellIndex::Second);
    if (rival.botLevel == kAdaptiveBotLevel)
        profile.progress.moveAdaptiveRival(
            rungsClimbed(model().well(WellIndex::First).game(), model().well(WellIndex::Second).game()));
    if (const std::optional<WellIndex> winner = match().winner();
        winner && rival.kind == PlayerKind::Bot && rival.botSpeed == 0 && setup().versus.handicapsPercent.empty())
        profile.progress.countMatch(rival.botLevel,
                                    winner == WellIndex::First ? Progress::Outcome::Won : Progress::Outcome::Lost);
}

void VersusActivity::takeForfeit()
{
    // A bot that fails before or outside play has not lost. The match waits, and can be continued when the bot works.
    if (m_isBotStarting || !model().isRunning()) {
        model().pause();
        return;
    }
    m_isDecided = true;
    resign(forfeit().value().well);
}

} // namespace stackwell
