#include "app/reading/picture_files.h"

#include "app/reading/picture_reading.h"
#include "app/reading/vector/cut_sheets.h"
#include "app/reading/vector/pdf_page.h"
#include "app/reading/vector/svg_art.h"
#include "app/reading/vector/vector_art.h"
#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/formats/markup.h"
#include "core/formats/reading/dxf_lines.h"
#include "core/formats/reading/found_ends.h"
#include "core/formats/svg.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

#include <QtEndian>
#include <algorithm>
#include <array>
#include <cmath>

namespace roulis {
namespace {

/// As many as Roulis writes itself.
constexpr double mostFilePixels = 200e6;
/// A larger picture is shrunk to this many before it is read.
constexpr double mostReadPixels = 36e6;

/// Turned as its EXIF asks. `sourcePixels`, if given, allows it to be shrunk, and receives by how much.
Result<QImage> decodedRaster(std::string_view bytes, double* sourcePixels) {
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    const double pixels = size.isValid() ? 1.0 * size.width() * size.height() : 0;
    if (pixels > mostFilePixels)
        return fail("reading.too-large"_id, "{}x{} is too large: a picture has at most {} pixels",
                    size.width(), size.height(), static_cast<int>(mostFilePixels));
    if (sourcePixels != nullptr && pixels > mostReadPixels) {
        *sourcePixels = std::sqrt(pixels / mostReadPixels);
        reader.setScaledSize((size / *sourcePixels).expandedTo({1, 1}));
    }
    // Qt's own limit is lower, and is one for the whole program.
    [[maybe_unused]] static const bool isRaised = (QImageReader::setAllocationLimit(800), true);
    QImage image = reader.read();
    if (image.isNull())
        return fail("bitmap.damaged"_id, "the picture is damaged or cut off: {}",
                    reader.errorString().toStdString());
    return image;
}

/// Qt paints the missing part grey, and says nothing.
bool isCutOffJpeg(std::string_view bytes) {
    if (!bytes.starts_with("\xFF\xD8"))
        return false;
    // The segments before the picture's own data may hold a thumbnail, which has an end of its own.
    std::size_t at = 2;
    while (at + 4 <= bytes.size() && bytes[at] == '\xFF' && bytes[at + 1] != '\xDA' &&
           bytes[at + 1] != '\xFF')
        at += 2 + std::size_t{qFromBigEndian<quint16>(&bytes[at + 2])};
    return bytes.find("\xFF\xD9", at) == std::string_view::npos;
}

Result<Imported> withTitle(Result<Imported> imported, const QString& title) {
    if (imported)
        imported->level.parameters.title = plainLine(title.simplified().left(100).toStdString());
    return imported;
}

/// The cause comes before every other warning, and takes the place of an error, since it explains them.
Result<Imported> spoiltBy(Result<Imported> imported, Phrase cause) {
    if (!imported)
        return fail(std::move(cause));
    imported->reading.sure = false;
    imported->warnings.insert(imported->warnings.begin(), std::move(cause));
    return imported;
}

Result<VectorArt> artOfDxf(std::string_view bytes) {
    const Result<DxfLines> drawing = parseDxfLines(bytes);
    if (!drawing)
        return drawing.failure();
    VectorArt art;
    for (const DxfLine& line : drawing->lines) {
        QPolygonF points;
        for (const Vec2 point : line.points)
            points.append({point.x, -point.y});
        QPainterPath path;
        path.addPolygon(points);
        const QColor colour = QColor::fromRgb(line.colour);
        // A coloured circle is a dot, as it would be on paper.
        art.shapes.push_back({path, colour, 0, line.isCircle && line.colour != 0 ? colour : QColor()});
    }
    if (drawing->skipped > 0)
        art.warnings.push_back(say("dxf.skipped"_id,
                                   "curves of a kind that Roulis does not read were left out: {}",
                                   drawing->skipped));
    return art;
}

/// A drawing for a cutter shows the outlines of its walls, so if its lines make no maze, they are filled in.
Result<Imported> readVectorArt(const Result<VectorArt>& art, const ReadOptions& options) {
    if (!art)
        return art.failure();
    const auto readPainted = [&](OutlinePaint outlines) -> Result<Imported> {
        Result<QImage> image = paintedArt(*art, outlines);
        if (!image)
            return image.failure();
        return readPicture(std::move(*image), PictureOrigin::vectors, options);
    };
    Result<Imported> imported =
        readPainted(boardOfCutSheets(*art) ? OutlinePaint::asBoard : OutlinePaint::asLines);
    if ((!imported || !imported->reading.sure) && isMostlyOutlines(*art))
        if (Result<Imported> filled = readPainted(OutlinePaint::filled);
            filled && (!imported || filled->reading.sure))
            imported = std::move(filled);
    if (imported)
        imported->warnings.insert(imported->warnings.end(), art->warnings.begin(), art->warnings.end());
    return withTitle(std::move(imported), art->title);
}

/// Dashed lines are most often folds, guides or a solution. They matter if the maze would differ with them.
void doubtDashedLines(Imported& imported, VectorArt art, const ReadOptions& options) {
    art.shapes.insert(art.shapes.end(), art.dashed.begin(), art.dashed.end());
    const Result<Imported> solid = readVectorArt(art, options);
    if (solid && solid->level.maze == imported.level.maze)
        return;
    imported.reading.sure = false;
    imported.warnings.push_back(
        say("svg.dashed"_id, "dashed lines were left out; if they are walls, draw them solid"));
    const CellGraph& graph = imported.level.graph();
    if (!solid || imported.level.drawn || solid->level.graph().edgeCount() != graph.edgeCount())
        return;
    for (const EdgeId door : imported.level.maze.doors().members())
        if (!solid->level.maze.isOpen(door))
            imported.reading.doubtfulWalls.push_back(graph.segment(door));
}

/// The drawing is read again with a dot for each label, and only the ends are taken from that.
void takeLabelledEnds(Imported& imported, std::string_view svg, const ReadOptions& options) {
    const Result<Imported> dotted = readVectorArt(artOfSvg(svg, EndLabels::asDots), options);
    if (dotted && dotted->level.maze == imported.level.maze && dotted->reading.endsFrom == EndsFrom::marks &&
        applyEndOptions(imported, {.start = startPoint(dotted->level), .goals = goalPoints(dotted->level)}))
        imported.reading.endsFrom = EndsFrom::marks;
    else
        imported.warnings.push_back(
            say("svg.labels"_id, "text in the drawing seems to name the ends, but could not be placed; "
                                 "--start and --goal place them"));
}

} // namespace

bool isRasterFile(std::string_view bytes) {
    using namespace std::string_view_literals;
    const std::array signatures{"\x89PNG"sv, "\xFF\xD8\xFF"sv, "GIF87a"sv, "GIF89a"sv, "P1\n"sv,
                                "P2\n"sv,    "P3\n"sv,         "P4\n"sv,   "P5\n"sv,   "P6\n"sv};
    const bool isBmp = bytes.starts_with("BM") && bytes.substr(0, 10).ends_with("\0\0\0\0"sv);
    return isBmp ||
           std::ranges::any_of(signatures, [&](std::string_view start) { return bytes.starts_with(start); });
}

bool isSvgFile(std::string_view bytes) {
    const std::string_view head = trim(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0, 8192));
    return head.starts_with('<') &&
           (head.find("<svg") != std::string_view::npos || head.find(":svg") != std::string_view::npos);
}

bool isDxfFile(std::string_view bytes) {
    return startsLikeDxf(bytes);
}

bool isPdfFile(std::string_view bytes) {
    return bytes.starts_with("%PDF-");
}

Result<Imported> readRasterFile(std::string_view bytes, const ReadOptions& options) {
    double sourcePixels = 1;
    Result<QImage> image = decodedRaster(bytes, &sourcePixels);
    if (!image)
        return image.failure();
    const QString title = image->text(QStringLiteral("Title"));
    const PictureOrigin origin = bytes.starts_with('P') ? PictureOrigin::netpbm : PictureOrigin::unknown;
    Result<Imported> imported = readPicture(std::move(*image), origin, options, sourcePixels);
    if (isCutOffJpeg(bytes))
        imported =
            spoiltBy(std::move(imported), say("reading.cut-off-file"_id,
                                              "the file is cut off, so part of the picture is missing"));
    return withTitle(std::move(imported), title);
}

Result<Imported> readSvgFile(std::string_view bytes, const ReadOptions& options) {
    const Result<VectorArt> art = artOfSvg(bytes);
    Result<Imported> imported = readVectorArt(art, options);
    if (imported && !art->dashed.empty())
        doubtDashedLines(*imported, *art, options);
    if (imported && art->hasEndLabels && imported->reading.endsFrom != EndsFrom::marks)
        takeLabelledEnds(*imported, bytes, options);
    if (const BoardForm form = formDrawnIn(bytes); art && form != BoardForm::flat)
        return spoiltBy(std::move(imported), say("svg.not-flat"_id,
                                                 "this is a drawing of {}, and a drawing is read only as one "
                                                 "flat board: open its .roulis file instead",
                                                 describeForm(form)));
    return imported;
}

Result<Imported> readDxfFile(std::string_view bytes, const ReadOptions& options) {
    return readVectorArt(artOfDxf(bytes), options);
}

Result<Imported> readPdfFile(std::string_view bytes, const ReadOptions& options) {
    Result<PdfPage> page = firstPageOfPdf(bytes);
    if (!page)
        return page.failure();
    Result<Imported> imported = readPicture(std::move(page->picture), PictureOrigin::vectors, options);
    if (!imported && page->hasMore)
        return imported.failure(say("pdf.first-page"_id, "page 1"));
    if (page->hasMore)
        imported->warnings.push_back(say("pdf.more-pages"_id, "only the first page of the PDF was read"));
    return imported;
}

Result<QImage> sourcePictureOf(std::string_view bytes) {
    if (isPdfFile(bytes)) {
        const Result<PdfPage> page = firstPageOfPdf(bytes);
        if (!page)
            return page.failure();
        return page->picture;
    }
    if (!isSvgFile(bytes) && !isDxfFile(bytes))
        return decodedRaster(bytes, nullptr);
    const Result<VectorArt> art = isSvgFile(bytes) ? artOfSvg(bytes) : artOfDxf(bytes);
    if (!art)
        return art.failure();
    return paintedArt(*art, OutlinePaint::asLines);
}

} // namespace roulis
