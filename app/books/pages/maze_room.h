// Whether a book's mazes have room on their pages, and what to change if they have not.
#pragma once

#include "app/books/pages/book.h"

namespace roulis {

class MazeRoom {
public:
    explicit MazeRoom(const Book& book);

    /// Refuses more mazes or solutions on a page than it can hold at any size.
    Result<void> checkCrowding() const;
    bool suitsPencil(const Level& level) const;
    /// Its narrowest passages, in the puzzle or the solution, over the narrowest that a press prints.
    double shareOfPrintable(const Level& level) const;
    /// The least in the book.
    double shareOfPrintable() const;
    const NumberedMaze& finest() const;
    /// Empty if a page that is too fine for a press holds only one already.
    Phrase adviseFewer(const Level& level) const;

private:
    double cellMm(const Level& level, Vec2 roomMm) const;

    const Book& book_;
    Vec2 puzzleMm_;
    Vec2 keyMm_;
};

/// For a book that is too fine for its press. It names a size only after mazes of that size have passed.
tl::unexpected<Error> refuseFineMazes(const Book& book, const MazePlan& plan, Progress* progress);

} // namespace roulis
