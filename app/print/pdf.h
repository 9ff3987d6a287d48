// Vector PDF in memory, with its fonts embedded.
#pragma once

#include "core/base/result.h"
#include "core/math/vec.h"

#include <functional>

class QPainter;

namespace roulis {

/// Qt rounds a page to whole points, which is too coarse for a spine.
enum class PageSize { wholePoints, exact };

/// `paintPage` gets a painter in millimetres from the page's top left corner, and returns false to cancel.
Result<std::string> pdfBytes(Vec2 pageMm, const std::string& title, int pageCount,
                             const std::function<bool(QPainter& painter, int page)>& paintPage,
                             PageSize precision = PageSize::wholePoints);

} // namespace roulis
