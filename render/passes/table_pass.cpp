#include "render/passes/table_pass.h"

#include "render/passes/models.h"
#include "render/passes/prop_pass.h"

#include <algorithm>

namespace roulis {
namespace {

constexpr double gapUnderBoard = 0.12;

constexpr std::uint32_t gridPoints = 29;

/// Low enough that the board clears it at the level's steepest tilt, and at its present one.
double tableHeight(const Stage& stage) {
    const BoardShape& shape = stage.shape;
    if (shape.bulk.sweep > 0)
        return -shape.bulk.sweep - 2 * stage.level.parameters.wallHeight - gapUnderBoard;
    const Box box = shape.bulk.footprint.grown(shape.rimWidth);
    const double underside = shape.underside();
    double lowest = underside - shape.deepestDip;
    for (const Vec2 corner : {box.min, box.max, Vec2(box.min.x, box.max.y), Vec2(box.max.x, box.min.y)})
        lowest = std::min(lowest, stage.frame.board.apply({corner, underside}).z);
    return lowest - gapUnderBoard;
}

/// From the board's frame to the one in which its silhouette lies, and throws its shadow.
Pose silhouetteFromBoard(const Stage& stage) {
    const Vec3 middle(stage.shape.centre, 0);
    const Vec3 axis = foldedToScene(stage.frame).rotation * Vec3(0, 1, 0);
    const bool isDrum = stage.level.graph().form() == BoardForm::cylinder;
    return Pose{middle, turnAbout({0, 0, 1}, isDrum ? std::atan2(axis.x, axis.y) : 0)} *
           Pose{-middle - Vec3(0, 0, stage.shape.bulk.bottom)};
}

Uniforms untiltedUniforms(const Stage& stage) {
    return {{"clipFromBoard", stage.clipFromWorld},
            {"worldFromBoard", glm::dmat3(1)},
            {"eye", stage.frame.camera.eye()},
            {"towardKey", stage.lighting.towardKey}};
}

/// Only a marble that has fallen off the board, or an eye under the table, needs the table's depth.
bool mayHideSomething(const Stage& stage, double height) {
    return stage.frame.camera.eye().z < height ||
           std::ranges::any_of(
               stage.frame.marbles,
               [&](const MarbleView& marble) {
                   return marble.pose.position.z < -stage.shape.slabDepth - stage.shape.reliefDepth;
               });
}

} // namespace

Stand::Stand()
    : turned_(lathe({{1, 0},
                     {1, 0.08},
                     {0.92, 0.14},
                     {0.55, 0.22},
                     {0.3, 0.36},
                     {0.2, 0.55},
                     {0.3, 0.7},
                     {0.3, 0.82},
                     {0.16, 0.95},
                     {0, 1}},
                    20)) {}

void Stand::draw(const Stage& stage, const Silhouette& silhouette, double footHeight,
                 const Uniforms& untilted) const {
    // From above, the board hides it.
    const Vec3 toEye = stage.eyeInBoard - Vec3(stage.shape.centre, 0);
    const Bulk& bulk = stage.shape.bulk;
    const double width = std::min(bulk.footprint.size().x, bulk.footprint.size().y) / 4;
    const bool hidden = stage.level.graph().grid() && stage.level.graph().grid()->present.empty() &&
                        toEye.z * width > length(Vec2(toEye)) * -footHeight;
    if (!silhouette.coversMiddle || hidden || isRound(stage.level)) // A cube or a drum turns freely.
        return;
    const double height = stage.shape.underside() - footHeight;
    if (height <= 0)
        return;
    Material wood = stage.theme.frame;
    wood.properties = {.pointLit = false, .reflective = false, .shadowed = false};
    wood.colour *= 0.3;
    stage.surface("model.vert", "MODEL", wood, untilted)
        .draw(turned_, placed({{stage.shape.centre, footHeight}}, {width, width, height}));
}

TablePass::TablePass() : top_(unitGrid(gridPoints, gridPoints)) {}

void TablePass::update(const Stage& stage, const Silhouette& silhouette) {
    const BoardShape& shape = stage.shape;
    const double height = tableHeight(stage);
    silhouette_ = &silhouette;
    material_ = stage.theme.table;
    material_.patternUnits *= std::max(1.0, shape.radius / 7);
    // The lamp is higher than the key light's direction says, or the shadow would leave the board behind.
    uniforms_ = untiltedUniforms(stage);
    uniforms_.insert({{"pool", glm::dvec4(shape.centre, height, shape.radius * 1.1 + 1)},
                      {"silhouette", silhouette.texture},
                      {"box", boxUniform(silhouette.box)},
                      {"levelFromWorld", matrixOf(silhouetteFromBoard(stage))},
                      {"tiltedFromWorld", matrixOf(silhouetteFromBoard(stage))},
                      {"towardLamp", normalize(stage.lighting.towardKey + Vec3(0, 0, 0.9))}});

    Uniforms look = uniforms_;
    look.merge(materialUniforms(material_));
    look.merge(stage.lighting.uniforms());
    look["tier"] = static_cast<double>(stage.tier);
    look["pattern"] = static_cast<double>(material_.pattern);
    if (mayHideSomething(stage, height) || material_.properties.pointLit)
        kept_.invalidate();
    kept_.update(stage, look, [&] { stage.surface("table.vert", "TABLE", material_, uniforms_).draw(top_); });
    uniforms_["tiltedFromWorld"] = matrixOf(silhouetteFromBoard(stage) * stage.frame.board.inverse());
}

void TablePass::draw(const Stage& stage) const {
    setLayering(Layering::opaque);
    stand_.draw(stage, *silhouette_, tableHeight(stage), untiltedUniforms(stage));
    if (!backdrop())
        return stage.surface("table.vert", "TABLE", material_, uniforms_).draw(top_);
    const ClipDistances clip(1);
    stage.surface("table.vert", "TABLE CHANGES", material_, uniforms_).draw(top_);
}

} // namespace roulis
