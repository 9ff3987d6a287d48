#include "render/sea/sea_pass.h"

#include "render/passes/marble_pass.h"
#include "render/passes/sky_pass.h"

namespace roulis {
namespace {

/// Columns and rows, by tier. ocean.vert has room for 128 rows.
constexpr std::array<glm::ivec2, 3> gridSizes{{{30, 36}, {40, 48}, {96, 112}}};
constexpr double bedMapMetres = 1600;
constexpr int bedMapSamples = 384;
constexpr int sprayDrops = 150;

/// The finest ripples are the patch again, small enough to look sharp beside a marble.
double detailMetres(const Spectrum& spectrum, double metresPerUnit) {
    return std::min(ripplePatchMetres(spectrum) / 3.17, 9.3 * std::max(metresPerUnit, 0.2));
}

} // namespace

Uniforms swellUniforms(const Swell& swell, double seconds) {
    std::vector<glm::vec4> waves;
    for (const GerstnerWave& wave : swell.waves())
        waves.emplace_back(wave.waveVector, wave.amplitude, wave.phaseAt(seconds));
    return {{"waves", waves}};
}

SeaPass::SeaPass(Device& device)
    : ripples_(device, hasComputeShaders()), wakes_(device), spray_(particles(sprayDrops)) {
    for (std::size_t tier = 0; tier < grids_.size(); ++tier)
        grids_[tier] = Geometry(unitGrid(gridSizes[tier].x, gridSizes[tier].y));
}

void SeaPass::update(const Stage& stage) {
    const std::optional<Anchorage> before = std::exchange(anchorage_, Anchorage(stage.level));
    const Ocean& ocean = anchorage_->ocean;
    if (!before || before->ocean.terrain != ocean.terrain) {
        seaBed_.emplace(stage.device, ocean.terrain, Vec2(-bedMapMetres / 2), bedMapMetres, bedMapSamples);
        landmarks_.emplace(ocean.terrain);
    }
    scene_ = seaSceneOf(stage.frame);
    const SeaView& view = view_.emplace(stage, scene_, anchorage_->hull);
    islands_.update(stage, view, ocean.terrain);
    // Below the high tier one moment of the ripples drifts across itself, which needs no transform a frame.
    ripples_.update(ocean.spectrum, stage.tier == Tier::high ? scene_.seconds : 0);

    const double waveMetres = std::sqrt(ocean.spectrum.variance());
    const glm::ivec2 grid = gridSizes[static_cast<std::size_t>(stage.tier)];
    uniforms_ = view.uniforms();
    uniforms_.merge(swellUniforms(ocean.swell, scene_.seconds));
    uniforms_.merge(wakes_.update(stage, scene_, *anchorage_));
    uniforms_.insert({{"rows", view.rows(stage, grid.y, waveMetres * 3)},
                      {"columnSpacing", 2.0 / grid.x},
                      {"waveMetres", std::max(waveMetres, 0.01)},
                      {"wind", ocean.wind},
                      {"downwind", ocean.spectrum.downwind},
                      {"patchMetres", ripplePatchMetres(ocean.spectrum)},
                      {"detailMetres", detailMetres(ocean.spectrum, stage.level.parameters.metresPerUnit)},
                      {"rippleNormals", ripples_.normals()},
                      {"rippleDisplacements", ripples_.displacements()},
                      {"seaBed", seaBed_->heights()},
                      {"seaBedMetres", bedMapMetres * (bedMapSamples + 2) / (bedMapSamples - 1)},
                      {"raftFromSea", matrixOf(scene_.rafts.front().pose.inverse())},
                      {"hullHalfSize", anchorage_->hull.halfSize}});
}

void SeaPass::draw(const Stage& stage, const Silhouette& silhouette) const {
    Device& device = stage.device;
    device.timed("rafts", [&] { rafts_.draw(stage, scene_, *anchorage_, silhouette); });
    device.timed("ocean", [&] {
        stage.brush("ocean.vert ocean.frag", stage.tier == Tier::high ? "LIVE" : "", uniforms_)
            .draw(grids_[static_cast<std::size_t>(stage.tier)]);
    });
    gl().glFlush(); // A software rasteriser fills the water in while it transforms the land's vertices.
    device.timed("islands", [&] {
        landmarks_->draw(stage, *view_);
        islands_.draw(stage, *view_);
    });
    device.timed("sky", [&] {
        SkyPass::draw(stage, view_->skyFromWorld());
        landmarks_->drawBeams(stage, *view_);
    });
}

void SeaPass::drawOverWater(const Stage& stage) const {
    const double metres = stage.level.parameters.metresPerUnit;
    const double radius = stage.level.parameters.ballRadius * metres;
    for (const MarbleView& marble : stage.frame.marbles) {
        const Vec3 place = scene_.origin.apply(stage.frame.board.apply(marble.pose.position) * metres);
        const double depth = (anchorage_->ocean.swell.height(place, scene_.seconds) - place.z) / radius;
        const Vec2 onRaft = glm::abs(Vec2(scene_.rafts.front().pose.inverse().apply(place)));
        if (depth > -1 && (onRaft.x > anchorage_->hull.halfSize.x || onRaft.y > anchorage_->hull.halfSize.y))
            drawSubmergedMarble(stage, marble, std::exp(-std::max(depth, 0.0) / 14));
    }
    setLayering(Layering::paint);
    for (const Splash& splash : scene_.splashes)
        stage.brush("spray.vert spray.frag", "", view_->uniforms())
            .draw(spray_, {{"source", splash.position}, {"age", splash.ageSeconds}, {"size", radius}});
}

} // namespace roulis
