#include "render/sea/raft_pass.h"

#include "render/passes/built_in_model.h"
#include "render/passes/models.h"
#include "render/passes/prop_pass.h"

namespace roulis {
namespace {

constexpr double yardHeightShare = 0.88;
constexpr double fullRudderRadians = 0.6;

} // namespace

RaftPass::RaftPass() : hull_(load("hull")), mast_(load("mast")), sail_(load("sail")), oar_(load("oar")) {}

RaftPass::Model RaftPass::load(std::string_view name) {
    Model model;
    for (const MeshPart& part : builtInModel(name).value_or(Mesh{}).parts) {
        const bool wooden = part.name.starts_with("wood");
        const Material material{
            .properties = {.textured = wooden, .pointLit = false, .emissive = true, .reflective = false},
            .colour = part.material.colour * (wooden ? 1.35 : 1),
            .veinColour = part.material.colour * 0.1,
            .pattern = SurfacePattern::wood,
            .patternUnits = 9,
            .emission = part.material.emission};
        model.push_back({material, part.name == "colours", Geometry(modelOf(part))});
    }
    return model;
}

void RaftPass::drawRaft(const Stage& stage, const RaftView& raft, const Anchorage& anchorage,
                        const Uniforms& onDeck) const {
    const Hull& hull = anchorage.hull;
    const double metres = stage.level.parameters.metresPerUnit;
    const auto draw = [&](const Model& model, Vec3 onRaft, double radians, Vec3 scale) {
        const Vec3 place = (onRaft - Vec3(0, 0, hull.deckHeight)) / metres + Vec3(stage.shape.centre, 0);
        for (const Part& part : model) {
            Material material = part.material;
            if (part.takesStripes)
                material.colour = linearColour(raft.stripes);
            // Wood is solid, whereas cloth and rope are sheets, seen from both sides.
            if (material.properties.textured)
                gl().glEnable(GL_CULL_FACE);
            stage
                .surface("model.vert", &model == &sail_ ? "MODEL CLOTH" : "MODEL UNDER_BOARD", material,
                         onDeck)
                .draw(part.geometry, placed({place, turnAbout({0, 0, 1}, radians)}, scale / metres));
            gl().glDisable(GL_CULL_FACE);
        }
    };
    const Vec3 hullScale = hull.halfSize / modelHullHalfSize;
    const double flutter =
        1 + 0.07 * std::sin(stage.frame.seconds * 2.3) + 0.04 * std::sin(stage.frame.seconds * 5.9);
    const double belly = glm::mix(0.45, 1.15, std::min(anchorage.ocean.wind / 10, 1.0)) * flutter;
    const double drop = std::min(hullScale.y, hull.mastHeight / modelMastHeight);
    const double set = 1 - 0.9 * std::pow(1 - raft.canvas, 4);
    draw(sail_, hull.mastFoot + Vec3(0, 0, hull.mastHeight * yardHeightShare), raft.yardRadians,
         {hullScale.x, hullScale.y * belly * std::max(set, 0.5), drop * set});
    draw(mast_, hull.mastFoot, 0,
         {Vec2(hull.mastRadius / modelMastRadius), hull.mastHeight / modelMastHeight});
    draw(oar_, {0, -hull.halfSize.y * 0.95, hull.halfSize.z * 1.2}, raft.rudder * fullRudderRadians,
         Vec3(std::min(hullScale.x, hullScale.z)));
    draw(hull_, Vec3(0), 0, hullScale);
}

void RaftPass::draw(const Stage& stage, const SeaScene& scene, const Anchorage& anchorage,
                    const Silhouette& silhouette) const {
    setLayering(Layering::opaque);
    for (const RaftView& raft : scene.rafts) {
        const Pose deck = inWorld(scene, stage.level, deckOf(stage.level, raft.pose));
        const Uniforms onDeck{{"clipFromBoard", stage.clipFromWorld * matrixOf(deck)},
                              {"eye", deck.inverse().apply(stage.frame.camera.eye())},
                              {"towardKey", conjugate(deck.rotation) * stage.lighting.towardKey},
                              {"silhouette", silhouette.texture},
                              {"box", boxUniform(silhouette.box)}};
        const Hull& hull = anchorage.hull;
        stand_.draw(stage, silhouette,
                    (hull.halfSize.z * 0.7 - hull.deckHeight) / stage.level.parameters.metresPerUnit, onDeck);
        drawRaft(stage, raft, anchorage, onDeck);
    }
}

} // namespace roulis
