#include "render/stage.h"

#include "core/physics/raft/hull.h"

namespace roulis {
namespace {

constexpr int patternTexels = 512;
constexpr double nearShare = 0.06;
constexpr double farShare = 1e6;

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

BoardShape::BoardShape(const Level& level)
    : centre(level.graph().bounds().centre()), rimWidth(frameWidth(level.parameters)), slabDepth(floorDepth) {
    radius = length(level.graph().bounds().size()) / 2 + rimWidth;
    deepestDip = radius * std::sin(glm::radians(level.parameters.maxTiltDegrees));
}

Stage::Stage(Device& stageDevice, const Frame& stageFrame, const Theme& stageTheme, Tier stageTier,
             glm::ivec2 stagePixels)
    : Shot(stageDevice, stageFrame, stageTier, stagePixels, lightingOf(stageFrame.level->parameters)),
      level(*frame.level), theme(stageTheme), shape(level) {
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
    keyInBoard = tier == Tier::low ? lighting.towardKey : normalize(lighting.towardKey + turned);

    const Parameters& parameters = level.parameters;
    uniforms.insert({{"clipFromBoard", clipFromBoard},
                     {"worldFromBoard", glm::dmat3(matrixOf(frame.board))},
                     {"eye", eyeInBoard},
                     {"towardKey", keyInBoard},
                     {"wallHeight", parameters.wallHeight},
                     {"halfThickness", parameters.wallThickness / 2},
                     {"pixelAtUnitDepth",
                      2 * camera.halfHeight() / pixels.y / (camera.orthographic ? 1 : camera.distance)},
                     {"paintHeight", (camera.orthographic ? reach : camera.distance) * 4e-5}});
    if (parameters.scene == Scene::sea) {
        weather = weatherOf(parameters);
        fog = {parameters.fog, parameters.fog * parameters.fog * 0.06 * parameters.metresPerUnit,
               Vec3(shape.centre, shape.radius)};
    }
}

double Stage::pixelsPerUnit(Vec2 point) const {
    const Camera& camera = frame.camera;
    const double atTarget = pixelsPerUnitAtTarget();
    return camera.orthographic ? atTarget : atTarget * camera.distance / distance(eyeInBoard, Vec3(point, 0));
}

bool Stage::sees(const Box& box, double height) const {
    return !isCulled(clipFromBoard, {box.min, 0}, {box.max, height});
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
    const std::string all = defines + (has.textured ? " TEXTURED" : "") + (has.emissive ? " EMISSIVE" : "") +
                            (has.pointLit && fine ? " POINT_LIT" : "") + (reflective ? " REFLECTIVE" : "") +
                            (has.shadowed ? " SHADOWED" : "") + (mirrors ? "" : " DULL");
    Uniforms given = materialUniforms(material);
    if (has.textured)
        given["pattern"] = *patterns.at(material.pattern);
    given.insert(more.begin(), more.end());
    return matte ? brush(vertexFile + " matte.frag", all + " MATTE", given)
                 : brush(vertexFile + " surface.frag", all, given);
}

} // namespace roulis
