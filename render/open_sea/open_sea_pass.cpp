#include "render/open_sea/open_sea_pass.h"

#include "core/physics/raft/crewed_raft.h"
#include "render/open_sea/effects/trimmings.h"
#include "render/open_sea/roamer_pass.h"
#include "render/passes/marble_pass.h"
#include "render/passes/sky_pass.h"

#include <numeric>

namespace roulis {
namespace {

constexpr TextureFormat grainsFormat{glm::ivec2(512), GL_RGBA8, Filter::mipmapped, true};
constexpr int gullsAnIsland = 7;
constexpr double gullsSeenMetres = 200;

/// Fog never quite hides the end of a crossing.
double hazeMetresIn(const Weather& weather) {
    return 1 / (1 / 2600.0 + weather.rain / 1500 + weather.fog * weather.fog / 300);
}

/// Along this direction, of those in view.
double nearestShelf(const Shot& shot, Vec2 ahead) {
    double nearest = infinity;
    for (const Island& island : shot.frame.openSea->isles->islands) {
        const double reach = island.relief.reach();
        if (!isCulled(shot.clipFromWorld, {island.centre() - reach, -3}, {island.centre() + reach, 3}))
            nearest = std::min(nearest, dot(island.centre(), ahead) - reach);
    }
    return nearest;
}

Wakes wakesAround(const Shot& shot) {
    const OpenSeaScene& scene = *shot.frame.openSea;
    const Vec3 towardKey = shot.lighting.towardKey;
    Wakes wakes{.middle = shot.frame.camera.target,
                .sideMetres = shot.byTier(44, 52, 72) * 1.0,
                .hullHalfSize = crewedHull.halfSize,
                .reach = 10,
                .shadeHalfSize = crewedHull.halfSize,
                .shadeOffset = -Vec2(towardKey) / towardKey.z * crewedHull.deckHeight};
    for (const CrewedRaftView& raft : scene.rafts)
        wakes.rafts.push_back({raft.pose, raft.velocity, raft.turnRadiansPerSecond});
    for (const Burst& splash : scene.splashes)
        wakes.rings.push_back({splash.place, splash.ageSeconds / Splash::lastsSeconds, splash.size});
    for (const RoamerView& marble : scene.marbles)
        if (marble.swims)
            wakes.rings.push_back(
                {marble.pose.position, 0.3 + 0.08 * std::sin(scene.seconds * 4), roamerRadius * 0.5});
    return wakes;
}

} // namespace

OpenSeaPass::OpenSeaPass(Device& device)
    : graph_(device),
      groundGrains_(graph_.add(
          {.name = "patterns", .shader = "isles/grains.frag", .format = grainsFormat, .defines = "GROUND"})),
      worksGrains_(graph_.add({"patterns", "isles/grains.frag", grainsFormat})), water_(device),
      gulls_(particles(2 * gullsAnIsland)) {}

void OpenSeaPass::buildIslands(const Shot& shot, BuildBudget& budget) {
    if (const std::shared_ptr<const Archipelago>& isles = shot.frame.openSea->isles; isles != isles_) {
        islands_.clear();
        isles_ = isles;
        bed_.emplace(*isles_, shot.lighting.towardKey);
    }
    std::vector<std::size_t> numbers(isles_->islands.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    std::ranges::sort(numbers, {}, [&](std::size_t number) {
        return distance(isles_->islands[number].centre(), Vec2(shot.frame.camera.target));
    });
    seen_.clear();
    for (const std::size_t number : numbers) {
        if (!islands_.contains(number) && !budget.allowsMore())
            continue;
        IslandLook& look =
            islands_.try_emplace(number, isles_->islands[number], number, shot.lighting.towardKey)
                .first->second;
        if (look.bounds().isSeenIn(shot))
            seen_.push_back(&look);
    }
}

void OpenSeaPass::update(Shot& shot, BuildBudget& budget) {
    const OpenSeaScene& scene = *shot.frame.openSea;
    buildIslands(shot, budget);
    const SeaView view(shot, hazeMetresIn(scene.weather));
    shot.uniforms.merge(view.uniforms());
    shot.uniforms.insert(
        {{"groundGrains", graph_.texture(groundGrains_)}, {"worksGrains", graph_.texture(worksGrains_)}});
    water_.update(shot, view,
                  {.spectrum = isles_->spectrum,
                   .swell = isles_->swell,
                   .swellShare = scene.weather.swell,
                   .wind = scene.weather.wind,
                   .seconds = scene.seconds,
                   .detailMetres = 5.7,
                   .wakes = wakesAround(shot),
                   .bedDefine = "ISLES",
                   .bed = bed_->uniforms(),
                   .deepUntil = nearestShelf(shot, view.ahead)});
}

void OpenSeaPass::drawSeeThrough(const Shot& shot) const {
    const OpenSeaScene& scene = *shot.frame.openSea;
    Trimmings trimmings;
    for (const IslandLook* look : seen_) {
        look->drawShade(shot);
        for (const Flagstaff& staff : look->flagstaffs())
            trimmings.add(shot, staff);
    }
    for (const CrewedRaftView& raft : scene.rafts)
        trimmings.add(shot, raft);
    addRoamerShadows(shot, trimmings.stains);
    stains_.draw(shot, trimmings.stains);
    drawRoamers(shot);
    cloths_.draw(shot, std::move(trimmings.cloths));
    for (const Burst& splash : scene.splashes)
        water_.drawSpray(shot, {splash.place, splash.ageSeconds}, splash.size);
    lights_.draw(shot, std::move(trimmings.glares));
}

/// What is opaque goes from front to back, so that hidden pixels are never shaded.
void OpenSeaPass::draw(const Shot& shot) {
    Device& device = shot.device;
    device.timed("rafts", [&] { rafts_.draw(shot); });
    for (IslandLook* look : seen_) {
        look->draw(shot);
        const Island& island = look->island();
        if (look->bounds().distanceTo(shot.frame.camera.eye()) < gullsSeenMetres)
            shot.brush("isles/gulls.vert smooth.frag", "")
                .draw(gulls_,
                      {{"roost", glm::dvec4(island.centre(), island.relief.height(island.centre()) + 6,
                                            island.shoreRadius)}});
    }
    water_.draw(shot);
    device.timed("sky", [&] { SkyPass::draw(shot, glm::dmat3(1)); });
    device.timed("marks and marbles", [&] { drawSeeThrough(shot); });
}

} // namespace roulis
