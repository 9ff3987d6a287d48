// Rewrites an SVG file with nothing in it but shapes, groups and styles. What is left refers to nothing,
// inside the file or outside it, so whatever draws it has nothing to open, to fetch or to go round in circles
// on.
#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QRectF>
#include <QString>

#include <string_view>

namespace roulis {

/// Of the rewritten file's page, on which a unit is one of the original's.
constexpr int plainSvgSide = 1000;

struct PlainSvg {
    QByteArray text;
    QRectF page; ///< The original's, if it states one.
    QString title;
    bool hasEndLabels = false;
};

/// What becomes of text such as "S" or "Finish". As dots, the start is blue and a goal is green.
enum class EndLabels { leftOut, asDots };

Result<PlainSvg> plainSvgOf(std::string_view bytes, EndLabels labels = EndLabels::leftOut);

} // namespace roulis
