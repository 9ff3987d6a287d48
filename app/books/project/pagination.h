// Which page holds what, and where its margins are. Page 0 is a right-hand page, and is numbered 1.
#pragma once

#include "app/books/project/book_project.h"

#include <QRectF>

namespace roulis {

enum class PageKind { title, copyright, contents, rules, opener, puzzles, keys, finish, notes };

struct Page {
    PageKind kind;
    int chapter = 0;
    int first = 0; ///< Of its mazes, counted through the whole book.
    int count = 0;
};

/// For chapters of so many mazes. It has at least `leastPages`, or with 0 fills the sheets of a press.
std::vector<Page> paginate(const BookOptions& options, std::span<const int> chapterMazes, int leastPages = 0);

/// How many mazes each of the plan's chapters gets, and their kinds. A short book has fewer chapters.
struct ChapterShare {
    std::string kind;
    int mazes;
};
Result<std::vector<ChapterShare>> shareOutMazes(const BookOptions& options, const MazePlan& plan, int mazes);
std::vector<int> mazesOf(std::span<const ChapterShare> shares);

/// The plan's count, or the most that go on its pages.
Result<int> plannedMazes(const BookOptions& options, const MazePlan& plan);
/// Says from how many pages to how many such a book can have.
tl::unexpected<Error> refusePages(const BookOptions& options, const MazePlan& plan, std::uint64_t pages);

/// Inside the margins, in millimetres from the page's top left corner.
QRectF pageFrame(const BookOptions& options, int page, int pages);

} // namespace roulis
