#include "render/passes/shade_map.h"

namespace roulis {
namespace {

constexpr std::array<int, 3> mostTexelsByTier{1448, 1024, 2048};
constexpr std::array<double, 3> texelsPerPixelByTier{0.8, 0.45, 0.6};
/// Rounding the light's direction spares a board that barely moves.
constexpr double shadowStep = 1.0 / 256;

constexpr double mostSpareArea = 3;

/// Tilting sways chunks in and out of view. The map keeps those that have left, until they waste too much of
/// it.
Box coverFor(const BoardSight& sight, Box before) {
    if (sight.chunks.empty())
        return {Vec2(0), Vec2(0)};
    const auto area = [](const Box& box) { return box.size().x * box.size().y; };
    if (area(before) == 0)
        return sight.bounds;
    before.include(sight.bounds.min);
    before.include(sight.bounds.max);
    return area(before) <= mostSpareArea * area(sight.bounds) ? before : sight.bounds;
}

BoardRaster rasterFor(const Stage& stage, const Box& covered) {
    const auto tier = static_cast<std::size_t>(stage.tier);
    const double wanted = stage.pixelsPerUnitAtTarget() * texelsPerPixelByTier[tier];
    const double stepped =
        std::exp2(std::round(std::log2(std::min(wanted, stage.tier == Tier::low ? 90.0 : 48.0)) * 2) / 2);
    return {covered.grown(stage.shape.rimWidth), stepped, mostTexelsByTier[tier]};
}

} // namespace

void ShadeMap::update(Stage& stage, const BoardSight& sight, const PropPass& props, const BoardCache& board) {
    const Parameters& parameters = stage.level.parameters;
    covered_ = coverFor(sight, drawnWith_.empty() ? Box{Vec2(0), Vec2(0)} : covered_);
    const BoardRaster raster = rasterFor(stage, covered_);
    const Vec2 slope = Vec2(stage.keyInBoard) / std::max(stage.keyInBoard.z, 0.3);
    const Uniforms uniforms{{"box", boxUniform(raster.box)},
                            {"texel", raster.box.size().x / raster.size.x},
                            {"shadowSlope", glm::round(slope / shadowStep) * shadowStep},
                            {"wallHeight", parameters.wallHeight},
                            {"halfThickness", parameters.wallThickness / 2},
                            {"opacity", stage.theme.walls.opacity},
                            {"patternScale", 1 / stage.theme.floor.patternUnits},
                            {"pattern", *stage.patterns.at(stage.theme.floor.pattern)},
                            {"grainy", stage.tier == Tier::low ? 1.0 : 0.0},
                            {"chunksBuilt", static_cast<double>(board.chunksBuilt())}};

    const bool resized = texture_.format().size != raster.size;
    if (resized) {
        texture_ = Texture({raster.size});
        framebuffer_ = Framebuffer(texture_, nullptr);
    }
    if (resized || uniforms != drawnWith_ || stage.level.props != drawnProps_) {
        framebuffer_.viewport().bind();
        gl().glClearColor(1, 1, 1, 1);
        gl().glClear(GL_COLOR_BUFFER_BIT);
        if (stage.tier == Tier::low) {
            setLayering(Layering::replace);
            stage.brush("screen.vert shade_grain.frag", "", uniforms).draw(stage.device.shaders.square());
        }
        // The darkest shadow counts, whereas occlusion adds up.
        setLayering(Layering::over);
        gl().glBlendEquationSeparate(GL_MIN, GL_FUNC_REVERSE_SUBTRACT);
        gl().glBlendFunc(GL_ONE, GL_ONE);
        // A drum's shadows fall across its seam.
        const int wraps = stage.sheet.drumTop ? 1 : 0;
        for (int wrap = -wraps; wrap <= wraps; ++wrap) {
            const glm::dvec4 shift(wrap * stage.level.graph().sheets().pitch, 0, 0, 0);
            Uniforms shifted = uniforms;
            shifted["box"] = boxUniform(raster.box) + shift;
            const Brush brush = stage.brush("shade.vert shade.frag", "", shifted);
            for (const ChunkGeometry* chunk : board.builtWithin(covered_)) {
                brush.draw(chunk->strokes);
                brush.draw(chunk->bridges.flankTops);
            }
        }
        props.drawShadows(stage, uniforms);
        drawnWith_ = uniforms;
        ++timesDrawn_;
        drawnProps_ = stage.level.props;
    }
    stage.uniforms["shadeMap"] = texture_;
    stage.uniforms["shadeFromBoard"] =
        glm::dvec4(1.0 / raster.box.size(), -raster.box.min / raster.box.size());
}

} // namespace roulis
