#include "app/books/project/chapter_kinds.h"
#include "app/books/settings/book_themes.h"
#include "app/cli/commands.h"
#include "app/print/all_formats.h"
#include "core/base/text.h"
#include "core/level/model/parameter_table.h"
#include "core/level/pictures/picture_maze.h"
#include "core/maze/ends.h"
#include "core/maze/generators/generators.h"
#include "core/maze/outlines.h"
#include "core/maze/tilings/tilings.h"

#include <array>

namespace roulis::cli {
namespace {

template <auto table>
void listLabels() {
    for (const auto& row : table()) {
        if constexpr (requires { row.help; })
            fmt::print("{:<20} {}\n", row.name, row.help);
        else
            fmt::print("{:<20} {}\n", row.name, row.label);
    }
}

void listFormats() {
    for (const Format& format : allFormats())
        fmt::print("{:<12} {:<8} {:<11} {}\n", format.name, format.extension,
                   format.write == nullptr  ? "read"
                   : format.read != nullptr ? "read,write"
                                            : "write",
                   format.label);
}

void listParameters() {
    for (const Parameter& row : parameterTable()) {
        const std::string fallback = describeValue(row.get({}));
        fmt::print("{:<22} {:<7} {:<14} {:<9} {}\n", row.name, fallback.empty() ? "\"\"" : fallback,
                   describeRange(row), row.unit.empty() ? "-" : row.unit, row.help);
    }
}

struct Listing {
    std::string_view name;
    void (*print)();
};

constexpr std::array listings{
    Listing{"tilings", listLabels<allTilings>},
    Listing{"algorithms", listLabels<generators>},
    Listing{"shapes", listLabels<outlines>},
    Listing{"ends", listLabels<endRules>},
    Listing{"picture-styles", listLabels<pictureStyles>},
    Listing{"book-themes", listLabels<bookThemes>},
    Listing{"chapters", listLabels<chapterKinds>},
    Listing{"formats", listFormats},
    Listing{"parameters", listParameters},
};

ExitStatus runList(const Arguments& arguments) {
    orBadUsage(findNamed<Listing>(listings, arguments.text("WHAT"), "list"))->print();
    return ExitStatus::done;
}

} // namespace

Command listCommand() {
    return {
        "list",
        "Print the names that other commands take",
        "list parameters",
        {{"WHAT", "",
          "tilings, algorithms, shapes, ends, picture-styles, book-themes, chapters, formats or parameters",
          Option::Use::required}},
        runList};
}

} // namespace roulis::cli
