// Vector PDF in memory, with its fonts embedded.
#pragma once

#include "core/base/result.h"
#include "core/math/vec.h"

#include <functional>

class QPainter;

namespace roulis {

/// `paintPage` gets a painter in millimetres from the page's top left corner, and returns false to cancel.
Result<std::string> pdfBytes(Vec2 pageMm, const std::string& title, int pageCount,
                             const std::function<bool(QPainter& painter, int page)>& paintPage);

} // namespace roulis
