// How a book's pages look.
#pragma once

#include "app/print/book.h"

class QPainter;

namespace roulis {

/// The space that each maze has on a puzzle page.
Vec2 mazeRoomMm(const Book& book);

/// In millimetres from the page's top left corner. Page 0 is a right-hand page.
void paintBookPage(QPainter& painter, const Book& book, int page);

Result<std::string> bookPdf(const Book& book, Progress* progress = nullptr);

} // namespace roulis
