#include "core/game/pilot/proven_archipelago.h"
#include "core/game/pilot/proof.h"

namespace roulis {

std::shared_ptr<const Archipelago> provenArchipelago(std::uint64_t seed) {
    return std::make_shared<Archipelago>(
        makeArchipelago(seed, [](const Level& maze) { return prove(maze).isFinished(); }));
}

} // namespace roulis
