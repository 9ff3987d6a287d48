#include "core/level/files/level_json.h"
#include "core/level/items/item_table.h"
#include "tests/core/net/seeded_network.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;
using namespace testing;
using Cause = Refusal::Cause;

auto isRefused(Cause cause, const std::string& reason) {
    return ElementsAre(FieldsAre(cause, HasSubstr(reason)));
}

HostedRace startedRace() {
    HostedRace race({1, RaceKind::ghosts, {{1}, {2}}}, *serving(openRoom(30, 30)).rooms.venue);
    while (race.tick() < 10)
        race.advance();
    return race;
}

TEST(Trust, InputIsClampedAndWorksOnlyItsOwnMarble) {
    HostedRace race = startedRace();
    race.receive(1, {1, 0, 10, InputRun(5, {{INT16_MAX, 0}})});
    race.advance();
    EXPECT_EQ(race.replay().racers[1].inputs.back().tilt, (Tilt{1500, 0}));
    EXPECT_EQ(race.race().seat(0).ball().velocity, Vec2(0));
}

TEST(Trust, InputFromTooFarAheadOrBehindIsDropped) {
    HostedRace race = startedRace();
    for (const std::int32_t first : {INT32_MIN, 0, 10 + maxTicksAhead, INT32_MAX})
        race.receive(0, {1, first, first, InputRun(10, {{1500, 0}})});
    race.receive(0, {2, 0, 10, InputRun(10, {{1500, 0}})});
    while (race.tick() < 3 * maxTicksAhead)
        race.advance();
    EXPECT_THAT(race.replay().racers[0].inputs, Each(Input{}));
}

TEST(Trust, AFastClockGainsNothing) {
    const Level level = openRoom(30, 30);
    const auto diagonal = [](const Race& /*race*/, std::size_t /*seat*/) { return Input{{1060, 1060}}; };
    SeededNetwork network(serving(level, 2));
    Terminal& honest = network.addPlayer("Honest");
    Terminal& fast = network.addPlayer("Fast");
    honest.steer = fast.steer = diagonal;
    fast.clockSpeed = 3;
    network.runUntil([&] { return honest.hasResults(); });
    const auto& ticks = honest.race().results()->finishTicks;
    EXPECT_GE(ticks[1].value_or(INT32_MAX), ticks[0].value());
    EXPECT_GE(network.now, countdownTicks + *ticks[0]);
}

TEST(Trust, AWrongVersionOrAMalformedPacketGetsAReason) {
    SeededNetwork network(serving(openRoom(3, 3)));
    Terminal& newer = network.addRaw();
    newer.say(Hello{.protocol = 99});
    Terminal& garbled = network.addRaw();
    garbled.send("GET / HTTP/1.0");
    Terminal& hasty = network.addRaw();
    hasty.say(Join{"main", "Ada"});
    Terminal& mute = network.addRaw();
    Terminal& wordy = network.addRawMember(std::string(25, 'x'));
    Terminal& upstart = network.addRawMember("Ada");
    upstart.say(Results{});
    network.run(9 * second);
    EXPECT_THAT(newer.heardOf<Refusal>(), isRefused(Cause::version, "the client has 99"));
    EXPECT_THAT(garbled.heardOf<Refusal>(), isRefused(Cause::malformed, "no kind 71"));
    EXPECT_THAT(hasty.heardOf<Refusal>(), isRefused(Cause::malformed, "Hello"));
    EXPECT_THAT(mute.heardOf<Refusal>(), isRefused(Cause::silent, "nothing was heard"));
    EXPECT_THAT(wordy.heardOf<Refusal>(), isRefused(Cause::malformed, "24 characters"));
    EXPECT_THAT(upstart.heardOf<Refusal>(), isRefused(Cause::malformed, "no place"));
    EXPECT_EQ(network.server.connectionCount(), 0);
}

TEST(Trust, ThePasswordIsNeverSentOrLoggedAndAProofWorksOnce) {
    ServerSettings settings = serving(openRoom(3, 3));
    settings.password = "open sesame";
    SeededNetwork network(settings);
    Terminal& right = network.addClient({{"main", "Ada"}, "open sesame"});
    Terminal& wrong = network.addClient({{"main", "Bob"}, "open barley"});
    Terminal& without = network.addPlayer("Cy");
    network.run(3);
    EXPECT_EQ(right.client->state(), RaceClient::State::inRoom);
    EXPECT_EQ(wrong.client->failure()->reason, "the password is wrong");
    EXPECT_EQ(without.client->failure()->reason, "this server needs a password");
    EXPECT_THAT(right.allSent, Not(HasSubstr("sesame")));
    EXPECT_THAT(network.logged, Each(Not(HasSubstr("open"))));

    Terminal& echo = network.addRaw();
    echo.say(Hello{});
    echo.send(right.allSent.substr(encode(Hello{}).size()));
    network.run(1);
    EXPECT_THAT(echo.heardOf<Refusal>(), isRefused(Cause::password, "wrong"));
}

TEST(Trust, ConnectionsRoomsAndMembersHaveLimits) {
    ServerSettings settings = serving(openRoom(3, 3));
    settings.maxRooms = 2;
    settings.maxPerAddress = 25;
    settings.maxConnections = 26;
    SeededNetwork network(settings);
    for (std::size_t member = 0; member < maxRacers + maxSpectators; ++member)
        EXPECT_THAT(network.addRawMember("Ada").heardOf<Welcome>(), SizeIs(1));
    EXPECT_THAT(network.addRawMember("Ada").heardOf<Refusal>(), isRefused(Cause::full, "room is full"));
    network.addRawMember("Ada", "second");
    Terminal& crowding = network.addRaw();
    Terminal& elsewhere = network.addRaw("there");
    elsewhere.say(Hello{});
    Terminal& last = network.addRaw("yonder");
    network.run(1);
    elsewhere.say(Join{"third", "Ada"});
    network.run(1);
    EXPECT_THAT(crowding.heardOf<Refusal>(), isRefused(Cause::full, "25 connections from one address"));
    EXPECT_THAT(last.heardOf<Refusal>(), isRefused(Cause::full, "26 connections"));
    EXPECT_THAT(elsewhere.heardOf<Refusal>(), isRefused(Cause::full, "2 rooms"));
}

TEST(Trust, MessagesConnectionsAndUploadsHaveRates) {
    SeededNetwork network(serving(openRoom(3, 3)));
    Terminal& owner = network.addRawMember("Owner");
    for (int upload = 0; upload < 11; ++upload)
        owner.say(partOf(trackText(openRoom(4, 4)), 0));
    Terminal& chatty = network.addRawMember("Chatty");
    for (int ping = 0; ping < 2000; ++ping)
        chatty.say(Ping{});
    Terminal* caller = nullptr;
    for (int call = 0; call < 65; ++call)
        (caller = &network.addRaw("there"))->say(Leave{});
    network.run(1);
    EXPECT_THAT(owner.heardOf<Notice>(), Contains(FieldsAre(Notice::Kind::declined, HasSubstr("too fast"))));
    EXPECT_THAT(chatty.heardOf<Refusal>(), isRefused(Cause::tooFast, "messages"));
    EXPECT_THAT(caller->heardOf<Refusal>(), isRefused(Cause::tooFast, "connections"));
}

TEST(Trust, HistoryIsSentOnceHoweverOftenItIsAskedFor) {
    SeededNetwork network(serving(openRoom(30, 30), 1));
    Terminal& member = network.addRawMember("Ada");
    network.run(countdownTicks + 4 * second);
    member.heard.clear();
    for (int tick = 0; tick < second; ++tick, network.run(1))
        member.say(Resend{1, tick % 2 == 0 ? INT32_MIN : 0});
    EXPECT_EQ(std::ranges::count(member.heardOf<Snapshot>(), 0, &Snapshot::firstTick), 1);
}

TEST(Trust, ACostlyLevelIsRefusedWithItsFigure) {
    EXPECT_THAT(errorOf(readTrack(R"({"board": {"width": 2048, "height": 2048}})")),
                HasSubstr("4194304 cells, and a race allows 16384"));
    EXPECT_THAT(errorOf(LevelAssembler().add({maxLevelBytes + 1})), HasSubstr("2097153 bytes"));
    EXPECT_THAT(errorOf(LevelAssembler().add({10, 5, {'x'}})), HasSubstr("out of place"));
    EXPECT_THAT(errorOf(readTrack(std::string(1'000'000, '['))), HasSubstr("nested"));
    EXPECT_THAT(errorOf(readTrack(levelJson(generated({})))), HasSubstr("no recipe"));
    EXPECT_THAT(errorOf(readTrack(trackText(openRoom(3, 3)), [] { return false; })), HasSubstr("too long"));

    Level level = openRoom(3, 3);
    level.items.assign(300, makeItem(ItemKind::time, {1.5, 1.5}));
    EXPECT_THAT(errorOf(readTrack(trackText(level))), HasSubstr("near cell"));
    level.items.resize(2001, level.items[0]);
    EXPECT_THAT(errorOf(readTrack(trackText(level))), HasSubstr("2001 items"));
    level.items.clear();
    level.maze = Maze(std::make_shared<CellGraph>(level.graph()));
    EXPECT_THAT(errorOf(readTrack(trackText(level))), HasSubstr("no route"));
    EXPECT_TRUE(readTrack(trackText(generated({.width = 128, .height = 128}))));
}

TEST(Trust, ABadRoomDoesNotHoldUpAnother) {
    SeededNetwork network(serving(generated({.width = 5, .height = 5}), 2));
    Terminal& uploader = network.addRawMember("Uploader", "stuck");
    uploader.say(partOf(trackText(openRoom(4, 4)), 0));
    network.choresAreStuck = true;
    Terminal& costly = network.addRawMember("Ada", "costly");
    network.addRawMember("Bob", "costly");
    network.costlySnapshots = {&costly, 0.05};
    Terminal& player = network.addBot("Ada");
    network.addBot("Bob");
    network.runUntil([&] { return player.hasResults(); });
    EXPECT_THAT(player.race().results()->finishTicks, Each(Optional(_)));
    EXPECT_THAT(costly.heardOf<Notice>(), Contains(FieldsAre(Notice::Kind::raceStopped, HasSubstr("share"))));
}

TEST(Trust, NamesStayTextInTheLog) {
    SeededNetwork network(serving(openRoom(3, 3)));
    network.addRawMember("\"},\n<b>\\", "../../x");
    const auto read = [](Json json) { return std::pair(json["room"].text(), json["name"].text()); };
    EXPECT_THAT(must(readJson(network.logged.at(0), read)), Pair("../../x", "\"},\uFFFD<b>\\"));
}

Message anyRequest(Random& random) {
    const auto number = [&] { return static_cast<std::int32_t>(random.next() >> random.below(64)); };
    const std::array<Message, 7> requests{
        Inputs{random.below(4), number(), number(), InputRun(random.below(9), {{INT16_MIN, INT16_MAX}})},
        Resend{random.below(4), number()},
        Choose{static_cast<RacerColour>(random.below(8)), random.below(4) == 0, random.below(3)},
        Choose{.readyFor = random.below(4)},
        Arrange{.bots = static_cast<std::uint8_t>(number())},
        LevelPart{random.below(4), random.below(2), {'{'}},
        random.below(20) == 0 ? Message(Leave{}) : Retire{}};
    return random.pick(requests);
}

TEST(Trust, AnyRequestsInAnyOrderLeaveTheServerSound) {
    SeededNetwork network(serving(openRoom(4, 4), 2));
    Random random(5);
    std::array<Terminal*, 6> members{};
    for (int turn = 0; turn < 20'000; ++turn, network.run(1)) {
        Terminal*& member = members[random.below(members.size())];
        if (member == nullptr || random.below(100) == 0) {
            if (member != nullptr)
                member->hangUp();
            member = &network.addRawMember("Ada");
        }
        member->say(anyRequest(random));
    }
    network.run(silenceTicks + rejoinTicks + 2 * second);
    EXPECT_EQ(network.server.roomCount(), 0);
    EXPECT_THAT(network.replays, SizeIs(Gt(5)));
    for (const std::string& text : network.replays)
        EXPECT_TRUE(verifyRace(must(parseRaceReplay(text))));
}

TEST(Trust, AClientLeavesAServerThatMakesNoSense) {
    const std::vector<Message> opening{Welcome{1}, partOf(trackText(openRoom(3, 3)), 0),
                                       RaceStart{1, {}, {{1}}}};
    const std::vector<std::pair<Message, std::string>> cases{
        {RaceStart{2, {}, {}}, "1 to 8 racers"},
        {Snapshot{1, 0, 0, {{}, {}}}, "does not fit"},
        {Snapshot{1, 0, -1, {{}}}, "does not fit"},
        {Snapshot{1, 4, 0, {{InputRun(4)}}, 123}, "disagree about the race at tick 4"},
        {Results{1, {}}, "do not fit"},
        {partOf(R"({"board": {"width": 2048, "height": 2048}})", 0), "4194304 cells"},
        {Hello{}, "no place"}};
    for (const auto& [nonsense, reason] : cases) {
        SeededNetwork network(serving(openRoom(3, 3)));
        Terminal& terminal = network.addPlayer("Ada");
        for (const Message& message : opening)
            terminal.client->received(encode(message));
        terminal.client->received(encode(nonsense));
        terminal.client->advance(1, terminal.steer);
        EXPECT_THAT(terminal.client->failure(), Optional(Field(&Refusal::reason, HasSubstr(reason))));
    }
}

} // namespace
} // namespace roulis
