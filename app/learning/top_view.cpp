#include "app/learning/top_view.h"

#include "core/level/items/item_table.h"
#include "core/level/items/mechanisms.h"
#include "core/level/model/walls.h"
#include "core/level/reach/item_map.h"
#include "core/maze/sheets.h"

#include <algorithm>

namespace roulis::learning {
namespace {

constexpr Rgb tableColour = rgbOf(0x2c3d42);
constexpr Rgb floorColour = rgbOf(0xecd9b6);
constexpr Rgb bridgeColour = rgbOf(0xd9bd8c);
constexpr Rgb wallColour = rgbOf(0x5e3b22);
constexpr Rgb shadeColour = rgbOf(0x1c120a);
constexpr Rgb goalColour = rgbOf(0x2f9e44);
constexpr Rgb marbleColour = rgbOf(0xd4161c);
constexpr Rgb glintColour = rgbOf(0xffffff);
constexpr Rgb iceColour = rgbOf(0xbfe3f7);
constexpr Rgb sandColour = rgbOf(0xd9a65a);
constexpr Rgb bonusColour = rgbOf(0xf5a800);
constexpr Rgb checkpointColour = rgbOf(0x2f62b4);
constexpr Rgb bumperColour = rgbOf(0x7645a3);
constexpr Rgb mechanismColour = rgbOf(0x14899c);

constexpr double forceMarkRadius = 0.2;
constexpr Vec2 shadowOffset{0.04, -0.05};
constexpr double shadowOpacity = 0.2;

Box shownBounds(const Level& level) {
    const Box& bounds = level.graph().bounds();
    return bounds.grown(level.parameters.wallThickness / 2 +
                        0.025 * std::max(bounds.size().x, bounds.size().y));
}

double pixelWidthOf(const Level& level, const Framing& framing) {
    const Vec2 size = shownBounds(level).size();
    return (framing.unitsAcross > 0 ? framing.unitsAcross : std::max(size.x, size.y)) / framing.side;
}

Vec2 stillSizeOf(const Level& level, const Framing& framing) {
    return framing.unitsAcross > 0 ? glm::ceil(shownBounds(level).size() / pixelWidthOf(level, framing))
                                   : Vec2(framing.side);
}

/// The ground is one tier, and the decks of bridges are another over it.
struct Tier {
    const Level& level;
    bool isUpper;

    bool has(CellId cell) const { return cell != outside && isDeck(level.graph(), cell) == isUpper; }
};

void paintSurfaces(const Raster& raster, const Tier& tier) {
    const std::vector<CellId> cells = itemCells(tier.level);
    for (std::size_t number = 0; number < cells.size(); ++number) {
        const Item& item = tier.level.items[number];
        if (!traitsOf(item).coversCell || !tier.has(cells[number]))
            continue;
        std::vector<Vec2> corners = item.shape.empty() ? tier.level.graph().polygon(cells[number])
                                                       : flattened(item.shape, Closure::closed);
        for (Vec2& corner : corners)
            corner += item.shape.empty() ? Vec2(0) : item.position;
        raster.fillPolygon(corners, item.amount < 1 ? iceColour : sandColour);
    }
}

void paintFloor(const Raster& raster, const Tier& tier) {
    const Level& level = tier.level;
    const CellGraph& graph = level.graph();
    for (const CellId cell : graph.cells())
        if (tier.has(cell))
            raster.fillPolygon(graph.polygon(cell),
                               bridgeAt(graph, cell) != nullptr ? bridgeColour : floorColour);
    paintSurfaces(raster, tier);
    if (tier.isUpper)
        return;
    for (const Vec2 goal : goalPoints(level))
        raster.fillDisc(goal, goalRadius, goalColour);
    for (const FloorLink& link : level.maze.links())
        for (const CellId end : {link.upper, link.lower})
            if (link.leadsFrom(end))
                raster.fillRing(link.placeIn(end), linkRadius, goalColour);
}

/// A side of the tunnel under a bridge. From above it would seem to bar the bridge.
bool isPier(const CellGraph& graph, const Stretch& stretch) {
    return isUnderBridge(graph, stretch.cell) && graph.edge(stretch.edge).onOutline();
}

/// All at once, since walls that were painted one by one would show where they overlap.
void paintWalls(const Raster& raster, const Tier& tier, Vec2 offset, Rgb colour, double opacity) {
    std::vector<float> covered(raster.pixels.size());
    const auto cover = [&](const Stretch& stretch) {
        if (isPier(tier.level.graph(), stretch))
            return;
        const Segment line{stretch.line.from + offset, stretch.line.to + offset};
        const double radius = raster.visibleRadius(tier.level.parameters.wallThickness / 2 + stretch.extra);
        raster.forEachPixel(boxRound(line, radius), [&](std::size_t pixel, Vec2 point) {
            const auto share = static_cast<float>(raster.coverage(radius - distanceBetween(line, point)));
            covered[pixel] = std::max(covered[pixel], share);
        });
    };
    const Walls walls(tier.level);
    for (const CellId cell : tier.level.graph().cells())
        if (tier.has(cell))
            walls.forEachOf(cell, cover);
    for (std::size_t pixel = 0; pixel < covered.size(); ++pixel)
        if (covered[pixel] > 0)
            raster.blend(pixel, colour, covered[pixel] * opacity);
}

void paintTier(const Raster& raster, const Tier& tier) {
    paintFloor(raster, tier);
    if (length(shadowOffset) > raster.pixelWidth)
        paintWalls(raster, tier, shadowOffset, shadeColour, shadowOpacity);
    paintWalls(raster, tier, Vec2(0), wallColour, 1);
}

void paintMechanism(const Raster& raster, const Item& item, const ItemState& state, double wallThickness) {
    if (const auto addWalls = itemType(item.kind).addWalls; addWalls != nullptr && !isPlatform(item)) {
        std::vector<Segment> walls;
        addWalls(item, state, walls);
        for (const Segment& wall : walls)
            raster.fillLine(wall, wallThickness / 2, mechanismColour);
        return;
    }
    // The radius of a force is how far it reaches, and a disc that large would hide the walls.
    const double radius = isPlatform(item)                       ? extentOf(item)
                          : itemType(item.kind).force != nullptr ? forceMarkRadius
                                                                 : item.radius;
    raster.fillDisc(state.position, radius, mechanismColour, state.lit ? 0.6 : 0.2);
    raster.fillRing(state.position, radius, mechanismColour);
    if (isAimed(item) && !isPlatform(item))
        raster.fillLine({state.position, state.position + rampDirection(item) * radius}, radius / 8,
                        mechanismColour);
}

void paintItem(const Raster& raster, const Item& item, const ItemState& state, double wallThickness) {
    const ItemTraits& traits = traitsOf(item);
    if (traits.isMechanism || traits.throws)
        paintMechanism(raster, item, state, wallThickness);
    else if (traits.swallows)
        raster.fillDisc(state.position, item.radius, shadeColour);
    else if (traits.isSolid)
        raster.fillDisc(state.position, item.radius, bumperColour);
    else if (traits.marksReturn)
        raster.fillRing(state.position, item.radius, checkpointColour);
    else if (traits.isCollected && state.present)
        raster.fillDisc(state.position, item.radius, bonusColour);
}

void paintMarble(const Raster& raster, const World& world) {
    const Vec2 centre = world.get<Transform>(world.marble).local.position;
    const double radius = world.level().parameters.ballRadius * (1 - sunkShare(world));
    if (length(shadowOffset) > raster.pixelWidth)
        raster.fillDisc(centre + shadowOffset, radius, shadeColour, shadowOpacity);
    raster.fillDisc(centre, radius, marbleColour);
    if (radius > 5 * raster.pixelWidth)
        raster.fillDisc(centre + Vec2(-0.3, 0.35) * radius, radius / 4, glintColour, 0.65);
}

} // namespace

bool TopView::fits(const Level& level, const Framing& framing) {
    const Vec2 size = stillSizeOf(level, framing);
    return size.x * size.y <= static_cast<double>(mostPixels);
}

TopView::TopView(const Level& level, const Framing& framing)
    : framing_(framing), pixelWidth_(pixelWidthOf(level, framing)), size_(stillSizeOf(level, framing)),
      topLeft_(level.graph().bounds().centre() + Vec2(-size_.x, size_.y) * (pixelWidth_ / 2)),
      still_(static_cast<std::size_t>(size_.x) * size_.y, tableColour) {
    const Raster raster{still_, size_, topLeft_, pixelWidth_};
    paintTier(raster, {level, false});
    if (level.graph().form() == BoardForm::weave)
        paintTier(raster, {level, true});
}

void TopView::paint(const World& world, std::span<Rgb> pixels) const {
    const int side = framing_.side;
    glm::ivec2 corner(0); // Of the picture, among the still pixels.
    if (framing_.unitsAcross > 0) {
        const Vec2 marble = (world.ball().position - topLeft_) * Vec2(1, -1) / pixelWidth_;
        corner = glm::round(glm::clamp(marble - side / 2.0, Vec2(-side), Vec2(size_)));
        std::ranges::fill(pixels, tableColour);
    }
    const glm::ivec2 first = glm::max(corner, 0);
    const glm::ivec2 end = glm::min(corner + side, size_);
    for (int row = first.y; row < end.y && first.x < end.x; ++row)
        std::copy_n(&still_[static_cast<std::size_t>(row) * size_.x + first.x], end.x - first.x,
                    &pixels[static_cast<std::size_t>(row - corner.y) * side + (first.x - corner.x)]);

    const Raster raster{pixels, glm::ivec2(side), topLeft_ + Vec2(corner.x, -corner.y) * pixelWidth_,
                        pixelWidth_};
    const Level& level = world.level();
    const std::vector<ItemState> states = itemStates(world);
    for (std::size_t number = 0; number < states.size(); ++number)
        paintItem(raster, level.items[number], states[number], level.parameters.wallThickness);
    paintMarble(raster, world);
}

} // namespace roulis::learning
