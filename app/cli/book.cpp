#include "app/books/pages/book_pdf.h"
#include "app/books/pages/cover.h"
#include "app/books/project/chapter_kinds.h"
#include "app/books/project/level_sources.h"
#include "app/books/project/maze_choice.h"
#include "app/books/project/project_file.h"
#include "app/books/settings/book_option_table.h"
#include "app/books/settings/printers.h"
#include "app/cli/commands.h"
#include "app/cli/level_input.h"
#include "app/cli/level_output.h"
#include "app/cli/progress_meter.h"
#include "app/cli/reading_options.h"
#include "app/cli/recipe_options.h"
#include "app/print/all_formats.h"
#include "core/base/text.h"

#include <QDate>

#include <algorithm>
#include <filesystem>
#include <iterator>

namespace roulis::cli {
namespace {

std::string flagOf(const BookOption& row) {
    return fmt::format("--{}", row.name);
}

Option optionOf(const BookOption& row) {
    using enum BookOption::Kind;
    std::string names;
    for (const BookOption::Choice& one : row.choices)
        names += fmt::format("{}{}", names.empty() ? "" : "|", one.name);
    const std::map<BookOption::Kind, std::string> values{
        {words, "TEXT"}, {paragraph, "TEXT"}, {choice, names}, {paper, "SIZE"},
        {font, "FONT"},  {pictures, "IMAGE"}, {number, "N"},   {flag, ""}};
    const Option::Use use = row.kind == flag       ? Option::Use::flag
                            : row.kind == pictures ? Option::Use::repeated
                                                   : Option::Use::optional;
    return {flagOf(row), values.at(row.kind), std::string(row.help), use, std::string(row.group)};
}

std::vector<Option> seriesOptions() {
    std::vector<Option> options = recipeOptions();
    *std::ranges::find(options, "--size", &Option::name) = {
        "--size", "WxH[..WxH]", "Cells across and up, or those of the first maze and the last"};
    return std::vector<Option>{{"--count", "N",
                                fmt::format("How many mazes (default {}, or {} on worksheets)",
                                            defaultBookMazes, defaultWorksheetMazes)},
                               {"--pages", "N", "Instead: exactly N pages, with as many mazes as go on them"},
                               {"--chapters", "KIND,...",
                                "The kinds of maze, in order (default: the theme's; see 'list chapters')"},
                               {"--chapter-picture", "IMAGE",
                                "A subject for silhouettes, hidden pictures and portraits",
                                Option::Use::repeated}} +
           options;
}

/// --ends and --threshold serve both new mazes and files.
std::vector<Option> without(std::vector<Option> options, const std::vector<Option>& others) {
    std::erase_if(options, [&](const Option& option) {
        return std::ranges::count(others, option.name, &Option::name) > 0;
    });
    return options;
}

bool hasAny(const Arguments& arguments, std::initializer_list<const char*> names) {
    return std::ranges::any_of(names, [&](const char* name) { return arguments.has(name); });
}

bool hasSizeRange(const Arguments& arguments) {
    return arguments.has("--size") && arguments.text("--size").find("..") != std::string::npos;
}

/// A command that release 0.1.0 understood still gives its worksheets.
bool asksForBoundBook(const Arguments& arguments) {
    return hasSizeRange(arguments) ||
           (arguments.has("--paper") && lowerCase(arguments.text("--paper")).ends_with("in")) ||
           hasAny(arguments,
                  {"--author", "--printer", "--paper-stock", "--subtitle", "--blurb", "--copyright", "--year",
                   "--isbn", "--heading-font", "--body-font", "--start-picture", "--goal-picture", "--cover",
                   "--project", "--chapters", "--chapter-picture"});
}

BookOptions bookOptionsFrom(const Arguments& arguments, BookOptions options) {
    for (const BookOption& row : bookOptionTable()) {
        const std::string flag = flagOf(row);
        if (!arguments.has(flag))
            continue;
        const bool isList = row.kind == BookOption::Kind::pictures;
        if (isList)
            (options.*std::get<std::vector<std::string> BookOptions::*>(row.field)).clear();
        for (const std::string& text : isList ? arguments.all(flag) : std::vector{arguments.text(flag)})
            if (const Result<void> set = setBookOption(options, row, text); !set)
                throw Stop{ExitStatus::badUsage, set.failure(flag).value().message};
    }
    return options;
}

void readLength(const Arguments& arguments, const BookOptions& options, MazePlan& plan) {
    arguments.refuseTogether("--count", "--pages");
    const auto parseCount = [](std::string_view text) -> Result<int> {
        const Result<std::uint64_t> number = parseUnsigned(text);
        if (!number || *number < 1 || *number > maxBookMazes)
            return fail("{} is not a whole number from 1 to {}", quote(text), maxBookMazes);
        return static_cast<int>(*number);
    };
    if (const std::optional<int> count = arguments.get("--count", parseCount)) {
        plan.count = *count;
        plan.pages = 0;
    }
    if (const std::optional<std::uint64_t> pages = arguments.get("--pages", parseUnsigned)) {
        plan.pages = static_cast<int>(std::min<std::uint64_t>(*pages, INT32_MAX));
        orFail(options.printer().check(options, plan.pages));
        if (plan.pages == 0 || plan.pages > maxBookPages)
            throw Stop{ExitStatus::badUsage,
                       "--pages: " + refusePages(options, plan, *pages).value().message};
    }
}

/// As a project's file gives it back, so that the same command is seen to ask for the same mazes.
std::filesystem::path realPath(const std::string& path) {
    std::error_code absent;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, absent), absent);
}

/// Sizes that suit one board do not suit several floors or a cube.
void suitSizesToSheets(const Arguments& arguments, const BookOptions& options, MazePlan& plan) {
    Recipe asked = plan.recipe;
    for (const auto& [option, name] : {std::pair{"--surface", &asked.surface}, {"--shape", &asked.shape}})
        if (arguments.has(option))
            *name = arguments.text(option);
    if (const auto floors = arguments.get("--floors", parseUnsigned))
        asked.floors = static_cast<int>(std::min<std::uint64_t>(*floors, INT32_MAX));
    if (options.isWorksheets() || sheetsOf(asked) == sheetsOf(plan.recipe))
        return;
    const auto [first, last] = suitedSizes(options, asked);
    plan.recipe.width = first.x;
    plan.recipe.height = first.y;
    plan.lastSize = last;
}

/// `keepsSizes` is false if the plan's sizes are only a default, which a mask or a picture overrules.
void readRecipeAndSizes(const Arguments& arguments, MazePlan& plan, bool keepsSizes) {
    const bool mixed =
        plan.recipe.algorithm == mixedAlgorithms && !hasAny(arguments, {"--algorithm", "--picture"});
    Recipe base = plan.recipe;
    if (base.algorithm == mixedAlgorithms)
        base.algorithm = Recipe{}.algorithm;
    const std::string range = arguments.has("--size") ? arguments.text("--size") : "";
    const std::size_t dots = range.find("..");
    const auto ofSize = [&](const std::string& size) {
        Arguments one = arguments;
        if (arguments.has("--size"))
            one.values["--size"] = {size};
        return recipeFrom(one, base);
    };
    plan.recipe = ofSize(range.substr(0, dots));
    if (!hasAny(arguments, {"--mask", "--text", "--shape"}))
        plan.recipe.mask = base.mask;
    if (dots != std::string::npos) {
        const Recipe last = ofSize(range.substr(dots + 2));
        if (last.width * last.height < plan.recipe.width * plan.recipe.height)
            throw Stop{ExitStatus::badUsage, "--size: the last maze must not be smaller than the first"};
        plan.lastSize = {last.width, last.height};
    } else if (!keepsSizes || hasAny(arguments, {"--size", "--mask", "--text", "--picture"})) {
        plan.lastSize = {plan.recipe.width, plan.recipe.height};
    } else {
        plan.recipe.width = base.width;
        plan.recipe.height = base.height;
    }
    if (mixed)
        plan.recipe.algorithm = mixedAlgorithms;
}

MazePlan planFrom(const Arguments& arguments, const BookOptions& options, MazePlan plan, bool keepsSizes) {
    if (arguments.has("FILE"))
        plan.files = arguments.all("FILE");
    plan.parameters = withSettings(plan.parameters, arguments);
    if (!plan.files.empty()) {
        for (const Option& option : without(seriesOptions(), readingOptions()))
            if (arguments.has(option.name) && (option.name != "--pages" || options.isWorksheets()))
                throw Stop{ExitStatus::badUsage,
                           option.name + " makes new mazes, so it cannot go with files"};
        readLength(arguments, options, plan);
        return plan;
    }
    for (const Option& option : without(readingOptions(), seriesOptions()))
        if (arguments.has(option.name))
            throw Stop{ExitStatus::badUsage, option.name + " says how to read files, and none is given"};
    suitSizesToSheets(arguments, options, plan);
    if (std::ranges::any_of(recipeOptions(),
                            [&](const Option& option) { return arguments.has(option.name); }))
        readRecipeAndSizes(arguments, plan, keepsSizes);
    if (arguments.get("--difficulty", parseDifficultyRange))
        plan.difficulty = arguments.text("--difficulty");
    if (hasAny(arguments, {"--tiling", "--tiling-file", "--shape", "--mask", "--text", "--picture", "--weave",
                           "--floors", "--surface"}))
        plan.chapters = {std::string(ownChapterKind)};
    arguments.refuseTogether("--picture", "--chapters");
    plan.chapters = arguments.get("--chapters", parseChapterKinds).value_or(plan.chapters);
    if (arguments.has("--chapter-picture"))
        plan.pictures.clear();
    for (const std::string& path : arguments.all("--chapter-picture"))
        plan.pictures.push_back(realPath(path).string());
    readLength(arguments, options, plan);
    return plan;
}

std::vector<BookChapter> chaptersFor(const Arguments& arguments, const BookProject& project,
                                     Phrases& warnings, Progress* progress) {
    if (project.plan.files.empty()) {
        if (const Result<int> count = plannedMazes(project.options, project.plan); !count)
            throw Stop{ExitStatus::badUsage, count.failure("--pages").value().message};
        Result<std::vector<BookChapter>> chosen =
            chooseMazes(project.options, project.plan, warnings, progress);
        if (!chosen && arguments.has("--tiling-file") && !chosen.error().phrase.id().starts_with("book."))
            chosen = chosen.failure(arguments.text("--tiling-file"));
        return orFail(std::move(chosen));
    }
    std::vector<Level> levels =
        orFail(loadBookLevels(project.plan.files, warnings, readOptionsFrom(arguments)));
    for (Level& level : levels)
        level.parameters = withSettings(level.parameters, arguments);
    return orFail(arrangeLevels(project.options, std::move(levels), warnings));
}

void checkOutputs(const Arguments& arguments) {
    if (arguments.has("--format") && arguments.text("--format") != pdfFormat.name)
        throw Stop{ExitStatus::badUsage, "--format: a book is always pdf"};
    std::vector<std::filesystem::path> seen;
    for (const std::string option : {"--output", "--cover", "--project"}) {
        if (!arguments.has(option))
            continue;
        const std::string& path = arguments.text(option);
        const Result<const Format*> byExtension = formatForPath(allFormats(), path);
        if (option != "--project" && !arguments.has("--format") && byExtension &&
            (*byExtension)->name != pdfFormat.name)
            throw Stop{ExitStatus::badUsage, path + ": a book is always pdf"};
        const std::filesystem::path real = realPath(path);
        if (std::ranges::count(seen, real) > 0)
            throw Stop{ExitStatus::badUsage, fmt::format("{}: {} needs a file of its own", path, option)};
        seen.push_back(real);
    }
}

struct Opened {
    BookProject project;
    bool changed;
};

/// A saved project stands in for the defaults, and keeps its mazes unless the options ask for others.
Opened projectFrom(const Arguments& arguments, Phrases& warnings, Progress* progress) {
    std::error_code absent;
    std::optional<BookProject> saved;
    if (arguments.has("--project") && std::filesystem::exists(arguments.text("--project"), absent))
        saved = orFail(openBookProject(arguments.text("--project"), progress));
    const BookOptions usual{.year = QDate::currentDate().year(),
                            .themeName =
                                std::string(asksForBoundBook(arguments) ? usualBookTheme : worksheetTheme)};
    BookProject project{bookOptionsFrom(arguments, saved ? saved->options : usual)};
    project.plan = planFrom(arguments, project.options, saved ? saved->plan : usualPlan(project.options),
                            saved || !project.options.isWorksheets());
    if (saved && asksForSameMazes(*saved, project) && !arguments.has("FILE")) {
        project.chapters = std::move(saved->chapters);
        return {project, project.options != saved->options};
    }
    orFail(checkPlannedBook(project.options, project.plan));
    project.chapters = chaptersFor(arguments, project, warnings, progress);
    if (saved)
        warnings.push_back(Phrase("these options ask for other mazes, so they replace the project's")
                               .at(arguments.text("--project")));
    return {project, true};
}

ExitStatus runBook(const Arguments& arguments) {
    checkOutputs(arguments);
    const std::string& path = arguments.text("--output");
    Phrases warnings;
    const Opened opened = withProgress(
        "Choosing mazes", [&](Progress* progress) { return projectFrom(arguments, warnings, progress); });
    const Book book = withProgress(
        "Drawing mazes", [&](Progress* progress) { return orFail(makeBook(opened.project, progress)); });
    std::ranges::copy(arguments.has("--cover") ? coverWarnings(book) : book.warnings,
                      std::back_inserter(warnings));
    for (const Phrase& warning : warnings)
        warn(warning.english());
    const std::string cover = arguments.has("--cover") ? orFail(coverPdf(book)) : "";
    writeOutput(path,
                withProgress(path, [&](Progress* progress) { return orFail(bookPdf(book, progress)); }));
    fmt::print(stderr, "{}: {} pages, with the solutions from page {}\n", path, book.pageCount(),
               book.firstKeyPage() + 1);
    if (arguments.has("--cover")) {
        writeOutput(arguments.text("--cover"), cover);
        const Vec2 inches = coverSizeMm(book) / mmPerInch;
        fmt::print(stderr, "{}: {:.3f} x {:.3f} in with its bleed, and a spine of {:.3f} in\n",
                   arguments.text("--cover"), inches.x, inches.y,
                   spineMm(book.options, book.pageCount()) / mmPerInch);
    }
    if (arguments.has("--project") && opened.changed) {
        orFail(saveBookProject(arguments.text("--project"), opened.project));
        fmt::print(stderr, "{}: the project was saved\n", arguments.text("--project"));
    }
    return ExitStatus::done;
}

} // namespace

Command bookCommand() {
    std::vector<Option> own{
        {"FILE", "", "Levels, packs or mazes in any readable format; without any, new mazes are made",
         Option::Use::repeated},
        {"-o,--output", "BOOK.pdf", "The file to write, or - for standard output", Option::Use::required},
        {"--format", "NAME", "Always pdf"},
        {"--cover", "COVER.pdf", "Also write the cover, as one sheet with its spine and bleed"},
        {"--project", "BOOK.json", "Save the book as a project, or build the one that this file holds"},
    };
    for (const BookOption& row : bookOptionTable())
        own.push_back(optionOf(row));
    return {"book", "Make a puzzle book, with solutions at the back",
            "book --theme little --pages 24 --title 'Rainy day' --cover cover.pdf -o book.pdf",
            own + seriesOptions() + settingOptions() + without(readingOptions(), seriesOptions()), runBook};
}

} // namespace roulis::cli
