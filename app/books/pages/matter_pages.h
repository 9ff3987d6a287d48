// The pages that hold no puzzle: from the title page to the chapters' openers, and those at the end.
#pragma once

#include "app/books/pages/book.h"

namespace roulis {

void paintTitlePage(QPainter& painter, const Book& book, int page);
void paintCopyrightPage(QPainter& painter, const Book& book, int page);
void paintContentsPage(QPainter& painter, const Book& book, int page);
void paintRulesPage(QPainter& painter, const Book& book, int page);
void paintOpenerPage(QPainter& painter, const Book& book, int page);
void paintFinishPage(QPainter& painter, const Book& book, int page);
void paintNotesPage(QPainter& painter, const Book& book, int page);

} // namespace roulis
