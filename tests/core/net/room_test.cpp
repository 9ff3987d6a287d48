#include "core/base/files.h"
#include "core/game/modes/pack.h"
#include "core/level/making/scatter.h"
#include "core/level/model/level_hash.h"
#include "tests/core/net/seeded_network.h"
#include "tests/scenes/sketches.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;
using namespace testing;
using State = RaceClient::State;

Level smallMaze() {
    return generated({.width = 4, .height = 4, .seed = 3});
}

Level longMaze() {
    Level level = generated({.width = 20, .height = 20});
    level.times.limit = 600;
    return level;
}

std::vector<std::string> namesOf(const std::vector<Entrant>& entrants) {
    std::vector<std::string> names;
    for (const Entrant& entrant : entrants)
        names.push_back(entrant.name);
    return names;
}

void getReady(Terminal& player) {
    player.client->request(Choose{.readyFor = player.client->lobby().terms});
}

TEST(Room, TheLobbyKeepsNamesAndColoursApart) {
    SeededNetwork network(serving(smallMaze()));
    Terminal& first = network.addPlayer("Ada");
    Terminal& other = network.addPlayer("Ada");
    network.run(second);
    first.client->request(Choose{RacerColour::pink});
    other.client->request(Choose{RacerColour::pink});
    first.client->request(Arrange{.bots = 2});
    network.run(second);
    const Lobby& lobby = other.client->lobby();
    EXPECT_THAT(namesOf(lobby.racers), ElementsAre("Ada", "Ada 2", "Agate", "Jasper"));
    EXPECT_EQ(lobby.racers[0].colour, RacerColour::pink);
    for (const Entrant& racer : lobby.racers)
        EXPECT_EQ(std::ranges::count(lobby.racers, racer.colour, &Entrant::colour), 1);
    EXPECT_THAT(first.client->takeNotices(), ElementsAre(FieldsAre(Notice::Kind::joined, "Ada 2")));
    EXPECT_THAT(other.client->takeNotices(), IsEmpty());
}

TEST(Room, OnlyTheOwnerChoosesTheLevelAndThatUndoesReadiness) {
    SeededNetwork network(serving(smallMaze()));
    Terminal& owner = network.addPlayer("Owner", poorLink);
    network.run(2 * second);
    Terminal& guest = network.addPlayer("Guest", poorLink);
    network.run(2 * second);
    const Level large = generated({.tiling = "hex", .width = 30, .height = 30});
    ASSERT_GT(trackText(large).size(), 3 * levelPartBytes);
    guest.client->offerLevel(trackText(large));
    getReady(guest);
    network.run(2 * second);
    EXPECT_THAT(guest.client->takeNotices(),
                ElementsAre(FieldsAre(Notice::Kind::declined, HasSubstr("owner"))));
    EXPECT_TRUE(owner.client->lobby().racers[1].ready);

    owner.client->offerLevel(trackText(large));
    network.run(3 * second);
    EXPECT_EQ(levelHash(guest.client->course()->level), levelHash(large));
    EXPECT_FALSE(owner.client->lobby().racers[1].ready);

    owner.client->leave();
    network.run(2 * second);
    EXPECT_EQ(guest.client->lobby().owner, guest.client->self());
}

TEST(Room, ARaceStartsWhenAllAreReadyAndCanBeRunAgain) {
    SeededNetwork network(serving(smallMaze()));
    Terminal& bot = network.addBot("Bot", poorLink);
    network.run(5 * second);
    EXPECT_FALSE(bot.client->race()) << "one is not a race";
    Terminal& person = network.addPlayer("Ada", poorLink);
    network.run(5 * second);
    EXPECT_FALSE(bot.client->race());
    person.client->request(Arrange{.bots = 3});

    for (const std::uint32_t number : {1, 2}) {
        getReady(person);
        network.runUntil([&] { return person.hasResults() && person.race().start().race == number; });
        network.run(second);
        EXPECT_THAT(person.race().results()->finishTicks,
                    ElementsAre(Optional(_), Eq(std::nullopt), Optional(_), Optional(_), Optional(_)));

        ASSERT_EQ(network.replays.size(), number);
        const Race replayed = must(verifyRace(must(parseRaceReplay(network.replays.back()))));
        EXPECT_EQ(replayed.hash(), person.race().confirmed().race().hash());
        EXPECT_EQ(replayed.finishTicks(0), person.race().results()->finishTicks[0]);
        EXPECT_THAT(network.logged.back(), AllOf(StartsWith(R"({"event":"finished","results":[{"name":")"),
                                                 HasSubstr(R"({"name":"Ada","ticks":null}],"replay":")")));
    }
}

TEST(Room, ContactAndRegattasAreRacedAndReplayedLikeAnyOther) {
    for (const RaceKind kind : {RaceKind::contact, RaceKind::regatta}) {
        ServerSettings settings = serving(smallMaze(), 2);
        settings.rooms.kind = kind;
        settings.rooms.bots = 1;
        SeededNetwork network(settings);
        Terminal& player = network.addBot("Ada", poorLink);
        network.addBot("Bob");
        network.runUntil([&] { return player.hasResults(); }, 300);
        const std::shared_ptr<const JoinedRace> race = player.client->race();
        player.bot.reset();
        network.run(second);
        EXPECT_TRUE(race->results()->finishTicks[*race->seat()]);
        const Race replayed = must(verifyRace(must(parseRaceReplay(network.replays.at(0)))));
        EXPECT_EQ(replayed.kind(), kind);
        EXPECT_EQ(replayed.hash(), race->confirmed().race().hash());
    }
}

TEST(Room, ADrawnBoardIsRacedAndReplayedLikeAnyOther) {
    const Level level =
        must(levelFromSketch(sketchWith({{{{{2, 0}}, {{2, 4}}}}, {{{{4, 6}}, {{4, 3}, 1}, {{6, 3}}}}})));
    for (const RaceKind kind : {RaceKind::ghosts, RaceKind::contact}) {
        ServerSettings settings = serving(level, 2);
        settings.rooms.kind = kind;
        SeededNetwork network(settings);
        Terminal& player = network.addBot("Ada", poorLink);
        network.addBot("Bob");
        network.runUntil([&] { return player.hasResults(); }, 120);
        const std::shared_ptr<const JoinedRace> race = player.client->race();
        player.bot.reset();
        network.run(second);
        EXPECT_TRUE(race->results()->finishTicks[*race->seat()]);
        EXPECT_EQ(must(verifyRace(must(parseRaceReplay(network.replays.at(0))))).hash(),
                  race->confirmed().race().hash());
    }
}

TEST(Room, ALatecomerWatchesTheSameRaceAndTheNinthPlayerSpectates) {
    SeededNetwork network(serving(longMaze(), 8));
    for (int bot = 0; bot < 8; ++bot)
        network.addBot("Bot");
    network.run(20 * second);
    Terminal& late = network.addPlayer("Late", poorLink);
    network.run(4 * second);
    EXPECT_THAT(namesOf(late.client->lobby().spectators), ElementsAre("Late"));
    EXPECT_FALSE(late.race().seat());
    EXPECT_GT(late.race().confirmed().race().tick(), 20 * second);
    EXPECT_EQ(late.client->state(), State::inRoom) << "so every hash has matched";
}

TEST(Room, ADroppedPlayerComesBackToTheSameMarble) {
    for (const int secondsAway : {2, 6, 24}) {
        SeededNetwork network(serving(longMaze(), 2));
        Terminal& player = network.addBot("Ada", poorLink);
        Terminal& rival = network.addBot("Rival");
        network.run(10 * second);
        const std::optional<std::size_t> seat = player.race().seat();
        player.isCut = true;
        network.run(std::int64_t{secondsAway} * second);
        EXPECT_EQ(rival.client->lobby().racers[*seat].away, secondsAway > 3);
        player.isCut = false;
        network.runUntil([&] { return player.hasResults(); }, 600);
        EXPECT_EQ(player.race().seat(), seat);
        EXPECT_TRUE(player.race().results()->finishTicks[*seat]) << secondsAway;
    }
}

TEST(Room, AShortSilenceShowsAsAwayAndThenClears) {
    SeededNetwork network(serving(longMaze(), 2));
    Terminal& player = network.addPlayer("Ada");
    const Terminal& rival = network.addPlayer("Rival");
    network.run(5 * second);
    player.isCut = true;
    network.run(awayTicks + second / 4);
    EXPECT_TRUE(rival.client->lobby().racers[0].away);
    player.isCut = false;
    network.run(second / 2);
    EXPECT_FALSE(rival.client->lobby().racers[0].away);
}

TEST(Room, ANewPasswordAndANewNameTurnNobodyOut) {
    SeededNetwork network(serving(smallMaze()));
    const Terminal& host = network.addPlayer("Ada");
    const Terminal& guest = network.addPlayer("Bob");
    network.run(second);
    network.server.setAdmission({"sesame"});
    network.server.rename(*host.client->ticket(), "Bob");
    const Terminal& stranger = network.addPlayer("Eve");
    network.run(second);
    EXPECT_THAT(namesOf(guest.client->lobby().racers), ElementsAre("Bob 2", "Bob"));
    EXPECT_EQ(stranger.client->failure()->cause, Refusal::Cause::password);
}

TEST(Room, ARaceThatStartsWhileItsLevelIsBeingReadIsCaughtUp) {
    SeededNetwork network(serving(smallMaze(), 2));
    Terminal& slow = network.addBot("Slow");
    const Terminal& quick = network.addBot("Quick");
    bool isRead = false;
    slow.client->setTrackReader([&](const std::string& text) -> TrackReading {
        return [&isRead, text] { return isRead ? std::optional(readTrack(text)) : std::nullopt; };
    });
    network.run(5 * second);
    EXPECT_TRUE(quick.client->race());
    EXPECT_EQ(slow.client->state(), State::inRoom);
    EXPECT_FALSE(slow.client->course() || slow.client->race());

    isRead = true;
    network.runUntil([&] { return slow.hasResults() && quick.hasResults(); }, 120);
    EXPECT_EQ(slow.race().results()->finishTicks, quick.race().results()->finishTicks);
    EXPECT_TRUE(slow.race().results()->finishTicks[*slow.race().seat()]);
}

TEST(Room, OnlyTheTicketClaimsAMarbleAndOnlyForThirtySeconds) {
    for (const int secondsAway : {29, 31}) {
        SeededNetwork network(serving(longMaze(), 2));
        Terminal& first = network.addPlayer("Ada");
        network.addPlayer("Rival");
        network.run(5 * second);
        const ClientSettings withTicket{{.room = "main", .name = "Ada", .ticket = first.client->ticket()}};
        Terminal& twin = network.addClient(withTicket);
        network.run(second);
        EXPECT_FALSE(twin.race().seat()) << "the first is still there";

        first.client.reset();
        first.hangUp();
        Terminal& namesake = network.addPlayer("Ada");
        network.run(std::int64_t{secondsAway} * second);
        EXPECT_FALSE(namesake.race().seat());
        Terminal& back = network.addClient(withTicket);
        network.run(second);
        EXPECT_EQ(back.race().seat().has_value(), secondsAway < 30);
    }
}

TEST(Room, ARaceDoesNotWaitForThoseWhoRetireOrLeave) {
    SeededNetwork network(serving(longMaze(), 2));
    Terminal& first = network.addPlayer("Ada");
    Terminal& other = network.addPlayer("Bob");
    network.run(5 * second);
    other.client->leave();
    network.run(second);
    EXPECT_FALSE(first.hasResults());
    first.client->request(Retire{});
    network.run(second);
    EXPECT_TRUE(first.hasResults());
    first.client->leave();
    network.run(second);
    EXPECT_EQ(network.server.roomCount(), 0);
    EXPECT_EQ(network.server.connectionCount(), 0);
}

TEST(Room, AServerThatClosesKeepsTheRaceAndSaysWhy) {
    SeededNetwork network(serving(longMaze(), 1));
    Terminal& player = network.addBot("Ada", poorLink);
    network.run(6 * second);
    network.server.close();
    network.run(2 * second);
    EXPECT_EQ(player.client->failure()->cause, Refusal::Cause::closing);
    EXPECT_GT(must(verifyRace(must(parseRaceReplay(network.replays.at(0))))).tick(), second);
}

TEST(Room, EveryLevelOfTheCampaignCanBeRaced) {
    const Pack campaign = must(parsePack(must(readFile("resources/levels/campaign.roulispack"))));
    for (const PackLevel& entry : campaign.levels)
        EXPECT_TRUE(readTrack(trackText(entry.level))) << entry.level.parameters.title;
}

TEST(Client, ItGivesUpOnAServerThatNeverAnswersOrStops) {
    SeededNetwork network(serving(longMaze(), 1));
    Terminal& unanswered = network.addPlayer("Ada");
    unanswered.isCut = true;
    Terminal& abandoned = network.addPlayer("Bob");
    network.run(9 * second);
    EXPECT_THAT(unanswered.client->failure()->reason, HasSubstr("no answer in 8 s"));
    abandoned.isCut = true;
    network.run(29 * second);
    EXPECT_EQ(abandoned.client->state(), State::reconnecting);
    network.run(2 * second);
    EXPECT_THAT(abandoned.client->failure()->reason, HasSubstr("stopped answering"));
}

TEST(Room, TheServersBotsFinishThoughThePlayerIsLongDone) {
    Level level = generated({.width = 16, .height = 16});
    scatterItems(level, {0, 1, 1, 1, 1, 1, 1});
    ServerSettings settings = serving(level, 1);
    settings.rooms.kind = RaceKind::contact;
    settings.rooms.bots = 7;
    SeededNetwork network(settings);
    Terminal& ada = network.addBot("Ada", poorLink);
    network.runUntil([&] { return ada.client->race() && ada.race().confirmed().race().isOver(0); });
    network.runUntil([&] { return ada.hasResults(); }, 11);
    EXPECT_THAT(ada.race().results()->finishTicks, Each(Ne(std::nullopt)));
    EXPECT_FALSE(ada.client->failure());
}

} // namespace
} // namespace roulis
