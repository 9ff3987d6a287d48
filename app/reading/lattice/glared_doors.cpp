#include "app/reading/lattice/glared_doors.h"

#include "app/reading/lattice/enclosure.h"

namespace roulis {

std::vector<EdgeId> glaredDoorsAmong(const LaidCells& laid, const CellSet& cells, const EdgeSet& walls,
                                     const PictureInk& ink) {
    std::vector<EdgeId> doors;
    if (ink.glare.empty())
        return doors;
    const auto isBleached = [&](Vec2 point) { return levelAt(ink.glare, laid.toPicture(point)) != 0; };
    std::size_t legible = 0;
    for (const EdgeId id : laid.graph.edges()) {
        if (!isAmong(cells, laid.graph.edge(id).left) || !isAmong(cells, laid.graph.edge(id).right))
            continue;
        const Curve curve = laid.curveOf(laid.graph.segment(id));
        const Vec2 aside = leftOf(curve.to - curve.from) / 4.0;
        if (walls.contains(id))
            legible += isBleached(curve.at(0.5) + aside) && isBleached(curve.at(0.5) - aside) ? 1 : 0;
        else if (isBleached(curve.at(0.2)) || isBleached(curve.at(0.5)) || isBleached(curve.at(0.8)))
            doors.push_back(id);
    }
    if (legible > 3 && 2 * legible > doors.size())
        doors.clear();
    return doors;
}

} // namespace roulis
