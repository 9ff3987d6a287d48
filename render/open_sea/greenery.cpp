#include "render/open_sea/greenery.h"

#include "render/open_sea/open_sea_scene.h"

namespace roulis {
namespace {

constexpr double woodPlotMetres = 16;
constexpr double grassPlotMetres = 8;
constexpr std::size_t grassPlotsKept = 300;

std::vector<glm::vec4> pushersOf(const OpenSeaScene& scene) {
    std::vector<glm::vec4> places;
    for (const RoamerView& marble : scene.marbles)
        places.emplace_back(marble.pose.position, 1);
    places.resize(8, glm::vec4(0)); // As in solid.vert.
    return places;
}

} // namespace

Greenery::Greenery(const Island& island, Vec3 towardSun) : island_(&island), towardSun_(towardSun) {
    Solids all;
    Solids palms;
    for (const Plant& plant : woodsOf(island)) {
        const glm::ivec2 plot(glm::floor(Vec2(plant.root) / woodPlotMetres));
        plots_[{plot.x, plot.y}].plants.push_back(plant);
        addPlant(all, plant, false);
        if (plant.kind == Plant::Kind::palm)
            addPlant(palms, plant, false);
    }
    bounds_.include(all.triangles());
    allFar_ = shaded(std::move(all));
    palmsFar_ = shaded(std::move(palms));
    for (auto& [place, plot] : plots_) {
        Solids far;
        for (const Plant& plant : plot.plants)
            addPlant(far, plant, false);
        plot.bounds.include(far.triangles());
        plot.bounds = {plot.bounds.least - 1.0, plot.bounds.most + 1.0};
        plot.far = shaded(std::move(far));
    }
}

Geometry Greenery::shaded(Solids solids) const {
    solids.shadeBy(island_->relief, towardSun_);
    return Geometry(solids.triangles());
}

Solids Greenery::woods() const {
    Solids solids;
    for (const auto& [place, plot] : plots_)
        for (const Plant& plant : plot.plants)
            addPlant(solids, plant, plant.kind != Plant::Kind::shrub);
    return solids;
}

void Greenery::drawWoods(const Shot& shot) {
    const Vec3 eye = shot.frame.camera.eye();
    const double nearMetres = shot.byTier(18.0, 30.0, 70.0);
    if (const double metres = bounds_.distanceTo(eye); metres > nearMetres) {
        if (metres < nearMetres * 45)
            solidBrush(shot, "PLANT").draw(metres < nearMetres * 14 ? allFar_ : palmsFar_);
        return;
    }
    std::vector<const Geometry*> near;
    const Brush brush = solidBrush(shot, "PLANT");
    for (auto& [place, plot] : plots_) {
        if (!plot.bounds.isSeenIn(shot))
            continue;
        if (plot.bounds.distanceTo(eye) > nearMetres) {
            brush.draw(plot.far);
            continue;
        }
        if (!plot.near) {
            Solids solids;
            for (const Plant& plant : plot.plants)
                addPlant(solids, plant, true);
            plot.near = shaded(std::move(solids));
        }
        near.push_back(&*plot.near);
    }
    const Brush cutting =
        solidBrush(shot, "PLANT NEAR CUTAWAY", {{"marbles", pushersOf(*shot.frame.openSea)}});
    for (const Geometry* geometry : near)
        cutting.draw(*geometry);
}

void Greenery::drawUndergrowth(const Shot& shot) {
    const Vec3 eye = shot.frame.camera.eye();
    const double reach = shot.byTier(22.0, 28.0, 48.0);
    const bool isFar = distance(Vec2(eye), island_->centre()) > island_->shoreRadius + reach;
    if (isFar || undergrowth_.size() > grassPlotsKept)
        undergrowth_.clear();
    if (isFar)
        return;
    std::vector<const Geometry*> seen;
    const glm::ivec2 least(glm::floor((Vec2(eye) - reach) / grassPlotMetres));
    const glm::ivec2 most(glm::floor((Vec2(eye) + reach) / grassPlotMetres));
    for (int y = least.y; y <= most.y; ++y)
        for (int x = least.x; x <= most.x; ++x) {
            const auto [found, isNew] = undergrowth_.try_emplace({x, y});
            auto& [bounds, geometry] = found->second;
            if (isNew) {
                Solids solids = undergrowthOf(
                    *island_, {Vec2(x, y) * grassPlotMetres, Vec2(x + 1, y + 1) * grassPlotMetres});
                bounds.include(solids.triangles());
                geometry = shaded(std::move(solids));
            }
            if (bounds.isSeenIn(shot) && bounds.distanceTo(eye) < reach)
                seen.push_back(&geometry);
        }
    const Brush brush = solidBrush(shot, "PLANT NEAR UNDERGROWTH",
                                   {{"marbles", pushersOf(*shot.frame.openSea)}, {"shrinkMetres", reach}});
    for (const Geometry* geometry : seen)
        brush.draw(*geometry);
}

void Greenery::draw(const Shot& shot) {
    if (bounds_.isSeenIn(shot))
        drawWoods(shot);
    drawUndergrowth(shot);
}

} // namespace roulis
