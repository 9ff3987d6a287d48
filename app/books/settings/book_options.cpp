#include "app/books/settings/book_options.h"

#include "app/books/settings/book_themes.h"
#include "app/books/settings/papers.h"
#include "app/books/settings/printers.h"
#include "core/base/text.h"

#include <algorithm>

namespace roulis {

const BookTheme& BookOptions::theme() const {
    return *findNamed(bookThemes(), themeName, "theme").value();
}

const Printer& BookOptions::printer() const {
    return *findNamed(printers(), printerName, "printer").value();
}

Vec2 BookOptions::paperMm() const {
    return parsePaper(paper).value();
}

bool BookOptions::isBlackInk() const {
    return ink == "auto" ? printer().usuallyBlack : ink == "black";
}

int BookOptions::mazesPerPage() const {
    return perPage > 0 ? perPage : isWorksheets() ? 4 : 1;
}

int BookOptions::keysPerPage() const {
    // Solutions are only looked up, so they are printed smaller.
    return solutionsPerPage > 0 ? solutionsPerPage : std::max(mazesPerPage(), isWorksheets() ? 6 : 4);
}

} // namespace roulis
