#include "core/formats/svg.h"

#include "core/formats/formats.h"
#include "core/formats/markup.h"
#include "core/formats/maze_drawing.h"
#include "core/maze/sheets.h"

#include <cmath>

namespace roulis {
namespace {

std::string hex(Ink colour) {
    return fmt::format("#{:06x}", static_cast<std::uint32_t>(colour));
}

std::string pointData(Vec2 point, double heightMm) {
    return fmt::format("{} {}", decimalMm(point.x), decimalMm(heightMm - point.y));
}

/// Near a half circle, rounding the ends would move the centre far, so such an arc goes in halves.
std::string curveData(const Curve& curve, double heightMm) {
    if (curve.isStraight())
        return 'L' + pointData(curve.to, heightMm);
    if (std::abs(curve.bulge) > 0.6)
        return curveData(curve.halves().first, heightMm) + curveData(curve.halves().second, heightMm);
    return fmt::format("A{0} {0} 0 0 {1} {2}", decimalMm(curve.radius()), curve.bulge > 0 ? 0 : 1,
                       pointData(curve.to, heightMm));
}

std::string chainData(const Chain& chain, Closure closure, double heightMm) {
    if (chain.empty())
        return {};
    std::string data = 'M' + pointData(chain.front().at, heightMm);
    for (const Curve& curve : curvesOf(chain, closure))
        data += curveData(curve, heightMm);
    return closure == Closure::closed ? data + 'Z' : data;
}

void addCurves(const Layer& layer, double heightMm, std::string& svg) {
    for (const CurvedLine& stroke : layer.strokes) {
        svg += fmt::format(R"(<path d="{}")", chainData(stroke.chain, Closure::open, heightMm));
        if (stroke.widerMm > 0)
            svg += fmt::format(R"( stroke-width="{:.6g}")", layer.lineMm + stroke.widerMm);
        svg += "/>\n";
    }
    for (const CurvedShape& shape : layer.shapes) {
        svg += "<path d=\"";
        for (const Chain& outline : shape.outlines)
            svg += chainData(outline, Closure::closed, heightMm);
        svg += layer.filled ? R"(" fill-rule="evenodd")" : "\"";
        if (shape.fill)
            svg += fmt::format(R"( fill="{}")", hex(*shape.fill));
        svg += "/>\n";
    }
}

/// Each shape is an element of its own: laser programs select by element, and XML parsers refuse an
/// attribute past 10 MB.
void addLayer(const Layer& layer, double heightMm, std::string& svg) {
    svg += fmt::format(R"(<g id="{0}" inkscape:groupmode="layer" inkscape:label="{0}" fill="{1}")",
                       layer.name, layer.filled ? hex(layer.colour) : "none");
    if (layer.lineMm > 0)
        svg += fmt::format(
            R"( stroke="{}" stroke-width="{:.6g}" stroke-linecap="round" stroke-linejoin="round")",
            hex(layer.colour), layer.lineMm);
    svg += ">\n";
    const auto addPath = [&](const std::vector<Vec2>& points, std::string_view ending) {
        svg += "<path d=\"";
        for (const Vec2& point : points)
            svg += fmt::format("{}{} {}", &point == points.data() ? 'M' : 'L', decimalMm(point.x),
                               decimalMm(heightMm - point.y));
        (svg += ending) += "\"/>\n";
    };
    for (const Circle& circle : layer.circles)
        svg += fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\"/>\n", decimalMm(circle.centre.x),
                           decimalMm(heightMm - circle.centre.y), decimalMm(circle.radius));
    for (const std::vector<Vec2>& line : layer.lines)
        addPath(line, "");
    for (const std::vector<Vec2>& ring : layer.rings)
        addPath(ring, "Z");
    addCurves(layer, heightMm, svg);
    svg += "</g>\n";
}

std::string idOfForm(BoardForm form) {
    return fmt::format(R"(id="roulis-{}")", boardFormNames[static_cast<std::size_t>(form)]);
}

Result<Exported> writeSvg(const Level& level, const ExportOptions& options) {
    Exported exported = paperExport(level, options);
    exported.bytes = svgText(*exported.drawing);
    if (const BoardForm form = level.graph().form(); form != BoardForm::flat)
        exported.bytes.insert(
            exported.bytes.rfind("</svg>"),
            fmt::format("<desc {}>{}</desc>\n", idOfForm(form), describeForm(form).english()));
    return exported;
}

} // namespace

std::string svgText(const Drawing& drawing) {
    const std::string width = decimalMm(drawing.sizeMm.x);
    const std::string height = decimalMm(drawing.sizeMm.y);
    std::string svg = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                  "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                                  "xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" "
                                  "width=\"{0}mm\" height=\"{1}mm\" viewBox=\"0 0 {0} {1}\">\n",
                                  width, height);
    if (!drawing.title.empty())
        svg += fmt::format("<title>{}</title>\n", xmlText(drawing.title));
    if (drawing.paper)
        svg += fmt::format("<rect id=\"paper\" width=\"{}\" height=\"{}\" fill=\"{}\"/>\n", width, height,
                           hex(*drawing.paper));
    for (const Layer& layer : drawing.layers)
        addLayer(layer, drawing.sizeMm.y, svg);
    for (const Caption& caption : drawing.captions)
        svg += fmt::format("<text x=\"{}\" y=\"{}\" font-family=\"DejaVu Sans, sans-serif\" font-size=\"{}\" "
                           "text-anchor=\"middle\" fill=\"{}\">{}</text>\n",
                           decimalMm(caption.at.x), decimalMm(drawing.sizeMm.y - caption.at.y),
                           decimalMm(caption.sizeMm), hex(caption.colour), xmlText(caption.text));
    return svg += "</svg>\n";
}

BoardForm formDrawnIn(std::string_view svg) {
    using enum BoardForm;
    for (const BoardForm form : {weave, floors, cube, cylinder})
        if (svg.find(idOfForm(form)) != std::string_view::npos)
            return form;
    return flat;
}

const Format svgFormat{.name = "svg",
                       .label = "SVG drawing",
                       .extension = ".svg",
                       .write = writeSvg,
                       .medium = Medium::paper,
                       .forms = everyForm};

} // namespace roulis
