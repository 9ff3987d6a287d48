// A project made ready to print: paginated, checked against its printer, with its fonts and pictures loaded.
#pragma once

#include "app/books/art/figure_placing.h"
#include "app/books/art/illustration.h"
#include "app/books/art/typesetting.h"
#include "app/books/project/pagination.h"

namespace roulis {

struct PicturePair {
    Illustration start;
    Illustration goal;
    QString prompt;
};

/// A maze at its place in the book. Pages count from 0.
struct NumberedMaze : BookMaze {
    int chapter = 0;
    int page = 0;
    int keyPage = 0;
    std::string code; ///< Empty for none.

    const Level& level() const { return puzzle->level(); }
};

struct Book {
    BookOptions options;
    std::vector<Page> pages;
    std::vector<NumberedMaze> mazes;
    QStringList chapterTitles;
    QStringList chapterNotes;
    BookFont heading;
    BookFont body;
    BookFont aside;
    std::vector<PicturePair> pairs;      ///< In the ink of the pages.
    std::vector<PicturePair> coverPairs; ///< In colour.
    Phrases warnings;

    int pageCount() const { return static_cast<int>(pages.size()); }
    int firstKeyPage() const { return mazes.front().keyPage; }
    QString title() const;
    QRectF frame(int page) const { return pageFrame(options, page, pageCount()); }
    /// Of words and walls.
    QColor ink() const;
    QColor quietInk() const;
    QColor accent(int chapter) const;
    /// How much larger than on a page of 6 by 9 inches the type is.
    double typeScale() const;
};

/// The user's, or else the usual one.
QString chapterTitle(const std::vector<BookChapter>& chapters, int chapter);
/// From "Very easy" to "Expert".
QString difficultyName(int stars);

/// What the printer would refuse in the paper and the number of pages. It is quick, and needs no mazes.
Result<void> checkPlannedBook(const BookOptions& options, const MazePlan& plan);

Result<Book> makeBook(const BookProject& project, Progress* progress = nullptr);

} // namespace roulis
