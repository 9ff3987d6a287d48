#include "app/print/book.h"
#include "app/cli/commands.h"
#include "app/cli/level_input.h"
#include "app/cli/level_output.h"
#include "app/cli/progress_meter.h"
#include "app/cli/reading_options.h"
#include "app/cli/recipe_options.h"
#include "app/print/all_formats.h"
#include "app/print/book_pages.h"
#include "core/base/text.h"

namespace roulis::cli {
namespace {

auto wholeNumberUpTo(std::uint64_t most) {
    return [most](std::string_view text) -> Result<std::uint64_t> {
        Result<std::uint64_t> number = parseUnsigned(text);
        if (!number || *number < 1 || *number > most)
            return fail("{} is not a whole number from 1 to {}", quote(text), most);
        return number;
    };
}

BookOptions bookOptionsFrom(const Arguments& arguments) {
    BookOptions options;
    if (arguments.has("--title"))
        options.title = arguments.text("--title");
    options.paperMm = arguments.get("--paper", parsePaper).value_or(options.paperMm);
    options.perPage = static_cast<int>(
        arguments.get("--per-page", wholeNumberUpTo(mostMazesPerPage)).value_or(options.perPage));
    options.gutterMm = arguments.get("--gutter-mm", parseNumber).value_or(options.gutterMm);
    if (options.gutterMm < 0 || options.gutterMm > mostGutterMm)
        throw Stop{ExitStatus::badUsage, fmt::format("--gutter-mm: must be from 0 to {}", mostGutterMm)};
    options.shareCodes = arguments.has("--codes");
    return options;
}

std::vector<Option> seriesOptions() {
    return recipeOptions() +
           std::vector<Option>{
               {"--count", "N", fmt::format("How many mazes (default {})", defaultBookMazes)},
               {"--pages", "N", "Instead: as many mazes as go on N pages, with their solutions"}};
}

/// --ends and --threshold serve both new mazes and files.
std::vector<Option> without(std::vector<Option> options, const std::vector<Option>& others) {
    std::erase_if(options, [&](const Option& option) {
        return std::ranges::count(others, option.name, &Option::name) > 0;
    });
    return options;
}

std::size_t mazeCountFrom(const Arguments& arguments, const BookOptions& options) {
    arguments.refuseTogether("--count", "--pages");
    const auto byPages = [&](std::string_view text) -> Result<std::size_t> {
        const Result<std::uint64_t> pages = parseUnsigned(text);
        return pages ? mazesToFill(*pages, options) : pages.failure();
    };
    if (const std::optional<std::size_t> count = arguments.get("--pages", byPages))
        return *count;
    return arguments.get("--count", wholeNumberUpTo(maxBookMazes)).value_or(defaultBookMazes);
}

std::vector<Level> generatedLevels(const Arguments& arguments, const BookOptions& options,
                                   Progress* progress) {
    for (const Option& option : without(readingOptions(), seriesOptions()))
        if (arguments.has(option.name))
            throw Stop{ExitStatus::badUsage, option.name + " says how to read files, and none is given"};
    const std::size_t count = mazeCountFrom(arguments, options);
    LevelSeries series(arguments, recipeFrom(arguments, {.ends = "opposite"}), withSettings({}, arguments));
    return orFail(differentMazes(count, [&] { return series.next(); }, progress));
}

std::vector<Level> levelsFromFiles(const Arguments& arguments) {
    for (const Option& option : without(seriesOptions(), readingOptions()))
        if (arguments.has(option.name))
            throw Stop{ExitStatus::badUsage, option.name + " makes new mazes, so it cannot go with files"};
    withSettings({}, arguments);
    Phrases warnings;
    std::vector<Level> levels =
        orFail(loadBookLevels(arguments.all("FILE"), warnings, readOptionsFrom(arguments)));
    for (const Phrase& warning : warnings)
        warn(warning.english());
    for (Level& level : levels)
        level.parameters = withSettings(level.parameters, arguments);
    return levels;
}

void refuseOtherFormats(const Arguments& arguments, const std::string& path) {
    if (arguments.has("--format") && arguments.text("--format") != pdfFormat.name)
        throw Stop{ExitStatus::badUsage, "--format: a book is always pdf"};
    const Result<const Format*> byExtension = formatForPath(allFormats(), path);
    if (!arguments.has("--format") && byExtension && (*byExtension)->name != pdfFormat.name)
        throw Stop{ExitStatus::badUsage, path + ": a book is always pdf"};
}

ExitStatus runBook(const Arguments& arguments) {
    const BookOptions options = bookOptionsFrom(arguments);
    const std::string& path = arguments.text("--output");
    refuseOtherFormats(arguments, path);
    const Book book = withProgress("Choosing mazes", [&](Progress* progress) {
        return orFail(makeBook(arguments.has("FILE") ? levelsFromFiles(arguments)
                                                     : generatedLevels(arguments, options, progress),
                               options, progress));
    });
    for (const Phrase& warning : book.warnings)
        warn(warning.english());
    writeOutput(path,
                withProgress(path, [&](Progress* progress) { return orFail(bookPdf(book, progress)); }));
    fmt::print(stderr, "{}: {} pages, with the solutions from page {}\n", path, book.pageCount(),
               book.puzzlePages() + 1);
    return ExitStatus::done;
}

} // namespace

Command bookCommand() {
    const std::vector<Option> own{
        {"FILE", "", "Levels, packs or mazes in any readable format; without any, new mazes are made",
         Option::Use::repeated},
        {"-o,--output", "BOOK.pdf", "The file to write, or - for standard output", Option::Use::required},
        {"--format", "NAME", "Always pdf"},
        {"--title", "TEXT", "At the head of every page"},
        {"--paper", "SIZE", "a4 (the default), a5, letter, or WxH in millimetres"},
        {"--per-page", "N", "Mazes on each puzzle page (default 4)"},
        {"--gutter-mm", "X", "Extra margin on the side of the binding (default 8)"},
        {"--codes", "", "Print each maze's share code, to play it in Roulis", Option::Use::flag},
    };
    return {"book", "Make a puzzle book, with solutions at the back",
            "book --size 16x20 --count 30 --title 'Rainy day' -o book.pdf",
            own + seriesOptions() + settingOptions() + without(readingOptions(), seriesOptions()), runBook};
}

} // namespace roulis::cli
