#include "render/passes/table_pass.h"

#include "render/passes/models.h"
#include "render/passes/prop_pass.h"

namespace roulis {
namespace {

constexpr double gapUnderBoard = 0.12;

/// Rings that grow apart, since the lamp's pool of light is worked out at their vertices. Radius 1 is the
/// pool.
Triangles tableTop() {
    return lathe({{400, 0}, {5, 0}, {3, 0}, {2.2, 0}, {1.6, 0}, {1.15, 0}, {0.7, 0}, {0, 0}}, 14);
}

} // namespace

double tableHeight(const Level& level, const Pose& board) {
    const BoardShape shape(level);
    const Box box = level.graph().bounds().grown(shape.rimWidth);
    double lowest = -shape.deepestDip - shape.slabDepth;
    for (const Vec2 corner : {box.min, box.max, Vec2(box.min.x, box.max.y), Vec2(box.max.x, box.min.y)})
        lowest = std::min(lowest, board.apply({corner, -shape.slabDepth}).z);
    return lowest - gapUnderBoard;
}

TablePass::TablePass()
    : top_(tableTop()), stand_(lathe({{1, 0},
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

void TablePass::draw(const Stage& stage, const Silhouette& silhouette) const {
    const BoardShape& shape = stage.shape;
    const double height = tableHeight(stage.level, stage.frame.board);
    const Uniforms inWorld{{"clipFromBoard", stage.clipFromWorld},
                           {"worldFromBoard", glm::dmat3(1)},
                           {"eye", stage.frame.camera.eye()},
                           {"towardKey", stage.lighting.towardKey}};
    setLayering(Layering::opaque);
    if (silhouette.coversMiddle) {
        Material turned = stage.theme.frame;
        turned.properties = {.pointLit = false, .reflective = false, .shadowed = false};
        turned.colour *= 0.3;
        const double width =
            std::min(stage.level.graph().bounds().size().x, stage.level.graph().bounds().size().y) / 4;
        stage.surface("model.vert", "MODEL", turned, inWorld)
            .draw(stand_, placed({{shape.centre, height}}, {width, width, -height - shape.slabDepth}));
    }

    Material top = stage.theme.table;
    top.patternUnits *= std::max(1.0, shape.radius / 7);
    const double pool = shape.radius * 1.1 + 1;
    stage.surface("model.vert", "MODEL TABLE", top, inWorld)
        .draw(top_, placed({{shape.centre, height}}, {pool, pool, 1}));

    setLayering(Layering::paint);
    // The lamp is higher than the key light's direction says, or the shadow would leave the board behind.
    const Vec3 towardLamp = normalize(stage.lighting.towardKey + Vec3(0, 0, 0.9));
    stage.brush("table_shadow.vert table_shadow.frag", "", inWorld)
        .draw(stage.device.shaders.square(), {{"silhouette", silhouette.texture},
                                              {"box", boxUniform(silhouette.box)},
                                              {"worldFromTilted", matrixOf(stage.frame.board)},
                                              {"towardLamp", towardLamp},
                                              {"tableHeight", height + shape.radius * 2e-3}});
}

} // namespace roulis
