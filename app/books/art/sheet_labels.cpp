#include "app/books/art/sheet_labels.h"

#include "app/books/settings/printers.h"
#include "app/print/drawing_painter.h"
#include "core/formats/sheets/sheet_marks.h"

#include <algorithm>
#include <span>
#include <utility>

namespace roulis {
namespace {

using SignLines = std::span<std::vector<Vec2>>;

/// Any larger, and a link's sign would hide the walls of its cell.
constexpr double mostSignGrowth = 1.5;
/// A letter can take more of its sign than it does on a large drawing.
constexpr double mostLetterGrowth = 1.25 * mostSignGrowth;

/// Turns the parts of one sign back, and enlarges them, about their common middle.
void rightSign(std::initializer_list<SignLines> parts, int quarterTurns, double growth) {
    std::vector<Vec2*> points;
    for (const SignLines part : parts)
        for (std::vector<Vec2>& line : part)
            for (Vec2& point : line)
                points.push_back(&point);
    Vec2 middle(0);
    for (const Vec2* point : points)
        middle += *point / static_cast<double>(points.size());
    for (Vec2* point : points) {
        Vec2 arm = (*point - middle) * growth;
        for (int turn = 0; turn < quarterTurns; ++turn)
            arm = leftOf(arm);
        *point = middle + arm;
    }
}

void rightLinks(Layer& layer, int quarterTurns, double growth) {
    for (std::vector<Vec2>& ring : layer.rings)
        rightSign({SignLines(&ring, 1)}, quarterTurns, growth);
    for (Circle& circle : layer.circles)
        circle.radius *= growth;
    const std::size_t dashes = dashedCircle({}, 1).size();
    for (std::size_t at = 0; at + dashes <= layer.lines.size(); at += dashes)
        rightSign({SignLines(layer.lines).subspan(at, dashes)}, quarterTurns, growth);
}

/// Each floor has a picture of the stack: its own slab, and the others.
void rightStacks(SignLines own, SignLines others, int quarterTurns) {
    for (std::size_t floor = 0; floor < own.size(); ++floor)
        rightSign({own.subspan(floor, 1), others.subspan(floor * (own.size() - 1), own.size() - 1)},
                  quarterTurns, 1);
}

} // namespace

void paintWithUprightLabels(QPainter& painter, Drawing drawing, int quarterTurns, double scale,
                            double thinnestMm) {
    const std::vector<Caption> captions = std::exchange(drawing.captions, {});
    const auto growthOf = [&](const Caption& caption, double most) {
        return std::clamp(smallestTypeMm / (caption.sizeMm * scale), 1.0, most);
    };
    const auto own = std::ranges::find(drawing.layers, "floor-labels", &Layer::name);
    const auto others = std::ranges::find(drawing.layers, "floor-stack", &Layer::name);
    const bool hasFloors = own != drawing.layers.end() && others != drawing.layers.end();
    if (hasFloors) {
        rightStacks(own->rings, others->rings, quarterTurns);
        const double growth = growthOf(std::ranges::min(captions, {}, &Caption::sizeMm), mostSignGrowth);
        for (Layer& layer : drawing.layers)
            if (layer.name == "link-blanks" || layer.name == "lifts" || layer.name == "drops" ||
                layer.name == "landings")
                rightLinks(layer, quarterTurns, growth);
    }
    paintDrawing(painter, drawing, thinnestMm / scale);
    for (const Caption& caption : captions) {
        constexpr double middleOfCapitals = 0.365;
        const double size = caption.sizeMm * growthOf(caption, hasFloors ? mostLetterGrowth : 1.25);
        painter.save();
        painter.translate(caption.at.x, drawing.sizeMm.y - caption.at.y - middleOfCapitals * caption.sizeMm);
        painter.rotate(-90 * quarterTurns);
        paintText(painter, QString::fromStdString(caption.text), {0, middleOfCapitals * size},
                  {size, toQColor(caption.colour)});
        painter.restore();
    }
}

} // namespace roulis
