#include "app/books/project/pagination.h"

#include "app/books/project/chapter_kinds.h"
#include "app/books/settings/book_themes.h"
#include "app/books/settings/printers.h"

#include <algorithm>
#include <numeric>

namespace roulis {
namespace {

int pagesToHold(int mazes, int perPage) {
    return (mazes + perPage - 1) / perPage;
}

void addMazePages(std::vector<Page>& pages, Page run, int perPage) {
    for (int done = 0; done < run.count; done += perPage)
        pages.push_back({run.kind, run.chapter, run.first + done, std::min(perPage, run.count - done)});
}

std::vector<Page> paginateWorksheets(const BookOptions& options, int mazes, int leastPages) {
    std::vector<Page> pages;
    addMazePages(pages, {PageKind::puzzles, 0, 0, mazes}, options.mazesPerPage());
    // A page to spare thins the solutions out, as there is nothing else to put on it.
    const int keyPages = std::min(leastPages - static_cast<int>(pages.size()), mazes);
    if (keyPages <= pagesToHold(mazes, options.keysPerPage()))
        addMazePages(pages, {PageKind::keys, 0, 0, mazes}, options.keysPerPage());
    else
        for (int page = 0; page < keyPages; ++page)
            pages.push_back({PageKind::keys, 0, mazes * page / keyPages,
                             mazes * (page + 1) / keyPages - mazes * page / keyPages});
    pages.resize(std::max<std::size_t>(pages.size(), leastPages), {PageKind::notes});
    return pages;
}

/// An opener should be followed by more than a page or two, unless the user has named the chapters.
std::vector<std::string> kindsFor(const BookOptions& options, const MazePlan& plan, int puzzlePages) {
    const std::string own(ownChapterKind);
    if (!plan.files.empty() || plan.chapters == std::vector{own})
        return std::vector<std::string>(std::clamp(puzzlePages / 7, 1, 4), own);
    if (!plan.chapters.empty())
        return plan.chapters;
    const std::vector<std::string_view>& mix = options.theme().chapters;
    const std::size_t wanted = std::clamp<std::size_t>(puzzlePages / 3, 1, mix.size());
    std::vector<std::string> kinds;
    for (std::size_t at = 0; at < wanted; ++at)
        kinds.emplace_back(mix[at * mix.size() / wanted]);
    return kinds;
}

/// 0 if there are too few mazes for the chapters.
int pagesOfPlan(const BookOptions& options, const MazePlan& plan, int mazes) {
    const Result<std::vector<ChapterShare>> shares = shareOutMazes(options, plan, mazes);
    return shares ? static_cast<int>(paginate(options, mazesOf(*shares), 1).size()) : 0;
}

} // namespace

std::vector<Page> paginate(const BookOptions& options, std::span<const int> chapterMazes, int leastPages) {
    if (options.isWorksheets())
        return paginateWorksheets(options, std::reduce(chapterMazes.begin(), chapterMazes.end()), leastPages);
    std::vector<Page> pages{
        {PageKind::title}, {PageKind::copyright}, {PageKind::contents}, {PageKind::rules}};
    int mazes = 0;
    for (int chapter = 0; chapter < std::ssize(chapterMazes); ++chapter) {
        pages.push_back({PageKind::opener, chapter, mazes, chapterMazes[chapter]});
        addMazePages(pages, {PageKind::puzzles, chapter, mazes, chapterMazes[chapter]},
                     options.mazesPerPage());
        if (pages.size() % 2 == 1) // What follows starts on the right.
            pages.push_back({PageKind::notes, chapter});
        mazes += chapterMazes[chapter];
    }
    addMazePages(pages, {PageKind::keys, 0, 0, mazes}, options.keysPerPage());
    pages.push_back({PageKind::finish});
    if (leastPages == 0 && options.printer().isPress && pages.size() % 2 == 1)
        pages.push_back({PageKind::notes});
    pages.resize(std::max<std::size_t>(pages.size(), leastPages), {PageKind::notes});
    return pages;
}

Result<std::vector<ChapterShare>> shareOutMazes(const BookOptions& options, const MazePlan& plan, int mazes) {
    const int perPage = options.mazesPerPage();
    const int puzzlePages = pagesToHold(mazes, perPage);
    const std::vector<std::string> kinds = kindsFor(options, plan, puzzlePages);
    const int chapters = static_cast<int>(kinds.size());
    if (puzzlePages < chapters)
        return fail("book.thin-chapters"_id, "{} chapters need at least {} mazes, not {}", chapters,
                    (chapters - 1) * perPage + 1, mazes);
    // With its opener, an odd number of pages ends on the left, and wastes none.
    const int each = (puzzlePages / chapters - 1) / 2 * 2 + 1;
    int spare = puzzlePages - each * chapters;
    std::vector<ChapterShare> shares;
    for (const std::string& kind : kinds) {
        const int more = spare >= 2 ? 2 : 0;
        spare -= more;
        shares.push_back({kind, std::ssize(shares) + 1 == chapters ? mazes : (each + more) * perPage});
        mazes -= shares.back().mazes;
    }
    return shares;
}

std::vector<int> mazesOf(std::span<const ChapterShare> shares) {
    std::vector<int> counts;
    for (const ChapterShare& share : shares)
        counts.push_back(share.mazes);
    return counts;
}

tl::unexpected<Error> refusePages(const BookOptions& options, const MazePlan& plan, std::uint64_t pages) {
    const int mostPages = pagesOfPlan(options, plan, maxBookMazes);
    int fewestPages = mostPages;
    for (int mazes = 1; mazes < static_cast<int>(maxBookMazes); ++mazes)
        if (const int needed = pagesOfPlan(options, plan, mazes); needed > 0)
            fewestPages = std::min(fewestPages, needed);
    if (options.mazesPerPage() == 1)
        return fail("book.page-range-single"_id, "a book with 1 maze a page has from {} to {} pages, not {}",
                    fewestPages, mostPages, pages);
    return fail("book.page-range"_id, "a book with {} mazes a page has from {} to {} pages, not {}",
                options.mazesPerPage(), fewestPages, mostPages, pages);
}

Result<int> plannedMazes(const BookOptions& options, const MazePlan& plan) {
    if (plan.pages == 0)
        return plan.count;
    if (plan.pages <= pagesOfPlan(options, plan, maxBookMazes))
        for (int mazes = maxBookMazes; mazes > 0; --mazes)
            if (const int pages = pagesOfPlan(options, plan, mazes); pages > 0 && pages <= plan.pages)
                return mazes;
    return refusePages(options, plan, plan.pages);
}

QRectF pageFrame(const BookOptions& options, int page, int pages) {
    // A press trims a little out of true, so nothing stands at the very edge of what it allows.
    constexpr double safetyMm = 1.5;
    const Vec2 paper = options.paperMm();
    const double usual = std::min(14.0, 0.07 * std::min(paper.x, paper.y));
    const double outer = options.printer().isPress ? std::max(usual, mmPerInch / 4 + safetyMm) : usual;
    const double inner = std::max(outer + options.gutterMm, options.printer().gutterMm(pages) + safetyMm);
    return {page % 2 == 0 ? inner : outer, outer, paper.x - inner - outer, paper.y - 2 * outer};
}

} // namespace roulis
