#include "core/formats/reading/dxf_lines.h"

#include "core/base/text.h"
#include "core/math/curve.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <span>
#include <utility>

namespace roulis {
namespace {

constexpr std::string_view binaryDxfStart = "AutoCAD Binary DXF\r\n";
constexpr double dxfTurn = 2 * std::numbers::pi;
constexpr int deepestDxfBlock = 16;
constexpr std::size_t highestDxfDegree = 11;

/// The groups from one code 0 to the next.
struct DxfRecord {
    std::string_view type;
    std::string_view name;
    std::string_view layer;
    std::vector<std::pair<int, double>> numbers;

    double number(int code, double otherwise = 0) const {
        const auto found = std::ranges::find(numbers, code, &std::pair<int, double>::first);
        return found == numbers.end() ? otherwise : found->second;
    }
    std::vector<double> allNumbers(int code) const {
        std::vector<double> found;
        for (const auto& [own, value] : numbers)
            if (own == code)
                found.push_back(value);
        return found;
    }

    Vec2 point(int code) const { return {number(code), number(code + 10)}; }
    bool hasFlag(int bit) const { return std::fmod(std::floor(number(70) / bit), 2) == 1; }
};

Result<std::vector<DxfRecord>> dxfRecordsOf(std::string_view bytes) {
    const std::vector<std::string_view> lines = splitLines(bytes);
    std::vector<DxfRecord> records(1);
    for (std::size_t at = 0; at + 1 < lines.size() && records.back().type != "EOF"; at += 2) {
        const Result<std::uint64_t> code = parseUnsigned(trim(lines[at]));
        if (!code)
            return code.failure(linePlace(at + 1));
        const std::string_view value = trim(lines[at + 1]);
        if (*code == 0) {
            records.push_back({value});
        } else if (*code == 2 || *code == 8) {
            (*code == 2 ? records.back().name : records.back().layer) = value;
        } else if ((*code >= 10 && *code < 80) || *code == 230) {
            const Result<double> number = parseNumber(value);
            if (!number)
                return number.failure(linePlace(at + 2));
            records.back().numbers.emplace_back(static_cast<int>(*code), *number);
        }
    }
    if (std::ranges::count(records, "SECTION", &DxfRecord::type) >
        std::ranges::count(records, "ENDSEC", &DxfRecord::type))
        return fail("dxf.cut-off"_id, "the DXF file is cut off in the middle of a section");
    return records;
}

/// Where a block's points go.
struct DxfPlacing {
    Vec2 across{1, 0};
    Vec2 up{0, 1};
    Vec2 origin{0};

    Vec2 turned(Vec2 step) const { return across * step.x + up * step.y; }
    Vec2 operator()(Vec2 point) const { return origin + turned(point); }
};

std::vector<Vec2> dxfArc(Vec2 centre, Vec2 axis, double ratio, double from, double to) {
    const double sweep = dxfTurn - std::fmod(std::fmod(from - to, dxfTurn) + dxfTurn, dxfTurn);
    const int pieces = std::isfinite(sweep) ? 1 + static_cast<int>(sweep * 30) : 1;
    std::vector<Vec2> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double angle = from + sweep * piece / pieces;
        points.push_back(centre + axis * std::cos(angle) + leftOf(axis) * ratio * std::sin(angle));
    }
    if (sweep > dxfTurn - 1e-6)
        points.back() = points.front();
    return points;
}

/// The corners of a polyline, whose numbers are all in its own record or else in those after it.
Chain dxfChain(std::span<const DxfRecord> records) {
    Chain chain;
    const bool isLight = records.front().type == "LWPOLYLINE";
    for (std::size_t at = isLight ? 0 : 1;
         at < records.size() && (isLight ? at == 0 : records[at].type == "VERTEX"); ++at) {
        for (const auto& [code, number] : records[at].numbers) {
            if (code == 10)
                chain.push_back({{number, 0}});
            else if (code == 20 && !chain.empty())
                chain.back().at.y = number;
            else if (code == 42 && !chain.empty())
                chain.back().bulge = std::clamp(number, -1000.0, 1000.0);
        }
    }
    return chain;
}

std::vector<Vec2> dxfPolyline(std::span<const DxfRecord> records) {
    const Chain chain = dxfChain(records);
    std::vector<Vec2> points;
    if (chain.size() < 2)
        return points;
    points.push_back(chain.front().at);
    for (const Curve& curve : curvesOf(chain, records.front().hasFlag(1) ? Closure::closed : Closure::open)) {
        const int pieces =
            curve.isStraight() ? 1 : 2 + static_cast<int>(80 * std::atan(std::abs(curve.bulge)));
        for (int piece = 1; piece < pieces && points.size() <= mostDxfPoints; ++piece)
            points.push_back(curve.at(1.0 * piece / pieces));
        points.push_back(curve.to);
    }
    return points;
}

/// Those of this code, and of the code for y that goes with it.
std::vector<Vec2> dxfPointList(const DxfRecord& record, int code) {
    const std::vector<double> xs = record.allNumbers(code);
    const std::vector<double> ys = record.allNumbers(code + 10);
    std::vector<Vec2> points(std::min(xs.size(), ys.size()));
    for (std::size_t at = 0; at < points.size(); ++at)
        points[at] = {xs[at], ys[at]};
    return points;
}

/// By de Boor's rule, at a place between this knot and the next. The third part of a point is its weight.
Vec2 pointOnSpline(std::span<const Vec3> controls, std::span<const double> knots, std::size_t knot,
                   double place) {
    const std::size_t degree = knots.size() - controls.size() - 1;
    std::array<Vec3, highestDxfDegree + 1> points{};
    std::ranges::copy(controls.subspan(knot - degree, degree + 1), points.begin());
    for (std::size_t round = 1; round <= degree; ++round) {
        for (std::size_t at = degree; at >= round; --at) {
            const double from = knots[knot - degree + at];
            points[at] =
                mix(points[at - 1], points[at], (place - from) / (knots[knot + at + 1 - round] - from));
        }
    }
    return Vec2(points[degree]) / points[degree].z;
}

/// One that has only the points that it passes through is joined up by straight lines. Empty if it is faulty.
std::vector<Vec2> dxfSpline(const DxfRecord& record) {
    const std::vector<Vec2> corners = dxfPointList(record, 10);
    if (corners.empty()) {
        std::vector<Vec2> through = dxfPointList(record, 11);
        if (!through.empty() && record.hasFlag(1))
            through.push_back(through.front());
        return through;
    }
    const std::vector<double> knots = record.allNumbers(40);
    const std::size_t degree = knots.size() - corners.size() - 1;
    if (knots.size() < corners.size() + 2 || degree > highestDxfDegree || !std::ranges::is_sorted(knots))
        return {};
    std::vector<double> weights = record.allNumbers(41);
    weights.resize(corners.size(), 1);
    std::vector<Vec3> controls(corners.size());
    for (std::size_t at = 0; at < corners.size(); ++at)
        controls[at] = Vec3(corners[at], 1) * weights[at];
    const int pieces = degree == 1 ? 1 : 12;
    std::vector<Vec2> points;
    for (std::size_t knot = degree; knot < controls.size() && points.size() <= mostDxfPoints; ++knot)
        for (int piece = points.empty() ? 0 : 1; piece <= pieces && knots[knot] < knots[knot + 1]; ++piece)
            points.push_back(pointOnSpline(controls, knots, knot,
                                           std::lerp(knots[knot], knots[knot + 1], 1.0 * piece / pieces)));
    if (!points.empty() && record.hasFlag(1))
        points.push_back(points.front());
    return points;
}

/// Of the first of the records. Empty if it is no line.
std::vector<Vec2> dxfPoints(std::span<const DxfRecord> records) {
    const DxfRecord& record = records.front();
    if (record.type == "LINE")
        return {record.point(10), record.point(11)};
    if (record.type == "SPLINE")
        return dxfSpline(record);
    if (record.type == "ELLIPSE")
        return dxfArc(record.point(10), record.point(11),
                      std::copysign(record.number(40), record.number(230, 1)), record.number(41),
                      record.number(42));
    std::vector<Vec2> points;
    if (record.type == "ARC" || record.type == "CIRCLE")
        points = dxfArc(record.point(10), {record.number(40), 0}, 1, record.number(50) * dxfTurn / 360,
                        record.number(51) * dxfTurn / 360);
    else if (record.type == "LWPOLYLINE" || record.type == "POLYLINE")
        points = dxfPolyline(records);
    // These are drawn in a plane of their own, which a mirror turns over.
    if (record.number(230, 1) < 0)
        for (Vec2& point : points)
            point.x = -point.x;
    return points;
}

class DxfDrawing {
public:
    explicit DxfDrawing(std::span<const DxfRecord> records) {
        for (auto record = records.begin(); record != records.end(); ++record) {
            const bool isBlock = record->type == "BLOCK";
            if (record->type == "LAYER") {
                layerColours_[record->name] = record->hasFlag(1) ? -1 : record->number(62, 7);
            } else if (isBlock || (record->type == "SECTION" && record->name == "ENTITIES")) {
                const auto end =
                    std::ranges::find(record, records.end(), isBlock ? "ENDBLK" : "ENDSEC", &DxfRecord::type);
                (isBlock ? blocks_[record->name] : entities_) = {record, end};
                record = end - 1;
            }
        }
    }

    Result<DxfLines> lines() {
        if (!add(entities_, {}, 0))
            return fail("dxf.too-large"_id,
                        "the drawing is too large: it may have {} points, in blocks nested {} deep",
                        mostDxfPoints, deepestDxfBlock);
        return std::move(found_);
    }

private:
    bool add(std::span<const DxfRecord> records, const DxfPlacing& placing, int depth) {
        for (std::size_t at = 0; at < records.size(); ++at) {
            const DxfRecord& record = records[at];
            const auto layer = layerColours_.find(record.layer);
            const double layerColour = layer == layerColours_.end() ? 7 : layer->second;
            spent_ += 1 + record.numbers.size() / 8;
            if (depth > deepestDxfBlock || spent_ > mostDxfPoints)
                return false;
            if (layerColour < 0 || record.number(67) == 1) // Switched off, or on a sheet for printing.
                continue;
            if (record.type == "INSERT" && !insert(record, placing, depth))
                return false;
            std::vector<Vec2> points = dxfPoints(records.subspan(at));
            found_.skipped += record.type == "SPLINE" && points.empty() ? 1 : 0;
            const double colour = record.number(62, 256);
            addLine({std::move(points), inkOfIndex(colour == 256 ? layerColour : colour),
                     record.type == "CIRCLE"},
                    placing);
        }
        return true;
    }

    void addLine(DxfLine line, const DxfPlacing& placing) {
        spent_ += line.points.size();
        for (Vec2& point : line.points)
            point = placing(point);
        if (!line.points.empty() &&
            std::ranges::all_of(line.points, [](Vec2 point) { return length(point) < 1e11; }))
            found_.lines.push_back(std::move(line));
    }

    bool insert(const DxfRecord& record, const DxfPlacing& outer, int depth) {
        const auto block = blocks_.find(record.name);
        if (block == blocks_.end())
            return true;
        const double angle = record.number(50) * dxfTurn / 360;
        const Vec2 way(std::cos(angle), std::sin(angle));
        const Vec2 mirror(record.number(230, 1) < 0 ? -1 : 1, 1);
        DxfPlacing inner{outer.turned(way * record.number(41, 1) * mirror),
                         outer.turned(leftOf(way) * record.number(42, 1) * mirror)};
        inner.origin = outer(record.point(10) * mirror) - inner.turned(block->second.front().point(10));
        return add(block->second, inner, depth + 1);
    }

    /// The first six of AutoCAD's colours. The others are taken for black.
    static std::uint32_t inkOfIndex(double index) {
        constexpr std::array<std::uint32_t, 7> inks{0,        0xFF0000, 0xE0C000, 0x00B000,
                                                    0x00B0C0, 0x0000FF, 0xFF00FF};
        return index >= 1 && index <= 6 ? inks[static_cast<std::size_t>(index)] : 0;
    }

    std::span<const DxfRecord> entities_;
    std::map<std::string_view, std::span<const DxfRecord>> blocks_;
    std::map<std::string_view, double> layerColours_;
    DxfLines found_;
    std::size_t spent_ = 0;
};

} // namespace

bool startsLikeDxf(std::string_view bytes) {
    const std::vector<std::string_view> lines = splitLines(bytes.substr(0, 4096));
    std::size_t at = 0;
    while (at < lines.size() && trim(lines[at]) == "999")
        at += 2;
    return bytes.starts_with(binaryDxfStart) ||
           (at + 1 < lines.size() && trim(lines[at]) == "0" && trim(lines[at + 1]) == "SECTION");
}

Result<DxfLines> parseDxfLines(std::string_view bytes) {
    if (bytes.starts_with(binaryDxfStart))
        return fail("dxf.binary"_id, "this is binary DXF: save it as text DXF");
    const Result<std::vector<DxfRecord>> records = dxfRecordsOf(bytes);
    if (!records)
        return records.failure();
    return DxfDrawing(*records).lines();
}

} // namespace roulis
