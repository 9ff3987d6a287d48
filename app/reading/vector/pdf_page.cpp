#include "app/reading/vector/pdf_page.h"

#include <QProcess>

namespace roulis {

Result<PdfPage> firstPageOfPdf(std::string_view bytes) {
    constexpr int patienceSeconds = 30;
    QProcess painter;
    painter.setStandardErrorFile(QProcess::nullDevice());
    painter.start(QStringLiteral("pdftoppm"), QStringLiteral("-f 1 -l 2 -scale-to 3200 -").split(u' '));
    if (!painter.waitForStarted())
        return fail("pdf.no-painter"_id,
                    "reading a PDF takes the program pdftoppm, from the package poppler-utils");
    painter.write(bytes.data(), std::ssize(bytes));
    painter.closeWriteChannel();
    if (!painter.waitForFinished(patienceSeconds * 1000)) {
        painter.kill();
        painter.waitForFinished();
        return fail("pdf.too-slow"_id, "the PDF takes more than {} seconds to paint", patienceSeconds);
    }
    const QByteArray pages = painter.readAllStandardOutput();
    PdfPage first{QImage::fromData(pages, "PPM")};
    if (first.picture.isNull())
        return fail("pdf.damaged"_id, "the PDF is damaged, cut off or locked");
    constexpr qsizetype longestHeader = 32;
    first.hasMore =
        pages.size() > qsizetype{3} * first.picture.width() * first.picture.height() + longestHeader;
    return first;
}

} // namespace roulis
