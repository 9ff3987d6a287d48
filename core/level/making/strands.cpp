#include "core/level/making/strands.h"

#include "core/level/making/similarity.h"

namespace roulis {

void Strand::split(std::size_t knot, Vec2 near) {
    const Curve whole = curve(knot);
    const Vec2 point = nearestOn(whole, near);
    if (point == whole.from || point == whole.to)
        return;
    chain[knot].bulge = whole.between(whole.from, point).bulge;
    chain.insert(chain.begin() + static_cast<std::ptrdiff_t>(knot) + 1,
                 {point, whole.between(point, whole.to).bulge});
}

bool Strand::removeKnot(std::size_t knot) {
    if (chain.size() <= (closure() == Closure::open ? 2U : 3U))
        return false;
    chain[(knot + chain.size() - 1) % chain.size()].bulge = 0;
    chain.erase(chain.begin() + static_cast<std::ptrdiff_t>(knot));
    return true;
}

std::vector<Strand> strandsOf(const Level& level) {
    using enum Strand::Owner;
    std::vector<Strand> strands;
    if (const Sketch* sketch = level.sketch()) {
        for (std::size_t at = 0; at < sketch->walls.size(); ++at)
            strands.push_back({wall, at, 0, sketch->walls[at].chain});
        for (std::size_t at = 0; at < sketch->outlines.size(); ++at)
            strands.push_back({outline, at, 0, sketch->outlines[at]});
    }
    for (std::size_t at = 0; at < level.marks.size(); ++at)
        if (level.marks[at].closure() == Closure::open)
            for (std::size_t part = 0; part < level.marks[at].chains.size(); ++part)
                strands.push_back({mark, at, part, level.marks[at].chains[part]});
    for (std::size_t at = 0; at < level.items.size(); ++at)
        strands.push_back(
            {surface, at, 0, Similarity::moveBy(level.items[at].position)(level.items[at].shape)});
    std::erase_if(strands, [](const Strand& strand) { return strand.chain.size() < 2; });
    return strands;
}

void putStrand(Draft& draft, const Strand& strand) {
    if (strand.owner == Strand::Owner::wall) {
        draft.sketch.walls[strand.number].chain = strand.chain;
    } else if (strand.owner == Strand::Owner::outline) {
        draft.sketch.outlines[strand.number] = strand.chain;
    } else if (strand.owner == Strand::Owner::mark) {
        draft.level.marks[strand.number].chains[strand.part] = strand.chain;
    } else {
        Item& item = draft.level.items[strand.number];
        item.position = pointWithin({&strand.chain, 1}, item.position, 0.1).value_or(item.position);
        item.shape = Similarity::moveBy(-item.position)(strand.chain);
        draft.level.scatter.reset();
    }
}

std::optional<Handle> handleAt(std::span<const Strand> strands, Vec2 point, double reach) {
    std::optional<Handle> found;
    for (const bool bends : {false, true}) {
        double least = found ? 0 : reach;
        for (std::size_t number = 0; number < strands.size(); ++number) {
            const Strand& strand = strands[number];
            for (std::size_t knot = 0; knot < (bends ? strand.curveCount() : strand.chain.size()); ++knot) {
                const double away =
                    bends ? distanceTo(strand.curve(knot), point) : distance(strand.chain[knot].at, point);
                if (away < least) {
                    least = away;
                    found = {number, knot, bends};
                }
            }
        }
    }
    return found;
}

} // namespace roulis
