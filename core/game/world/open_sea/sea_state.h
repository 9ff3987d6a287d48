// All that changes in a world on the open sea, as a fingerprint and as JSON. A world that is read back goes
// on bit for bit as the one that was written, so this serves a saved game and a late joiner alike.
#pragma once

#include "core/base/json.h"
#include "core/game/world/world.h"

namespace roulis {

std::uint64_t hashOpenSea(const World& world);

/// One line, of at most 16 kB. It leaves out the archipelago.
std::string seaStateJson(const World& world);
/// It refuses a state that no game could reach, such as a helmsman who is not aboard.
World readSeaState(Json json, std::shared_ptr<const Archipelago> isles);

} // namespace roulis
