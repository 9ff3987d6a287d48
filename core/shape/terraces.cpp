#include "core/shape/terraces.h"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <span>

namespace roulis {
namespace {

using Windings = std::array<int, Terraces::mostRegions>;

} // namespace

Result<Terraces> Terraces::lay(const std::vector<Rings>& regions, const LevelRule& rule, double step,
                               Progress* progress, Filling filling) {
    std::vector<Side<LatticePoint>> sides;
    for (int region = 0; region < std::ssize(regions); ++region)
        for (const Ring& ring : regions[region])
            for (std::size_t at = 0; at < ring.size(); ++at)
                sides.push_back(
                    {glm::round(ring[at] / step), glm::round(ring[(at + 1) % ring.size()] / step), region});
    if (!keepGoing(progress, 0.1))
        return cancelled();
    Untangled untangled = snapRound(sides);
    if (!keepGoing(progress, 0.2))
        return cancelled();
    Terraces terraces(Triangulation(std::move(untangled.points)), step);
    if (!keepGoing(progress, 0.4))
        return cancelled();
    terraces.paint(untangled.sides, rule, filling);
    terraces.removePinches();
    if (!keepGoing(progress, 0.5))
        return cancelled();
    return terraces;
}

void Terraces::setLevel(HalfEdge edge, int level) {
    for (const HalfEdge side : {edge, mesh_.next(edge), mesh_.next(mesh_.next(edge))})
        levels_[side] = static_cast<std::uint8_t>(level);
}

void Terraces::paint(const std::vector<Side<std::uint32_t>>& sides, const LevelRule& rule, Filling filling) {
    // The regions that lie to the left of each half-edge, in chains.
    struct Link {
        int region;
        std::uint32_t next;
    };
    std::vector<Link> links(1);
    std::vector<std::uint32_t> firstLink(mesh_.halfEdgeCount());
    for (const Side<std::uint32_t>& side : sides) {
        for (std::uint32_t at = side.from; at != side.to;) {
            const HalfEdge edge = mesh_.keepEdgeTowards(at, side.to);
            links.push_back({side.region, std::exchange(firstLink[edge], links.size())});
            at = mesh_.to(edge);
        }
    }
    const auto across = [&](Windings windings, HalfEdge edge) {
        for (const HalfEdge half : {edge, twin(edge)})
            for (std::uint32_t at = firstLink[half]; at != 0; at = links[at].next)
                windings[links[at].region] += half == edge ? -1 : 1;
        return windings;
    };

    constexpr std::uint8_t unpainted = UINT8_MAX;
    levels_.assign(mesh_.halfEdgeCount(), unpainted);
    levels_[1] = levels_[3] = levels_[5] = 0;
    for (std::vector<std::pair<HalfEdge, Windings>> open{{0, {}}}; !open.empty();) {
        const auto [edge, windings] = open.back();
        open.pop_back();
        if (levels_[edge] != unpainted)
            continue;
        Inside inside{};
        std::ranges::transform(windings, inside.begin(), [&](int winding) {
            return filling == Filling::evenOdd ? winding % 2 != 0 : winding > 0;
        });
        setLevel(edge, rule(inside));
        for (const HalfEdge side : {mesh_.next(edge), mesh_.next(mesh_.next(edge))})
            if (levels_[twin(side)] == unpainted)
                open.emplace_back(twin(side), across(windings, side));
    }
}

/// Where two high parts touch at a point, four faces would share the upright edge there. Raising a sliver
/// between them joins them properly. That can pinch a neighbour in turn, but levels only rise, so it ends.
void Terraces::removePinches() {
    const int highest = std::ranges::max(levels_);
    std::vector<std::uint32_t> disturbed(mesh_.pointCount());
    std::iota(disturbed.begin(), disturbed.end(), 0);
    std::vector<HalfEdge> fan;
    while (!disturbed.empty()) {
        const std::uint32_t point = disturbed.back();
        disturbed.pop_back();
        fan = {mesh_.anyEdgeFrom(point)};
        while (mesh_.turn(fan.back()) != fan.front())
            fan.push_back(mesh_.turn(fan.back()));
        for (int level = 1; level <= highest; ++level)
            fillValleys(fan, level, disturbed);
    }
}

/// Of the runs of triangles in the fan that are below the level, raises all but the largest.
void Terraces::fillValleys(std::vector<HalfEdge>& fan, int level, std::vector<std::uint32_t>& disturbed) {
    const auto isLow = [&](HalfEdge edge) { return levels_[edge] < level; };
    if (std::ranges::count_if(fan, [&](HalfEdge edge) { return isLow(edge) && !isLow(twin(edge)); }) < 2)
        return;
    std::ranges::rotate(fan, std::ranges::find_if_not(fan, isLow));
    std::vector<std::span<const HalfEdge>> valleys;
    for (auto end = fan.begin(), begin = end; (begin = std::find_if(end, fan.end(), isLow)) != fan.end();) {
        end = std::find_if_not(begin, fan.end(), isLow);
        valleys.emplace_back(begin, end);
    }
    // The triangles that reach the enclosing points must stay empty.
    const auto isEnclosing = [&](std::uint32_t point) { return point >= mesh_.pointCount(); };
    const auto area = [&](std::span<const HalfEdge> valley) {
        double sum = 0;
        for (const HalfEdge edge : valley) {
            const Ring triangle{position(mesh_.from(edge)), position(mesh_.to(edge)),
                                position(mesh_.apex(edge))};
            sum += isEnclosing(mesh_.to(edge)) ? infinity : signedArea(triangle);
        }
        return sum;
    };
    valleys.erase(std::ranges::max_element(valleys, {}, area));
    for (const std::span<const HalfEdge> valley : valleys) {
        for (const HalfEdge edge : valley) {
            setLevel(edge, level);
            disturbed.insert(disturbed.end(), {mesh_.to(edge), mesh_.apex(edge)});
        }
    }
}

Ring Terraces::traceShore(HalfEdge edge, std::vector<bool>& traced) const {
    Ring ring;
    while (!traced[edge]) {
        traced[edge] = true;
        const LatticePoint before = mesh_.point(mesh_.from(edge));
        for (edge = mesh_.next(edge); !onShore(edge);)
            edge = mesh_.next(twin(edge));
        if (leftness(before, mesh_.point(mesh_.from(edge)), mesh_.point(mesh_.to(edge))) != 0)
            ring.push_back(position(mesh_.from(edge)));
    }
    return ring;
}

std::vector<Rings> Terraces::pieces() const {
    std::vector<Rings> pieces;
    std::vector<bool> reached(mesh_.halfEdgeCount());
    std::vector<bool> traced(mesh_.halfEdgeCount());
    for (HalfEdge first = 0; first < mesh_.halfEdgeCount(); ++first) {
        if (level(first) == 0 || reached[first])
            continue;
        Rings& rings = pieces.emplace_back();
        for (std::vector<HalfEdge> open{first}; !open.empty();) {
            const HalfEdge edge = open.back();
            open.pop_back();
            if (reached[edge] || level(edge) == 0)
                continue;
            reached[edge] = true;
            open.insert(open.end(), {mesh_.next(edge), twin(edge)});
            if (onShore(edge) && !traced[edge])
                rings.push_back(traceShore(edge, traced));
        }
        std::ranges::stable_partition(rings, [](const Ring& ring) { return signedArea(ring) < 0; });
    }
    return pieces;
}

Rings Terraces::rings() const {
    Rings all;
    for (Rings& piece : pieces())
        std::ranges::move(piece, std::back_inserter(all));
    return all;
}

bool Terraces::isEmpty() const {
    return std::ranges::max(levels_) == 0;
}

Terraces Terraces::footprint(std::vector<std::uint32_t>& points) const {
    // With no pinches, each point of the shore starts exactly one of its edges.
    std::vector<std::uint32_t> renumbered(mesh_.pointCount());
    std::vector<LatticePoint> places;
    std::vector<Side<std::uint32_t>> sides;
    points.clear();
    for (HalfEdge edge = 0; edge < mesh_.halfEdgeCount(); ++edge) {
        if (!onShore(edge))
            continue;
        renumbered[mesh_.from(edge)] = points.size();
        points.push_back(mesh_.from(edge));
        places.push_back(mesh_.point(mesh_.from(edge)));
        sides.push_back({mesh_.from(edge), mesh_.to(edge), 0});
    }
    for (Side<std::uint32_t>& side : sides)
        side = {renumbered[side.from], renumbered[side.to], 0};
    Terraces flat(Triangulation(std::move(places)), step_);
    flat.paint(sides, [](const Inside& inside) { return inside[0] ? 1 : 0; }, Filling::anticlockwise);
    return flat;
}

} // namespace roulis
