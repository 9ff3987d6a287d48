// The pages of mazes and of solutions.
#pragma once

#include "app/books/pages/book.h"

namespace roulis {

/// The space that each maze has on a page of puzzles, or of keys.
Vec2 puzzleRoomMm(const Book& book, PageKind kind);

/// The page's frame, without the foot that holds its number.
QRectF pageBody(const Book& book, int page);
/// The page's number at the outer corner, and a running title at the inner one.
void paintFolio(QPainter& painter, const Book& book, int page, const QString& running);

struct MazeView {
    const MazeFigure& figure;
    MazePose pose;
    const PicturePair* pictures; ///< Null for none.
    QColor accent;
    bool solved = false;
};

/// With its ends marked, as large as fits in the box.
PlacedFigure paintMaze(QPainter& painter, const Book& book, const MazeView& view, const QRectF& box);

void paintPuzzlePage(QPainter& painter, const Book& book, int page);
void paintKeyPage(QPainter& painter, const Book& book, int page);

} // namespace roulis
