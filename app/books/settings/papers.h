// The sizes that a book's pages are trimmed to.
#pragma once

#include "core/base/result.h"
#include "core/math/vec.h"

#include <span>

namespace roulis {

constexpr double mmPerInch = 25.4;
constexpr double shortestPaperMm = 70;
constexpr double longestPaperMm = 5000;

struct Paper {
    std::string_view name;
    std::string_view label;
    Vec2 sizeMm;
};

std::span<const Paper> papers();

/// One of those by name, "WxHin", or "WxH" in millimetres with or without "mm".
Result<Vec2> parsePaper(std::string_view text);

/// As parsePaper() reads it, to a hundredth of an inch: "8.5x11in".
std::string paperInInches(Vec2 sizeMm);

} // namespace roulis
