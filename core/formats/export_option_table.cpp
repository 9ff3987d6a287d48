#include "core/formats/export_option_table.h"

#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace roulis {
namespace {

Result<double> parseBetween(std::string_view text, double least, double most) {
    Result<double> number = parseNumber(text);
    if (number && (*number < least || *number > most))
        return fail("number.out-of-range"_id, "{} is out of range: it must be from {} to {}", *number, least,
                    most);
    return number;
}

/// One of the row's choices. The other types follow.
template <class T>
Result<T> parseAs(const ExportOption& row, std::string_view text) {
    const auto choice = findNamed<ExportOption::Choice>(row.choices, text, "value");
    if (!choice)
        return choice.failure();
    return static_cast<T>(*choice - row.choices.data());
}

template <>
Result<bool> parseAs(const ExportOption& /*row*/, std::string_view /*text*/) {
    return true;
}

template <>
Result<double> parseAs(const ExportOption& row, std::string_view text) {
    Result<double> number = parseBetween(text, row.least, row.most);
    if (number && row.unit.empty() && *number != std::floor(*number))
        return fail("number.not-whole"_id, "{} is not a whole number", *number);
    return number;
}

template <>
Result<Vec2> parseAs(const ExportOption& row, std::string_view text) {
    return parseSizeMm(text, row.least, row.most);
}

template <>
Result<Ink> parseAs(const ExportOption& /*row*/, std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
    const char* end = digits.data() + digits.size();
    std::uint32_t rgb = 0;
    if (digits.size() != 6 || std::from_chars(digits.data(), end, rgb, 16).ptr != end)
        return fail("option.colour"_id, "{} is not a colour of the form RRGGBB, such as 1971c2",
                    inQuotes(text));
    return Ink{rgb};
}

template <class T>
struct Unwrapped {
    using Type = T;
};
template <class T>
struct Unwrapped<std::optional<T>> {
    using Type = T;
};

struct Describe {
    const ExportOption& row;

    std::string operator()(ExportChoice auto choice) const {
        return std::string(row.choices[static_cast<std::size_t>(choice)].name);
    }
    std::string operator()(bool /*on*/) const { return {}; }
    std::string operator()(double number) const { return fmt::format("{}", number); }
    std::string operator()(Vec2 size) const { return fmt::format("{}x{}", size.x, size.y); }
    std::string operator()(Ink colour) const {
        return fmt::format("{:06x}", static_cast<std::uint32_t>(colour));
    }
    template <class T>
    std::string operator()(const std::optional<T>& value) const {
        return value ? (*this)(*value) : std::string();
    }
};

ExportOption fine(ExportOption row) {
    row.isFine = true;
    return row;
}

ExportOption onlyFor(std::vector<std::string_view> formats, ExportOption row) {
    row.formats = std::move(formats);
    return row;
}

ExportOption oneOf(std::vector<ExportOption::Choice> choices, ExportOption row) {
    row.choices = std::move(choices);
    return row;
}

ExportOption mattersIf(bool (*matters)(const ExportOptions&, Medium), ExportOption row) {
    row.matters = matters;
    return row;
}

bool hasLid(const ExportOptions& options, Medium /*medium*/) {
    return options.lid;
}

bool hasClearSheet(const ExportOptions& options, Medium /*medium*/) {
    return options.lid && options.lidStyle == LidStyle::sheet;
}

bool hasScrews(const ExportOptions& options, Medium medium) {
    return medium == Medium::laser || (options.lid && options.lidStyle == LidStyle::screw);
}

bool hasFittedParts(const ExportOptions& options, Medium /*medium*/) {
    return options.tray || (options.lid && options.lidStyle != LidStyle::screw);
}

std::vector<ExportOption> makeTable() {
    using enum Medium;
    using O = ExportOptions;
    const std::vector scaled{paper, pixels, laser, print, engine};
    const std::vector drawn{paper, pixels};
    const std::vector made{laser, print};
    const std::vector solid{laser, print, engine};
    // clang-format off
    return {
        {"cell-mm", "Cell", "Millimetres a board unit (10 unless the marble's size is given)",
         &O::cellMm, scaled, "mm", 0.01, 10000, defaultCellMm},
        {"ball-mm", "Marble", "The real marble's diameter; the board is scaled to suit it",
         &O::ballMm, scaled, "mm", 0.1, 1000, 12},
        {"across-mm", "Across", "Scale the board so that its longer side measures this, if the marble allows",
         &O::acrossMm, made, "mm", 10, 10000, 100},

        {"lid", "Lid", "Add a lid, and raise the walls above the marble", &O::lid, {print}},
        mattersIf(hasLid, oneOf({{"screw", "Screwed on"}, {"snap", "Snap fit"}, {"sheet", "Clear sheet in a rim"}},
            {"lid-style", "Kind of lid", "How the lid is held", &O::lidStyle, {print}})),
        mattersIf(hasClearSheet,
            {"clear-sheet-mm", "Clear sheet", "The clear sheet's thickness", &O::clearSheetMm, {print}, "mm", 0.1, 20}),
        {"tray", "Tray", "Add a tray under the holes, which returns the marble", &O::tray, {print}},
        oneOf({{"none", "Left out"}, {"embossed", "Embossed"}, {"engraved", "Engraved"}},
            {"title-style", "Title", "Put the level's title on the frame", &O::titleStyle, made}),
        {"open-ends", "Open ends", "Open the outer wall beside the start and the goal",
         &O::openEnds, {laser, print, engine, map}},
        onlyFor({"3mf"},
            {"multicolour", "Multicolour", "Make the floor, the walls, the marks and the solution separate parts",
             &O::multicolour, {print}}),

        {"solution", "Solution", "Draw the shortest route", &O::solution, {paper, pixels, text, print}},
        {"heat-map", "Heat map", "Colour each cell by its distance from the start", &O::heatMap, drawn},
        {"closed-border", "Closed border", "Leave no gaps in the border at the start and the finish",
         &O::closedBorder, drawn},
        {"line-mm", "Line width", "The width of the walls on paper, if not the level's own",
         &O::lineMm, drawn, "mm", 0.01, 100, 0.5},
        {"margin-mm", "Margin", "Blank paper around the maze", &O::marginMm, drawn, "mm", 0, 1000},
        {"wall-colour", "Wall colour", "The colour of the walls and the title", &O::wallColour, drawn},
        {"solution-colour", "Solution colour", "The colour of the route", &O::solutionColour, drawn},
        {"paper-colour", "Paper colour", "The colour behind the maze", &O::paperColour, drawn},
        {"dpi", "Resolution", "Pixels an inch", &O::dotsPerInch, {pixels}, "dpi", 10, 2400},

        {"material-mm", "Material", "The sheets' thickness", &O::materialMm, {laser}, "mm", 0.1, 100},
        {"kerf-mm", "Kerf", "The width that the beam burns away", &O::kerfMm, {laser}, "mm", 0, 5},
        {"sheet-mm", "Sheet size", "The sheets' size; without it, one sheet grows to hold every part",
         &O::sheetMm, {laser}, "mm", 10, 10000, 600},
        {"only-sheet", "Sheet to cut", "Write this sheet alone, counting from 1",
         &O::onlySheet, {laser}, "", 1, 1000, 1},

        onlyFor({"glb"},
            {"colliders", "Colliders", "Add collision meshes for the board and the props", &O::colliders, {engine}}),
        onlyFor({"tmx", "tmj", "tscn"},
            {"tile-px", "Tile size", "The side of a tile in pixels; a cell and its wall take two",
             &O::tilePixels, {map}, "", 1, 512}),

        onlyFor({"graph"}, {"with-items", "Items", "List the items too", &O::withItems, {data}}),

        fine({"wall-mm", "Wall", "The walls' thickness, if not the level's own",
              &O::wallMm, solid, "mm", 0.05, 1000, 2}),
        fine({"frame-mm", "Frame", "The frame's width beyond the outer wall",
              &O::frameMm, solid, "mm", 0, 1000, 8}),
        fine({"clearance-mm", "Clearance",
              "The marble's play in doors and holes and under the lid (0.5 if not given). With the marble's "
              "size, the board is scaled so that its narrowest door leaves just this",
              &O::clearanceMm, made, "mm", 0, 100, 1}),
        fine({"floor-mm", "Floor", "The floor's thickness, and the lid's",
              &O::floorMm, {print, engine}, "mm", 0.2, 1000}),
        fine(mattersIf(hasScrews, {"screw-mm", "Screws", "The screws' diameter", &O::screwMm, made, "mm", 1, 20})),
        fine(mattersIf(hasFittedParts,
            {"fit-mm", "Fit", "The gap on each side of a part that goes into another", &O::fitMm, {print}, "mm", 0, 2})),
        fine({"nozzle-mm", "Nozzle", "The printer's nozzle", &O::nozzleMm, {print}, "mm", 0.01, 5}),
        fine({"bed-mm", "Bed", "The printer's bed", &O::bedMm, {print}, "mm", 10, 10000}),
        fine({"test-piece", "Test piece", "In place of the board, make a small gauge for the clearance and the fit",
              &O::testPiece, {print}}),
    };
    // clang-format on
}

} // namespace

bool ExportOption::appliesTo(Medium medium) const {
    return std::ranges::count(media, medium) > 0;
}

bool ExportOption::appliesTo(const Format& format) const {
    return appliesTo(format.medium) && (formats.empty() || std::ranges::count(formats, format.name) > 0);
}

std::span<const ExportOption> exportOptionTable() {
    static const std::vector<ExportOption> table = makeTable();
    return table;
}

Result<void> setExportOption(ExportOptions& options, const ExportOption& row, std::string_view text) {
    const auto store = [&]<class T>(T ExportOptions::* member) -> Result<void> {
        const auto value = parseAs<typename Unwrapped<T>::Type>(row, text);
        if (!value)
            return value.failure();
        options.*member = *value;
        return {};
    };
    return std::visit(store, row.field);
}

std::string describeExportOption(const ExportOptions& options, const ExportOption& row) {
    return std::visit([&](auto member) { return Describe{row}(options.*member); }, row.field);
}

Result<Vec2> parseSizeMm(std::string_view text, double least, double most) {
    const std::string lower = lowerCase(text);
    const std::vector<std::string_view> parts = split(lower, 'x');
    if (parts.size() != 2)
        return fail("option.size"_id, "{} is not of the form WxH, such as 300x200", inQuotes(text));
    const Result<double> width = parseBetween(parts[0], least, most);
    const Result<double> height = parseBetween(parts[1], least, most);
    if (!width || !height)
        return (width ? height : width).failure();
    return Vec2(*width, *height);
}

} // namespace roulis
