#include "core/game/pilot/proven_archipelago.h"
#include "core/game/world/open_sea/open_sea.h"
#include "core/game/world/open_sea/sea_state.h"
#include "tests/fuzz/fuzzing.h"

// The state in a saved game on the open sea, which is also what a server sends to a late joiner.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace roulis;
    static const auto isles = provenArchipelago(1);
    Result<World> world =
        readJson(fuzzing::textOf(data, size), [](Json json) { return readSeaState(json["state"], isles); });
    for (int tick = 0; world && tick < 24; ++tick) {
        const Input input{{1000, -700}, tick > 12, fullHelm, fullHelm, static_cast<Order>(tick % 3)};
        step(*world, std::vector(maxCrew, input));
        for (const auto [roamer] : world->view<Roamer>())
            fuzzing::require(std::isfinite(length(roamer.position())));
    }
    return 0;
}
