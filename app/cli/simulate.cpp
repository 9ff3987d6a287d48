#include "app/cli/commands.h"
#include "app/cli/level_input.h"
#include "app/cli/tilt_script.h"
#include "core/base/text.h"
#include "core/formats/graph_cells.h"
#include "core/game/world/step.h"
#include "core/level/model/walls.h"
#include "core/level/reach/checks.h"
#include "core/maze/cell_locator.h"
#include "core/maze/sheets.h"

namespace roulis::cli {
namespace {

Result<Vec2> parsePair(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    const auto x = parseNumber(parts.front());
    const auto y = parseNumber(parts.back());
    if (parts.size() != 2 || !x || !y || std::max(std::abs(*x), std::abs(*y)) > 1e9)
        return fail("{} is not two numbers below a billion, such as 1.5,0.5", quote(text));
    return Vec2(*x, *y);
}

std::vector<TiltRow> loadTilts(const Arguments& arguments) {
    if (!arguments.has("--input"))
        return {};
    return orFail(readInput(arguments.text("--input"), parseTiltScript));
}

Ball startingBall(const World& world, const Arguments& arguments) {
    const Level& level = world.level();
    Ball ball = world.ball();
    ball.velocity = arguments.get("--velocity", parsePair).value_or(Vec2(0));
    const std::optional<Vec2> at = arguments.get("--at", parsePair);
    if (at) {
        ball.position = *at;
        ball.cell = CellLocator(level.maze.sharedGraph()).cellAt(*at);
        if (ball.cell == outside)
            throw Stop{ExitStatus::badUsage, fmt::format("--at: ({}, {}) is off the board", at->x, at->y)};
    }
    const double needed = level.parameters.contactDistance() - 1e-8;
    if (Walls(level).clearanceAt(ball.cell, ball.position, needed) >= needed)
        return ball;
    if (at)
        throw Stop{ExitStatus::badUsage,
                   fmt::format("--at: a marble at ({}, {}) overlaps a wall", at->x, at->y)};
    throw Stop{ExitStatus::failed,
               fmt::format("{}: the marble is too big for the start, {}", arguments.text("FILE"),
                           level.drawn ? fmt::format("at ({:.6g}, {:.6g})", ball.position.x, ball.position.y)
                                       : describeCell(level.graph(), level.start))};
}

void printState(const World& world, const GraphCells& cells) {
    const Vec3 centre = world.get<Transform>(world.marble).local.position + 0.0;
    const Vec2 velocity = world.ball().velocity + 0.0; // Adding zero turns -0 into 0.
    const CellGraph& graph = world.level().graph();
    fmt::print("{},{},{},{},{},{},{}{}\n", world.tick, centre.x, centre.y, centre.z, velocity.x, velocity.y,
               index(cells.cellOf(world.ball().cell, world.ball().position)),
               graph.isFlat() ? "" : fmt::format(",{}", sheetOf(graph, world.ball().cell)));
}

ExitStatus runSimulate(const Arguments& arguments) {
    const std::uint64_t ticks = arguments.get("--ticks", parseUnsigned).value_or(1200);
    World world(loadLevelFile(arguments.text("FILE"), arguments), {.sandbox = arguments.has("--sandbox")});
    placeMarble(world, startingBall(world, arguments));
    const std::vector<TiltRow> rows = loadTilts(arguments);

    fmt::print("tick,x,y,z,vx,vy,cell{}\n", world.level().graph().isFlat() ? "" : ",sheet");
    const GraphCells cells(world.level());
    printState(world, cells);
    Input input;
    auto next = rows.begin();
    for (std::uint64_t tick = 0; tick < ticks && !world.isOver(); ++tick) {
        if (next != rows.end() && next->tick == tick) {
            input = {quantiseTilt(next->degrees, world.level().parameters.maxTiltDegrees), next->hop};
            ++next;
        }
        step(world, input);
        printState(world, cells);
    }
    return ExitStatus::done;
}

} // namespace

Command simulateCommand() {
    const std::vector<Option> options{
        {"--input", "TILTS.csv",
         "Rows of tick,tilt_x,tilt_y in degrees, and optionally hop, each holding until the next"},
        {"--ticks", "N", "How long to run, at 120 ticks a second (default 1200)"},
        {"--at", "X,Y", "Where the marble starts (default: the level's start)"},
        {"--velocity", "VX,VY", "How fast it starts"},
        {"--sandbox", "", "Let neither the goal nor the clock end the run", Option::Use::flag},
    };
    return {"simulate", "Roll the marble and print its path as CSV",
            "simulate maze.roulis --input tilts.csv --ticks 600", levelFileOptions() + options, runSimulate};
}

} // namespace roulis::cli
