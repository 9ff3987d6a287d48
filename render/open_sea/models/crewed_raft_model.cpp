#include "render/open_sea/models/crewed_raft_model.h"

#include "core/math/portable.h"
#include "render/open_sea/models/finishes.h"

namespace roulis {
namespace {

constexpr Finish ownersPaint{Vec3(0.9), Grain::plaster, 0, true};
constexpr double deckMetres = 0.12;

/// They fill the hull's box, under the deck.
void addLogs(Solids& solids) {
    constexpr Vec3 half = crewedHull.halfSize;
    constexpr int logs = 6;
    constexpr double radius = half.x / logs;
    for (int at = 0; at < logs; ++at) {
        const Vec3 middle(-half.x + radius * (2 * at + 1), 0, radius - half.z);
        const Finish bark = finishes::log.times(at % 2 == 0 ? 1.25 : 0.95);
        const Finish sawn{finishes::deal.colour * 1.1};
        solids.lathe(middle, {{radius, -half.y}, {radius, half.y}}, 10, bark, {0, 1, 0});
        solids.lathe(middle, {{0, -half.y}, {radius, -half.y}}, 10, sawn, {0, 1, 0});
        solids.lathe(middle, {{radius, half.y}, {0, half.y}}, 10, sawn, {0, 1, 0});
        if (at == 0 || at == logs - 1)
            for (const double along : {-0.78, 0.0, 0.78})
                solids.lathe(
                    middle,
                    {{radius + 0.015, along * half.y - 0.09}, {radius + 0.015, along * half.y + 0.09}}, 10,
                    finishes::rope, {0, 1, 0});
    }
}

/// A brass rim round a dark dish, with the spokes of a wheel laid into the deck.
void addHelmCup(Solids& solids) {
    constexpr double radius = helmCupRadius;
    constexpr int spokes = 8;
    solids.lathe(helmCup,
                 {{radius + 0.09, 0}, {radius + 0.06, 0.045}, {radius, 0.045}, {radius - 0.05, 0.01}}, 20,
                 finishes::brass);
    solids.lathe(helmCup, {{radius - 0.05, 0.01}, {0, 0.008}}, 20, ownersPaint.times(0.25));
    for (int spoke = 0; spoke < spokes; ++spoke) {
        const double radians = 2 * pi * (spoke + 0.5) / spokes;
        solids.lathe(helmCup, {{0.025, radius}, {0.05, radius + 0.25}, {0, radius + 0.32}}, 4,
                     finishes::brass, {std::cos(radians), std::sin(radians), 0});
    }
}

} // namespace

CrewedRaftModel::CrewedRaftModel() {
    const std::array<Prism, 6>& parts = crewedRaftParts();
    const double under = crewedHull.deckHeight - deckMetres;
    hull.prism(between(parts[0], under, crewedHull.deckHeight), finishes::log, finishes::deal);
    for (const Prism& rail : std::span(parts).subspan(2))
        hull.prism(between(rail, crewedHull.deckHeight - 0.02, rail.top()), finishes::whitewash,
                   {ownersPaint.colour, Grain::none, 0, true});
    addLogs(hull);
    addHelmCup(hull);
    constexpr double mast = crewedHull.mastRadius;
    hull.lathe(crewedHull.mastFoot,
               {{mast, 0}, {mast, 2}, {mast * 0.6, crewedHull.mastHeight}, {0, crewedHull.mastHeight}}, 8,
               finishes::log.times(1.5));
    hull.lathe(crewedHull.mastFoot, {{mast + 0.015, 0}, {mast + 0.015, 0.3}, {mast, 0.32}}, 8,
               finishes::rope);
    hull.rod(masthead, masthead + Vec3(0, 0, 0.45), 0.015, finishes::iron, 3);
    hull.lathe(lantern, {{0, -0.14}, {0.09, -0.12}, {0.11, 0.1}}, 6, {{0.6, 0.5, 0.3}, Grain::none, 2});
    hull.lathe(lantern, {{0, 0.1}, {0.14, 0.1}, {0, 0.24}}, 6, finishes::iron);

    const Vec3 aft(0, -1, 0);
    boom.lathe({}, {{0.06, 0}, {0.05, boomMetres + 0.1}, {0, boomMetres + 0.1}}, 6, finishes::log.times(1.5),
               aft);
    furled.lathe(
        {0, 0, 0.09},
        {{0, 0.12}, {0.15, 0.35}, {0.12, 1.2}, {0.14, 1.9}, {0.08, boomMetres - 0.2}, {0, boomMetres}}, 7,
        ownersPaint, aft);

    rudder.lathe({}, {{0.06, -0.7}, {0.06, 0.85}, {0, 0.88}}, 6, finishes::log.times(1.5));
    rudder.box({-0.035, -0.85, -0.7}, {0.035, 0, 0.3}, finishes::deal.times(0.8));
    rudder.box({-0.04, -0.86, 0.3}, {0.04, 0, 0.4}, ownersPaint);
}

} // namespace roulis
