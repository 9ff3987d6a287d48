#include "app/print/pdf.h"

#include "app/print/all_formats.h"
#include "app/print/drawing_painter.h"
#include "app/print/fonts.h"
#include "core/formats/maze_drawing.h"

#include <QBuffer>
#include <QPdfWriter>

namespace roulis {
namespace {

constexpr double pointsPerMm = 72 / 25.4;
constexpr double longestSideMm = 14400 / pointsPerMm;

/// Each box keeps its length in bytes, so that the file's table of offsets stays true.
void resizePages(std::string& pdf, QSize rounded, Vec2 points) {
    const std::string box =
        fmt::format("/MediaBox [0 0 {}.000000 {}.000000]", rounded.width(), rounded.height());
    const std::string exact =
        fmt::format("{:<{}}", fmt::format("/MediaBox [0 0 {:.4f} {:.4f}]", points.x, points.y), box.size());
    for (std::size_t at = pdf.find(box); at != std::string::npos; at = pdf.find(box, at + box.size()))
        pdf.replace(at, box.size(), exact);
}

Result<Exported> writePdf(const Level& level, const ExportOptions& options) {
    Exported exported = paperExport(level, options);
    const Drawing& drawing = *exported.drawing;
    Result<std::string> bytes = pdfBytes(drawing.sizeMm, drawing.title, 1, [&](QPainter& painter, int) {
        if (drawing.paper) // Up to the edge of a page that has been rounded to whole points.
            painter.fillRect(QRectF(0, 0, drawing.sizeMm.x + 1, drawing.sizeMm.y + 1),
                             toQColor(*drawing.paper));
        paintDrawing(painter, drawing);
        return true;
    });
    if (!bytes)
        return bytes.failure();
    exported.bytes = std::move(*bytes);
    if (std::max(drawing.sizeMm.x, drawing.sizeMm.y) > longestSideMm)
        exported.warnings.push_back(say("pdf.long-page"_id,
                                        "some PDF readers cut off a page that is longer than {:.0f} mm",
                                        longestSideMm));
    return exported;
}

} // namespace

Result<std::string> pdfBytes(Vec2 pageMm, const std::string& title, int pageCount,
                             const std::function<bool(QPainter&, int)>& paintPage, PageSize precision) {
    requireFonts();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(QString::fromStdString(title));
    writer.setCreator(QStringLiteral("Roulis " ROULIS_VERSION));
    writer.setResolution(720);
    const QPageSize size(QSizeF(pageMm.x, pageMm.y), QPageSize::Millimeter, {}, QPageSize::ExactMatch);
    QPainter painter;
    if (!writer.setPageLayout({size, QPageLayout::Portrait, QMarginsF()}) || !painter.begin(&writer))
        return fail("pdf.page"_id, "cannot make a PDF page of {}", describeMm(pageMm));

    if (precision == PageSize::exact) // A PDF's page is measured from its bottom.
        painter.translate(0, 10 * (size.sizePoints().height() - pageMm.y * pointsPerMm));
    painter.scale(10 * pointsPerMm, 10 * pointsPerMm);
    for (int page = 0; page < pageCount; ++page) {
        if (page > 0)
            writer.newPage();
        if (!paintPage(painter, page))
            return cancelled();
    }
    painter.end();
    std::string bytes = buffer.data().toStdString();
    if (precision == PageSize::exact)
        resizePages(bytes, size.sizePoints(), pageMm * pointsPerMm);
    return bytes;
}

const Format pdfFormat{.name = "pdf",
                       .label = "PDF page",
                       .extension = ".pdf",
                       .write = writePdf,
                       .medium = Medium::paper,
                       .forms = everyForm};

} // namespace roulis
