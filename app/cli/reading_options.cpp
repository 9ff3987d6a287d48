#include "app/cli/reading_options.h"

#include "app/print/all_formats.h"
#include "core/base/text.h"
#include "core/maze/ends.h"

#include <algorithm>
#include <cmath>

namespace roulis::cli {
namespace {

std::optional<std::vector<Vec2>> pointsIn(std::string_view text, std::size_t count) {
    const std::vector<std::string_view> parts = split(text, ',');
    std::vector<Vec2> points(count);
    for (std::size_t at = 0; at < 2 * count; ++at) {
        const double number =
            parts.size() == 2 * count ? parseNumber(parts[at]).value_or(infinity) : infinity;
        if (std::abs(number) > 1e9)
            return std::nullopt;
        points[at / 2][static_cast<int>(at % 2)] = number;
    }
    return points;
}

Result<Vec2> parseEnd(std::string_view text) {
    if (const auto points = pointsIn(text, 1))
        return points->front();
    return fail("{} is not two numbers below a billion, such as 1.5,0.5", quote(text));
}

Result<Box> parseCrop(std::string_view text) {
    if (const auto points = pointsIn(text, 2); points && points->back().x > 0 && points->back().y > 0)
        return Box{points->front(), points->front() + points->back()};
    return fail("{} is not a corner and a size, such as 40,120,800,600", quote(text));
}

Result<std::array<Vec2, 4>> parseCorners(std::string_view text) {
    if (const auto points = pointsIn(text, 4))
        return std::array{(*points)[0], (*points)[1], (*points)[2], (*points)[3]};
    return fail("{} is not eight numbers, such as 10,10,500,20,490,400,0,390", quote(text));
}

Result<double> parseGreyLevel(std::string_view text) {
    Result<double> level = parseNumber(text);
    if (level && (*level < 0 || *level > 1))
        return fail("{} is not from 0 to 1", quote(text));
    return level;
}

/// "hex", "12x9" or "hex,12x9".
Result<ReadOptions> withGrid(ReadOptions options, std::string_view text) {
    constexpr std::array<std::string_view, 5> kinds{"square", "block", "hex", "triangle", "round"};
    for (const std::string_view part : split(text, ',')) {
        const std::vector<std::string_view> sides = split(part, 'x');
        const std::uint64_t columns = parseUnsigned(sides.front()).value_or(0);
        const std::uint64_t rows = parseUnsigned(sides.back()).value_or(0);
        if (const auto* kind = std::ranges::find(kinds, part); kind != kinds.end()) {
            options.grid = static_cast<GridKind>(kind - kinds.begin());
        } else if (sides.size() == 2 && std::min(columns, rows) > 0 && std::max(columns, rows) <= maxCells) {
            options.columns = static_cast<int>(columns);
            options.rows = static_cast<int>(rows);
        } else {
            return fail("{} is neither a size, such as 12x9, nor square, block, hex, triangle or round",
                        quote(part));
        }
    }
    return options;
}

} // namespace

std::vector<Option> readingOptions() {
    std::vector<Option> options{
        {"--read-as", "NAME", "A format (see 'list formats'), or tiles, lattice or traced"},
        {"--wall-chars", "TEXT", "The characters that are wall, or the values, with commas between them"},
        {"--start", "X,Y", "Where the start is, in board units from the bottom left"},
        {"--goal", "X,Y", "Where a goal is; may be repeated", Option::Use::repeated},
        {"--ends", "RULE", "Place the start and the goal anew: farthest, border, opposite or centre"},
        {"--crop", "X,Y,W,H", "The part of a picture to read, in pixels from its top left"},
        {"--corners", "X,Y,...", "The maze's four corners in a picture, clockwise from the top left"},
        {"--threshold", "0..1", "The grey that parts a picture's ink from its paper"},
        {"--grid", "KIND,CxR", "A picture's grid: square, block, hex, triangle or round, its size, or both"},
    };
    for (Option& option : options)
        option.heading = "Reading a maze";
    return options;
}

ReadOptions readOptionsFrom(const Arguments& arguments) {
    ReadOptions options;
    if (arguments.get("--read-as", [](std::string_view name) { return readerNamed(allFormats(), name); }))
        options.readAs = arguments.text("--read-as");
    if (arguments.has("--wall-chars"))
        options.wallChars = arguments.text("--wall-chars");
    options.start = arguments.get("--start", parseEnd);
    for (const std::string& goal : arguments.all("--goal")) {
        const Result<Vec2> point = parseEnd(goal);
        if (!point)
            throw Stop{ExitStatus::badUsage, "--goal: " + point.error().message};
        options.goals.push_back(*point);
    }
    if (arguments.get("--ends", [](std::string_view name) { return findNamed(endRules(), name, "ends"); }))
        options.ends = arguments.text("--ends");
    options.crop = arguments.get("--crop", parseCrop);
    options.corners = arguments.get("--corners", parseCorners);
    options.threshold = arguments.get("--threshold", parseGreyLevel);
    return arguments.get("--grid", [&](std::string_view text) { return withGrid(options, text); })
        .value_or(options);
}

} // namespace roulis::cli
