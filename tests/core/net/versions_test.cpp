// Clients of an older release on this server.
#include "core/level/items/item_table.h"
#include "core/level/making/scatter.h"
#include "core/net/wire/track.h"
#include "tests/core/net/seeded_network.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;

Terminal& addReleasedClient(SeededNetwork& network) {
    Terminal& terminal = network.addRaw();
    terminal.say(Hello{1, 1});
    terminal.say(Join{"main", "Old"});
    network.run(10);
    return terminal;
}

TEST(Versions, ARoomRacesUnderTheNewestRulesThatAllItsMembersKnow) {
    SeededNetwork network(serving(generated({.width = 3, .height = 3})));
    Terminal& bot = network.addBot("New");
    network.run(10);
    EXPECT_EQ(bot.client->course()->rulebook.version, simulationVersion);

    Terminal& old = addReleasedClient(network);
    network.run(ticksPerSecond);
    old.say(Choose{.readyFor = old.heardOf<Lobby>().back().terms});
    network.runUntil([&] { return !old.heardOf<RaceStart>().empty(); });
    old.say(Retire{});
    network.runUntil([&] { return !network.replays.empty(); });
    EXPECT_TRUE(old.heardOf<Refusal>().empty());
    EXPECT_EQ(bot.race().confirmed().race().course()->rulebook.version, 1);
    const RaceReplay replay = must(parseRaceReplay(network.replays[0]));
    EXPECT_EQ(replay.rulebook.version, 1);
    EXPECT_TRUE(must(verifyRace(replay)).finishTicks(0));

    old.say(Leave{});
    network.run(10);
    EXPECT_EQ(bot.client->course()->rulebook.version, simulationVersion);
}

TEST(Versions, AContactRaceHasAGridUnlessAnOlderClientIsInIt) {
    for (const bool withOlder : {false, true}) {
        ServerSettings settings = serving(openRoom(6, 1));
        settings.rooms.kind = RaceKind::contact;
        SeededNetwork network(settings);
        Terminal& bot = network.addBot("New");
        if (withOlder) {
            Terminal& old = addReleasedClient(network);
            network.run(ticksPerSecond);
            old.say(Choose{.readyFor = old.heardOf<Lobby>().back().terms});
            network.runUntil([&] { return !old.heardOf<RaceStart>().empty(); });
            old.say(Retire{});
        } else {
            network.addBot("Newer");
        }
        network.runUntil([&] { return bot.hasResults() && !network.replays.empty(); });
        const RaceReplay replay = must(parseRaceReplay(network.replays.at(0)));
        const Race start(std::make_shared<Course>(replay.level, replay.rulebook), replay.kind, 2);
        EXPECT_EQ(start.position(0) == start.position(1), withOlder);
        EXPECT_EQ(must(verifyRace(replay)).hash(), bot.race().confirmed().race().hash());
    }
}

TEST(Versions, AClientThatCannotFollowARaceOrIsNewerThanTheServerIsToldWhy) {
    SeededNetwork network(serving(generated({}), 1));
    network.addBot("New");
    network.run(ticksPerSecond);
    EXPECT_THAT(addReleasedClient(network).heardOf<Refusal>().at(0).reason,
                testing::HasSubstr("a race under newer rules"));
    Terminal& newer = network.addRaw();
    newer.say(Hello{.simulation = simulationVersion + 1});
    network.run(10);
    EXPECT_EQ(newer.heardOf<Refusal>().at(0).cause, Refusal::Cause::version);
}

TEST(Versions, ALevelThatAnOlderClientCannotReadIsKeptFromIt) {
    Level pearls = openRoom(3, 3);
    pearls.items = {makeItem(ItemKind::pearl, {1.5, 1.5})};
    SeededNetwork withPearls(serving(pearls));
    EXPECT_THAT(addReleasedClient(withPearls).heardOf<Refusal>().at(0).reason,
                testing::HasSubstr("needs a newer Roulis"));

    SeededNetwork network(serving(openRoom(3, 3)));
    Terminal& owner = network.addPlayer("New");
    network.run(10);
    const Terminal& old = addReleasedClient(network);
    owner.client->offerLevel(trackText(pearls));
    network.run(10);
    EXPECT_THAT(owner.client->takeNotices().back().text, testing::HasSubstr("an older Roulis"));
    EXPECT_TRUE(owner.client->course()->level.items.empty());
    EXPECT_TRUE(old.heardOf<Refusal>().empty());
}

} // namespace
} // namespace roulis
