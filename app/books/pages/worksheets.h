// The pages of the plain theme: mazes with a dot and a star, as many to a page as are asked for.
#pragma once

#include "app/books/pages/book.h"

namespace roulis {

/// The space that each maze has on a page of puzzles, or of keys.
Vec2 worksheetRoomMm(const Book& book, PageKind kind);

void paintWorksheet(QPainter& painter, const Book& book, int page);

} // namespace roulis
