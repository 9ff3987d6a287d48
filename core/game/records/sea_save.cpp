#include "core/game/records/sea_save.h"
#include "core/game/pilot/proven_archipelago.h"
#include "core/game/world/open_sea/sea_state.h"

namespace roulis {

namespace {

constexpr std::string_view seaSaveFormat = "roulis-sea";
constexpr int seaSaveVersion = 1;

} // namespace

std::string seaSaveText(const World& world) {
    return jsonObject({{"format", jsonText(seaSaveFormat)},
                       {"version", jsonNumber(seaSaveVersion)},
                       {"simulation_version", jsonNumber(simulationVersion)},
                       {"seed", jsonText(std::to_string(world.sea.isles->seed))},
                       {"state", seaStateJson(world)}},
                      JsonLayout::indented) +
           '\n';
}

Result<World> parseSeaSave(std::string_view text) {
    return readJson(text, [](Json json) {
        json.formatVersion(seaSaveFormat, seaSaveVersion);
        readRulebook(json["simulation_version"]);
        return readSeaState(json["state"], provenArchipelago(json["seed"].unsigned64()));
    });
}

} // namespace roulis
