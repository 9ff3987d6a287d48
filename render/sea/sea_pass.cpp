#include "render/sea/sea_pass.h"

#include "render/passes/marble_pass.h"
#include "render/passes/sky_pass.h"

namespace roulis {
namespace {

constexpr double bedMapMetres = 1600;
constexpr int bedMapSamples = 384;
/// The wake map's side, in halves of the hull's length.
constexpr double soloSide = 7;
constexpr double fleetSide = 14;

Wakes wakesOf(const Stage& stage, const SeaScene& scene, const Hull& hull) {
    const Parameters& parameters = stage.level.parameters;
    const Vec3 towardKey = scene.origin.rotation * stage.lighting.towardKey;
    Wakes wakes{.middle = scene.rafts.front().pose.position,
                .sideMetres = std::max(hull.halfSize.x, hull.halfSize.y) *
                              (scene.rafts.size() > 1 ? fleetSide : soloSide),
                .hullHalfSize = hull.halfSize,
                .shadeHalfSize = stage.level.graph().bounds().size() / 2.0 * parameters.metresPerUnit,
                .shadeOffset = -Vec2(towardKey) / std::max(towardKey.z, 0.3) * hull.deckHeight,
                .rafts = scene.rafts};
    for (const Splash& splash : scene.splashes)
        wakes.rings.push_back({splash.position, splash.ageSeconds / Splash::lastsSeconds,
                               parameters.ballRadius * parameters.metresPerUnit});
    return wakes;
}

} // namespace

SeaPass::SeaPass(Device& device) : water_(device) {}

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
    water_.update(stage, view,
                  {.spectrum = ocean.spectrum,
                   .swell = ocean.swell,
                   .wind = ocean.wind,
                   .seconds = scene_.seconds,
                   // Small enough to look sharp beside a marble.
                   .detailMetres = 9.3 * std::max(stage.level.parameters.metresPerUnit, 0.2),
                   .wakes = wakesOf(stage, scene_, anchorage_->hull),
                   .bedDefine = "TERRAIN",
                   .bed = {{"seaBed", seaBed_->heights()},
                           {"seaBedMetres", bedMapMetres * (bedMapSamples + 2) / (bedMapSamples - 1)},
                           {"raftFromSea", matrixOf(scene_.rafts.front().pose.inverse())},
                           {"hullHalfSize", anchorage_->hull.halfSize}}});
}

void SeaPass::draw(const Stage& stage, const Silhouette& silhouette) const {
    Device& device = stage.device;
    device.timed("rafts", [&] { rafts_.draw(stage, scene_, *anchorage_, silhouette); });
    water_.draw(stage);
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
    for (const Splash& splash : scene_.splashes)
        water_.drawSpray(stage, splash, radius);
}

} // namespace roulis
