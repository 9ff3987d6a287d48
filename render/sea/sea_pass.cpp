#include "render/sea/sea_pass.h"

#include "render/passes/sky_pass.h"

#include <glm/matrix.hpp>

namespace roulis {
namespace {

/// Columns and rows, by tier. ocean.vert has room for 96 rows.
constexpr std::array<glm::ivec2, 3> gridSizes{{{36, 36}, {56, 56}, {96, 96}}};
constexpr double seaBedMetres = 1600;
constexpr int seaBedSamples = 384;
constexpr double openWaterMetres = 45;

} // namespace

Uniforms swellUniforms(const Swell& swell, double seconds) {
    std::vector<glm::vec4> waves;
    for (const GerstnerWave& wave : swell.waves())
        waves.emplace_back(wave.waveVector, wave.amplitude, wave.phaseAt(seconds));
    return {{"waves", waves}};
}

SeaPass::SeaPass(Device& device) : ripples_(device, hasComputeShaders()) {
    for (std::size_t tier = 0; tier < grids_.size(); ++tier)
        grids_[tier] = Geometry(unitGrid(gridSizes[tier].x, gridSizes[tier].y));
}

void SeaPass::update(const Stage& stage, const Silhouette& silhouette) {
    const Parameters& parameters = stage.level.parameters;
    const Spectrum spectrum(parameters.windMetresPerSecond, parameters.seaSeed);
    const Swell swell(spectrum);
    const SeaView& view = view_.emplace(stage, swell);

    const Terrain terrain{parameters.seaSeed,
                          stage.shape.radius * parameters.metresPerUnit + openWaterMetres};
    if (std::exchange(terrain_, terrain) != terrain || !seaBed_)
        seaBed_.emplace(stage.device, terrain, Vec2(-seaBedMetres / 2), seaBedMetres, seaBedSamples);
    islands_.update(stage, view, terrain);
    // Below the high tier one moment of the ripples drifts across itself, which needs no transform a frame.
    const bool live = stage.tier == Tier::high;
    ripples_.update(spectrum, live ? stage.frame.seconds : 0);

    const double waveMetres = std::sqrt(spectrum.variance());
    const glm::dmat4 boardFromSea = matrixOf(stage.frame.board.inverse()) * view.worldFromSea;
    const glm::ivec2 grid = gridSizes[static_cast<std::size_t>(stage.tier)];
    uniforms_ = view.uniforms();
    uniforms_.merge(swellUniforms(swell, stage.frame.seconds));
    uniforms_.insert({{"rows", view.rows(stage, grid.y, waveMetres * 3)},
                      {"columnSpacing", 2.0 / grid.x},
                      {"waveMetres", std::max(waveMetres, 0.01)},
                      {"wind", parameters.windMetresPerSecond},
                      {"downwind", spectrum.downwind},
                      {"patchMetres", ripplePatchMetres(spectrum)},
                      {"rippleNormals", ripples_.normals()},
                      {"rippleDisplacements", ripples_.displacements()},
                      {"seaBed", seaBed_->heights()},
                      {"seaBedMetres", seaBedMetres * (seaBedSamples + 2) / (seaBedSamples - 1)},
                      {"boardFromSea", boardFromSea},
                      {"silhouette", silhouette.texture},
                      {"box", boxUniform(silhouette.box)}});
}

void SeaPass::draw(const Stage& stage) const {
    constexpr std::array tierDefines{"", "FINE", "FINE LIVE"};
    const auto tier = static_cast<std::size_t>(stage.tier);
    stage.device.timed("islands", [&] { islands_.draw(stage, *view_); });
    stage.device.timed("ocean", [&] {
        stage.brush("ocean.vert ocean.frag", tierDefines[tier], uniforms_).draw(grids_[tier]);
    });
    stage.device.timed("sky", [&] { SkyPass::draw(stage, view_->skyFromWorld()); });
}

} // namespace roulis
