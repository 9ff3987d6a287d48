#include "render/open_sea/island_look.h"

#include "render/open_sea/models/lighthouse_model.h"
#include "render/open_sea/open_sea_scene.h"

namespace roulis {
namespace {

/// Beyond these distances, each is under a pixel or hidden by the crag.
constexpr double worksSeenMetres = 520;
constexpr double mazeSeenMetres = 110;

} // namespace

IslandLook::IslandLook(const Island& island, std::size_t number, Vec3 towardSun)
    : island_(&island), number_(number), flagstaffs_(flagstaffsOf(island)), chunks_(island),
      greenery_(island, towardSun) {
    Solids works = worksOf(island);
    works.shadeBy(island.relief, towardSun);
    works_ = Geometry(works.triangles());
    Triangles tower;
    if (island.lighthouse) {
        const LighthouseModel model(island, number);
        tower = model.tower.triangles();
        tower_ = Geometry(tower);
        brazier_ = Geometry(model.brazier.triangles());
        walls_ = Geometry(model.walls.triangles());
        rampart_ = Geometry(model.rampart.triangles());
        wallShade_ = Geometry(model.wallShade);
    }
    const Solids woods = greenery_.woods();
    const std::array<const Triangles*, 3> casters{&works.triangles(), &tower, &woods.triangles()};
    map_.emplace(island, towardSun, casters);

    const double reach = island.shoreRadius + 8;
    bounds_ = {{island.centre() - reach, -2}, {island.centre() + reach, 16}};
    for (const Triangles* caster : casters)
        bounds_.include(*caster);
}

bool IslandLook::showsMaze(const Shot& shot) const {
    return island_->lighthouse &&
           distance(shot.frame.camera.eye(), island_->lighthouse->brazier) < mazeSeenMetres;
}

double IslandLook::standingShare(const Shot& shot) const {
    return 1 - shot.frame.openSea->lighthouses[number_].sunkMetres / Lighthouse::rampartHeight;
}

void IslandLook::drawLighthouse(const Shot& shot) const {
    const Lighthouse& lighthouse = island_->lighthouse.value();
    const double lit = std::min(shot.frame.openSea->lighthouses[number_].secondsLit.value_or(0), 1.0);
    const bool mayHide =
        distance(Vec2(focusOf(shot.frame)), Vec2(lighthouse.tower)) < shot.frame.camera.distance + 5;
    solidBrush(shot, mayHide ? "CUTAWAY" : "", {{"lit", lit}}).draw(tower_);
    const Brush brush = solidBrush(shot, "");
    brush.draw(brazier_, {{"lit", lit}});
    const double standing = standingShare(shot);
    if (standing <= 0 || !showsMaze(shot))
        return;
    // Each goes out of sight just as it ceases to be in the way.
    const auto sunk = [&](double height) { return matrixOf({{0, 0, (standing - 1) * height}}); };
    brush.draw(walls_, {{"seaFromModel", sunk(Lighthouse::wallHeight)}});
    brush.draw(rampart_,
               {{"seaFromModel", sunk(LighthouseModel::gateHeight)}, {"lit", shot.lighting.lamplight}});
}

void IslandLook::draw(const Shot& shot) {
    setLayering(Layering::opaque);
    gl().glEnable(GL_CULL_FACE);
    shot.device.timed("works", [&] {
        if (bounds_.distanceTo(shot.frame.camera.eye()) < worksSeenMetres)
            solidBrush(shot, "").draw(works_);
        if (island_->lighthouse)
            drawLighthouse(shot);
    });
    shot.device.timed("ground", [&] {
        const std::vector<const Geometry*> chunks = chunks_.seenIn(shot);
        const double court = island_->lighthouse ? island_->lighthouse->radius + 0.6 : 0;
        Uniforms uniforms = map_->uniforms();
        uniforms["court"] = Vec3(island_->centre(), court * court);
        const Brush brush = shot.brush("isles/ground.vert isles/ground.frag", "", uniforms);
        for (const Geometry* chunk : chunks)
            brush.draw(*chunk);
    });
    gl().glDisable(GL_CULL_FACE);
    shot.device.timed("plants", [&] { greenery_.draw(shot); });
}

void IslandLook::drawShade(const Shot& shot) const {
    if (!showsMaze(shot))
        return;
    // A trace of the maze stays on the floor.
    const double standing = std::max(standingShare(shot), 0.3);
    setLayering(Layering::paint);
    shot.brush("isles/wall_shade.vert smooth.frag", "")
        .draw(wallShade_, {{"strength", standing * (shot.direct ? 0.36 : 0.62)}});
}

} // namespace roulis
