#include "core/level/items/mechanisms.h"

namespace roulis {
namespace {

void addGateWall(const Item& gate, const ItemState& state, std::vector<Segment>& walls) {
    if (state.phase < 1)
        walls.push_back(barAcross(gate, gate.position));
}

} // namespace

ItemType gateType() {
    static constexpr std::array<ItemChoice, 2> answers{{{"opens", "Opens it"}, {"shuts", "Shuts it"}}};
    return {.kind = ItemKind::gate,
            .name = "gate",
            .label = "Gate",
            .help = "A wall that sinks while its wire is on. With no wire, it opens and shuts by the clock",
            .fields = {wireField(0, 1),
                       choiceField("power", "The wire", &Item::inverted, answers),
                       headingField,
                       lengthField("Width", 1),
                       {"interval", "Clock interval", "s", &Item::seconds, 0.5, 60, 1.5}},
            .traits = {.isMechanism = true, .shutsWay = true},
            .levelFormat = 2,
            .addWalls = addGateWall};
}

} // namespace roulis
