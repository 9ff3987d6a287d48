// A recording of the real generator at work on a recipe, to play, pause and step through.
#pragma once

#include "core/level/making/generate.h"
#include "core/maze/generators/step_log.h"

namespace roulis {

/// A longer recording is cut short: its last step jumps to the finished maze.
constexpr std::size_t mostRecordedSteps = 2'000'000;

class GeneratorAnimation {
public:
    static Result<GeneratorAnimation> record(const Recipe& recipe, Progress* progress = nullptr,
                                             std::size_t mostSteps = mostRecordedSteps);

    std::size_t stepCount() const { return log_.steps().size(); }
    /// How many steps have been played. At stepCount() the maze is the one that generateLevel() gives.
    std::size_t position() const { return position_; }
    bool isFinished() const { return position_ == stepCount(); }
    /// Going back replays from the start.
    void seek(std::size_t position);

    const Maze& maze() const { return maze_; }
    /// The same as a level to show, with its walls' true curves unless the board is too large to redraw.
    Level level(const Parameters& parameters) const;
    /// The cells that are part of the maze so far.
    const CellSet& joined() const { return joined_; }
    /// Wilson's walk so far, from anchor to anchor or, on a large board, along the walls that it will build.
    std::vector<Segment> trail() const;
    /// The loop that the last step erased from the trail, if it did.
    const std::vector<Segment>& erasedLoop() const { return erasedLoop_; }
    std::optional<Vec2> walker() const { return walker_; }
    /// What the last step was, for a caption.
    std::optional<GeneratorStep::Kind> lastStep() const;

private:
    struct Stride {
        std::vector<Segment> lines; ///< Two where it crosses a seam.
        Node reached;
    };

    GeneratorAnimation(Board board, StepLog log, Maze finished);
    void rewind();
    void play(const GeneratorStep& step);
    void walk(const GeneratorStep& step);
    void eraseLoop(Node node);
    void setDoor(EdgeId edge, bool open);

    Board board_;
    StepLog log_;
    Maze finished_;
    std::size_t position_ = 0;
    Maze maze_;
    CellSet joined_;
    bool alongWalls_ = false;
    std::vector<Stride> trail_;
    std::size_t stridesBuilt_ = 0;
    std::vector<Segment> erasedLoop_;
    std::optional<Vec2> walker_;
};

} // namespace roulis
