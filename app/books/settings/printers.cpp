#include "app/books/settings/printers.h"

#include <algorithm>
#include <array>

namespace roulis {
namespace {

constexpr int fewestKdpPages = 24;
constexpr Vec2 smallestKdpTrim{4, 6};
constexpr Vec2 largestKdpTrim{8.5, 11.69};
/// A4 is 11.693 inches high, and counts as 11.69.
constexpr double trimTolerance = 0.005;

double kdpGutterMm(int pages) {
    const double inches = pages <= 150   ? 0.375
                          : pages <= 300 ? 0.5
                          : pages <= 500 ? 0.625
                          : pages <= 700 ? 0.75
                                         : 0.875;
    return inches * mmPerInch;
}

/// The widest books hold the fewest pages.
int mostKdpPages(Vec2 inches, bool cream) {
    if (inches.x > 8.27 + trimTolerance)
        return cream ? 550 : 590;
    if (inches.x > 8.25 + trimTolerance)
        return cream ? 730 : 780;
    if (inches.x > 8 + trimTolerance)
        return cream ? 750 : 800;
    return cream ? 776 : 828;
}

Result<void> checkKdp(const BookOptions& options, int pages) {
    const Vec2 inches = options.paperMm() / mmPerInch;
    const std::string trimSize = paperInInches(options.paperMm());
    if (const Vec2 nearest = glm::clamp(inches, smallestKdpTrim, largestKdpTrim);
        distance(nearest, inches) > trimTolerance)
        return fail("kdp.trim"_id,
                    "KDP prints pages from 4 to 8.5 inches wide and from 6 to 11.69 inches high, not {}; the "
                    "nearest size is {}",
                    trimSize, paperInInches(nearest * mmPerInch));
    if (options.isCream() && !options.isBlackInk())
        return fail("kdp.cream"_id,
                    "KDP prints colour only on white paper; choose white paper, or black ink");
    if (const int most = mostKdpPages(inches, options.isCream()); pages < fewestKdpPages || pages > most)
        return fail("kdp.pages"_id,
                    "KDP binds from {} to {} pages of {} on this paper, not {}; the nearest size is {} pages",
                    fewestKdpPages, most, trimSize, pages, std::clamp(pages, fewestKdpPages, most));
    return {};
}

constexpr std::array printerTable{
    Printer{"home", "At home", false, false, [](int /*pages*/) { return 0.0; },
            [](const BookOptions& /*options*/, int /*pages*/) { return Result<void>(); }},
    Printer{"kdp", "Amazon KDP", true, true, kdpGutterMm, checkKdp},
};

} // namespace

std::span<const Printer> printers() {
    return printerTable;
}

double spineMm(const BookOptions& options, int pages) {
    return pages * (options.isCream() ? 0.0025 : 0.002252) * mmPerInch;
}

} // namespace roulis
