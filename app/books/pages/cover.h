// The cover as one sheet: the back, the spine and the front, with bleed all round.
#pragma once

#include "app/books/pages/book.h"

namespace roulis {

Vec2 coverSizeMm(const Book& book);

/// The book's own, and those that concern only its cover.
Phrases coverWarnings(const Book& book);

/// In millimetres from the top left corner of the bleed.
void paintCover(QPainter& painter, const Book& book);

} // namespace roulis
