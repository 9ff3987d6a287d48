#include "core/ecs/registry.h"
#include "core/ecs/transform.h"
#include "core/math/random.h"

#include <gmock/gmock.h>

#include <map>

namespace roulis {
namespace {

using testing::ElementsAre;
using Things = Registry<int, char, Transform>;

TEST(Registry, AReusedSlotIsAnotherEntity) {
    Things things;
    const Entity old = things.create(1);
    things.destroy(old);
    const Entity fresh = things.create(2);
    things.destroy(old);

    EXPECT_EQ(fresh.slot, old.slot);
    EXPECT_FALSE(things.isAlive(old));
    EXPECT_FALSE(things.has<int>(old));
    EXPECT_EQ(things.get<int>(fresh), 2);
}

TEST(Registry, AViewVisitsOnlyEntitiesWithEveryComponent) {
    Things things;
    things.create(1);
    things.create(2, 'b');
    things.create('c');
    things.create(4, 'd');
    things.create(5);
    for (auto [number, letter] : things.view<int, char>())
        number += letter;

    std::vector<int> numbers;
    for (const auto [number] : std::as_const(things).view<int>())
        numbers.push_back(number);
    EXPECT_THAT(numbers, ElementsAre(1, 2 + 'b', 4 + 'd', 5));
}

TEST(Registry, ACopyIsIndependent) {
    Things things;
    const Entity entity = things.create(1);
    const Things copy = things;
    things.destroy(entity);
    EXPECT_EQ(copy.get<int>(entity), 1);
}

TEST(Storage, AgreesWithAMapUnderRandomChanges) {
    Storage<int> storage;
    std::map<std::uint32_t, int> model;
    Random random(3);
    for (int change = 0; change < 2000; ++change) {
        const Entity entity{random.below(20)};
        if (random.below(2) == 0) {
            storage.set(entity, model[entity.slot] = change);
        } else {
            storage.remove(entity);
            model.erase(entity.slot);
        }
        ASSERT_EQ(storage.owners().size(), model.size());
        for (const auto& [slot, value] : model)
            ASSERT_EQ(storage.get({slot}), value);
    }
}

TEST(Transform, AChildMovesWithItsAncestors) {
    const Rotation quarterTurn(std::sqrt(0.5), 0, 0, std::sqrt(0.5));
    Things things;
    const Entity raft = things.create(Transform{{{10, 0, 0}, quarterTurn}});
    const Entity board = things.create(Transform{{{1, 0, 2}, quarterTurn}, raft});
    const Entity marble = things.create(Transform{{{3, 0, 0}}, board});

    const Pose pose = worldPose(things, marble);
    EXPECT_LT(distance(pose.position, Vec3(7, 1, 2)), 1e-12);
    EXPECT_LT(length(pose.inverse().apply({7, 1, 2})), 1e-12);
}

} // namespace
} // namespace roulis
