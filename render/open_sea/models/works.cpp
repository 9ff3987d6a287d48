#include "render/open_sea/models/works.h"

#include "render/open_sea/models/finishes.h"

namespace roulis {
namespace {

constexpr double capstoneMetres = 0.14;
constexpr double pileRadius = 0.17;
constexpr double pileSpacingMetres = 2.2;

/// It is solid down to the bed, so there is boarding behind the piles.
void addJetty(Solids& solids, const Prism& prism) {
    const double under = prism.top() - 0.16;
    solids.prism(between(prism, under, prism.top()), finishes::driftwood.times(0.8), finishes::driftwood,
                 true);
    Prism boarding = between(prism, -2.5, under);
    boarding.halfSize -= Vec3(pileRadius, pileRadius, 0);
    solids.prism(boarding, finishes::log.times(0.45), finishes::log);

    const Vec2 inner = Vec2(prism.halfSize) - pileRadius + 0.02;
    const int bays = static_cast<int>(2 * inner.x / pileSpacingMetres) + 1;
    for (int bay = 0; bay <= bays; ++bay)
        for (const double side : {-1, 1}) {
            const Vec3 foot(Vec2(prism.pose.apply({inner * Vec2(2.0 * bay / bays - 1, side), 0})), 0);
            const double top = prism.top() + 0.012;
            solids.lathe(foot, {{pileRadius, -2.5}, {pileRadius, 0.2}}, 7, {{0.05, 0.07, 0.035}});
            solids.lathe(foot, {{pileRadius, 0.2}, {pileRadius, top}, {0, top}}, 7, finishes::log);
        }
}

/// Masonry under a pale cap, whose edge shows where to hop.
void addStonework(Solids& solids, const Prism& prism) {
    const double under = prism.top() - capstoneMetres;
    solids.prism(between(prism, prism.pose.position.z - prism.halfSize.z, under),
                 finishes::ashlar.times(0.72), finishes::ashlar);
    solids.prism(between(prism, under, prism.top()), finishes::whitewash, finishes::paleStone);
    Prism inlay = between(prism, prism.top(), prism.top() + 0.006);
    if (prism.roundness > 0)
        inlay.roundness -= 0.25;
    else
        inlay.halfSize -= Vec3(0.25, 0.25, 0);
    const Finish tiles{{0.5, 0.24, 0.12}, Grain::masonry};
    solids.prism(inlay, tiles, tiles, true);
}

/// Beside the trail, on the side of the island's centre.
Vec3 besideHaven(const Island& island, Vec3 haven) {
    const auto nearest = std::ranges::min_element(
        island.trail, {}, [&](const TrailPoint& point) { return distance(point.place, haven); });
    const auto from = std::min(nearest, island.trail.end() - 2);
    Vec2 aside = leftOf(normalize(Vec2(from[1].place - from->place)));
    aside *= dot(aside, island.centre() - Vec2(haven)) < 0 ? -1 : 1;
    if (haven == island.havens.front())
        return haven + Vec3(aside * (Jetty::halfWidth + 0.03), -0.3);
    const Vec2 place = Vec2(haven) + aside * 2.7;
    return {place, island.relief.height(place) - 0.1};
}

} // namespace

std::vector<Flagstaff> flagstaffsOf(const Island& island) {
    std::vector<Flagstaff> staffs;
    for (const Vec3& haven : island.havens)
        staffs.push_back({besideHaven(island, haven), 2.6, haven});
    if (island.jetty)
        for (const double side : {-1, 1}) {
            const Vec2 outwards = island.jetty->outwards();
            staffs.push_back(
                {{island.jetty->end + outwards * 0.04 + leftOf(outwards) * (side * Jetty::halfWidth), 0},
                 6.5});
        }
    return staffs;
}

Solids worksOf(const Island& island) {
    Solids solids;
    int planks = 0;
    for (const auto& [kind, prism] : island.fixtures) {
        switch (kind) {
        case Fixture::Kind::jetty:
            addJetty(solids, prism);
            break;
        case Fixture::Kind::slab:
        case Fixture::Kind::pillar:
            addStonework(solids, prism);
            break;
        case Fixture::Kind::boulder:
            solids.prism(prism, finishes::granite, finishes::granite);
            break;
        case Fixture::Kind::plank:
            // Their ends overlap, so they are not drawn at quite one height.
            solids.prism(between(prism, prism.pose.position.z - prism.halfSize.z,
                                 prism.top() + 0.01 + 0.005 * (++planks % 2)),
                         finishes::log, finishes::deal);
            break;
        case Fixture::Kind::tower:
        case Fixture::Kind::wall:
        case Fixture::Kind::rampart:
            break;
        }
    }
    for (const Flagstaff& staff : flagstaffsOf(island)) {
        const double radius = 0.008 * staff.height;
        solids.rod(staff.foot, staff.top(), radius, finishes::rope, 4);
        solids.lathe(staff.top(), {{0, 0}, {radius * 3, radius * 3}, {0, radius * 8}}, 5,
                     {finishes::brass.colour, Grain::none, 1.5});
    }
    return solids;
}

} // namespace roulis
