// The materials and the parts that the bodies of items, and the goal's flag, are made of.
#pragma once

#include "render/stage.h"

namespace roulis {

Material glowingMaterial(Vec3 colour, double glow);

constexpr Material chromeMaterial{.properties = {.pointLit = false, .emissive = true, .shadowed = false},
                                  .colour = {0.85, 0.82, 0.76},
                                  .roughness = 0.3,
                                  .metallic = 1};

void drawModel(const Stage& stage, const Geometry& model, const Material& material, const Pose& pose,
               Vec3 scale);

/// An upright cylinder on the origin, of radius and height 1.
Triangles postModel();

std::vector<Triangles> flagModels();
/// `models` are made from flagModels().
void drawFlag(const Stage& stage, std::span<const Geometry> models, Vec2 foot, double size, Vec3 colour);

} // namespace roulis
