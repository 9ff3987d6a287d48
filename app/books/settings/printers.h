// Who prints a book, and the measures and limits that they set.
#pragma once

#include "app/books/settings/book_options.h"
#include "app/books/settings/papers.h"

namespace roulis {

constexpr double bleedMm = 0.125 * mmPerInch;
constexpr Vec2 barcodeMm{2 * mmPerInch, 1.2 * mmPerInch};
/// From the trimmed edge and from the spine's fold.
constexpr double barcodeInsetMm = 0.25 * mmPerInch;
/// Between the spine's text and each fold.
constexpr double spineMarginMm = 0.0625 * mmPerInch;
/// 7 points and 0.75 points, rounded up.
constexpr double smallestTypeMm = 2.48;
constexpr double thinnestLineMm = 0.27;

struct Printer {
    std::string_view name;
    std::string_view label;
    bool usuallyBlack;
    /// Whether it binds whole sheets, and prints no line under thinnestLineMm.
    bool isPress;
    /// The least margin at the binding.
    double (*gutterMm)(int pages);
    /// A refusal gives the rule, and the nearest size that meets it.
    Result<void> (*check)(const BookOptions& options, int pages);
};

std::span<const Printer> printers();

double spineMm(const BookOptions& options, int pages);

} // namespace roulis
