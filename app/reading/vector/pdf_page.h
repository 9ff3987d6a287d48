// The first page of a PDF as a picture. Poppler's pdftoppm paints it, in a process of its own.
#pragma once

#include "core/base/result.h"

#include <QImage>

#include <string_view>

namespace roulis {

struct PdfPage {
    QImage picture;
    bool hasMore = false; ///< Whether other pages follow.
};

Result<PdfPage> firstPageOfPdf(std::string_view bytes);

} // namespace roulis
