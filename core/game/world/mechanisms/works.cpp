#include "core/game/world/mechanisms/works.h"

#include "core/level/reach/errands.h"

namespace roulis {

WireSet Wires::timed() const {
    WireSet wires = 0;
    for (std::size_t wire = 0; wire < ticksLeft.size(); ++wire)
        wires |= ticksLeft[wire] > 0 ? WireSet{1} << wire : 0;
    return wires;
}

Machinery::Machinery(const ItemMap& items) : onlyOpening(~WireSet{0}) {
    for (const Item& item : items.level().items) {
        const auto number = static_cast<std::uint32_t>(partOfItem.size());
        const ItemTraits& traits = traitsOf(item);
        partOfItem.push_back(static_cast<std::uint32_t>(atStart.parts.size()));
        atStart.pearlsWanted += opensGoal(item) ? 1 : 0;
        if (!traits.isMechanism)
            continue;
        atStart.parts.push_back({number, restingState(item)});
        setsDownOn.push_back(traits.teleports                               ? portalExit(items, number)
                             : traits.catches && holdsMarble(items, number) ? std::optional(number)
                                                                            : std::nullopt);
        if (isDriven(item) && (!traits.shutsWay || item.inverted != 0))
            onlyOpening &= ~wireOf(item);
    }
}

} // namespace roulis
