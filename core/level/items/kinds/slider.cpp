#include "core/level/items/mechanisms.h"

namespace roulis {
namespace {

void addSlidingWall(const Item& slider, const ItemState& state, std::vector<Segment>& walls) {
    if (!isPlatform(slider))
        walls.push_back(barAcross(slider, state.position));
}

} // namespace

ItemType sliderType() {
    static constexpr std::array<ItemChoice, 2> forms{{{"wall", "A wall"}, {"platform", "A platform"}}};
    return {.kind = ItemKind::slider,
            .name = "slider",
            .label = "Slider",
            .help = "A wall, or a platform that carries the marble over holes. It goes to and fro on its "
                    "track, or if wired, to the far end while the wire is on",
            .fields = {choiceField("form", "Form", &Item::mode, forms),
                       lengthField("Size", 1),
                       headingField,
                       {"speed", "Slide speed", "units/s", &Item::speed, 0.1, 10, 1},
                       {"pause", "Pause at ends", "s", &Item::seconds, 0, 60, 1},
                       wireField(0, 0)},
            .patrols = true,
            .traits = {.isMechanism = true, .slides = true},
            .levelFormat = 2,
            .addWalls = addSlidingWall};
}

} // namespace roulis
