#include "app/books/settings/book_option_table.h"

#include "app/books/settings/book_themes.h"
#include "app/books/settings/printers.h"
#include "core/base/files.h"
#include "core/base/text.h"

namespace roulis {
namespace {

template <class Row>
std::vector<BookOption::Choice> choicesOf(std::span<const Row> table) {
    std::vector<BookOption::Choice> choices;
    for (const Row& row : table)
        choices.push_back({row.name, row.label});
    return choices;
}

std::vector<BookOption> makeBookOptionTable() {
    using enum BookOption::Kind;
    using O = BookOptions;
    // clang-format off
    return {
        {"title", "Book", "Title", "The book's title", words, &O::title, 200},
        {"author", "Book", "Author", "On the cover, the title page and the copyright page", words, &O::author, 100},
        {"theme", "Book", "Theme", "The type, the line weights and the pictures", choice, &O::themeName, 0,
         choicesOf(bookThemes())},

        {"printer", "Printing", "Printer", "Whose margins and page limits apply", choice, &O::printerName, 0,
         choicesOf(printers())},
        {"paper", "Printing", "Paper", "The trim size: a4, a5, letter, WxH in millimetres, or inches as 6x9in",
         paper, &O::paper},
        {"paper-stock", "Printing", "Paper stock", "It decides the width of the spine", choice, &O::stock, 0,
         {{"white", "White"}, {"cream", "Cream"}}},
        {"ink", "Printing", "Ink", "Of the pages; unless you choose, black for KDP and colour at home", choice, &O::ink, 0,
         {{"auto", "Automatic"}, {"colour", "Colour"}, {"black", "Black and white"}}},
        {"per-page", "Printing", "Mazes a page", "Mazes on each puzzle page (1, or 4 on worksheets)", number,
         &O::perPage, mostMazesPerPage},
        {"solutions-per-page", "Printing", "Solutions a page", "Solutions on each page (4, or 6 on worksheets)",
         number, &O::solutionsPerPage, mostMazesPerPage},
        {"gutter-mm", "Printing", "Gutter", "Extra margin on the side of the binding (default 8)", number,
         &O::gutterMm, mostGutterMm},
        {"codes", "Printing", "Share codes", "Print each maze's share code, to play it in Roulis", flag,
         &O::shareCodes},

        {"subtitle", "Words", "Subtitle", "Under the title", words, &O::subtitle, 200},
        {"blurb", "Words", "Back cover", "The text of the back cover", paragraph, &O::blurb, 1000},
        {"copyright", "Words", "Copyright", "The text of the copyright page, in place of the usual notice",
         paragraph, &O::copyright, 1000},
        {"year", "Words", "Year", "The year of the copyright notice", number, &O::year, 9999},
        {"isbn", "Words", "ISBN", "For the copyright page", words, &O::isbn, 40},

        {"heading-font", "Your own look", "Heading font", "An installed family, or a TrueType or OpenType file",
         font, &O::headingFont},
        {"body-font", "Your own look", "Text font", "An installed family, or a TrueType or OpenType file", font,
         &O::bodyFont},
        {"start-picture", "Your own look", "Start pictures", "SVG, PNG or JPEG; the mazes take several in turn",
         pictures, &O::startPictures, 100},
        {"goal-picture", "Your own look", "Goal pictures", "SVG, PNG or JPEG; the mazes take several in turn",
         pictures, &O::goalPictures, 100},
    };
    // clang-format on
}

struct StoreBookOption {
    const BookOption& row;
    std::string_view text;

    Result<void> operator()(std::string& value) const {
        if (row.kind == BookOption::Kind::choice) {
            if (const auto known = findNamed<BookOption::Choice>(row.choices, text, "value"); !known)
                return known.failure();
        } else if (row.kind == BookOption::Kind::paper) {
            if (const Result<Vec2> size = parsePaper(text); !size)
                return size.failure();
        }
        value = text;
        return {};
    }

    Result<void> operator()(std::vector<std::string>& paths) const {
        if (static_cast<double>(paths.size()) >= row.most)
            return fail("book.many-pictures"_id, "a book takes at most {} of these pictures", row.most);
        paths.emplace_back(text);
        return {};
    }

    Result<void> operator()(int& value) const {
        const Result<std::uint64_t> number = parseUnsigned(text);
        if (!number || *number < 1 || static_cast<double>(*number) > row.most)
            return fail("book.whole-number"_id, "{} is not a whole number from 1 to {}", inQuotes(text),
                        row.most);
        value = static_cast<int>(*number);
        return {};
    }

    Result<void> operator()(double& value) const {
        const Result<double> number = parseNumber(text);
        if (!number)
            return number.failure();
        if (*number < 0 || *number > row.most)
            return fail("book.number"_id, "must be from 0 to {}", row.most);
        value = *number;
        return {};
    }

    Result<void> operator()(bool& value) const {
        value = true;
        return {};
    }
};

} // namespace

std::span<const BookOption> bookOptionTable() {
    static const std::vector<BookOption> table = makeBookOptionTable();
    return table;
}

Result<void> setBookOption(BookOptions& options, const BookOption& row, std::string_view text) {
    return std::visit([&](auto member) { return StoreBookOption{row, text}(options.*member); }, row.field);
}

bool isFontFile(const std::string& font) {
    const std::string extension = extensionOf(font);
    return font.find('/') != std::string::npos || extension == ".ttf" || extension == ".otf" ||
           extension == ".ttc";
}

} // namespace roulis
