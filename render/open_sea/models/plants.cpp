#include "render/open_sea/models/plants.h"

#include "core/math/portable.h"
#include "core/math/random.h"
#include "render/open_sea/ground/cover.h"

#include <bit>

namespace roulis {
namespace {

constexpr double goldenRadians = 2.39996;
constexpr Vec3 skywards{0, 0, 1};
constexpr Vec3 darkLeaf{0.025, 0.12, 0.02};
constexpr Vec3 lightLeaf{0.17, 0.36, 0.04};
constexpr std::array<Vec3, 4> petalColours{
    {{0.9, 0.08, 0.16}, {0.95, 0.7, 0.06}, {0.9, 0.86, 0.8}, {0.75, 0.2, 0.7}}};

std::uint64_t seedAt(Vec2 place) {
    return mixBits(std::bit_cast<std::uint64_t>(place.x) ^ mixBits(std::bit_cast<std::uint64_t>(place.y)));
}

bool isClearOfWorks(const Island& island, Vec2 place, double metres) {
    return std::ranges::all_of(island.fixtures, [&](const Fixture& fixture) {
        const double reach = fixture.prism.reach() + metres;
        return lengthSquared(place - Vec2(fixture.prism.pose.position)) > reach * reach ||
               gapInPlan(fixture.prism, place).metres > metres;
    });
}

double metresFromTrail(const Island& island, Vec2 place) {
    double squared = infinity;
    for (const TrailPoint& point : island.trail)
        squared = std::min(squared, lengthSquared(Vec2(point.place) - place));
    return std::sqrt(squared);
}

/// On grass, where it hides neither the way nor a pearl.
bool suitsGreatFern(const Island& island, Vec2 place, const Ground& ground) {
    const double cover = coverAt(place, ground);
    return cover > grassFrom && cover < rockFrom && metresFromTrail(island, place) > 5.5 &&
           (!island.lighthouse || distance(place, island.centre()) > island.lighthouse->radius + 5.5) &&
           std::ranges::none_of(island.pearls,
                                [&](Vec3 pearl) { return distance(Vec2(pearl), place) < 3.5; });
}

/// A leaf that rises from its root, and then droops.
struct Frond {
    Vec3 root;
    Vec2 reach;
    double rise;
    double droop;
    double width;
    Vec3 colour;
    Vec2 sway; ///< At the root and at the tip.

    Vec3 at(double share) const { return root + Vec3(reach * share, (rise - droop * share) * share); }
};

/// With no pairs of leaflets it is one blade.
void addFrond(Solids& solids, const Frond& frond, int pairs) {
    const Vec3 aside(leftOf(normalize(frond.reach)), 0);
    const auto add = [&](double share, double out, double side) {
        const Vec3 normal =
            normalize(skywards + aside * (0.55 * side) + Vec3(normalize(frond.reach), 0) * (share - 0.3));
        solids.vertex(frond.at(share) + (aside * side - skywards * 0.45) * (out * frond.width), normal,
                      {frond.colour * (0.6 + 0.5 * share + 0.25 * out)}, {},
                      glm::mix(frond.sway.x, frond.sway.y, share * share));
    };
    if (pairs == 0) {
        for (const Vec3 corner : {Vec3(0.5, 0.6, -1), Vec3(1, 0, 0), Vec3(0.5, 0.6, 1), Vec3(0, 0, 0)})
            add(corner.x, corner.y, corner.z);
        solids.closeFan(4);
    }
    for (int pair = 0; pair < pairs; ++pair)
        for (const double side : {-1, 1}) {
            const double share = static_cast<double>(pair) / pairs;
            add(share, 0, side);
            add(share + 1.3 / pairs, std::sin(0.5 + 2.4 * share), side);
            add(share + 1.0 / pairs, 0, side);
            solids.closeFan(3);
        }
}

void addPalm(Solids& solids, const Plant& plant, bool near) {
    Random random(plant.seed);
    const double height = random.between(4.2, 7);
    const Vec2 lean =
        (plant.downhill * random.between(0.1, 0.35) + leftOf(plant.downhill) * random.between(-0.2, 0.2)) *
        height;
    const auto spine = [&](double share) {
        return plant.root + Vec3(lean * share * (2 - share), height * share - 0.4);
    };
    const int sides = near ? 5 : 3;
    const int joints = near ? 6 : 2;
    for (int joint = 0; joint <= joints; ++joint)
        for (int side = 0; side <= sides; ++side) {
            const double share = static_cast<double>(joint) / joints;
            const Vec3 out(portable::direction(2 * pi * side / sides), 0);
            solids.vertex(spine(share) + out * (0.2 - 0.09 * share), out,
                          {Vec3(0.3, 0.2, 0.11) * (1 + 0.3 * (joint % 2))}, {}, share * share);
        }
    solids.closeSheet(sides + 1, joints + 1);

    const double turn = random.between(0, 2 * pi);
    for (int leaf = 0; leaf < (near ? 12 : 8); ++leaf) {
        const double age = (leaf % 4) / 3.0;
        const double length = random.between(2.3, 3.1);
        addFrond(solids,
                 {spine(1),
                  portable::direction(turn + leaf * goldenRadians) * (length * (0.75 + 0.25 * age)),
                  length * (1.15 - 0.85 * age),
                  length * 0.8,
                  near ? 0.62 : 0.75,
                  mix(lightLeaf, darkLeaf, age * 0.7),
                  {1, 2.6}},
                 near ? 7 : 0);
    }
}

void addShrub(Solids& solids, const Plant& plant, bool near) {
    Random random(plant.seed);
    const double radius = random.between(0.7, 1.3);
    const Vec3 colour = mix(darkLeaf, lightLeaf, random.between(0.15, 0.75));
    const Vec3 middle = plant.root + Vec3(plant.downhill * 0.2, 0);
    const int sides = near ? 7 : 5;
    const std::vector<double> latitudes =
        near ? std::vector{-0.9, 0.1, 0.85, pi / 2} : std::vector{-0.7, 0.5, pi / 2};
    for (const double latitude : latitudes)
        for (int side = 0; side <= sides; ++side) {
            const Vec3 out(portable::direction(2 * pi * (side % sides) / sides + latitude) *
                               std::cos(latitude),
                           std::sin(latitude));
            const double lump = 0.85 + 0.2 * mottleAt(Vec2(middle + out * 3.0));
            solids.vertex(middle + out * Vec3(1, 1, 0.8) * (radius * lump * (near ? 0.75 : 1)), out,
                          {colour * (0.8 + 0.35 * out.z)}, {}, 0.15);
        }
    solids.closeSheet(sides + 1, latitudes.size());
    for (int leaf = 0; leaf < (near ? 26 : 0); ++leaf) {
        const double up = (leaf + 0.5) / 26;
        const Vec2 out = portable::direction(leaf * goldenRadians) * std::sqrt(1 - up * up);
        addFrond(solids,
                 {middle + Vec3(out, up * 0.8) * (radius * 0.6),
                  out * (radius * 0.85),
                  radius * (0.4 + 0.6 * up),
                  radius * 0.5,
                  radius * 0.3,
                  colour * random.between(1, 1.7),
                  {0.15, 0.7}},
                 0);
    }
}

/// A great fern, with no stem. Some are in flower.
void addGreatFern(Solids& solids, const Plant& plant, bool near) {
    Random random(plant.seed);
    const double size = random.between(0.9, 1.5);
    const double turn = random.between(0, 2 * pi);
    const Vec3 bloom = petalColours[random.below(2)];
    const bool flowers = random.below(2) == 0;
    const int leaves = near ? 11 : 6;
    for (int leaf = 0; leaf < leaves; ++leaf) {
        const double youth = static_cast<double>(leaf) / leaves;
        const Vec2 out = portable::direction(turn + leaf * goldenRadians) * size;
        addFrond(solids,
                 {plant.root,
                  out * (1.15 - 0.6 * youth),
                  size * (1.2 + 0.8 * youth),
                  size * 1.05,
                  size * (near ? 0.22 : 0.4),
                  mix(darkLeaf, lightLeaf * 1.2, 0.45 + 0.55 * youth),
                  {0.1, size}},
                 near ? 5 : 0);
        if (flowers && leaf % 3 == 0)
            addFrond(solids,
                     {plant.root + Vec3(0, 0, 0.3),
                      out * 0.35,
                      size * 1.2,
                      size * 0.25,
                      size * 0.14,
                      bloom,
                      {0.2, size}},
                     near ? 4 : 0);
    }
}

void addTuft(Solids& solids, Vec3 root, Vec3 colour, double height, Random& random) {
    constexpr int blades = 5;
    for (int blade = 0; blade < blades; ++blade) {
        const Vec2 out = portable::direction(random.between(0, 2 * pi));
        const double tall = height * random.between(0.6, 1);
        const Vec3 foot = root + Vec3(out * 0.06, -0.03);
        for (const double side : {-0.035, 0.035})
            solids.vertex(foot + Vec3(leftOf(out) * side, 0), skywards, {colour * 0.4});
        solids.vertex(foot + Vec3(out * (tall * 0.55), tall), skywards, {colour * 1.9}, {}, tall);
        solids.closeFan(3);
    }
}

void addFlowers(Solids& solids, Vec3 root, Vec3 colour, Random& random) {
    for (int flower = 0; flower < 3; ++flower) {
        const double tall = random.between(0.16, 0.3);
        const Vec3 head =
            root + Vec3(portable::direction(flower * goldenRadians) * random.between(0.05, 0.2), tall);
        const Vec2 lean = portable::direction(random.between(0, 2 * pi));
        for (int petal = 0; petal < 5; ++petal) {
            const Vec2 out = portable::direction(petal * 2 * pi / 5);
            solids.vertex(head + Vec3(out, dot(out, lean) * 0.7) * 0.05, skywards, {colour}, {}, tall);
        }
        solids.closeFan(5);
    }
}

/// It lies flat on the sand.
void addStarfish(Solids& solids, Vec2 place, const Ground& ground, Random& random) {
    constexpr int points = 10;
    const Finish skin{mix(Vec3(0.8, 0.1, 0.03), Vec3(0.95, 0.8, 0.7), random.below(2) * 0.9)};
    const double turn = random.between(0, 2 * pi);
    const double size = random.between(0.1, 0.2);
    solids.vertex({place, ground.height + 0.04}, skywards, skin);
    for (int point = 0; point <= points; ++point) {
        const Vec2 out =
            portable::direction(turn + 2 * pi * point / points) * (point % 2 == 0 ? size : size * 0.38);
        solids.vertex({place + out, ground.height + dot(ground.slope, out) + 0.015}, skywards,
                      skin.times(0.75));
    }
    solids.closeFan(points + 2);
}

void addFern(Solids& solids, Vec3 root, Random& random) {
    const double size = random.between(0.55, 1.15);
    const double turn = random.between(0, 2 * pi);
    for (int leaf = 0; leaf < 7; ++leaf)
        addFrond(solids,
                 {root,
                  portable::direction(turn + leaf * goldenRadians) * size,
                  size * (1.2 + 0.13 * leaf),
                  size * 1.1,
                  size * 0.2,
                  mix(darkLeaf, lightLeaf, random.between(0.5, 1)),
                  {0, size}},
                 4);
}

} // namespace

std::vector<Plant> woodsOf(const Island& island) {
    constexpr double triesASquareMetre = 0.22;
    constexpr double palmsApartMetres = 3.2;
    Random random(seedAt(island.centre()));
    std::vector<Plant> plants;
    const double reach = island.shoreRadius;
    for (int left = static_cast<int>(4 * reach * reach * triesASquareMetre); left > 0; --left) {
        const Vec2 place =
            island.centre() + Vec2{random.between(-reach, reach), random.between(-reach, reach)};
        const Ground ground = island.relief.at(place);
        if (ground.height < 1.3 || !isClearOfWorks(island, place, 2))
            continue;
        if (ground.height < 1.9 || length(ground.slope) < woodedSlope) {
            if (random.unit() < 0.1 + 0.35 * mottleAt(place / 7.0) && suitsGreatFern(island, place, ground))
                plants.push_back({Plant::Kind::fern, {place, ground.height}, {}, random.next()});
            continue;
        }
        const double fromTrail = metresFromTrail(island, place);
        const bool hasRoom = std::ranges::none_of(plants, [&](const Plant& other) {
            return other.kind == Plant::Kind::palm && distance(Vec2(other.root), place) < palmsApartMetres;
        });
        // Palms keep low, where they hide neither the lighthouse nor the climb.
        const bool palm = hasRoom && fromTrail > 6 && random.unit() < (ground.height < 5 ? 0.5 : 0.1);
        if (palm || (fromTrail > 4.4 && coverAt(place, ground) < rockFrom && random.unit() < 0.6))
            plants.push_back({palm ? Plant::Kind::palm : Plant::Kind::shrub,
                              {place, ground.height},
                              -normalize(ground.slope),
                              random.next()});
    }
    return plants;
}

void addPlant(Solids& solids, const Plant& plant, bool near) {
    constexpr std::array makers{addPalm, addShrub, addGreatFern};
    makers.at(static_cast<std::size_t>(plant.kind))(solids, plant, near);
}

Solids undergrowthOf(const Island& island, const Box& box) {
    constexpr double triesASquareMetre = 0.9;
    Random random(seedAt(box.min));
    Solids solids;
    for (int left = static_cast<int>(box.size().x * box.size().y * triesASquareMetre); left > 0; --left) {
        const Vec2 place{random.between(box.min.x, box.max.x), random.between(box.min.y, box.max.y)};
        const Ground ground = island.relief.at(place);
        const double cover = coverAt(place, ground);
        const double luck = random.unit();
        const double clump = mottleAt(place / 3.7 + 20.0);
        const bool strand = cover < 0.03 && ground.height > 0.15 && luck < 0.025;
        const bool grows = cover >= 0.03 && cover < rockFrom && luck < cover * 2 + clump * 0.5;
        if (!(strand || grows) || pathAt(island, place) > 0.25 || !isClearOfWorks(island, place, 0.4))
            continue;
        if (strand) {
            addStarfish(solids, place, ground, random);
            continue;
        }
        const Vec3 root(place, ground.height);
        if (cover > grassFrom && clump > 0.35 && random.unit() < 0.18) {
            addFern(solids, root, random);
            continue;
        }
        addTuft(solids, root,
                mix(Vec3(0.27, 0.3, 0.05), Vec3(0.12, 0.27, 0.03), glm::smoothstep(0.15, 0.6, cover)),
                0.34 + 0.14 * clump, random);
        if (const double meadow = mottleAt(place / 6.0 - 50.0);
            cover > grassFrom && std::abs(meadow) > 0.4 && random.unit() < 0.55)
            addFlowers(solids, root, petalColours[(meadow > 0 ? 2 : 0) + random.below(2)], random);
    }
    return solids;
}

} // namespace roulis
