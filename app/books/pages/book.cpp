#include "app/books/pages/book.h"

#include "app/books/art/ornaments.h"
#include "app/books/pages/maze_room.h"
#include "app/books/project/chapter_kinds.h"
#include "app/books/settings/book_option_table.h"
#include "app/books/settings/printers.h"
#include "core/base/text.h"
#include "core/level/items/mechanisms.h"
#include "core/level/making/share_code.h"
#include "core/level/model/floor_relief.h"
#include "core/level/reach/way.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// 300 dots an inch, at the size of a picture on the cover.
constexpr int sharpPicturePixels = 600;

const ChapterKind& kindOf(const BookChapter& chapter) {
    return *findNamed(chapterKinds(), chapter.kind, "chapter").value();
}

/// A reader must be told how sheets join, whatever the chapter's kind.
QString noteFor(const BookChapter& chapter) {
    const auto holds = [&](BoardForm form) {
        return std::ranges::any_of(
            chapter.mazes, [&](const BookMaze& maze) { return maze.puzzle->level().graph().form() == form; });
    };
    QStringList rules;
    if (holds(BoardForm::weave))
        rules += bookTerm(findNamed(chapterKinds(), "weaves", "chapter").value()->help);
    if (holds(BoardForm::floors))
        rules +=
            BookText::tr("A letter leads to the same letter on another floor. A dark disc leads only down.");
    if (holds(BoardForm::cube) || holds(BoardForm::cylinder))
        rules += BookText::tr("A path that leaves at a number goes on at the same number.");
    return rules.isEmpty() ? bookTerm(kindOf(chapter).help) : rules.join(' ');
}

/// One warning for the first maze that has the fault, with a count of the others.
template <class Fault>
void warnOf(Book& book, Fault faultOf) {
    std::size_t count = 0;
    for (std::size_t at = 0; at < book.mazes.size(); ++at)
        if (const Phrase fault = faultOf(book.mazes[at], at + 1); !fault.isEmpty() && ++count == 1)
            book.warnings.push_back(fault);
    if (count > 1)
        book.warnings.back() = say("book.more"_id, "{} (and {} more)", book.warnings.back(), count - 1);
}

Result<void> numberPages(Book& book, const BookProject& project) {
    std::vector<int> counts;
    for (const BookChapter& chapter : project.chapters) {
        const int number = static_cast<int>(counts.size());
        for (const BookMaze& maze : chapter.mazes)
            book.mazes.push_back({maze, number});
        book.chapterTitles += chapterTitle(project.chapters, number);
        book.chapterNotes += noteFor(chapter);
        counts.push_back(static_cast<int>(chapter.mazes.size()));
    }
    book.pages = paginate(book.options, counts, project.plan.pages);
    if (project.plan.pages > 0 && book.pageCount() > project.plan.pages)
        return fail("book.overfull"_id, "these mazes need {} pages, not {}", book.pageCount(),
                    project.plan.pages);
    for (int number = 0; number < book.pageCount(); ++number)
        if (const Page& page = book.pages[number];
            page.kind == PageKind::puzzles || page.kind == PageKind::keys)
            for (NumberedMaze& maze : std::span(book.mazes).subspan(page.first, page.count))
                (page.kind == PageKind::keys ? maze.keyPage : maze.page) = number;
    return book.options.printer().check(book.options, book.pageCount());
}

Result<void> checkTextLengths(Book& book) {
    if (book.options.isWorksheets())
        return {};
    constexpr int longestChapterTitle = 100;
    const auto tooLong = [](const auto& what, double most) {
        return fail(say("book.long-text"_id, "it may have at most {} characters", most).at(what));
    };
    for (const BookOption& row : bookOptionTable())
        if (const auto* text = std::get_if<std::string BookOptions::*>(&row.field);
            text != nullptr && row.most > 0 &&
            static_cast<double>(QString::fromStdString(book.options.**text).size()) > row.most)
            return tooLong(term(row.label), row.most);
    for (const QString& title : book.chapterTitles)
        if (title.size() > longestChapterTitle)
            return tooLong(inQuotes(title.toStdString()), longestChapterTitle);
    return {};
}

Result<void> loadFonts(Book& book) {
    const BookOptions& options = book.options;
    const BookTheme& theme = options.theme();
    Phrases absent;
    for (const auto& [font, face, own] : {std::tuple{&book.heading, theme.heading, options.headingFont},
                                          {&book.body, theme.body, options.bodyFont},
                                          {&book.aside, theme.aside, options.bodyFont}}) {
        const Result<BookFont> loaded = loadBookFont(face, own, absent);
        if (!loaded)
            return loaded.failure();
        *font = *loaded;
    }
    if (!absent.empty())
        book.warnings.push_back(absent.front());

    // Every maze's number, and the book's own words, need these.
    const QString usual = BookText::tr("Maze %1").arg("0123456789") + BookText::tr("Solutions");
    QString headings = usual + book.title() + book.chapterTitles.join(' ');
    QString text = usual + book.title() + book.chapterTitles.join(' ');
    for (const std::string* words :
         {&options.subtitle, &options.author, &options.blurb, &options.copyright, &options.isbn})
        text += printableLine(*words);
    headings += printableLine(options.author);
    for (const NumberedMaze& maze : book.mazes)
        text += printableLine(maze.level().parameters.title);
    if (book.heading.font.family() == book.body.font.family())
        headings.clear();
    for (const Phrase& warning :
         {missingCharacters(book.heading, headings), missingCharacters(book.body, text)})
        if (!warning.isEmpty())
            book.warnings.push_back(warning);
    return {};
}

Result<std::vector<Illustration>> loadPictures(Book& book, const std::vector<std::string>& paths,
                                               std::string_view ThemePair::* end) {
    std::vector<Illustration> pictures;
    for (const std::string& path : paths) {
        Result<Illustration> picture = Illustration::load(path);
        if (!picture)
            return picture.failure();
        if (book.options.printer().isPress && picture->pixels() > 0 && picture->pixels() < sharpPicturePixels)
            book.warnings.push_back(
                say("book.coarse-picture"_id,
                    "it is {} pixels across, and needs {} to print sharply at its largest", picture->pixels(),
                    sharpPicturePixels)
                    .at(path));
        pictures.push_back(std::move(*picture));
    }
    if (paths.empty())
        for (const ThemePair& pair : book.options.theme().pairs)
            pictures.push_back(Illustration::builtIn(pair.*end));
    return pictures;
}

Result<void> loadPairs(Book& book) {
    const BookOptions& options = book.options;
    const auto starts = loadPictures(book, options.startPictures, &ThemePair::start);
    const auto goals = starts ? loadPictures(book, options.goalPictures, &ThemePair::goal) : starts;
    if (!goals)
        return goals.failure();
    const bool themesOwn = options.startPictures.empty() && options.goalPictures.empty();
    for (std::size_t at = 0; at < std::max(starts->size(), goals->size()); ++at) {
        const PicturePair pair{(*starts)[at % starts->size()], (*goals)[at % goals->size()],
                               themesOwn ? bookTerm(options.theme().pairs[at].prompt)
                                         : BookText::tr("Find the way through the maze.")};
        book.coverPairs.push_back(pair);
        book.pairs.push_back(options.isBlackInk()
                                 ? PicturePair{pair.start.inGreys(), pair.goal.inGreys(), pair.prompt}
                                 : pair);
    }
    return {};
}

Result<void> checkRoom(Book& book, const MazePlan& plan, Progress* progress) {
    const MazeRoom room(book);
    if (const Result<void> roomy = room.checkCrowding(); !roomy)
        return roomy.failure();
    if (book.options.printer().isPress && room.shareOfPrintable() < 1)
        return refuseFineMazes(book, plan, progress);
    warnOf(book, [&](const NumberedMaze& maze, std::size_t number) {
        if (room.suitsPencil(maze.level()))
            return Phrase();
        return book.options.mazesPerPage() > 1
                   ? say("book.too-fine"_id, "maze {} is too fine for a pencil: put fewer on a page", number)
                   : say("book.too-fine-alone"_id,
                         "maze {} is too fine for a pencil: choose a smaller maze or larger paper", number);
    });
    return {};
}

void warnOfWhatIsNotDrawn(Book& book) {
    warnOf(book, [](const NumberedMaze& maze, std::size_t number) {
        return hasMechanisms(maze.level().items)
                   ? say("book.no-mechanisms"_id,
                         "mechanisms and pearls are not drawn, so maze {} may solve otherwise on paper",
                         number)
                   : Phrase();
    });
    warnOf(book, [](const NumberedMaze& maze, std::size_t number) {
        return hasRelief(maze.level())
                   ? say("book.no-relief"_id, "a book leaves out the relief of maze {}", number)
                   : Phrase();
    });
}

Result<void> checkRoutes(Book& book, Progress* progress) {
    const auto noRoute = [](std::size_t number) {
        return say("book.no-solution"_id, "maze {} has no solution", number);
    };
    if (book.options.isWorksheets()) {
        warnOf(book, [&](const NumberedMaze& maze, std::size_t number) {
            return solution(maze.level()).empty() ? noRoute(number) : Phrase();
        });
        return {};
    }
    return forEachMaze(book.mazes.size(), progress, {0.4, 0.7}, [&](std::size_t at) -> Result<void> {
        return book.mazes[at].puzzle->figure().hasRoute ? Result<void>() : fail(noRoute(at + 1));
    });
}

void addCodes(Book& book, Progress* progress) {
    warnOf(book, [&](NumberedMaze& maze, std::size_t number) {
        const Result<std::string> code = keepGoing(progress, 0.7) ? shareCode(maze.level()) : cancelled();
        maze.code = code.value_or("");
        return code ? Phrase()
                    : say("book.no-code"_id, "maze {} has no share code: {}", number, code.error());
    });
}

} // namespace

QString Book::title() const {
    const QString own = printableLine(options.title);
    return own.isEmpty() ? BookText::tr("Mazes") : own;
}

QColor Book::ink() const {
    return options.isBlackInk() ? Qt::black : options.theme().ink;
}

QColor Book::quietInk() const {
    return tint(ink(), 0.72);
}

QColor Book::accent(int chapter) const {
    const std::vector<QColor>& accents = options.theme().accents;
    return options.isBlackInk() ? Qt::black : accents[chapter % accents.size()];
}

double Book::typeScale() const {
    const QRectF area = frame(0);
    return std::min(area.width() / 123, area.height() / 195);
}

QString chapterTitle(const std::vector<BookChapter>& chapters, int chapter) {
    if (const QString own = printableLine(chapters[chapter].title); !own.isEmpty())
        return own;
    if (chapters[chapter].kind != ownChapterKind || chapters.size() == 1)
        return bookTerm(kindOf(chapters[chapter]).label);
    const QStringList stages{BookText::tr("First Steps"), BookText::tr("Twists and Turns"),
                             BookText::tr("Deep in the Maze"), BookText::tr("The Last Challenge")};
    return stages[chapter * (stages.size() - 1) / (std::ssize(chapters) - 1)];
}

QString difficultyName(int stars) {
    return QStringList{BookText::tr("Very easy"), BookText::tr("Easy"), BookText::tr("Medium"),
                       BookText::tr("Hard"), BookText::tr("Expert")}[stars - 1];
}

Result<void> checkPlannedBook(const BookOptions& options, const MazePlan& plan) {
    if (plan.pages > 0)
        return options.printer().check(options, plan.pages);
    const Result<std::vector<ChapterShare>> shares = shareOutMazes(options, plan, plan.count);
    if (!shares || !plan.files.empty())
        return {};
    return options.printer().check(options, static_cast<int>(paginate(options, mazesOf(*shares)).size()));
}

Result<Book> makeBook(const BookProject& project, Progress* progress) {
    Book book{project.options};
    if (const Result<void> numbered = numberPages(book, project); !numbered)
        return numbered.failure();
    for (const auto step : {checkTextLengths, loadFonts, loadPairs})
        if (const Result<void> done = step(book); !done)
            return done.failure();
    if (const Result<void> roomy = checkRoom(book, project.plan, progress); !roomy)
        return roomy.failure();
    warnOfWhatIsNotDrawn(book);
    if (const Result<void> routed = checkRoutes(book, progress); !routed)
        return routed.failure();
    if (book.options.shareCodes)
        addCodes(book, progress);
    if (!keepGoing(progress, 0.7))
        return cancelled();
    return book;
}

} // namespace roulis
