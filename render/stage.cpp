#include "render/stage.h"

#include "core/maze/sheets.h"
#include "core/physics/raft/hull.h"
#include "render/board/relief_map.h"

namespace roulis {
namespace {

constexpr int patternTexels = 512;
constexpr double nearShare = 0.06;
constexpr double farShare = 1e6;

/// For fold.glsl.
void describeSheet(Stage& stage) {
    const Sheet& sheet = stage.sheet;
    const CellGraph& graph = stage.level.graph();
    if (sheet.bending != nullptr)
        stage.uniforms["bendingError"] = bendingError;
    if (sheet.bounds) {
        stage.everyDefine = graph.form() == BoardForm::cube ? " CLIPPED CUBED" : " CLIPPED";
        stage.uniforms["sheetBox"] = glm::dvec4(sheet.bounds->centre(), sheet.bounds->size() / 2.0);
    } else if (sheet.drumTop) {
        stage.everyDefine = " BENT ROLLED";
        stage.uniforms.insert(
            {{"drum", Vec2(*sheet.drumTop, drumRadius(graph))}, {"sheetEye", stage.eyeInBoard}});
        stage.shape.slabDepth = drumRadius(graph); // The frames close its ends.
    } else if (sheet.bending != nullptr && graph.form() == BoardForm::weave) {
        stage.everyDefine = " BENT ARCHED";
        stage.uniforms.insert(
            {{"archHeight", archHeight}, {"archOfModel", glm::vec4(0)}, {"sheetEye", stage.eyeInBoard}});
    }
}

bool seesOnDrum(const Stage& stage, const Box& box, double height) {
    constexpr int steps = 12;
    const double radius = drumRadius(stage.level.graph());
    const Vec3 axis(*stage.sheet.drumTop, box.centre().y, -radius);
    const Vec3 toEye = normalize((stage.eyeInBoard - axis) * Vec3(1, 1e-6, 1));
    Vec3 least(infinity);
    Vec3 most(-infinity);
    bool faces = false;
    for (int step = 0; step <= steps; ++step) {
        const Vec3 point = stage.rolledUp({box.min.x + box.size().x * step / steps, axis.y, 0});
        least = glm::min(least, point);
        most = glm::max(most, point);
        faces |= dot(point - axis, toEye) > -std::sqrt(2 * height * radius);
    }
    const Vec3 margin(height + box.size().x / steps, box.size().y / 2, height + box.size().x / steps);
    // From beyond an end, all of its frame shows.
    const Box& strip = stage.level.graph().bounds();
    const bool isAtEnd = box.min.y < strip.min.y || box.max.y > strip.max.y;
    return (faces || isAtEnd) &&
           !isCulled(stage.clipFromBoard, least - margin - Vec3(0, 0, isAtEnd ? radius : 0), most + margin);
}

} // namespace

Patterns::Patterns(Device& device) : graph_(device) {
    for (const char* define : {"NOISE", "WOOD", "PLANKS", "STONE", "BRUSHED"})
        nodes_.push_back(graph_.add({.name = "patterns",
                                     .shader = "pattern.frag",
                                     .format = {glm::ivec2(patternTexels), GL_RGBA8, Filter::mipmapped, true},
                                     .defines = define}));
}

const Texture& Patterns::texture(SurfacePattern pattern) {
    return graph_.texture(nodes_[static_cast<std::size_t>(pattern)]);
}

BoardShape::BoardShape(const Frame& frame)
    : bulk(bulkOf(frame)), centre(frame.level->graph().bounds().centre()),
      rimWidth(frameWidth(frame.level->parameters)), slabDepth(floorDepth) {
    radius = length(bulk.footprint.size()) / 2 + rimWidth;
    deepestDip = radius * std::sin(glm::radians(frame.level->parameters.maxTiltDegrees));
}

Stage::Stage(Device& stageDevice, const Frame& stageFrame, const Theme& stageTheme, Tier stageTier,
             glm::ivec2 stagePixels, const Sheet& stageSheet)
    : Shot(stageDevice, stageFrame, stageTier, stagePixels, lightingOf(stageFrame.level->parameters)),
      level(*frame.level), theme(stageTheme), shape(frame), sheet(stageSheet) {
    const Camera& camera = frame.camera;
    const double reach = camera.distance + shape.radius * 2 + 100;
    clipFromWorld =
        (camera.orthographic
             ? camera.projection(aspect(), camera.distance - reach, camera.distance + reach)
             : camera.projection(aspect(), camera.distance * nearShare, camera.distance * farShare)) *
        camera.view();
    clipFromBoard = clipFromWorld * matrixOf(frame.board);
    eyeInBoard = frame.board.inverse().apply(camera.eye());
    // At the low tier the light turns with the board, so that its shadows need never be drawn again. At the
    // others it turns half as far, which keeps a steep tilt from putting the maze in the dark.
    const Vec3 turned = conjugate(frame.board.rotation) * lighting.towardKey;
    setKey(tier == Tier::low ? lighting.towardKey : normalize(lighting.towardKey + turned));

    const Parameters& parameters = level.parameters;
    uniforms.insert({{"clipFromBoard", clipFromBoard},
                     {"worldFromBoard", glm::dmat3(matrixOf(frame.board))},
                     {"eye", eyeInBoard},
                     {"wallHeight", parameters.wallHeight},
                     {"halfThickness", parameters.wallThickness / 2},
                     {"pixelAtUnitDepth",
                      2 * camera.halfHeight() / pixels.y / (camera.orthographic ? 1 : camera.distance)},
                     {"paintHeight", (camera.orthographic ? reach : camera.distance) * 4e-5 +
                                         (sheet.bending != nullptr ? bendingError : 0)}});
    describeSheet(*this);
    if (parameters.scene == Scene::sea) {
        weather = weatherOf(parameters);
        fog = {parameters.fog, parameters.fog * parameters.fog * 0.06 * parameters.metresPerUnit,
               Vec3(shape.centre, shape.radius)};
    }
}

void Stage::setKey(Vec3 towardKey) {
    keyInBoard = towardKey;
    uniforms["towardKey"] = towardKey;
    if (sheet.bending != nullptr)
        uniforms["sheetKey"] = towardKey;
}

void Stage::setRelief(const ReliefMap* map) {
    relief = map;
    if (map == nullptr)
        return;
    everyDefine += " RELIEF";
    uniforms.merge(map->uniforms());
    uniforms["reliefLight"] = normalize(Vec2(keyInBoard) + Vec2(1e-9, 0));
    uniforms["paintHeight"].numbers[0] += static_cast<float>(bendingError);
}

bool Stage::holds(Vec2 point) const {
    return !sheet.bounds || sheetAt(level.graph(), point) == sheet.number;
}

Vec3 Stage::rolledUp(Vec3 point) const {
    if (!sheet.drumTop)
        return point;
    const double radius = drumRadius(level.graph());
    const double angle = (point.x - *sheet.drumTop) / radius;
    return Vec3(*sheet.drumTop, point.y, -radius) +
           Vec3(std::sin(angle), 0, std::cos(angle)) * (radius + point.z);
}

double Stage::pixelsPerUnit(Vec2 point) const {
    const Camera& camera = frame.camera;
    const double atTarget = pixelsPerUnitAtTarget();
    return camera.orthographic ? atTarget
                               : atTarget * camera.distance / distance(eyeInBoard, rolledUp({point, 0}));
}

bool Stage::sees(const Box& box, double height) const {
    return sheet.drumTop ? seesOnDrum(*this, box, height)
                         : !isCulled(clipFromBoard, {box.min, 0}, {box.max, height});
}

Uniforms materialUniforms(const Material& material) {
    return {{"colour", material.colour},
            {"veinColour", material.veinColour},
            {"roughness", material.roughness},
            {"metallic", material.metallic},
            {"opacity", material.opacity},
            {"emission", material.emission},
            {"patternScale", 1 / material.patternUnits}};
}

Brush Stage::surface(const std::string& vertexFile, const std::string& defines, const Material& material,
                     const Uniforms& more) const {
    const MaterialProperties& has = material.properties;
    const bool fine = tier != Tier::low;
    // Metal and glass are nothing without their reflections, so they keep them at every tier.
    const bool reflective = has.reflective && (fine || material.metallic > 0.5 || material.opacity < 1);
    const bool matte = !fine && !reflective && vertexFile != "model.vert" && !defines.ends_with("BEVEL");
    const bool mirrors = tier == Tier::high || material.metallic > 0.5 || material.roughness < 0.3;
    const char* lights = hasOneLight ? " POINT_LIT ONE_LIGHT" : " POINT_LIT";
    const std::string all = defines + (has.textured ? " TEXTURED" : "") + (has.emissive ? " EMISSIVE" : "") +
                            (has.pointLit && fine ? lights : "") + (reflective ? " REFLECTIVE" : "") +
                            (has.shadowed ? " SHADOWED" : "") + (mirrors ? "" : " DULL") +
                            (material.opacity < 1 ? " GLASS" : "");
    Uniforms given = materialUniforms(material);
    if (has.textured)
        given["pattern"] = *patterns.at(material.pattern);
    given.insert(more.begin(), more.end());
    return matte ? brush(vertexFile + " matte.frag", all + " MATTE", given)
                 : brush(vertexFile + " surface.frag", all, given);
}

} // namespace roulis
