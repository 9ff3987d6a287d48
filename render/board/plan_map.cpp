#include "render/board/plan_map.h"

#include "render/board/bridge_mesh.h"

#include <glm/ext/vector_uint4_sized.hpp>

namespace roulis {
namespace {

constexpr double planTexelsPerCell = 6;
constexpr int mostPlanTexels = 3072;
/// What a wall adds to a texel that it runs through. It leaves room for the walls that meet it there.
constexpr double wallInk = 64;

/// About how wide a plain wall is shown on a drawn board, in board units.
constexpr double plainWallWidth = 0.2;

constexpr int silhouetteTexels = 128;

/// Three box blurs make a fair bell.
void blur(std::vector<float>& texels, const BoardRaster& raster, int radius) {
    for (int pass = 0; pass < 6; ++pass) {
        const glm::ivec2 step = pass % 2 == 0 ? glm::ivec2(1, 0) : glm::ivec2(0, 1);
        const std::vector<float> before = texels;
        for (int y = 0; y < raster.size.y; ++y)
            for (int x = 0; x < raster.size.x; ++x) {
                float sum = 0;
                for (int tap = -radius; tap <= radius; ++tap)
                    sum += before[raster.number(glm::ivec2(x, y) + step * tap)];
                texels[raster.number({x, y})] = sum / static_cast<float>(2 * radius + 1);
            }
    }
}

} // namespace

BoardRaster::BoardRaster(const Box& covered, double texelsPerUnit, int mostAcross)
    : box(covered),
      size(glm::clamp(glm::round(covered.size() * texelsPerUnit), 1.0, static_cast<double>(mostAcross))) {}

PlanMap::PlanMap(const CellGraph& graph, double cellSize)
    : raster_([&] {
          // A whole number of texels to a square cell keeps every wall of a grid alike.
          const Vec2 cells = graph.bounds().size() / cellSize + 1.0;
          const double perCell =
              std::clamp(std::floor(mostPlanTexels / std::max(cells.x, cells.y)), 1.0, planTexelsPerCell);
          return BoardRaster(graph.bounds().grown(cellSize / perCell / 2), perCell / cellSize,
                             mostPlanTexels);
      }()),
      texels_(raster_.count()), texture_({raster_.size, GL_RG8, Filter::mipmapped}),
      sheet_(unitGrid(graph.form() == BoardForm::cylinder ? 129 : 2, 2)) {}

void PlanMap::paintWall(const Segment& wall, int sign) {
    const Vec2 from = raster_.texelAt(wall.from);
    const Vec2 to = raster_.texelAt(wall.to);
    const double length = distance(from, to);
    const int steps = std::max(1, static_cast<int>(std::ceil(length - 1e-6)));
    const int ink = static_cast<int>(std::lround(wallInk * length / steps / 2)) * sign;
    // Sums wrap, so taking a wall away restores exactly what was there.
    const auto dab = [&](int step) {
        const glm::ivec2 texel(glm::mix(from, to, static_cast<double>(step) / steps));
        std::uint8_t& sum = texels_[raster_.number(texel)].y;
        sum = static_cast<std::uint8_t>(sum + ink);
    };
    for (int step = 0; step < steps; ++step) {
        dab(step);
        dab(step + 1);
    }
    uploaded_ = false;
}

void PlanMap::paintDrawnWall(const Stretch& wall) {
    const Vec2 along = wall.line.to - wall.line.from;
    const double length = wall.line.length() * texelsPerUnit();
    const int steps = 1 + static_cast<int>(length);
    const int strands = 1 + static_cast<int>(2 * wall.extra * texelsPerUnit());
    const double ink = wallInk * (1 + 2 * wall.extra / plainWallWidth) * length / (steps * strands);
    for (int strand = 0; strand < strands; ++strand) {
        const Vec2 aside = leftOf(normalize(along)) * (wall.extra * ((2 * strand + 1.0) / strands - 1));
        for (int step = 0; step < steps; ++step) {
            const Vec2 point = wall.line.from + along * ((step + 0.5) / steps) + aside;
            std::uint8_t& sum = texels_[raster_.number(raster_.texelAt(point))].y;
            sum = static_cast<std::uint8_t>(std::min(sum + std::lround(ink), 255L));
        }
    }
}

bool PlanMap::paintMore(const Walls& walls, std::uint32_t cells) {
    const CellGraph& graph = walls.graph();
    for (const std::uint32_t end = std::min(graph.cellCount(), cellsPainted_ + cells); cellsPainted_ < end;) {
        const CellId cell{cellsPainted_++};
        raster_.fill(graph, cell, [&](std::size_t texel) { texels_[texel].x = 255; });
        walls.forEachOf(cell, [&](const Stretch& stretch) {
            if (!isPier(graph, stretch))
                walls.drawn() != nullptr ? paintDrawnWall(stretch) : paintWall(stretch.line, 1);
        });
        uploaded_ = false;
    }
    return cellsPainted_ == graph.cellCount();
}

void PlanMap::change(const Stretch& stretch, bool isNew) {
    if (index(stretch.cell) < cellsPainted_)
        paintWall(stretch.line, isNew ? 1 : -1);
}

const Texture& PlanMap::texture() {
    if (!std::exchange(uploaded_, true))
        texture_.upload(texels_.data());
    return texture_;
}

Silhouette::Silhouette(const CellGraph& graph) {
    const double extent = std::max(graph.bounds().size().x, graph.bounds().size().y);
    box = graph.bounds().grown(extent * 0.25 + 1.5);
    const BoardRaster raster(box, silhouetteTexels / std::max(box.size().x, box.size().y), silhouetteTexels);
    std::vector<float> sharp(raster.count());
    // A sample of a large board's cells covers every texel. The stride is prime, so as not to follow the
    // rows.
    const std::uint32_t stride = graph.cellCount() > 500'000 ? 7 : 1;
    for (std::uint32_t cell = 0; cell < graph.cellCount(); cell += stride)
        raster.fill(graph, CellId{cell}, [&](std::size_t texel) { sharp[texel] = 1; });
    blur(sharp, raster, 2);
    coversMiddle = sharp[raster.number(raster.size / 2)] > 0.98F;
    std::vector<float> soft = sharp;
    blur(soft, raster, 5);
    std::vector<glm::u8vec4> texels;
    for (std::size_t texel = 0; texel < sharp.size(); ++texel)
        texels.emplace_back(std::lround(sharp[texel] * 255), std::lround(soft[texel] * 255), 0, 0);
    texture = Texture({raster.size});
    texture.upload(texels.data());
}

} // namespace roulis
