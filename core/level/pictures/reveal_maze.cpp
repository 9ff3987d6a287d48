#include "core/level/pictures/reveal_maze.h"

#include "core/base/text.h"
#include "core/level/pictures/easel.h"
#include "core/level/pictures/square_tours.h"
#include "core/maze/cut.h"
#include "core/maze/disjoint_sets.h"
#include "core/maze/ends.h"
#include "core/maze/usable_doors.h"

#include <algorithm>
#include <cstdlib>

namespace roulis {
namespace {

/// The false ways wind just as the solution does, and are long enough that their dead ends hardly show.
constexpr std::uint32_t mostBlocksInFalseWay = 20;

/// Darker than halfway between the means of the dark squares and of the light ones.
std::vector<bool> darkSquares(const std::vector<double>& darkness) {
    const auto [lightest, darkest] = std::ranges::minmax(darkness);
    double threshold = lightest == darkest ? 0.5 : (lightest + darkest) / 2;
    for (int round = 0; round < 8 && lightest < darkest; ++round) {
        Vec2 sums(0);
        Vec2 counts(0);
        for (const double value : darkness) {
            sums[value > threshold ? 1 : 0] += value;
            ++counts[value > threshold ? 1 : 0];
        }
        threshold = (sums.x / counts.x + sums.y / counts.y) / 2;
    }
    std::vector<bool> dark(darkness.size());
    for (std::size_t at = 0; at < dark.size(); ++at)
        dark[at] = darkness[at] > threshold;
    return dark;
}

/// The blocks that are mostly dark, and the half dark ones that carry a thin line.
CellSet darkBlocks(const CellGraph& blocks, const SquareTours& tours, const std::vector<bool>& dark) {
    const auto darkIn = [&](CellId block) {
        return std::ranges::count_if(tours.squaresOf(static_cast<int>(index(block))),
                                     [&](int square) { return dark[square]; });
    };
    const auto leadsToDark = [&](Border border) {
        return border.across != outside && darkIn(border.across) == 4;
    };
    CellSet kept(blocks.cellCount());
    for (const CellId block : blocks.cells())
        kept.set(block, darkIn(block) > 2 ||
                            (darkIn(block) == 2 && std::ranges::none_of(blocks.borders(block), leadsToDark)));
    return kept;
}

/// Joined by the shortest bridges. A speck is not worth one.
std::vector<bool> inOnePiece(const CellGraph& blocks, CellSet kept) {
    DisjointSets pieces(blocks.cellCount());
    for (const EdgeId id : blocks.edges())
        if (const Edge& edge = blocks.edge(id);
            !edge.onOutline() && kept.contains(edge.left) && kept.contains(edge.right))
            pieces.join(index(edge.left), index(edge.right));
    std::uint32_t largest = 0;
    for (const CellId block : kept.members())
        largest = std::max(largest, pieces.sizeOf(index(block)));
    for (const CellId block : kept.members())
        kept.set(block, pieces.sizeOf(index(block)) > largest / 200);
    bridgePieces(blocks, passableDoors(blocks), kept);
    std::vector<bool> chosen(blocks.cellCount());
    for (const CellId block : kept.members())
        chosen[index(block)] = true;
    return chosen;
}

std::vector<int> tourFrom(const SquareTours& tours, int first) {
    std::vector<int> squares{first};
    while (tours.after(squares.back()) != first)
        squares.push_back(tours.after(squares.back()));
    return squares;
}

/// How many steps each square is from the way's nearest one to the target, through the way's own squares.
std::vector<int> stepsWithin(const std::vector<int>& way, const SquareTours& tours, const CellGraph& graph,
                             CellId target) {
    const auto away = [&](int square) {
        return lengthSquared(graph.anchor(static_cast<CellId>(square)) - graph.anchor(target));
    };
    std::vector<int> steps(graph.cellCount(), -1);
    std::vector<int> queue{std::ranges::min(way, {}, away)};
    steps[queue.front()] = 0;
    for (std::size_t at = 0; at < queue.size(); ++at) {
        for (const int next : tours.beside(queue[at])) {
            if (next != SquareTours::none && tours.after(next) != SquareTours::none && steps[next] < 0) {
                steps[next] = steps[queue[at]] + 1;
                queue.push_back(next);
            }
        }
    }
    return steps;
}

/// Backbiting: the last square steps onto a neighbour on the way, which lets go of the square after it. That
/// one is the new end, and the way covers what it did before.
void walkEndDown(std::vector<int>& way, const SquareTours& tours, const std::vector<int>& steps,
                 Random& random) {
    for (int tries = 300 * (steps[way.back()] + 1); tries > 0 && steps[way.back()] > 1; --tries) {
        const int neighbour = random.pick(tours.beside(way.back()));
        if (neighbour == SquareTours::none || steps[neighbour] < 0)
            continue;
        const auto loose = std::find(way.rbegin(), way.rend(), neighbour).base();
        if (steps[*loose] <= steps[way.back()] || random.below(3) == 0)
            std::reverse(loose, way.end());
    }
}

/// Opens the doors along each way, and then just enough others to join everything.
Maze mazeOfWays(const std::shared_ptr<const CellGraph>& graph, std::span<const std::vector<int>> ways,
                Random& random) {
    Maze maze(graph);
    DisjointSets joined(graph->cellCount());
    const auto open = [&](EdgeId id) {
        if (const Edge& edge = graph->edge(id);
            !edge.onOutline() && joined.join(index(edge.left), index(edge.right)))
            maze.setOpen(id, true);
    };
    for (const std::vector<int>& way : ways)
        for (std::size_t at = 1; at < way.size(); ++at)
            open(std::ranges::find(graph->borders(static_cast<CellId>(way[at - 1])),
                                   static_cast<CellId>(way[at]), &Border::across)
                     ->edge);
    std::vector<EdgeId> edges = passableDoors(*graph).members();
    random.shuffle(edges);
    std::ranges::for_each(edges, open);
    return maze;
}

/// Fills what the solution leaves with tours, and cuts each open at a random place.
std::vector<std::vector<int>> falseWays(SquareTours& tours, int squareCount, Random& random) {
    std::vector<bool> spare(squareCount);
    for (int square = 0; square < squareCount; ++square)
        spare[square] = tours.after(square) == SquareTours::none;
    std::vector<bool> spareBlocks(tours.blockCount());
    for (int block = 0; block < tours.blockCount(); ++block)
        spareBlocks[block] =
            std::ranges::all_of(tours.squaresOf(block), [&](int square) { return spare[square]; });
    tours.tourBlocks(spareBlocks, mostBlocksInFalseWay, random);
    tours.takeIn(spare, spare, random);

    std::vector<std::vector<int>> ways;
    for (int first = 0; first < squareCount; ++first) {
        if (!spare[first] || tours.after(first) == SquareTours::none)
            continue;
        ways.push_back(tourFrom(tours, random.pick(tourFrom(tours, first))));
        for (const int square : ways.back())
            spare[square] = false;
    }
    return ways;
}

} // namespace

Result<Level> revealMaze(const Recipe& recipe, glm::ivec2 passages, Progress* progress) {
    Random random(recipe.seed);
    const std::vector<bool> dark = darkSquares(darknessOf(*recipe.picture, passages.x, passages.y).values);
    SquareTours tours(passages);
    const CellGraph blocks(SquareGrid{passages.x / 2, passages.y / 2});
    const CellSet shape = darkBlocks(blocks, tours, dark);
    if (shape.count() == 0)
        return fail("picture.no-shape"_id,
                    "the picture has no dark shape for the solution to fill, at {}x{} passages", passages.x,
                    passages.y);
    tours.tourBlocks(inOnePiece(blocks, shape), UINT32_MAX, random);
    tours.takeIn(dark, std::vector<bool>(dark.size(), true), random);

    // The rule says where the ends would be on an open floor, and they go as near as the shape allows.
    const auto graph = std::make_shared<const CellGraph>(SquareGrid{passages.x, passages.y});
    const Ends ends =
        (*findNamed(endRules(), recipe.ends, "ends"))->place(Maze(graph, passableDoors(*graph)));
    int first = 0;
    while (tours.after(first) == SquareTours::none)
        ++first;
    std::vector<int> solution = tourFrom(tours, first);
    for (const CellId end : {ends.start, ends.goal}) {
        if (!keepGoing(progress, end == ends.start ? 0.3 : 0.6))
            return cancelled();
        std::ranges::reverse(solution);
        walkEndDown(solution, tours, stepsWithin(solution, tours, *graph, end), random);
    }

    std::vector<std::vector<int>> ways = falseWays(tours, passages.x * passages.y, random);
    ways.push_back(solution);
    return Level{mazeOfWays(graph, ways, random),
                 static_cast<CellId>(solution.front()),
                 {static_cast<CellId>(solution.back())}};
}

} // namespace roulis
