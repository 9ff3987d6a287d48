// Who gets into a world on the open sea, what they may do there, and what happens when they go.
#include "core/game/world/open_sea/sea_state.h"
#include "core/net/wire/reasons.h"
#include "tests/core/net/seeded_network.h"
#include "tests/scenes/sea_network.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;
using namespace testing;

std::size_t marblesIn(const World& world) {
    return world.entitiesWith<Roamer>().size();
}

std::vector<std::string> namesSeenBy(const SeaTerminal& terminal) {
    std::vector<std::string> names;
    for (const std::optional<Shipmate>& mate : terminal.client->crew())
        names.push_back(mate ? mate->name : "-");
    return names;
}

SeaSteer pilotedAsIfAlone(std::size_t seat) {
    return
        [bot = CrewBot(seat)](const World& world, std::size_t /*seat*/) mutable { return bot.next(world); };
}

SeaSteer holding(Input input) {
    return [input](const World& /*world*/, std::size_t /*seat*/) { return input; };
}

SeaTerminal& addRawSailor(SeaNetwork& network) {
    SeaTerminal& terminal = network.addRaw();
    terminal.say(Hello{seaProtocolVersion});
    terminal.say(Join{"main", "Raw"});
    terminal.send(encodeSea(SeaResend{}));
    network.run(4);
    return terminal;
}

template <class Kind>
std::vector<Kind> seaMessagesTo(const SeaTerminal& terminal) {
    std::vector<Kind> found;
    for (const std::string& packet : terminal.heard)
        if (const Result<SeaMessage> message = decodeSea(packet);
            message && std::holds_alternative<Kind>(*message))
            found.push_back(std::get<Kind>(*message));
    return found;
}

/// Runs until the client has confirmed a tick that the server played meanwhile, and compares the two there.
void expectSameWorld(SeaNetwork& network, const SeaTerminal& terminal) {
    std::map<std::int64_t, std::string> states;
    network.runUntil(
        [&] {
            states[network.world().tick] = seaStateJson(network.world());
            return states.contains(terminal.sea().confirmed().tick);
        },
        5);
    EXPECT_EQ(seaStateJson(terminal.sea().confirmed()), states[terminal.sea().confirmed().tick]);
}

TEST(SeaCrew, ALateJoinerGetsThePresentStateAndAMarbleBesideTheOthers) {
    SeaNetwork network({sharedIsles(), 2});
    network.addBot("Early");
    network.runUntil([&] { return isAtHelm(network.world(), 0); });
    network.run(15 * second);

    const SeaTerminal& late = network.addPlayer("Late", distantLink);
    expectSameWorld(network, late);
    EXPECT_EQ(roamerOf(late.sea().confirmed(), late.seat())->deck, 0);
    EXPECT_THAT(namesSeenBy(late), ElementsAre("Early", "Late", "-", "-", "-", "-", "Jasper", "Agate"));
    EXPECT_EQ(late.sea().restarts(), 0);
}

TEST(SeaCrew, EightPeopleTakeTheBotsPlacesAndANinthIsToldWhyNot) {
    SeaNetwork network({sharedIsles(), 7});
    std::vector<SeaTerminal*> people;
    while (people.size() < maxCrew)
        people.push_back(&network.addPlayer("Ada", distantLink));
    const SeaTerminal& ninth = network.addClient({{"main", "Ninth"}});
    network.run(second);
    EXPECT_THAT(ninth.client->failure(),
                Optional(FieldsAre(Refusal::Cause::full, "the crew is full: the open sea holds 8 players")));
    EXPECT_THAT(namesSeenBy(*people[0]),
                ElementsAre("Ada", "Ada 2", "Ada 3", "Ada 4", "Ada 5", "Ada 6", "Ada 7", "Ada 8"));
    EXPECT_EQ(marblesIn(network.world()), maxCrew);

    people[3]->client->leave();
    network.run(2 * second);
    EXPECT_THAT(people[0]->client->crew()[3], Optional(Field(&Shipmate::isBot, true)));
    EXPECT_EQ(network.addPlayer("Ninth").seat(), 3);
    expectSameWorld(network, *people[7]);
}

TEST(SeaCrew, ABotThatJoinedOverTheNetworkGivesWayToAPersonButNotToAnotherBot) {
    SeaNetwork network;
    std::vector<SeaTerminal*> bots;
    while (bots.size() < maxCrew)
        bots.push_back(&network.addBot("Bot"));
    const SeaTerminal& another = network.addClient({{.room = "main", .name = "Bot", .isBot = true}});
    network.run(second);
    EXPECT_THAT(another.client->failure(), Optional(Field(&Refusal::cause, Refusal::Cause::full)));
    EXPECT_EQ(network.addPlayer("Ada").seat(), 7);
    EXPECT_THAT(bots[7]->client->failure(),
                Optional(Field(&Refusal::reason, HasSubstr("a person has taken"))));
}

TEST(SeaCrew, TheServerStripsForgedOrdersAndLimitsTheRest) {
    SeaNetwork network;
    SeaTerminal& forger = addRawSailor(network);
    const auto now = static_cast<std::int32_t>(network.world().tick);
    const Input wild{{INT16_MAX, 0}, false, INT8_MIN, INT8_MAX, Order::leave};
    forger.send(encodeSea(SeaInputs{0, now - 2, {std::vector(8, wild)}}));
    forger.send(encodeSea(SeaInputs{0, now + 6, {std::vector(8, Input{.order = Order::join})}}));
    forger.send(encodeSea(SeaInputs{INT32_MAX, INT32_MAX, {std::vector(8, wild)}}));
    forger.send(encodeSea(SeaInputs{INT32_MIN, INT32_MIN, {std::vector(8, wild)}}));
    network.run(30);

    std::map<std::int32_t, Input> played;
    for (const SeaTicks& ticks : seaMessagesTo<SeaTicks>(forger))
        for (std::int32_t tick = ticks.firstTick; const Input& input : ticks.seats[0].inputs)
            played[tick++] = input;
    EXPECT_EQ(played.at(now), (Input{{1500, 0}, false, -fullHelm, fullHelm}));
    for (std::int32_t tick = now; tick < now + 20; ++tick)
        EXPECT_EQ(played.at(tick).order, Order::none);
    EXPECT_EQ(marblesIn(network.world()), 1);

    forger.send(encodeSea(SeaState{}));
    network.run(2);
    EXPECT_THAT(std::get<Refusal>(must(decode(forger.heard.back()))).reason, HasSubstr("no place"));
}

TEST(SeaCrew, ASecondRaftAndAHelmOutOfReachAreIgnored) {
    SeaNetwork network;
    SeaTerminal& ada = network.addPlayer("Ada", distantLink);
    ada.steer = [pilot = pilotedAsIfAlone(0)](const World& world, std::size_t seat) {
        return raftCalledBy(world, seat)
                   ? Input{.rudder = fullHelm, .sail = fullHelm, .order = Order::callRaft}
                   : pilot(world, seat);
    };
    network.runUntil([&] { return raftCalledBy(network.world(), 0) != nullptr; });
    const Entity first = network.world().sea.rafts[0];
    network.run(5 * second);

    EXPECT_EQ(network.world().entitiesWith<Raft>().size(), 1);
    EXPECT_EQ(network.world().sea.rafts[0], first);
    EXPECT_EQ(std::ranges::count(ada.events, Event::Kind::raftLaunched, &Event::kind), 1);
    EXPECT_EQ(helmsmanOf(network.world(), 0), nobody);
    EXPECT_EQ(raftCalledBy(network.world(), 0)->rudder, 0);
    EXPECT_EQ(raftCalledBy(network.world(), 0)->canvas, 0);
}

TEST(SeaCrew, AHelmsmanWhoDropsFreesTheHelmAndComesBackToTheSameMarble) {
    SeaNetwork network;
    SeaTerminal& ada = network.addPlayer("Ada");
    SeaTerminal& bob = network.addPlayer("Bob");
    ada.steer = pilotedAsIfAlone(0);
    bob.steer = pilotedAsIfAlone(1);
    network.runUntil([&] { return isAtHelm(network.world(), 0); });
    network.run(10 * second);
    const Entity marble = network.world().sea.marbles[0];

    ada.isCut = true;
    ada.steer = holding({});
    network.runUntil([&] { return helmsmanOf(network.world(), 0) == nobody; }, 4);
    network.run(second);
    EXPECT_TRUE(bob.client->crew()[0]->away);
    bob.steer = [](const World& world, std::size_t seat) {
        const Roamer& self = *roamerOf(world, seat);
        return inputFor(world, self, crossDeck(*raftCalledBy(world, 0), self, helmCup));
    };
    network.runUntil([&] { return helmsmanOf(network.world(), 0) == 1; }, 10);
    EXPECT_EQ(ada.client->state(), SeaClient::State::reconnecting);

    ada.isCut = false;
    network.runUntil([&] { return ada.client->isPlaying() && !bob.client->crew()[0]->away; }, 10);
    EXPECT_EQ(ada.seat(), 0);
    EXPECT_EQ(network.world().sea.marbles[0], marble);
    expectSameWorld(network, ada);
}

TEST(SeaCrew, OneWhoNeverComesBackLosesTheSeatAndIsToldSo) {
    SeaNetwork network;
    SeaTerminal& ada = network.addPlayer("Ada");
    const SeaTerminal& bob = network.addPlayer("Bob");
    ada.isCut = true;
    network.run(silenceTicks + rejoinTicks + 2 * second);
    EXPECT_EQ(roamerOf(network.world(), 0), nullptr);
    EXPECT_EQ(bob.client->crew()[0], std::nullopt);
    EXPECT_THAT(ada.client->failure(), Optional(Field(&Refusal::cause, Refusal::Cause::silent)));
}

TEST(SeaCrew, AnEmptyWorldStandsStillAndItsReplayVerifies) {
    SeaNetwork network({sharedIsles(), 2});
    network.run(second);
    EXPECT_EQ(network.world().tick, 0);
    SeaTerminal& first = network.addBot("First", distantLink);
    network.run(10 * second);
    first.client->leave();
    network.run(second);
    const std::int64_t leftAt = network.world().tick;
    network.run(5 * second);
    EXPECT_EQ(network.world().tick, leftAt);

    network.addBot("Second");
    network.run(5 * second);
    network.server.close();
    network.run(1);
    ASSERT_EQ(network.replays.size(), 1);
    const World replayed = must(verifySeaReplay(must(parseSeaReplay(network.replays[0]))));
    EXPECT_GT(replayed.tick, leftAt + 5 * second);
    EXPECT_EQ(hashWorld(replayed), hashWorld(network.world()));
}

TEST(SeaCrew, AWorldThatIsWonGoesOnUntilEverybodyHasLeftAndThenStartsAfresh) {
    SeaNetwork network({sharedIsles(), 0, stormySea()});
    SeaTerminal& bot = network.addBot("Bot", {100, 10, 0.05});
    network.runUntil([&] { return bot.sea().shown().isOver(); }, 15 * 60);
    network.run(2 * second);
    EXPECT_TRUE(network.world().isOver());
    EXPECT_EQ(std::ranges::count(bot.events, Event::Kind::lit, &Event::kind), 1);
    EXPECT_EQ(std::ranges::count(bot.events, Event::Kind::won, &Event::kind), 1);
    EXPECT_EQ(bot.sea().restarts(), 0);

    bot.client->leave();
    network.run(second);
    EXPECT_EQ(countLit(network.addPlayer("Next").sea().confirmed()), 0);
}

TEST(SeaCrew, AClientWhoseWorldPartsGetsTheStateAgainButNotForEver) {
    SeaNetwork network;
    SeaTerminal& ada = network.addPlayer("Ada");
    const auto mislead = [&] {
        SeaTicks wrong{static_cast<std::int32_t>(ada.sea().confirmed().tick),
                       std::vector(maxCrew, SeaRun{{Input{{1500, 0}}}})};
        ada.client->received(encodeSea(wrong));
        ada.client->advance(0, ada.steer);
        network.run(3 * second);
    };
    mislead();
    EXPECT_EQ(ada.sea().restarts(), 1);
    expectSameWorld(network, ada);
    for (int again = 0; again < 3; ++again)
        mislead();
    EXPECT_THAT(ada.client->failure(), Optional(Field(&Refusal::reason, HasSubstr("differently"))));
}

TEST(SeaCrew, TicksThatWereLostAreSentAgain) {
    SeaNetwork network({sharedIsles(), 3});
    SeaTerminal& ada = network.addBot("Ada", distantLink);
    ada.isCut = true;
    network.run(2 * second);
    ada.isCut = false;
    network.run(second);
    expectSameWorld(network, ada);
    EXPECT_EQ(ada.sea().restarts(), 0);
}

TEST(SeaCrew, AskingAgainAndAgainGetsNoTickTwiceAndFewStates) {
    SeaNetwork network;
    SeaTerminal& greedy = addRawSailor(network);
    for (int tick = 0; tick < 4 * second; ++tick) {
        greedy.send(encodeSea(tick % 2 == 0 ? SeaResend{} : SeaResend{0}));
        network.run(1);
    }
    EXPECT_LE(seaMessagesTo<SeaState>(greedy).size(), 4);
    std::size_t resent = 0;
    for (const SeaTicks& ticks : seaMessagesTo<SeaTicks>(greedy))
        resent += ticks.seats[0].inputs.size() < ticksPerSnapshot ? ticks.seats[0].inputs.size() : 0;
    EXPECT_THAT(resent, AllOf(Gt(0), Le(4 * second)));
}

TEST(SeaCrew, APasswordGuardsTheSeaAsItDoesARace) {
    SeaNetwork network({sharedIsles()}, {"open sesame"});
    const SeaTerminal& stranger = network.addClient({{"main", "Eve"}, "open barley"});
    const SeaTerminal& invited = network.addClient({{"any room", "Ada"}, "open sesame"});
    network.run(second);
    EXPECT_THAT(stranger.client->failure(), Optional(Field(&Refusal::cause, Refusal::Cause::password)));
    EXPECT_TRUE(invited.client->isPlaying());
}

TEST(SeaCrew, AReleasedClientPartsWithAReasonAndANewerOneKnowsIt) {
    SeaNetwork network;
    SeaTerminal& released = network.addRaw();
    released.say(Hello{1, 1});
    SeaTerminal& later = network.addRaw();
    later.say(Hello{seaProtocolVersion, simulationVersion + 1});
    network.run(2);
    ASSERT_EQ(released.heard.size(), 1);
    EXPECT_THAT(std::get<Refusal>(must(decode(released.heard[0]))),
                FieldsAre(Refusal::Cause::version, HasSubstr("hosts the open sea")));
    EXPECT_THAT(std::get<Refusal>(must(decode(later.heard.at(0)))),
                FieldsAre(Refusal::Cause::version, HasSubstr("the server has protocol 2")));

    for (const SeaTerminal* refused : {&released, &later}) {
        RaceClient racer({}, network.addRaw(), network.cryptography);
        racer.received(refused->heard[0]);
        EXPECT_EQ(racer.foundOpenSea(), refused == &released);
    }
}

} // namespace
} // namespace roulis
