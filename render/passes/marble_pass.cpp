#include "render/passes/marble_pass.h"

#include "core/math/random.h"
#include "core/maze/sheets.h"
#include "render/items/item_look.h"
#include "render/tells.h"

namespace roulis {
namespace {

constexpr double locatorPixels = 3.5;
constexpr int confettiPieces = 260;
constexpr std::array designDefines{"", "BANDS", "SPOTS", "QUARTERS", "CLOUDS", "RIVETS", "SEAM"};

void drawMarble(const Stage& stage, const MarbleView& marble, Layering layering, double clearness = 1) {
    const Vec3 centre = marble.pose.position;
    const Camera& camera = stage.frame.camera;
    // Parallel rays come from an eye that is far behind the marble itself.
    const Vec3 eye = camera.orthographic
                         ? centre - conjugate(stage.frame.board.rotation) * camera.forward() * 30.0
                         : stage.eyeInBoard;
    std::vector<glm::vec4> effects(4, glm::vec4(0));
    for (std::size_t at = 0; at < std::min(effects.size(), marble.effects.size()); ++at)
        effects[at] = glm::vec4(colourOf(marble.effects[at]), 1);
    const MarbleSkin skin = skinOf(marble, stage.level, stage.theme);
    Material material = stage.theme.marble;
    material.colour = linearColour(skin.body);
    material.veinColour = linearColour(skin.veins);
    material.metallic = skin.metallic;
    Uniforms uniforms = materialUniforms(material);
    uniforms.insert({{"eye", eye},
                     {"ball", glm::dvec4(centre, stage.level.parameters.ballRadius)},
                     {"boardFromBall", glm::dmat3(matrixOf(marble.pose))},
                     {"floorColour", stage.theme.floor.colour},
                     {"wallColour", stage.theme.walls.colour},
                     {"effects", effects},
                     {"keyColour", stage.lighting.key}, // Even on a floor that is dimmed.
                     {"ambient", stage.lighting.ambient},
                     {"clearness", clearness},
                     {"sunk", marble.sunkShare},
                     {"ghost", displayColour(marble.ghost.value_or(Colour{}))}});
    setLayering(layering);
    const std::string look = marble.ghost ? "GHOST" : designDefines[static_cast<std::size_t>(skin.design)];
    stage
        .brush("marble.vert marble.frag", layering == Layering::hidden ? look + " SEEN_THROUGH" : look,
               uniforms)
        .draw(stage.device.shaders.square());
}

} // namespace

Triangles particles(int count) {
    Triangles triangles{2};
    Random random(1);
    for (int piece = 0; piece < count; ++piece) {
        glm::vec4 chance;
        for (int part = 0; part < 4; ++part)
            chance[part] = static_cast<float>(random.unit());
        for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)})
            triangles.vertex({{corner, piece, 0}, chance});
        triangles.closeFan(4);
    }
    return triangles;
}

void addMarbleShadows(const Stage& stage, MarkBatch& marks) {
    for (const MarbleView& marble : stage.frame.marbles)
        if (!marble.ghost && marble.pose.position.z > 0) {
            marks.standOn(stage, marble.cell);
            marks.addShadow(stage, marble.pose.position, stage.level.parameters.ballRadius,
                            1 - marble.sunkShare);
        }
}

void addMarbleLocators(const Stage& stage, MarkBatch& marks, bool always) {
    for (const MarbleView& marble : stage.frame.marbles) {
        const double pixels = stage.pixelsPerUnit(marble.pose.position);
        marks.standOn(stage, marble.cell);
        if (always || pixels * stage.level.parameters.ballRadius < locatorPixels)
            marks.addDisc(locatorMark, marble.pose.position, locatorPixels * 2.2 / pixels,
                          displayColour(marble.ghost.value_or(marble.paint.value_or(Colour{235, 50, 40}))));
    }
}

void drawMarbles(const Stage& stage, std::span<const ShownMarble> marbles) {
    for (const bool ghosts : {false, true})
        for (const ShownMarble& marble : marbles)
            if (marble.view.ghost.has_value() == ghosts)
                drawMarble(stage, marble.view, ghosts ? Layering::paint : Layering::solid);
}

void drawHiddenMarbles(const Stage& stage, std::span<const ShownMarble> marbles) {
    for (const ShownMarble& marble : marbles)
        if (marble.seenThrough > 0 && marble.view.sunkShare == 0)
            drawMarble(stage, marble.view, Layering::hidden, marble.seenThrough);
}

void drawStreaks(const Stage& stage) {
    if (stage.frame.streaks.empty())
        return;
    const Pose toScene = foldedToScene(stage.frame);
    const double ceiling = stage.level.graph().form() == BoardForm::floors ? 0.9 * floorSpacing : infinity;
    Triangles quads{2};
    for (auto [from, to] : stage.frame.streaks) {
        from.place = toScene.apply(from.place);
        to.place = toScene.apply(to.place);
        const Vec3 across = cross(to.place - from.place, stage.eyeInBoard - from.place);
        if (length(across) < 1e-9 || from.place.z > ceiling)
            continue;
        for (const auto& [end, side] : {std::pair(from, -1), {to, -1}, {to, 1}, {from, 1}})
            quads.vertex(
                {{end.place + normalize(across) * (side * end.width / 2), side}, displayColour(end.colour)});
        quads.closeFan(4);
    }
    setLayering(Layering::paint);
    stage.brush("streak.vert streak.frag", "").draw(Geometry(quads));
}

void drawSubmergedMarble(const Stage& stage, MarbleView marble, double clearness) {
    marble.ghost = Colour{150, 225, 225, static_cast<std::uint8_t>(255 * clearness * (1 - marble.sunkShare))};
    drawMarble(stage, marble, Layering::over);
}

Confetti::Confetti() : pieces_(particles(confettiPieces)) {}

void Confetti::draw(const Stage& stage) const {
    const Frame& frame = stage.frame;
    if (!frame.secondsSinceWin || *frame.secondsSinceWin >= lastsSeconds || frame.marbles.empty())
        return;
    draw(stage, marbleInScene(frame, frame.marbles[0]).position, *frame.secondsSinceWin,
         frame.camera.halfHeight() / 5);
}

void Confetti::draw(const Shot& shot, Vec3 source, double ageSeconds, double size) const {
    setLayering(Layering::over);
    shot.brush("confetti.vert flat.frag", "")
        .draw(pieces_, {{"source", source}, {"age", ageSeconds}, {"lifetime", lastsSeconds}, {"size", size}});
}

} // namespace roulis
