#include "core/game/world/scenarios.h"

#include "core/game/world/crossing.h"
#include "core/game/world/starting_grid.h"
#include "core/game/world/systems.h"
#include "core/physics/raft/floating.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr std::size_t raftsAbreast = 4;

void noteFirstSeat(World& world, Entity board) {
    if (world.board)
        return;
    world.board = board;
    world.marble = world.get<BoardRun>(board).marble;
}

Entity copyEntity(World& world, const World& from, Entity original, Entity parent) {
    if (!original)
        return {};
    const Entity copy = world.create();
    world.copyComponents(copy, from, original);
    if (world.has<Transform>(copy))
        world.get<Transform>(copy).parent = parent;
    return copy;
}

/// For the next seat, and with no items as yet. The entities are made in spawnBoard()'s order.
Entity copyBoard(World& world, SeatView from) {
    BoardRun run = from.run();
    run.seat = world.seats();
    run.firstItem = world.items.size();
    const Entity board = copyEntity(world, from.world(), from.board(), {});
    run.marble = copyEntity(world, from.world(), run.marble, board);
    run.raft = copyEntity(world, from.world(), run.raft, {});
    world.get<Transform>(board).parent = run.raft;
    world.get<Player>(run.marble).seat = run.seat;
    world.set(board, run);
    noteFirstSeat(world, board);
    if (world.board == board)
        world.raft = run.raft;
    return board;
}

void copyBoardAndItems(World& world, SeatView from) {
    const Entity board = copyBoard(world, from);
    for (const Entity item :
         std::span(from.world().items).subspan(from.run().firstItem, from.level().items.size()))
        world.items.push_back(copyEntity(world, from.world(), item, board));
}

/// With no entities as yet.
World worldAround(SeatView seat) {
    const World& whole = seat.world();
    World world(whole.rules);
    world.rules.marblesCollide = world.rules.goesOnWhenOver = false;
    world.course = whole.course;
    world.phase = seat.phase();
    world.countdownTicksLeft = whole.countdownTicksLeft;
    world.tick = seat.tick();
    for (const Event& event : whole.events)
        if (event.seat == seat.seat())
            world.events.emplace_back(event).seat = 0;
    return world;
}

/// A marble that falls still comes back to the start, which is the same for all.
void putOnGrid(World& world) {
    const StartingGrid& grid = world.course->startingGrid();
    for (std::size_t seat = 0; seat < world.seats(); ++seat) {
        const MarbleInPlay marble(world, SeatView(world, seat).marble());
        marble.ball = grid.placeOf(seat).ball;
        marble.transform.local.position = {marble.ball.position, marble.parameters().ballRadius};
        marble.player.releaseTick = grid.releaseTick(seat, world.seats());
    }
}

} // namespace

void spawnBoard(World& world) {
    const Level& level = world.level();
    const Ball start{.position = startPoint(level), .cell = level.start};
    const std::size_t seat = world.seats();
    const Entity board = world.create(Transform{});
    const Entity marble = world.create(Transform{{{start.position, level.parameters.ballRadius}}, board},
                                       Player{.seat = seat, .returnTo = start}, start);
    world.set(board, BoardRun{.seat = seat, .marble = marble, .firstItem = world.items.size()});
    noteFirstSeat(world, board);
    if (world.course->anchorage)
        spawnMooredRaft(world, board);
    spawnItems(world, board);
}

void spawnItems(World& world, Entity board) {
    if (world.course->machinery)
        world.set(board, world.course->machinery->atStart);
    std::uint32_t number = 0;
    for (const Item& item : world.level().items) {
        const ItemTraits& traits = traitsOf(item);
        Entity entity;
        if (traits.isCollected)
            entity = world.create(Bonus{number});
        else if (traits.swallows)
            entity = world.create(Hole{number});
        else if (traits.marksReturn)
            entity = world.create(Checkpoint{number});
        else if (traits.isSolid)
            entity = world.create(Bumper{number}, Transform{{{item.position, 0}}, board});
        if (isPatrolling(item))
            world.set(entity, Patrol{});
        world.items.push_back(entity);
        ++number;
    }
}

World raceWorld(std::shared_ptr<const Course> course, std::size_t seats, bool contact) {
    World world(Rules{.marblesLoadRaft = false, .marblesCollide = contact, .goesOnWhenOver = true});
    const World first(std::move(course), world.rules);
    world.course = first.course;
    while (world.seats() < seats)
        copyBoardAndItems(world, first);
    if (contact && world.course->rulebook.contactRacesHaveGrid())
        putOnGrid(world);
    return world;
}

World crossingWorld(std::shared_ptr<const Crossing> crossing, std::size_t seats) {
    World world(Rules{.goesOnWhenOver = true});
    const auto& [hull, ocean] = crossing->anchorage;
    const Vec2 heading = normalize(crossing->chart.ahead(crossing->start, 60) - crossing->start + 1e-9);
    const double middle = static_cast<double>(std::min(seats, raftsAbreast) - 1) / 2;
    for (std::size_t seat = 0; seat < seats; ++seat) {
        const std::size_t row = seat / raftsAbreast;
        const Vec2 berth = leftOf(heading) * (middle - static_cast<double>(seat % raftsAbreast)) -
                           heading * static_cast<double>(row);
        world.create(Steered{seat},
                     launchRaft(hull, ocean.swell, crossing->start + berth * (berthRadii * hull.bumpRadius()),
                                heading, 0));
    }
    world.crossing = std::move(crossing);
    return world;
}

World soloWorld(SeatView seat) {
    World world = worldAround(seat);
    copyBoardAndItems(world, seat);
    return world;
}

std::vector<std::uint32_t> itemsNear(const Course& course, std::span<const CellId> cells) {
    std::vector<std::uint32_t> items;
    for (const CellId cell : cells) {
        const Surroundings& near = course.walls.around(cell);
        items.insert(items.end(), near.bumpers.begin(), near.bumpers.end());
        for (const Zone& zone : near.zones)
            items.push_back(zone.item);
    }
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

World excerptWorld(SeatView seat, std::span<const std::uint32_t> items) {
    World world = worldAround(seat);
    const Entity board = copyBoard(world, seat);
    std::vector<Entity> entities(seat.level().items.size());
    for (const std::uint32_t item : items)
        entities[item] = copyEntity(world, seat.world(), entityOfItem(seat.world(), seat.run(), item), board);
    world.excerptItems = std::make_shared<std::vector<Entity>>(std::move(entities));
    return world;
}

} // namespace roulis
