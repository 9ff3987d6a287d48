// The light, the weather and the projection of a frame on the open sea.
#pragma once

#include "render/shot.h"

namespace roulis {

glm::dmat4 openSeaClip(const Camera& camera, double aspect);

/// The light on the land keeps this direction all through a game, wherever the sun is in the sky.
Vec3 towardIslandLight(const Archipelago& isles);

/// The frame must be of the open sea.
Shot openSeaShot(Device& device, const Frame& frame, Tier tier, glm::ivec2 pixels);

} // namespace roulis
