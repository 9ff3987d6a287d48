#include "app/books/pages/book_pdf.h"

#include "app/books/pages/cover.h"
#include "app/books/pages/matter_pages.h"
#include "app/books/pages/puzzle_pages.h"
#include "app/books/pages/worksheets.h"
#include "app/books/settings/printers.h"
#include "app/print/pdf.h"
#include "core/formats/markup.h"

namespace roulis {
namespace {

using PagePainter = void (*)(QPainter&, const Book&, int);

PagePainter painterOf(PageKind kind, bool worksheets) {
    switch (kind) {
    case PageKind::title:
        return paintTitlePage;
    case PageKind::copyright:
        return paintCopyrightPage;
    case PageKind::contents:
        return paintContentsPage;
    case PageKind::rules:
        return paintRulesPage;
    case PageKind::opener:
        return paintOpenerPage;
    case PageKind::puzzles:
        return worksheets ? paintWorksheet : paintPuzzlePage;
    case PageKind::keys:
        return worksheets ? paintWorksheet : paintKeyPage;
    case PageKind::finish:
        return paintFinishPage;
    case PageKind::notes:
        break;
    }
    return paintNotesPage;
}

} // namespace

void paintBookPage(QPainter& painter, const Book& book, int page) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painterOf(book.pages[page].kind, book.options.isWorksheets())(painter, book, page);
    painter.restore();
}

Result<std::string> bookPdf(const Book& book, Progress* progress) {
    const auto paint = [&](QPainter& painter, int page) {
        paintBookPage(painter, book, page);
        return keepGoing(progress, 0.7 + 0.3 * page / book.pageCount());
    };
    return pdfBytes(book.options.paperMm(), plainLine(book.options.title), book.pageCount(), paint,
                    book.options.printer().isPress ? PageSize::exact : PageSize::wholePoints);
}

Result<std::string> coverPdf(const Book& book) {
    const auto paint = [&](QPainter& painter, int /*page*/) {
        paintCover(painter, book);
        return true;
    };
    return pdfBytes(coverSizeMm(book), plainLine(book.options.title), 1, paint, PageSize::exact);
}

} // namespace roulis
