#include "core/game/isles/island_maker.h"
#include "core/game/isles/climbs.h"
#include "core/game/isles/landform.h"
#include "core/math/portable.h"

#include <algorithm>
#include <cmath>

namespace roulis {

namespace {

/// Of the banks that are cut and filled beside a trail.
constexpr double bankSlope = 1.7;
constexpr double jettyMetresOverWater = 19;

/// A pace, where it lies on the island. Its height is then above the sea.
struct LaidPace : Pace {
    Vec2 place{0};
    Vec2 seawards{0};
};

double bearingOf(Vec2 direction) {
    return portable::atan2(direction.y, direction.x);
}

/// Hills on the beach, each with a pearl, and then rocks off the shore. They keep away from the harbour.
void addKnolls(Landform& land, Vec2 harbour, int hills, int rocks, Random& random) {
    for (int knoll = 0; knoll < hills + rocks; ++knoll) {
        const bool hill = knoll < hills;
        const double share = hill ? (knoll + random.between(0.2, 0.8)) / hills : random.unit();
        const double radians = bearingOf(harbour) + glm::mix(1.5, 2 * pi - 1.5, share);
        const double beach = land.beach.at(radians);
        const double radius = hill ? random.between(12, 15) : random.between(5.5, 9);
        const double out = land.radiusAt(radians, cragFootHeight) +
                           (hill ? std::max(0.7 * beach, 14.0) : beach + radius + random.between(2, 9));
        const double height = hill ? random.between(2.6, 3.6) : radius * random.between(0.6, 1.2);
        land.knolls.push_back({land.centre + portable::direction(radians) * out, radius, height});
    }
}

Island wildIsland(const Landform& land, Climb climb) {
    Island island{climb, land.relief()};
    const int reach = island.relief.reach();
    for (int y = -reach; y <= reach; ++y)
        for (int x = -reach; x <= reach; ++x)
            if (island.relief.node({x, y}).height > 0)
                island.shoreRadius = std::max(island.shoreRadius, length(Vec2(x, y)) + 1);
    return island;
}

void addPearlOnGround(Island& island, Vec2 place) {
    island.pearls.emplace_back(place, island.relief.height(place) + roamerRadius + 0.1);
}

/// Returns the trail along it, from its end to its root.
std::vector<TrailPoint> buildJetty(Island& island, Vec2 outwards) {
    const auto firstBelow = [&](double height) {
        Vec2 place = island.centre();
        while (island.relief.height(place) > height)
            place += outwards * 0.25;
        return place;
    };
    const Jetty jetty{firstBelow(Jetty::top + 0.12), firstBelow(0) + outwards * jettyMetresOverWater};
    island.jetty = jetty;
    island.fixtures.push_back({Fixture::Kind::jetty, prismAlong(jetty.root, jetty.end, Jetty::halfWidth,
                                                                seaBedMetres, Jetty::top)});
    island.havens.emplace_back(jetty.end - outwards * 7.0, Jetty::top);
    std::vector<TrailPoint> trail;
    for (int pace = 2; pace * paceMetres < distance(jetty.root, jetty.end); ++pace)
        trail.push_back({{jetty.end - outwards * (pace * paceMetres), Jetty::top}, 4.5});
    return trail;
}

/// Over the ground as it is, up to but not including `to`.
void layStraight(std::vector<LaidPace>& paces, Vec3 from, Vec3 to) {
    const int count = static_cast<int>(distance(Vec2(from), Vec2(to)) / paceMetres);
    for (int at = 0; at < count; ++at) {
        const Vec3 point = glm::mix(from, to, static_cast<double>(at) / count);
        paces.push_back({{.height = point.z, .speed = 4}, point});
    }
}

/// Winds the plan round the crag, at about the radius where the crag has its height.
std::vector<LaidPace> windRound(const Landform& land, std::span<const Pace> plan, double radians,
                                double hand) {
    const auto placeAt = [&](double bearing, std::size_t at) {
        const double share = static_cast<double>(at) / static_cast<double>(plan.size());
        return portable::direction(bearing) *
               (land.radiusAt(bearing, glm::mix(cragFootHeight, land.height, share)) + 1);
    };
    std::vector<LaidPace> paces;
    for (std::size_t at = 0; at < plan.size(); ++at) {
        constexpr double probe = 0.02;
        const Vec2 place = placeAt(radians, at);
        const Vec2 onwards = placeAt(radians + hand * probe, at + 1) - place;
        const Vec2 seawards = leftOf(normalize(onwards)) * -hand;
        paces.push_back({plan[at], land.centre + place + seawards * plan[at].sway, seawards});
        paces.back().height += cragFootHeight;
        radians += hand * probe * paceMetres / length(onwards);
    }
    return paces;
}

void roundCorner(std::vector<LaidPace>& paces, std::size_t corner) {
    constexpr std::size_t reach = 6;
    for (int round = 0; round < 10; ++round)
        for (std::size_t at = std::max(corner, reach + 1) - reach;
             at < corner + reach && at + 1 < paces.size(); ++at)
            paces[at].place = (paces[at - 1].place + paces[at].place * 2.0 + paces[at + 1].place) / 4.0;
}

/// Each node follows the pace that is nearest to it: it is level with the trail, or on a bank beside it.
void cutTrail(Relief& relief, std::span<const LaidPace> paces) {
    constexpr int reach = 12;
    std::vector<std::pair<double, const LaidPace*>> nearest(relief.nodeCount(), {reach, nullptr});
    for (const LaidPace& pace : paces) {
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const glm::ivec2 node = relief.nearestNode(pace.place) + glm::ivec2(x, y);
                auto& best = nearest[relief.numberOf(node)];
                if (const double metres = distance(relief.placeOf(node), pace.place); metres < best.first)
                    best = {metres, &pace};
            }
        }
    }
    for (int y = -relief.reach(); y <= relief.reach(); ++y) {
        for (int x = -relief.reach(); x <= relief.reach(); ++x) {
            const auto [metres, pace] = nearest[relief.numberOf({x, y})];
            if (!pace)
                continue;
            const double aside = dot(relief.placeOf({x, y}) - pace->place, pace->seawards);
            const double level = pace->height - pace->chasm +
                                 pace->bank * std::clamp(aside, -pace->halfWidth, pace->halfWidth);
            const double slack = bankSlope * std::max(metres - pace->halfWidth, 0.0);
            Relief::Node& node = relief.node({x, y});
            node.height = static_cast<float>(std::clamp<double>(node.height, level - slack, level + slack));
            if (pace->chasm < 1)
                node.path =
                    static_cast<float>(1 - glm::smoothstep(pace->halfWidth - 1.3, pace->halfWidth, metres));
        }
    }
}

void levelTop(Relief& relief, double radius, double height) {
    const int reach = static_cast<int>(radius) + 1;
    for (int y = -reach; y <= reach; ++y)
        for (int x = -reach; x <= reach; ++x)
            if (length(Vec2(x, y)) < radius)
                relief.node({x, y}) = {static_cast<float>(height), 1};
}

Prism prismOf(const Work& work, std::span<const LaidPace> climb) {
    const LaidPace& first = climb[work.from];
    const Vec2 from = first.place + first.seawards * work.aside;
    const Vec2 to = climb[work.to].place;
    // A hair above the ground that it meets, so that the two are not drawn in one place.
    const double top = work.height + cragFootHeight + 0.012;
    if (work.kind == Fixture::Kind::boulder)
        return {{{from, top + 0.35 * work.halfWidth}, facing(first.seawards)}, {}, 0, work.halfWidth};
    if (work.kind == Fixture::Kind::plank)
        return prismAlong(from, to, 0, top - 0.16, top, work.halfWidth);
    if (work.kind == Fixture::Kind::pillar)
        return prismAlong(from, from, 0, top - 7, top, work.halfWidth);
    return prismAlong(from, to, work.halfWidth, top - 6, top);
}

/// What stands by the trail, and the line to take along it.
void furnishTrail(Island& island, std::span<const LaidPace> paces) {
    for (const LaidPace& pace : paces) {
        island.trail.push_back(
            {{pace.place + pace.seawards * pace.weave, pace.height}, pace.speed, pace.hop});
        if (pace.haven)
            island.havens.emplace_back(pace.place, pace.height);
        if (!pace.spur)
            continue;
        const Vec2 tip = pace.place + pace.seawards * 7.5;
        const double top = pace.height + 0.02;
        island.fixtures.push_back({Fixture::Kind::plank, prismAlong(pace.place + pace.seawards * 1.7, tip, 0,
                                                                    top - 0.16, top, 0.45)});
        island.pearls.emplace_back(tip, top + roamerRadius);
    }
}

} // namespace

Island makeLighthouseIsland(const IslandSite& site, Climb climb, int rank, const MazeJudge& judge) {
    constexpr int hills = 2;
    Random random(site.seed);
    const GatedMaze maze = drawLighthouseMaze(rank, random, judge);
    const ClimbPlan plan = planClimb(climb, random);
    const double topRadius = maze.radius + 8.5;
    const double widestTop = topRadius + random.between(4, 9);
    const double widestBeach = random.between(22, 46);
    // Rounded as the ground is stored, so that the maze's floor is exactly the ground.
    Landform land{site.centre, static_cast<float>(cragFootHeight + plan.paces.back().height), 1.15,
                  Lobes(topRadius, widestTop, random), Lobes(13, widestBeach, random)};
    addKnolls(land, site.harbour, hills, 1 + static_cast<int>(random.below(5)), random);
    Island island = wildIsland(land, climb);
    island.trail = buildJetty(island, site.harbour);

    const std::vector<LaidPace> ascent =
        windRound(land, plan.paces, bearingOf(site.harbour), random.below(2) == 0 ? 1 : -1);
    raiseLighthouse(island, maze, land.height, normalize(ascent.back().place - site.centre));
    const Vec3 forecourt(island.lighthouse->route.front(), land.height);
    std::vector<LaidPace> paces;
    layStraight(paces, {island.jetty->root, Jetty::top}, {ascent.front().place, cragFootHeight});
    const std::size_t foot = paces.size();
    paces.insert(paces.end(), ascent.begin(), ascent.end() - 1);
    layStraight(paces, {ascent.back().place, land.height}, forecourt);
    roundCorner(paces, foot);
    roundCorner(paces, foot + ascent.size() - 1);

    cutTrail(island.relief, paces);
    levelTop(island.relief, maze.radius + 2.5, land.height);
    furnishTrail(island, paces);
    island.havens.push_back(forecourt);
    for (const Work& work : plan.works)
        island.fixtures.push_back({work.kind, prismOf(work, ascent)});
    for (int hill = 0; hill < hills; ++hill)
        addPearlOnGround(island, land.knolls[hill].place);
    return island;
}

Island makeHomeIsland(const IslandSite& site) {
    Random random(site.seed);
    Landform land{site.centre, 5.5, 0.28, Lobes(2, 6, random), Lobes(13, 26, random)};
    addKnolls(land, site.harbour, 1, 3, random);
    Island island = wildIsland(land, Climb::none);
    island.trail = buildJetty(island, site.harbour);
    const Vec2 start =
        site.centre + site.harbour * (land.radiusAt(bearingOf(site.harbour), cragFootHeight) + 1);
    std::vector<LaidPace> paces;
    layStraight(paces, {island.jetty->root, Jetty::top}, {start, island.relief.height(start)});
    cutTrail(island.relief, paces);
    furnishTrail(island, paces);
    addPearlOnGround(island, site.centre);
    addPearlOnGround(island, land.knolls.front().place);
    return island;
}

Island makeSkerry(const IslandSite& site) {
    Random random(site.seed);
    const double height = random.between(4, 10);
    return wildIsland({site.centre, height, 1.9, Lobes(0.3, 2.5, random), Lobes(1.2, 2.4, random), 0.9},
                      Climb::none);
}

Island makeIslet(const IslandSite& site) {
    Random random(site.seed);
    Landform land{site.centre, 2.6, 0.25, Lobes(0.5, 3, random), Lobes(5, 13, random)};
    addKnolls(land, site.harbour, 0, 1, random);
    Island island = wildIsland(land, Climb::none);
    addPearlOnGround(island, site.centre);
    return island;
}

} // namespace roulis
