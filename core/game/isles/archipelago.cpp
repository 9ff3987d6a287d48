#include "core/game/isles/archipelago.h"
#include "core/game/isles/island_maker.h"
#include "core/math/portable.h"

#include <algorithm>

namespace roulis {

namespace {

constexpr Weather firstWeather{.wind = 7.5, .swell = 0.3, .hour = 10, .clouds = 0.2, .rain = 0, .fog = 0};
constexpr Weather lastWeather{.wind = 15, .swell = 1, .hour = 17.8, .clouds = 0.85, .rain = 0.5, .fog = 0.05};

Vec2 turnedBy(Vec2 direction, double radians) {
    const Vec2 turn = portable::direction(radians);
    return direction * turn.x + leftOf(direction) * turn.y;
}

/// Home, and then each lighthouse. The legs zigzag across the wind, where a raft is fastest and heels most.
std::vector<Vec2> plotCourse(Vec2 downwind, Random& random) {
    std::vector<Vec2> stops{{0, 0}};
    double hand = random.below(2) == 0 ? 1 : -1;
    for (std::size_t leg = 0; leg < maxLighthouses; ++leg) {
        const double radians = hand * random.between(48, 66) * radiansPerDegree;
        const double metres = random.between(430, 470) + 170 * static_cast<double>(leg);
        stops.push_back(stops.back() + turnedBy(downwind, radians) * metres);
        hand = -hand;
    }
    return stops;
}

/// Between the way in and the way out.
Vec2 harbourOf(std::span<const Vec2> stops, std::size_t stop) {
    Vec2 sum{0};
    if (stop > 0)
        sum += normalize(stops[stop - 1] - stops[stop]);
    if (stop + 1 < stops.size())
        sum += normalize(stops[stop + 1] - stops[stop]);
    return normalize(sum);
}

bool isClearOfIslands(const Archipelago& isles, Vec2 place, double metres) {
    return std::ranges::all_of(isles.islands, [&](const Island& island) {
        return distance(island.centre(), place) > island.relief.reach() + metres;
    });
}

/// One beside each leg, where there is room: in sight of it, but off the way.
void addIslets(Archipelago& isles, std::span<const Vec2> stops, Random& random) {
    constexpr double isletReach = 66;
    const auto hasRoom = [&](Vec2 place) {
        for (std::size_t leg = 1; leg < stops.size(); ++leg)
            if (distanceBetween(Segment{stops[leg - 1], stops[leg]}, place) < 70)
                return false;
        return isClearOfIslands(isles, place, isletReach);
    };
    for (std::size_t leg = 1; leg < stops.size(); ++leg) {
        for (int attempt = 0; attempt < 40; ++attempt) {
            const Vec2 along = stops[leg] - stops[leg - 1];
            const double share = random.between(0.3, 0.7);
            const Vec2 place =
                stops[leg - 1] + along * share + leftOf(normalize(along)) * random.between(-130, 130);
            if (hasRoom(place)) {
                isles.islands.push_back(makeIslet({place, normalize(along), random.next()}));
                break;
            }
        }
    }
}

/// Up to this many, on the straight way or close by it, and clear of the harbours at its ends.
void addSkerries(Archipelago& isles, const Segment& way, int count, Random& random) {
    constexpr double skerryReach = 24;
    const Vec2 along = way.to - way.from;
    for (int skerry = 0; skerry < count; ++skerry) {
        const double share = (skerry + random.between(0.3, 0.7)) / count;
        const Vec2 place = way.from + along * share + leftOf(normalize(along)) * random.between(-16, 16);
        if (isClearOfIslands(isles, place, skerryReach))
            isles.islands.push_back(makeSkerry({place, normalize(along), random.next()}));
    }
}

/// From the open water off one island's jetty to that off another's.
Segment passageBetween(const Island& from, const Island& to) {
    constexpr double seaRoom = 70;
    const Vec2 way = normalize(to.jetty->end - from.jetty->end);
    return {from.jetty->end + way * seaRoom, to.jetty->end - way * seaRoom};
}

} // namespace

Archipelago::Archipelago(Goal aim, std::uint64_t givenSeed, Weather first, Weather last)
    : goal(aim), seed(givenSeed), fair(first), foul(last), spectrum(foul.wind, seed), swell(spectrum) {}

const Island* Archipelago::islandAt(Vec2 place) const {
    for (const Island& island : islands)
        if (lengthSquared(place - island.centre()) < island.relief.reach() * island.relief.reach())
            return &island;
    return nullptr;
}

Ground Archipelago::groundAt(Vec2 place) const {
    const Island* island = islandAt(place);
    return island ? island->relief.at(place) : Ground{seaBedMetres};
}

Weather Archipelago::weather(double storm) const {
    const auto between = [&](double Weather::* field, double share) {
        return glm::mix(fair.*field, foul.*field, share);
    };
    const double late = std::max(2 * storm - 1, 0.0);
    return {between(&Weather::wind, storm),   between(&Weather::swell, storm), between(&Weather::hour, storm),
            between(&Weather::clouds, storm), between(&Weather::rain, late),   between(&Weather::fog, late)};
}

Vec2 Archipelago::wind(double storm, double seconds) const {
    const double gust =
        (0.05 + 0.1 * storm) * (portable::sin(0.37 * seconds) + 0.5 * portable::sin(0.93 * seconds));
    return turnedBy(spectrum.downwind, 0.08 * portable::sin(0.11 * seconds)) *
           (weather(storm).wind * (1 + gust));
}

Swell Archipelago::swellAt(Vec2 place, double storm) const {
    return swell.scaled(weather(storm).swell * shelterAt(-groundAt(place).height));
}

Archipelago makeArchipelago(std::uint64_t seed, const MazeJudge& judge) {
    Archipelago isles(Archipelago::Goal::lightAll, seed, firstWeather, lastWeather);
    Random random(mixBits(seed + 3));
    const std::vector<Vec2> stops = plotCourse(isles.spectrum.downwind, random);
    // The first climb is the easiest, and the last two are the ones with chasms.
    std::array climbs{Climb::winding, Climb::stairs, Climb::boulders, Climb::planks, Climb::pillars};
    for (const std::size_t pair : {1, 3})
        if (random.below(2) == 0)
            std::swap(climbs[pair], climbs[pair + 1]);

    for (std::size_t light = 0; light < maxLighthouses; ++light)
        isles.islands.push_back(
            makeLighthouseIsland({stops[light + 1], harbourOf(stops, light + 1), random.next()},
                                 climbs[light], static_cast<int>(light), judge));
    isles.lighthouseCount = maxLighthouses;
    const Island& home =
        isles.islands.emplace_back(makeHomeIsland({stops[0], harbourOf(stops, 0), random.next()}));
    isles.start = home.trail.back().place;
    isles.startHeading = home.jetty->outwards();
    addIslets(isles, stops, random);
    for (std::size_t leg = 0; leg < maxLighthouses; ++leg)
        addSkerries(isles,
                    passageBetween(isles.islands[leg == 0 ? maxLighthouses : leg - 1], isles.islands[leg]),
                    1 + static_cast<int>(leg), random);
    for (const Island& island : isles.islands)
        isles.pearls.insert(isles.pearls.end(), island.pearls.begin(), island.pearls.end());
    return isles;
}

Archipelago makeCrossing(const Parameters& destination) {
    const Weather weather{destination.windMetresPerSecond,
                          1,
                          destination.skyHour,
                          destination.clouds,
                          destination.rain,
                          destination.fog};
    Archipelago isles(Archipelago::Goal::reachJetty, destination.seaSeed, weather, weather);
    Random random(mixBits(isles.seed + 4));
    const Vec2 harbour = turnedBy(-isles.spectrum.downwind, random.below(2) == 0 ? 1 : -1);
    const auto climb = static_cast<Climb>(1 + random.below(maxLighthouses));
    const Island& island = isles.islands.emplace_back(
        makeLighthouseIsland({{0, 0}, harbour, random.next()}, climb, 0, [](const Level&) { return true; }));
    isles.lighthouseCount = 1;
    // It takes about as long in any wind, and in a calm it is no more than an oar can do.
    const double metres = std::clamp(25 * weather.wind, 70.0, 240.0);
    isles.startHeading = turnedBy(-harbour, random.between(-0.3, 0.3));
    isles.start = island.jetty->end - isles.startHeading * metres;
    if (metres > 150)
        addSkerries(isles, {isles.start, island.jetty->end - isles.startHeading * 40.0}, 1, random);
    return isles;
}

} // namespace roulis
