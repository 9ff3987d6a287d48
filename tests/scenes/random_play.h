// Small levels with odd constants and items anywhere, and a player who tilts at random. Golden hashes depend
// on every draw here, so add another function rather than change one.
#pragma once

#include "core/level/items/item_table.h"
#include "core/level/making/generate.h"
#include "core/math/random.h"
#include "core/physics/marble/tilt.h"

#include <array>

namespace roulis::scenes {

inline Item randomItem(Random& random, const Box& board) {
    constexpr std::uint32_t firstKinds = 11;
    const auto kind = static_cast<ItemKind>(random.below(firstKinds));
    Item item = makeItem(
        kind, Vec2{random.between(board.min.x, board.max.x), random.between(board.min.y, board.max.y)});
    for (const ItemField& field : itemType(kind).fields) {
        if (field.name == "heading")
            item.*field.value = 45.0 * random.below(8);
        else if (random.below(3) == 0)
            item.*field.value = random.between(field.least, std::min(field.most, 5 * field.initial));
    }
    for (auto points = itemType(kind).patrols ? random.below(3) : 0; points > 0; --points)
        item.patrol.push_back(Vec2{random.between(-2, 2), random.between(-2, 2)});
    return item;
}

inline Level randomLevel(std::uint64_t seed) {
    Random random(seed);
    Parameters parameters;
    const auto sometimes = [&](double& constant, std::array<double, 3> values) {
        if (random.below(5) == 0)
            constant = random.pick(values);
    };
    sometimes(parameters.ballRadius, {0.1, 0.42, 0.4495});
    sometimes(parameters.gravity, {0, 8, 300});
    sometimes(parameters.friction, {0, 0.3, 6});
    sometimes(parameters.restitution, {0, 0.9, 1.5});
    sometimes(parameters.maxSpeed, {0.5, 2, 500});
    sometimes(parameters.maxTiltDegrees, {0, 5, 45});
    sometimes(parameters.wallHeight, {0.05, 0.2, 2});
    sometimes(parameters.timePace, {0.001, 0.5, 3});
    parameters.bounce = random.below(8) == 0 ? Bounce::mirror : Bounce::slide;
    parameters.scene = random.below(8) == 0 ? Scene::sea : Scene::table;

    Recipe recipe{.tiling =
                      random.pick(std::array{"square", "square", "square", "hex", "triangle", "cairo"})};
    recipe.width = 3 + static_cast<int>(random.below(3));
    recipe.height = (recipe.tiling == "square" ? 1 : 3) + static_cast<int>(random.below(2));
    recipe.seed = seed;
    recipe.braid = random.below(2);
    Level level = generateLevel(recipe, parameters).value();
    for (auto items = random.below(9); items > 0; --items)
        level.items.push_back(randomItem(random, level.graph().bounds()));
    if (random.below(6) == 0)
        level.times.limit = random.between(0.3, 3);
    return level;
}

inline Item oddMechanism(Random& random, const Box& board) {
    constexpr std::uint32_t mechanismKinds = 10;
    const auto kind = static_cast<ItemKind>(static_cast<std::uint32_t>(ItemKind::switchPlate) +
                                            random.below(mechanismKinds));
    Item item = makeItem(
        kind, Vec2{random.between(board.min.x, board.max.x), random.between(board.min.y, board.max.y)});
    for (const ItemField& field : itemType(kind).fields) {
        if (field.value == &Item::wire)
            item.wire = field.least + random.below(2);
        else if (field.isWhole)
            item.*field.value = random.below(static_cast<std::uint32_t>(field.most) + 1);
        else if (field.initial == 0 || random.below(2) == 0)
            item.*field.value = random.between(
                field.least, field.initial == 0 ? field.most : std::min(field.most, 4 * field.initial));
    }
    for (auto points = itemType(kind).patrols ? 1 + random.below(2) : 0; points > 0; --points)
        item.patrol.push_back(Vec2{random.between(-2, 2), random.between(-2, 2)});
    return item;
}

/// A random level with mechanisms of any size dropped anywhere. Few can be finished.
inline Level junkyard(std::uint64_t seed) {
    Level level = randomLevel(seed);
    level.times.limit = 600;
    Random random(mixBits(seed));
    for (auto count = 3 + random.below(8); count > 0; --count)
        level.items.push_back(oddMechanism(random, level.graph().bounds()));
    return level;
}

/// Holds each tilt for up to two seconds, and now and then the hop button.
class RandomHand {
public:
    explicit RandomHand(std::uint64_t seed) : random_(seed) {}

    Input next() {
        if (ticksLeft_-- > 0)
            return input_;
        ticksLeft_ = static_cast<int>(random_.below(2 * ticksPerSecond));
        input_.tilt = quantiseTilt(Vec2{random_.between(-45, 45), random_.between(-45, 45)}, 45);
        input_.hop = random_.below(3) == 0;
        input_.rudder = static_cast<std::int8_t>(random_.between(-fullHelm, fullHelm));
        input_.sail = static_cast<std::int8_t>(random_.between(-20, fullHelm));
        return input_;
    }

private:
    Random random_;
    Input input_;
    int ticksLeft_ = 0;
};

} // namespace roulis::scenes
