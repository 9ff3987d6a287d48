#include "render/shot.h"

#include "render/theme.h"

namespace roulis {

void Brush::draw(const Geometry& geometry) const {
    if (program_ != nullptr)
        geometry.draw();
}

void Brush::draw(const Geometry& geometry, const Uniforms& uniforms) const {
    if (program_ != nullptr)
        program_->use(uniforms);
    draw(geometry);
}

void Brush::drawPart(const Geometry& geometry, int firstIndex, int indexCount) const {
    if (program_ != nullptr)
        geometry.draw(firstIndex, indexCount);
}

Shot::Shot(Device& shotDevice, const Frame& shotFrame, Tier shotTier, glm::ivec2 shotPixels,
           const Lighting& shotLighting)
    : device(shotDevice), frame(shotFrame), tier(shotTier), pixels(shotPixels), lighting(shotLighting),
      uniforms(lighting.uniforms()) {
    uniforms["seconds"] = std::fmod(frame.seconds, 3600);
}

Brush Shot::brush(const std::string& files, const std::string& defines, const Uniforms& more) const {
    const Program* program = device.shaders.find({files, defines + everyDefine + (direct ? " DIRECT" : "")});
    if (program != nullptr) {
        program->use(uniforms);
        program->use(more);
    }
    return Brush(program);
}

void Shot::clear(GLbitfield buffers) const {
    const Vec3 haze = direct ? glm::sqrt(lighting.horizon / (lighting.horizon + 0.5)) : lighting.horizon;
    const glm::vec3 colour = weather && !frame.camera.orthographic ? haze : Vec3(0.02, 0.016, 0.014);
    setLayering(Layering::opaque);
    gl().glClearColor(colour.r, colour.g, colour.b, 1);
    gl().glClear(buffers);
}

Vec3 linearColour(Colour colour) {
    return linearColour(static_cast<std::uint32_t>(colour.red << 16 | colour.green << 8 | colour.blue));
}

glm::dmat4 matrixOf(const Pose& pose) {
    return {glm::dvec4(pose.rotation * Vec3(1, 0, 0), 0), glm::dvec4(pose.rotation * Vec3(0, 1, 0), 0),
            glm::dvec4(pose.rotation * Vec3(0, 0, 1), 0), glm::dvec4(pose.position, 1)};
}

bool isCulled(const glm::dmat4& clipFromBox, Vec3 least, Vec3 most) {
    for (int side = 0; side < 4; ++side) {
        const double sign = side % 2 == 0 ? 1 : -1;
        glm::dvec4 plane;
        for (int column = 0; column < 4; ++column)
            plane[column] = clipFromBox[column][3] + sign * clipFromBox[column][side / 2];
        const Vec3 innermost = mix(least, most, glm::step(0.0, Vec3(plane)));
        if (dot(plane, glm::dvec4(innermost, 1)) < 0)
            return true;
    }
    return false;
}

} // namespace roulis
