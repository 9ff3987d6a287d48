#include "render/passes/shade_map.h"

namespace roulis {
namespace {

constexpr std::array<int, 3> mostTexelsByTier{2048, 1024, 2048};
constexpr std::array<double, 3> texelsPerPixelByTier{0.8, 0.45, 0.6};
/// Rounding the light's direction spares a board that barely moves.
constexpr double shadowStep = 1.0 / 256;

BoardRaster rasterFor(const Stage& stage, const BoardSight& sight) {
    const auto tier = static_cast<std::size_t>(stage.tier);
    const double wanted = stage.pixelsPerUnit(stage.frame.camera.target) * texelsPerPixelByTier[tier];
    const double stepped =
        std::exp2(std::round(std::log2(std::min(wanted, stage.tier == Tier::low ? 90.0 : 48.0)) * 2) / 2);
    const Box covered = sight.chunks.empty() ? Box{Vec2(0), Vec2(0)} : sight.bounds;
    return {covered.grown(stage.shape.rimWidth), stepped, mostTexelsByTier[tier]};
}

} // namespace

void ShadeMap::update(Stage& stage, const BoardSight& sight, const PropPass& props, std::size_t chunksBuilt) {
    const Parameters& parameters = stage.level.parameters;
    const BoardRaster raster = rasterFor(stage, sight);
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
                            {"chunksBuilt", static_cast<double>(chunksBuilt)}};
    std::vector<ChunkId> chunks;
    for (const BoardSight::Near& chunk : sight.chunks)
        chunks.push_back(chunk.id);
    std::ranges::sort(chunks);

    const bool resized = texture_.format().size != raster.size;
    if (resized) {
        texture_ = Texture({raster.size});
        framebuffer_ = Framebuffer(texture_, nullptr);
    }
    if (resized || uniforms != drawnWith_ || chunks != drawnChunks_ || stage.level.props != drawnProps_) {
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
        const Brush brush = stage.brush("shade.vert shade.frag", "", uniforms);
        for (const BoardSight::Near& chunk : sight.chunks)
            brush.draw(chunk.geometry->strokes);
        props.drawShadows(stage, uniforms);
        drawnWith_ = uniforms;
        drawnChunks_ = std::move(chunks);
        drawnProps_ = stage.level.props;
    }
    stage.uniforms["shadeMap"] = texture_;
    stage.uniforms["shadeFromBoard"] =
        glm::dvec4(1.0 / raster.box.size(), -raster.box.min / raster.box.size());
}

} // namespace roulis
