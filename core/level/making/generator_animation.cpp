#include "core/level/making/generator_animation.h"

#include "core/maze/cut.h"

namespace roulis {

using Kind = GeneratorStep::Kind;

Result<GeneratorAnimation> GeneratorAnimation::record(const Recipe& recipe, Progress* progress,
                                                      std::size_t mostSteps) {
    Result<Board> board = makeBoard(recipe, progress);
    if (!board)
        return board.failure();
    StepLog log(mostSteps);
    const Result<Level> level = carveOnBoard(*board, recipe, {}, progress, &log);
    if (!level)
        return level.failure();
    return GeneratorAnimation(std::move(*board), std::move(log), level->maze);
}

GeneratorAnimation::GeneratorAnimation(Board board, StepLog log, Maze finished)
    : board_(std::move(board)), log_(std::move(log)), finished_(std::move(finished)), maze_(board_.graph) {
    rewind();
}

Level GeneratorAnimation::level(const Parameters& parameters) const {
    constexpr std::uint32_t mostRedrawnCells = 2500;
    const Level lattice{maze_, CellId{0}, {}, parameters};
    const bool quick = board_.graph->cellCount() <= mostRedrawnCells || isFinished();
    return quick ? drawnOnBoard(board_, lattice).value_or(lattice) : lattice;
}

void GeneratorAnimation::rewind() {
    position_ = 0;
    maze_ = Maze(board_.graph);
    joined_ = CellSet(board_.graph->cellCount());
    alongWalls_ = false;
    trail_.clear();
    stridesBuilt_ = 0;
    erasedLoop_.clear();
    walker_.reset();
}

void GeneratorAnimation::seek(std::size_t position) {
    if (position < position_)
        rewind();
    while (position_ < std::min(position, stepCount()))
        play(log_.steps()[position_++]);
    if (!isFinished())
        return;
    if (log_.isFull() || !board_.graph->isFlat()) {
        maze_ = finished_;
        joined_ = allCells(*board_.graph);
    }
    stridesBuilt_ = trail_.size();
    erasedLoop_.clear();
    walker_.reset();
}

// Each region of a recipe's board is a run of cells, so a node of a walk through the cells has its cell's
// number.
void GeneratorAnimation::play(const GeneratorStep& step) {
    erasedLoop_.clear();
    switch (step.kind) {
    case Kind::cleared:
        maze_ = Maze(board_.graph, board_.usableDoors);
        joined_ = allCells(*board_.graph);
        alongWalls_ = true;
        break;
    case Kind::joined:
        joined_.insert(CellId{step.node});
        break;
    case Kind::began:
        trail_.clear();
        stridesBuilt_ = 0;
        walker_ = alongWalls_ ? std::nullopt : std::optional(board_.graph->anchor(CellId{step.node}));
        break;
    case Kind::walked:
    case Kind::moved:
        walk(step);
        break;
    case Kind::erased:
        eraseLoop(step.node);
        break;
    case Kind::opened:
    case Kind::closed:
        setDoor(step.edge, step.kind == Kind::opened);
        break;
    }
}

void GeneratorAnimation::walk(const GeneratorStep& step) {
    const CellGraph& graph = *board_.graph;
    const Vec2 reached = alongWalls_ ? graph.segment(step.edge).middle() : graph.anchor(CellId{step.node});
    if (step.kind == Kind::walked && graph.isSeam(step.edge)) {
        const CellId to{step.node};
        const Vec2 entry = graph.segment(step.edge, to).middle();
        trail_.push_back({{{*walker_, graph.carry(to, step.edge)(entry)}, {entry, reached}}, step.node});
    } else if (step.kind == Kind::walked) {
        trail_.push_back({{alongWalls_ ? graph.segment(step.edge) : Segment{*walker_, reached}}, step.node});
    }
    walker_ = reached;
}

/// If no earlier stride reached the node, then the walk began there.
void GeneratorAnimation::eraseLoop(Node node) {
    do {
        erasedLoop_.insert(erasedLoop_.end(), trail_.back().lines.begin(), trail_.back().lines.end());
        trail_.pop_back();
    } while (!trail_.empty() && trail_.back().reached != node);
}

void GeneratorAnimation::setDoor(EdgeId edge, bool open) {
    maze_.setOpen(edge, open);
    joined_.insert(board_.graph->edge(edge).left);
    joined_.insert(board_.graph->edge(edge).right);
    stridesBuilt_ = std::min(stridesBuilt_ + 1, trail_.size());
}

std::vector<Segment> GeneratorAnimation::trail() const {
    std::vector<Segment> lines;
    for (const Stride& stride : std::span(trail_).subspan(stridesBuilt_))
        lines.insert(lines.end(), stride.lines.begin(), stride.lines.end());
    return lines;
}

std::optional<Kind> GeneratorAnimation::lastStep() const {
    return position_ == 0 ? std::nullopt : std::optional(log_.steps()[position_ - 1].kind);
}

} // namespace roulis
