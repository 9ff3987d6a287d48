// A book's pages and its cover, for a painter or as PDF.
#pragma once

#include "app/books/pages/book.h"

namespace roulis {

/// In millimetres from the page's top left corner. Page 0 is a right-hand page.
void paintBookPage(QPainter& painter, const Book& book, int page);

Result<std::string> bookPdf(const Book& book, Progress* progress = nullptr);
Result<std::string> coverPdf(const Book& book);

} // namespace roulis
