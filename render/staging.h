// From the game's state to a frame: what stands where, and a camera that shows it well.
#pragma once

#include "core/ecs/registry.h"
#include "render/frame.h"

#include <span>

namespace roulis {

class SeatView;
struct World;

/// Sets the level, the board, the items and the one marble, `share` of the way from one tick to the next.
void showWorld(Frame& frame, SeatView previous, SeatView current, double share);

/// Only where the marble is.
MarbleView placeOfMarble(SeatView seat);
/// A share of the way from one tick to the next, across any seam. One that has been put elsewhere is not
/// blended.
MarbleView marbleBetween(const Level& level, const MarbleView& before, MarbleView now, double share);
/// Any marble of the world, for a frame that shows several.
MarbleView marbleView(SeatView previous, SeatView current, double share);

/// At sea, showWorld() has the camera take a part of the raft's roll. After this it takes none, so the
/// horizon lies still and the board does all the moving. Call it before placing the camera.
void steadyHorizon(Frame& frame);

/// Sets everything, from a camera behind this seat's raft. `stripes` colour the sails, by seat.
void showVoyage(Frame& frame, const World& previous, const World& current, double share, std::size_t seat = 0,
                std::span<const Colour> stripes = {});

/// Where a point of the sea's frame is in the frame's world, for the camera to project.
Vec3 seaPointInWorld(const Frame& frame, Vec3 metres);

/// Like showWorld(), for a level that is not being played: the board is level, and the marble waits at the
/// start.
void showLevel(Frame& frame, std::shared_ptr<const Level> level);

/// The same camera, placed to show the whole board with its frame. At sea it takes a wider lens, and
/// leaves room for the horizon.
Camera framing(Camera camera, const Level& level, double aspect, const SheetView& view = {});

} // namespace roulis
