// The maze from above, at true size: one user unit is one millimetre.
#include "core/formats/formats.h"
#include "core/maze/routes.h"

namespace roulis {
namespace {

Result<Exported> write(const Level& level, const ExportOptions& options) {
    const CellGraph& graph = level.graph();
    const double scale = options.cellMm;
    const Box page = graph.bounds().grown(0.5 + level.parameters.wallThickness / 2);
    const auto onPage = [&](Vec2 point) {
        return fmt::format("{:.7g} {:.7g}", (point.x - page.min.x) * scale, (page.max.y - point.y) * scale);
    };
    const auto stroke = [&](std::string_view id, std::string_view colour, double width,
                            const std::string& path) {
        return fmt::format("<path id=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{:.7g}\" "
                           "stroke-linecap=\"round\" stroke-linejoin=\"round\" d=\"{}\"/>\n",
                           id, colour, width * scale, path);
    };

    std::string svg = fmt::format("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:.7g}mm\" "
                                  "height=\"{1:.7g}mm\" viewBox=\"0 0 {0:.7g} {1:.7g}\">\n",
                                  page.size().x * scale, page.size().y * scale);
    if (options.solution) {
        std::string path;
        for (const Vec2 point : routeLine(level.maze, solution(level)))
            path += (path.empty() ? "M" : "L") + onPage(point);
        svg += stroke("solution", "#d9480f", 0.15, path);
    }
    std::string walls;
    for (const EdgeId edge : graph.edges())
        if (!level.maze.isOpen(edge))
            walls += fmt::format("M{}L{}", onPage(graph.segment(edge).from), onPage(graph.segment(edge).to));
    svg += stroke("walls", "#000", level.parameters.wallThickness, walls);
    svg += stroke("start", "#1971c2", 0.5, fmt::format("M{}h0", onPage(graph.anchor(level.start))));
    std::string goals;
    for (const CellId goal : level.goals)
        goals += fmt::format("M{}h0", onPage(graph.anchor(goal)));
    return Exported{svg + stroke("goals", "#2f9e44", 0.5, goals) + "</svg>\n"};
}

} // namespace

const Format svgFormat{.name = "svg", .label = "SVG drawing", .extension = ".svg", .write = write};

} // namespace roulis
