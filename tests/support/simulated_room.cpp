#include "simulated_room.h"

#include "bot.h"
#include "connection_text.h"
#include "pilot.h"

namespace stackwell {

namespace {

constexpr Duration kSimulationStep = 25ms;

} // namespace

SimulatedGuest::SimulatedGuest(Network& network, const Invite& invite, const QString& name, bool plays,
                               const Clock& clock)
    : guest(network, {{name}, invite.port, invite.secret}, {name, 0, plays}, clock)
{
    guest.well().setHandling(kBotHandling);
    QObject::connect(&guest, &RoomGuest::roundEnded, &guest, [this] {
        rounds.push_back(guest.round()->play.recording());
        outcomes.push_back(guest.round()->outcome.value());
    });
    QObject::connect(&guest, &RoomGuest::matchEnded, &guest, [this](const MatchOutcome& outcome) { match = outcome; });
    QObject::connect(&guest, &RoomGuest::announced, &guest, [this](const Message& line) {
        const auto* said = std::get_if<ChatLine>(&line);
        chat.append(said != nullptr ? said->name + ": " + said->text : ConnectionText::ofAnnouncement(line));
    });
    guest.open();
}

void SimulatedGuest::play(Random& random)
{
    if (getsReady && !match && guest.self() != nullptr && !guest.isReady())
        guest.setReady(true);
    GameModel& model = guest.well().model();
    model.catchUp();
    if (!timePerPiece || model.phase() != GameModel::Phase::Playing
        || model.game().time() < model.game().tally().lastLockAt + *timePerPiece)
        return;
    const Position position = Position::of(model.game(), 1).value();
    const std::vector<Decision> decisions = position.decisions();
    const std::size_t best = search(position, decisions, Aim::Attack, {1}).value_or(Choice()).index;
    const Decision& decision = decisions[random.below(100) < misdropsPercent ? random.below(decisions.size()) : best];
    for (Pilot pilot(model.game(), decision); const std::optional<Action> key = pilot.nextKey(model.game());)
        model.tap(*key);
}

RawGuest::RawGuest(Network& network, const SharedKey& key)
    : connection(network.dial({"raw"}, key))
{
}

void RawGuest::sayHello(const QString& name) const
{
    connection.send(Versions());
    connection.send(Hello{name, 0, true, freshSecret()});
}

void RawGuest::read()
{
    while (std::optional<Message> message = reads ? connection.receive() : std::nullopt) {
        if (const auto* ping = std::get_if<Ping>(&*message))
            connection.send(Pong{ping->hostTime});
        received.push_back(std::move(*message));
    }
}

SimulatedRoom::SimulatedRoom(const RoomOptions& options, Seed seed)
    : random(seed)
    , network(clock.clock(), seed)
{
    invite = *host.emplace(network, options, clock.clock()).listen({});
    QObject::connect(&*host, &RoomHost::matchEnded, &*host, [this](const MatchOutcome& outcome) { match = outcome; });
}

SimulatedGuest& SimulatedRoom::join(const QString& name, bool plays)
{
    return joinWith(invite, name, plays);
}

SimulatedGuest& SimulatedRoom::joinWith(const Invite& given, const QString& name, bool plays)
{
    return guests.emplace_back(network, given, name, plays, clock.clock());
}

RawGuest& SimulatedRoom::connectRaw(const std::optional<SharedKey>& key)
{
    RawGuest& raw = rawGuests.emplace_back(network, key.value_or(inviteKey(invite.secret)));
    passUntil([&] { return raw.connection.link().state() != Link::State::Opening; });
    return raw;
}

void SimulatedRoom::pass(Duration duration)
{
    passUntil([] { return false; }, duration);
}

bool SimulatedRoom::passUntil(const std::function<bool()>& isDone, Duration longest)
{
    for (const Duration end = passed + longest; !isDone(); passed += kSimulationStep) {
        if (passed >= end)
            return false;
        clock.advance(kSimulationStep);
        network.deliver();
        for (RawGuest& raw : rawGuests) {
            if (raw.onStep)
                raw.onStep();
            raw.read();
        }
        const bool isTick = passed % (2 * kSimulationStep) == 0s;
        for (SimulatedGuest& each : guests) {
            each.play(random);
            if (isTick)
                each.guest.tick();
        }
        if (host && !isTick)
            host->tick();
    }
    return true;
}

} // namespace stackwell
