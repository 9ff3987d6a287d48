#include "render/open_sea/models/lighthouse_model.h"

#include "core/math/portable.h"
#include "render/open_sea/models/finishes.h"

namespace roulis {
namespace {

constexpr std::array<Vec3, 5> bandColours{
    {{0.62, 0.04, 0.03}, {0.02, 0.16, 0.5}, {0.02, 0.3, 0.2}, {0.025, 0.03, 0.045}, {0.22, 0.05, 0.36}}};
constexpr int towerSides = 20;
constexpr double railingGapMetres = 0.33;

/// The gallery, and the lantern round the lamp.
void addLantern(Solids& solids, const Lighthouse& lighthouse, const Finish& band) {
    constexpr double radius = Lighthouse::towerRadius;
    constexpr int posts = 10;
    const Vec3 deck = lighthouse.tower + Vec3(0, 0, Lighthouse::towerHeight);
    solids.lathe(deck, {{radius, -1.1}, {radius + 0.75, -0.25}, {radius + 0.75, 0}, {0, 0}}, towerSides,
                 finishes::whitewash);
    solids.lathe(deck, {{1.45, 0}, {1.45, 0.5}, {0, 0.5}}, posts, band);
    solids.lathe(deck, {{1.3, 0.5}, {1.3, 2.2}}, posts, finishes::lampGlass);
    solids.lathe(deck, {{0, 2.2}, {1.85, 2.2}, {1.35, 2.9}, {0.55, 3.55}, {0.12, 3.8}}, posts, band);
    solids.lathe(deck, {{0.1, 3.7}, {0.28, 4}, {0.06, 4.3}, {0, 5.2}}, 6, finishes::brass);
    for (int post = 0; post < posts; ++post) {
        const auto round = [&](int number, double out, double up) {
            return deck + Vec3(portable::direction(2 * pi * number / posts) * out, up);
        };
        solids.rod(round(post, 1.32, 0.5), round(post, 1.32, 2.2), 0.06, finishes::iron, 3);
        solids.rod(round(post, radius + 0.65, 0), round(post, radius + 0.65, 0.9), 0.05, finishes::iron, 3);
        solids.rod(round(post, radius + 0.65, 0.9), round(post + 1, radius + 0.65, 0.9), 0.05, finishes::iron,
                   3);
    }
}

Solids towerOf(const Island& island, const Lighthouse& lighthouse, const Finish& band) {
    constexpr double radius = Lighthouse::towerRadius;
    constexpr double plinth = 2.6;
    constexpr int bands = 5;
    Solids solids;
    solids.lathe(lighthouse.tower, {{radius, -2}, {radius, plinth}}, towerSides, finishes::ashlar);
    for (int at = 0; at < bands; ++at) {
        const auto height = [](int joint) {
            return glm::mix(plinth, Lighthouse::towerHeight - 1, static_cast<double>(joint) / bands);
        };
        solids.lathe(lighthouse.tower, {{radius, height(at)}, {radius, height(at + 1)}}, towerSides,
                     at % 2 == 0 ? finishes::whitewash : band);
    }
    addLantern(solids, lighthouse, band);

    const Rotation toMaze = facing(island.centre() - Vec2(lighthouse.tower));
    solids.pose = {lighthouse.tower, toMaze};
    solids.box({radius - 0.2, -0.5, 0}, {radius + 0.015, 0.5, 1.9}, finishes::log);
    for (int window = 0; window < 9; ++window) {
        const int storey = window / 3;
        solids.pose.rotation = toMaze * facing(portable::direction(2 * pi * window / 3));
        const double sill = 3.2 + 4.5 * storey;
        solids.box({radius - 0.2, -0.28, sill}, {radius + 0.02, 0.28, sill + 0.95},
                   {finishes::lampGlass.colour, Grain::none, 1});
    }
    return solids;
}

/// A hearth that is all but flush with the floor, since a marble rolls on to it.
Solids brazierAt(Vec3 place) {
    Solids solids;
    solids.lathe(place, {{0.42, 0}, {0.39, 0.05}, {0.31, 0.05}, {0.29, 0.02}}, 16, finishes::brass);
    solids.lathe(place, {{0.29, 0.02}, {0, 0.035}}, 16, {{0.05, 0.035, 0.03}, Grain::rock, 0.9});
    return solids;
}

std::array<Vec3, 2> endsOf(const Prism& wall, double height) {
    const Vec3 along = wall.pose.rotation * Vec3(wall.halfSize.x, 0, 0);
    const Vec3 middle(Vec2(wall.pose.position), height);
    return {middle - along, middle + along};
}

void addRailing(Solids& solids, const Prism& wall, double floor) {
    const auto [from, to] = endsOf(wall, floor + Lighthouse::wallHeight);
    const Vec3 up(0, 0, Lighthouse::rampartHeight - Lighthouse::wallHeight - 0.03);
    const int bars = std::max(static_cast<int>(std::round(distance(from, to) / railingGapMetres)), 1);
    for (int bar = 0; bar < bars; ++bar) {
        const Vec3 foot = glm::mix(from, to, (bar + 0.5) / bars);
        solids.rod(foot, foot + up, 0.016, finishes::iron, 3);
    }
    solids.rod(from + up, to + up, 0.03, finishes::brass.times(0.7), 4);
}

void addGate(Solids& solids, const Lighthouse& lighthouse, const Finish& band) {
    constexpr double springing = Lighthouse::rampartHeight + 0.1;
    constexpr int voussoirs = 8;
    const double floor = lighthouse.tower.z;
    const Segment& gate = lighthouse.gate;
    for (const Vec2 post : {gate.from, gate.to}) {
        solids.lathe({post, floor}, {{0.085, 0}, {0.085, springing}}, 8, finishes::whitewash);
        solids.lathe({post, floor + springing}, {{0.05, -0.1}, {0.17, 0.05}, {0.17, 0.25}, {0, 0.42}}, 6,
                     {finishes::brass.colour, Grain::none, 1});
    }
    const auto onArch = [&](int joint) {
        const Vec2 turn = portable::direction(pi * joint / voussoirs);
        return Vec3(glm::mix(gate.middle(), gate.to, turn.x),
                    floor + glm::mix(springing, LighthouseModel::gateHeight - 0.1, turn.y));
    };
    for (int stone = 0; stone < voussoirs; ++stone)
        solids.rod(onArch(stone), onArch(stone + 1), 0.075, stone % 2 == 0 ? band : finishes::whitewash);

    // Chevrons on the ground point the way in.
    const Vec2 inwards = normalize(gate.middle() - lighthouse.route[1]);
    solids.pose = {{gate.middle(), floor + 0.012}, facing(inwards)};
    for (const double tip : {-0.1, -0.6, -1.1})
        for (const double side : {-1, 1}) {
            std::array<Vec3, 4> arm{
                {{tip, 0, 0}, {tip - 0.3, 0.36 * side, 0}, {tip - 0.5, 0.36 * side, 0}, {tip - 0.2, 0, 0}}};
            if (side < 0)
                std::ranges::reverse(arm);
            solids.face(arm, band);
        }
    solids.pose = {};
}

void addWallShade(Triangles& shade, const Prism& wall, double floor) {
    constexpr double width = 0.3;
    const auto [from, to] = endsOf(wall, floor + 0.008);
    const Vec3 along = normalize(to - from) * width;
    const Vec3 aside(leftOf(along), 0);
    for (const double side : {-1, 0, 1})
        for (const auto& [point, dark] :
             {std::pair(from - along * 0.8, 0), {from, 1}, {to, 1}, {to + along * 0.8, 0}})
            shade.vertex({{point + aside * side, side == 0 ? dark : 0}});
    shade.closeSheet(4, 3);
}

} // namespace

LighthouseModel::LighthouseModel(const Island& island, std::size_t number) {
    const Lighthouse& lighthouse = island.lighthouse.value();
    const Finish band{bandColours[number % bandColours.size()], Grain::plaster};
    const double floor = lighthouse.tower.z;
    tower = towerOf(island, lighthouse, band);
    brazier = brazierAt(lighthouse.brazier);
    for (const Fixture& fixture : island.fixtures) {
        if (!fixture.sinks())
            continue;
        const bool outer = fixture.kind == Fixture::Kind::rampart;
        // The tops have no grain, so that where two overlap they look the same.
        (outer ? rampart : walls)
            .prism(between(fixture.prism, floor - 0.05, floor + Lighthouse::wallHeight),
                   {finishes::whitewash.colour * 0.85, Grain::masonry}, {band.colour});
        addWallShade(wallShade, fixture.prism, floor);
        if (outer)
            addRailing(rampart, fixture.prism, floor);
    }
    addGate(rampart, lighthouse, band);
}

} // namespace roulis
