#include "core/level/files/level_json.h"
#include "core/level/items/item_table.h"
#include "core/level/making/scatter.h"
#include "core/level/reach/checks.h"
#include "core/level/reach/item_map.h"
#include "core/maze/routes.h"
#include "core/maze/tilings/tilings.h"
#include "tests/scenes/scenes.h"

#include <gmock/gmock.h>

#include <set>

namespace roulis {
namespace {

using namespace scenes;
using testing::HasSubstr;

TEST(ItemFile, KeepsEveryKindWithTimesAndProof) {
    Level level = openRoom(10, 1);
    for (const ItemType& type : itemTypes()) {
        Item item = makeItem(type.kind, {0.1 + static_cast<double>(level.items.size()), 0.5});
        for (const ItemField& field : type.fields)
            item.*field.value = field.isWhole ? field.most : (field.least + field.most) / 3;
        if (type.patrols)
            item.patrol = {{1, 0}, {0.5, -0.1}};
        level.items.push_back(item);
    }
    level.scatter = Scatter{UINT64_MAX, 0.25};
    level.times = {.limit = 20, .silver = 9.5};
    level.proof = {{{1, 2}}, {{1, 2}}, {{-1500, 0}}};
    EXPECT_EQ(must(parseLevel(levelJson(level))), level);
}

TEST(ItemFile, NamesThePlaceAndCauseOfAMistake) {
    for (const auto& [member, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {R"("items": [{"kind": "pit", "at": [1, 1]}])", "items[0].kind: unknown item 'pit'"},
             {R"("items": [{"kind": "hole"}])", "items[0]: 'at' is missing"},
             {R"("items": [{"kind": "hole", "at": [1, 1], "radius": -1}])",
              "items[0].radius: -1 is out of range"},
             {R"("items": [{"kind": "hole", "at": [1, 1], "patrol": []}])", "unknown field 'patrol'"},
             {R"("times": {"limit": 0})", "times.limit: 0 is out of range"},
             {R"("proof": [[9000000, 0, 0], [9000000, 0, 0]])", "proof[1]: the run is longer"}})
        EXPECT_THAT(errorOf(parseLevel("{" + member + "," + levelJson(openRoom(2, 2)).substr(1))),
                    HasSubstr(cause));
}

TEST(Checks, NameTheDoorThatTheMarbleIsTooBigFor) {
    Level level = openRoom(4, 3, {.ballRadius = 0.44});
    level.start = CellId{5};
    for (const std::uint32_t cell : {2U, 10U})
        level.maze.setOpen(doorBetween(level.maze, CellId{cell}, CellId{cell + 1}), false);
    EXPECT_TRUE(checkLevel(level).empty());
    level.parameters.ballRadius = 0.46;
    const Problem problem = checkLevel(level).at(0);
    EXPECT_EQ(problem.severity, Severity::error);
    EXPECT_THAT(problem.message, HasSubstr("too big for the door"));
    EXPECT_EQ(problem.place->x, 3);
    level.start = CellId{0};
    EXPECT_THAT(checkLevel(level).at(0).message, HasSubstr("too big for the start, cell 0 at (0.5, 0.5)"));
}

TEST(Checks, FindMisplacedItems) {
    Item wanderer = makeItem(ItemKind::bumper, {3, 0.5});
    wanderer.patrol = {{0, 4}};
    for (const auto& [item, severity, cause] : std::initializer_list<std::tuple<Item, Severity, std::string>>{
             {makeItem(ItemKind::hole, {0.6, 0.5}), Severity::error, "starts in the hole at (0.6, 0.5)"},
             {makeItem(ItemKind::hole, {3.5, 0.5}), Severity::error, "no way past the hole at (3.5, 0.5)"},
             {makeItem(ItemKind::time, {9, 9}), Severity::warning, "off the board: the time bonus at (9, 9)"},
             {makeItem(ItemKind::mass, {2, 0.01}), Severity::warning, "inside a wall"},
             {wanderer, Severity::warning, "patrol leaves the board"}}) {
        Level level = openRoom(6, 1);
        level.items = {item};
        const std::vector<Problem> problems = checkLevel(level);
        ASSERT_EQ(problems.size(), 1U) << cause;
        EXPECT_EQ(problems[0].severity, severity);
        EXPECT_THAT(problems[0].message, HasSubstr(cause));
        EXPECT_EQ(problems[0].place, item.position);
    }
}

TEST(StrayItems, AreDropped) {
    Level level = openRoom(2, 2);
    level.items = {makeItem(ItemKind::ice, {2.5, 1}), makeItem(ItemKind::ice, {1.5, 1})};
    dropStrayItems(level);
    EXPECT_EQ(level.items, std::vector{makeItem(ItemKind::ice, {1.5, 1})});
}

TEST(Scatter, PlacesEveryKindOnEveryTilingAndLeavesNoProblem) {
    for (const Tiling& tiling : tilings()) {
        std::set<ItemKind> kinds;
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            Level level = generated({.tiling = std::string(tiling.name), .seed = seed});
            scatterItems(level, {seed, 1, 1, 1, 1, 1, 1});
            for (const Problem& problem : checkLevel(level))
                ADD_FAILURE() << tiling.name << ' ' << seed << ": " << problem.message;
            for (const Item& item : level.items)
                kinds.insert(item.kind);
        }
        EXPECT_EQ(std::ssize(kinds), std::ranges::count_if(itemTypes(),
                                                           [](const ItemType& type) {
                                                               return !type.traits.lifts() &&
                                                                      !type.traits.isCounted &&
                                                                      !type.traits.isMechanism &&
                                                                      !type.traits.bendsFloor;
                                                           }))
            << tiling.name;
    }
}

TEST(Scatter, DependsOnItsSeedAndSharesAlone) {
    Level level = generated({});
    const auto itemsOf = [&](std::string_view text) {
        scatterItems(level, must(parseScatter(text, 1)));
        return level.items;
    };
    const std::vector<Item> first = itemsOf("0.5");
    EXPECT_NE(itemsOf("0.5, seed=2"), first);
    EXPECT_EQ(itemsOf("0.5"), first);
    EXPECT_GT(itemsOf("1").size(), first.size());
    EXPECT_TRUE(itemsOf("0").empty());
    EXPECT_THAT(itemsOf("holes=1"), testing::Each(testing::Field(&Item::kind, ItemKind::hole)));
    EXPECT_THAT(errorOf(parseScatter("0,5", 0)), HasSubstr("decimals with a point"));
    EXPECT_THAT(errorOf(parseScatter("pits=1", 0)), HasSubstr("'pits'"));
}

TEST(Scatter, CopesWithALevelThatHasNoRouteOrNoRoom) {
    for (Level level : {wedge(20), openRoom(1, 1), openRoom(2, 1)}) {
        scatterItems(level, {});
        EXPECT_TRUE(level.items.empty());
    }
}

} // namespace
} // namespace roulis
