// What a player on the open sea is shown and told, over a link with delay and loss.
#include "tests/core/net/seeded_network.h"
#include "tests/scenes/sea_network.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace scenes;
using namespace testing;

/// It puts the rudder somewhere new two to five times a second, and now and then trims the sail.
SeaSteer restlessHelm() {
    return [random = Random(5), input = Input{.sail = 70},
            changeAt = std::int64_t{0}](const World& world, std::size_t /*seat*/) mutable {
        if (world.tick >= changeAt) {
            changeAt = world.tick + static_cast<int>(random.between(24, 60));
            input.rudder = random.unit() < 0.5 ? fullHelm : -fullHelm;
            if (random.unit() < 0.2)
                input.sail = static_cast<std::int8_t>(random.between(30, fullHelm));
        }
        return input;
    };
}

/// Seat 0 at the helm and seat 1 on its deck, well away from the shore. Both have let go.
struct Outing {
    Outing(bool stormy, std::uint64_t seed)
        : network({sharedIsles(), 0, stormy ? std::optional(stormySea()) : std::nullopt}, {}, seed),
          helmsman(network.addPlayer("Helm", distantLink)),
          passenger(network.addPlayer("Passenger", distantLink)) {
        for (SeaTerminal* terminal : {&helmsman, &passenger})
            terminal->steer = [bot = CrewBot(terminal->seat())](const World& world,
                                                                std::size_t /*seat*/) mutable {
                return bot.next(world);
            };
        network.runUntil(
            [&] {
                const Roamer& rider = *roamerOf(network.world(), 1);
                return isAtHelm(network.world(), 0) && rider.deck == 0 && rider.on == On::raft &&
                       network.world().sea.isles->groundAt(rider.position()).height < -7;
            },
            300);
        helmsman.steer =
            passenger.steer = [](const World& /*world*/, std::size_t /*seat*/) { return Input{}; };
        network.run(2 * second);
    }

    SeaNetwork network;
    SeaTerminal& helmsman;
    SeaTerminal& passenger;
};

/// A place over time.
struct Path {
    std::vector<double> seconds;
    std::vector<Vec3> places;

    void add(double time, Vec3 place) {
        seconds.push_back(time);
        places.push_back(place);
    }

    /// How far each sample is from where the two before were heading, in metres: the most, or a percentile.
    double jitter(std::size_t percent = 100) const {
        const auto velocity = [&](std::size_t at) {
            return (places[at] - places[at - 1]) / (seconds[at] - seconds[at - 1]);
        };
        std::vector<double> jolts;
        for (std::size_t at = 2; at < places.size(); ++at)
            if (seconds[at] > seconds[at - 1] && seconds[at - 1] > seconds[at - 2])
                jolts.push_back(distance(velocity(at), velocity(at - 1)) * tickSeconds);
        std::ranges::sort(jolts);
        return jolts[(jolts.size() - 1) * percent / 100];
    }

    /// How far it strays from another, where both have the time.
    double farthestFrom(const Path& other) const {
        double worst = 0;
        for (std::size_t at = 0; at < places.size(); ++at) {
            const auto next = static_cast<std::size_t>(std::ranges::lower_bound(other.seconds, seconds[at]) -
                                                       other.seconds.begin());
            if (next == 0 || next == other.seconds.size())
                continue;
            const double share =
                (seconds[at] - other.seconds[next - 1]) / (other.seconds[next] - other.seconds[next - 1]);
            worst = std::max(
                worst, distance(places[at], glm::mix(other.places[next - 1], other.places[next], share)));
        }
        return worst;
    }

    /// How far a marble on this path in a raft's frame goes into the deck.
    double deepest() const {
        return crewedHull.deckHeight + roamerRadius - std::ranges::min(places, {}, &Vec3::z).z;
    }
};

/// Of the passenger, in the frame of the deck and in that of the sea.
struct Ride {
    Path onDeck;
    Path atSea;

    void add(double seconds, const World& world) {
        const Vec3 place = roamerOf(world, 1)->position();
        onDeck.add(seconds, raftCalledBy(world, 0)->body.pose.inverse().apply(place));
        atSea.add(seconds, place);
    }
};

class SeaFeel : public TestWithParam<bool> {};

TEST_P(SeaFeel, APassengerStandingOnAnotherPlayersDeckNeitherJittersNorSinks) {
    Outing outing(GetParam(), 1);
    outing.helmsman.steer = restlessHelm();
    Ride truth;
    Ride shown;
    Ride uneased;
    Ride seenFromHelm;
    for (int tick = 0; tick < 60 * second && roamerOf(outing.passenger.sea().predicted(), 1)->ticksAloft < 6;
         ++tick) {
        outing.network.run(1);
        const JoinedSea& sea = outing.passenger.sea();
        truth.add(outing.network.world().seconds(), outing.network.world());
        shown.add(sea.seconds(), sea.shown());
        uneased.add(sea.predicted().seconds(), sea.predicted());
        seenFromHelm.add(outing.helmsman.sea().seconds(), outing.helmsman.sea().shown());
    }
    ASSERT_GT(truth.onDeck.seconds.size(), 15 * second) << "the passenger was thrown into the air";
    fmt::print("{} s\n", truth.onDeck.seconds.size() / second);
    for (const auto& [name, ride] : {std::pair{"server", &truth}, {"shown", &shown}, {"uneased", &uneased}})
        fmt::print("{:8} in mm: sinks {:.2f}, strays {:.1f}, jitters {:.2f} on deck and {:.2f} at sea (99th "
                   "percentile)\n",
                   name, ride->onDeck.deepest() * 1e3, ride->onDeck.farthestFrom(truth.onDeck) * 1e3,
                   ride->onDeck.jitter(99) * 1e3, ride->atSea.jitter(99) * 1e3);

    for (const Ride* ride : {&shown, &seenFromHelm}) {
        EXPECT_LT(ride->onDeck.deepest(), 0.002);
        EXPECT_LT(ride->onDeck.farthestFrom(truth.onDeck), roamerRadius / 2);
        for (const Path Ride::* frame : {&Ride::onDeck, &Ride::atSea}) {
            EXPECT_LT((ride->*frame).jitter(99), (truth.*frame).jitter(99) + 0.0015);
            // The worst is a real knock against the rail, if there was one.
            EXPECT_LT((ride->*frame).jitter(), 2 * (truth.*frame).jitter() + 0.003);
        }
    }
    EXPECT_GT(uneased.atSea.jitter(99), 5 * shown.atSea.jitter(99)) << "there was nothing to hide";
    EXPECT_EQ(outing.passenger.sea().restarts(), 0);
}

TEST_P(SeaFeel, AShipmateWhoHopsAndDartsAboutIsNeverShownInTheDeckAndNeverJumps) {
    Outing outing(GetParam(), 2);
    outing.helmsman.steer = restlessHelm();
    outing.passenger.steer = [](const World& world, std::size_t seat) {
        const Roamer& self = *roamerOf(world, seat);
        Move move = crossDeck(*raftCalledBy(world, 0), self, {world.tick / 150 % 2 == 0 ? 0.6 : -0.6, -0.3});
        move.hop = world.tick % 333 == 0;
        return inputFor(world, self, move);
    };
    Ride seen;
    for (int tick = 0; tick < 20 * second && roamerOf(outing.helmsman.sea().predicted(), 1)->deck == 0;
         ++tick) {
        outing.network.run(1);
        seen.add(outing.helmsman.sea().seconds(), outing.helmsman.sea().shown());
    }
    ASSERT_GT(seen.onDeck.places.size(), 5 * second);
    EXPECT_LT(seen.onDeck.deepest(), 0.002);
    for (std::size_t at = 1; at < seen.onDeck.places.size(); ++at)
        ASSERT_LT(distance(seen.onDeck.places[at], seen.onDeck.places[at - 1]), 0.1) << at;
}

INSTANTIATE_TEST_SUITE_P(Weather, SeaFeel, Bool(),
                         [](const auto& weather) { return weather.param ? "Storm" : "Fair"; });

TEST(SeaPrediction, TheOwnMarbleAndTheSteeredRaftAnswerBeforeTheServerHasHeard) {
    Outing outing(false, 3);
    outing.helmsman.steer = [](const World& /*world*/, std::size_t /*seat*/) {
        return Input{.rudder = fullHelm};
    };
    outing.passenger.steer = [](const World& /*world*/, std::size_t /*seat*/) { return Input{.hop = true}; };
    outing.network.run(4);
    EXPECT_GT(raftCalledBy(outing.helmsman.sea().shown(), 0)->rudder, 0.01);
    EXPECT_LT(raftCalledBy(outing.network.world(), 0)->rudder, 0.001);
    EXPECT_EQ(roamerOf(outing.passenger.sea().shown(), 1)->on, On::air);
    EXPECT_EQ(roamerOf(outing.network.world(), 1)->on, On::raft);
}

TEST(SeaPrediction, TheShownTimeRunsEvenlyAndRecoversFromAStalledWindow) {
    SeaNetwork network;
    SeaTerminal& ada = network.addPlayer("Ada", distantLink);
    network.run(second);
    for (int tick = 0; tick < 20 * second; ++tick) {
        const double before = ada.sea().seconds();
        network.run(1);
        ASSERT_NEAR((ada.sea().seconds() - before) / tickSeconds, 1, 0.1);
    }
    constexpr int stall = 5 * second;
    network.runUntil([&] { return network.now % stall == 1; });
    ada.ticksPerAdvance = stall;
    network.run(stall);
    ada.ticksPerAdvance = 1;
    network.run(second / 4);
    EXPECT_TRUE(ada.client->isPlaying());
    EXPECT_GT(ada.sea().predicted().tick, network.world().tick + 12);
}

TEST(SeaPrediction, EachEventIsToldOnce) {
    SeaNetwork network({sharedIsles(), 2});
    SeaTerminal& ada = network.addBot("Ada", distantLink);
    network.addBot("Bob", distantLink);
    network.run(second);

    using Tally = std::map<std::pair<std::size_t, Event::Kind>, int>;
    const auto count = [](Tally& tally, std::span<const Event> events) {
        for (const Event& event : events)
            if (event.seat != 0 || (event.kind != Event::Kind::bounced && event.kind != Event::Kind::landed))
                ++tally[{event.seat, event.kind}];
    };
    // The two are compared from one quiet spell to another, so that nothing is on its way.
    Tally happened;
    const auto runToQuietSpell = [&] {
        int quiet = 0;
        network.runUntil(
            [&] {
                count(happened, network.world().events);
                quiet = network.world().events.empty() ? quiet + 1 : 0;
                return quiet > second && ada.sea().predicted().events.empty();
            },
            200);
    };
    runToQuietSpell();
    happened.clear();
    ada.events.clear();
    for (int tick = 0; tick < 80 * second; ++tick) {
        network.run(1);
        count(happened, network.world().events);
    }
    network.run(1);
    runToQuietSpell();
    Tally told;
    count(told, ada.events);

    ASSERT_GT(happened.size(), 8);
    for (const auto& [what, times] : happened) {
        // The player's own may be foreseen and then not happen, when another marble gets in the way.
        EXPECT_THAT(told[what], AllOf(Ge(times), Le(times + (what.first == 0 ? 1 + times / 5 : 0))))
            << what.first << ' ' << static_cast<int>(what.second);
    }
}

TEST(SeaPrediction, AnEventThatACorrectionPutsLaterIsNotToldAgain) {
    World world = openSeaWorld(sharedIsles());
    SeaNews news(0);
    const auto at = [&](std::int64_t tick, Event::Kind kind) -> const World& {
        world.tick = tick;
        world.events = {{kind}};
        return world;
    };
    news.foresee(at(100, Event::Kind::boarded));
    news.foresee(at(106, Event::Kind::boarded));
    news.foresee(at(107, Event::Kind::won));
    EXPECT_THAT(news.take(), ElementsAre(Field(&Event::kind, Event::Kind::boarded)));
    news.confirm(at(105, Event::Kind::boarded));
    news.confirm(at(107, Event::Kind::won));
    news.confirm(at(108, Event::Kind::overboard));
    EXPECT_THAT(news.take(), ElementsAre(Field(&Event::kind, Event::Kind::won),
                                         Field(&Event::kind, Event::Kind::overboard)));
}

TEST(SeaTraffic, EightPlayersWhoSendNothingButNoiseStillCostEachUnderSixteenKilobytesASecond) {
    SeaNetwork network;
    std::vector<SeaTerminal*> players;
    while (players.size() < maxCrew) {
        players.push_back(&network.addPlayer("Ada", distantLink));
        players.back()->steer = [random = Random(players.size())](const World& /*world*/,
                                                                  std::size_t /*seat*/) mutable {
            const auto helm = [&] { return static_cast<std::int8_t>(random.between(-fullHelm, fullHelm)); };
            return Input{quantiseTilt({random.between(-15, 15), random.between(-15, 15)}, 15), false, helm(),
                         helm()};
        };
    }
    network.run(second);
    const std::size_t before = players[0]->bytesHeard;
    network.run(10 * second);
    fmt::print("{} bytes a second\n", (players[0]->bytesHeard - before) / 10);
    EXPECT_LT(players[0]->bytesHeard - before, 10 * 16'000);
    EXPECT_TRUE(players[0]->client->isPlaying());
}

} // namespace
} // namespace roulis
