#include "core/shape/solid.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace roulis {
namespace {

Phrase placePhrase(Vec3 place) {
    return say("solid.point"_id, "({:.6g}, {:.6g}, {:.6g})", place.x, place.y, place.z);
}

Result<void> checkWelded(const Solid& solid) {
    std::vector<std::array<float, 3>> places;
    for (const glm::vec3 vertex : solid.vertices)
        places.push_back({vertex.x, vertex.y, vertex.z});
    std::ranges::sort(places);
    if (const auto twice = std::ranges::adjacent_find(places); twice != places.end())
        return fail("solid.corners-meet"_id, "two corners meet at {}",
                    placePhrase({(*twice)[0], (*twice)[1], (*twice)[2]}));
    return {};
}

Result<void> checkClosed(const Solid& solid) {
    std::vector<std::uint64_t> rising;
    std::vector<std::uint64_t> falling;
    for (const Solid::Triangle& triangle : solid.triangles) {
        for (int at = 0; at < 3; ++at) {
            const std::uint64_t from = triangle[at];
            const std::uint64_t to = triangle[(at + 1) % 3];
            (from < to ? rising : falling).push_back(std::min(from, to) << 32 | std::max(from, to));
        }
    }
    std::ranges::sort(rising);
    std::ranges::sort(falling);
    const auto placeOf = [&](std::uint64_t edge) { return placePhrase(solid.vertices[edge >> 32]); };
    if (const auto [one, other] = std::ranges::mismatch(rising, falling);
        one != rising.end() || other != falling.end())
        return fail("solid.open-edge"_id, "an edge near {} has no opposite",
                    placeOf(one != rising.end() ? *one : *other));
    if (const auto twice = std::ranges::adjacent_find(rising); twice != rising.end())
        return fail("solid.shared-edge"_id, "an edge at {} has more than two faces", placeOf(*twice));
    return {};
}

std::size_t countShells(const Solid& solid) {
    std::vector<std::uint32_t> parent(solid.vertices.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto rootOf = [&](std::uint32_t vertex) {
        while (parent[vertex] != vertex)
            vertex = parent[vertex] = parent[parent[vertex]];
        return vertex;
    };
    std::size_t shells = parent.size();
    for (const Solid::Triangle& triangle : solid.triangles) {
        for (const std::uint32_t vertex : triangle) {
            const std::uint32_t one = rootOf(vertex);
            const std::uint32_t other = rootOf(triangle[0]);
            shells -= one == other ? 0 : 1;
            parent[std::max(one, other)] = std::min(one, other);
        }
    }
    return shells;
}

} // namespace

Vec3 Solid::areaNormal(const Triangle& triangle) const {
    const Vec3 corner = vertices[triangle[0]];
    return glm::cross(Vec3(vertices[triangle[1]]) - corner, Vec3(vertices[triangle[2]]) - corner);
}

double Solid::volume() const {
    double sixfold = 0;
    for (const Triangle& triangle : triangles)
        sixfold += dot(Vec3(vertices[triangle[0]]), areaNormal(triangle));
    return sixfold / 6;
}

std::pair<Vec3, Vec3> Solid::bounds() const {
    std::pair box{Vec3(infinity), Vec3(-infinity)};
    for (const glm::vec3 vertex : vertices)
        box = {glm::min(box.first, Vec3(vertex)), glm::max(box.second, Vec3(vertex))};
    return box;
}

void Solid::append(const Solid& other) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
    for (const Triangle& triangle : other.triangles)
        triangles.push_back({first + triangle[0], first + triangle[1], first + triangle[2]});
}

void Solid::shift(Vec3 offset) {
    for (glm::vec3& vertex : vertices)
        vertex += glm::vec3(offset);
}

Solid raiseSolid(const Terraces& terraces, const std::vector<double>& heights, const std::vector<Dent>& dents,
                 double scale) {
    const Triangulation& mesh = terraces.mesh();
    std::map<std::array<int, 3>, double> depths;
    for (const Dent& dent : dents)
        depths[{terraces.snapped(dent.at).x, terraces.snapped(dent.at).y, dent.level}] = dent.depth;

    Solid solid;
    constexpr std::uint32_t none = UINT32_MAX;
    std::vector<std::uint32_t> numbers(mesh.pointCount() * heights.size(), none);
    const auto vertex = [&](std::uint32_t point, int level) {
        std::uint32_t& number = numbers[point * heights.size() + level];
        if (number == none) {
            const auto dent = depths.find({mesh.point(point).x, mesh.point(point).y, level});
            const double height = heights[level] - (dent == depths.end() ? 0 : dent->second);
            number = solid.vertices.size();
            solid.vertices.emplace_back(Vec3(terraces.position(point), height) * scale);
        }
        return number;
    };

    for (HalfEdge edge = 0; edge < mesh.halfEdgeCount(); ++edge) {
        const int level = terraces.level(edge);
        const std::uint32_t from = mesh.from(edge);
        const std::uint32_t to = mesh.to(edge);
        if (level > 0 && mesh.leadsTriangle(edge))
            solid.triangles.push_back(
                {vertex(from, level), vertex(to, level), vertex(mesh.apex(edge), level)});
        // A step is cut at every level that it passes, since a lower step may end against it.
        for (int below = terraces.level(twin(edge)); below < level; ++below) {
            solid.triangles.push_back({vertex(from, below), vertex(to, below), vertex(to, below + 1)});
            solid.triangles.push_back({vertex(from, below), vertex(to, below + 1), vertex(from, below + 1)});
        }
    }

    std::vector<std::uint32_t> points;
    const Terraces underside = terraces.footprint(points);
    const Triangulation& flat = underside.mesh();
    for (HalfEdge edge = 0; edge < flat.halfEdgeCount(); ++edge)
        if (underside.level(edge) > 0 && flat.leadsTriangle(edge))
            solid.triangles.push_back({vertex(points[flat.to(edge)], 0), vertex(points[flat.from(edge)], 0),
                                       vertex(points[flat.apex(edge)], 0)});
    return solid;
}

Result<void> checkSolid(const Solid& solid, Shells allowed) {
    for (const Solid::Triangle& triangle : solid.triangles)
        if (solid.areaNormal(triangle) == Vec3(0))
            return fail("solid.flat-triangle"_id, "a triangle at {} has no area",
                        placePhrase(solid.vertices[triangle[0]]));
    for (const auto check : {checkWelded, checkClosed})
        if (Result<void> checked = check(solid); !checked)
            return checked;
    if (const std::size_t shells = countShells(solid); shells != 1 && allowed == Shells::one)
        return fail("solid.pieces"_id, "it is in {} pieces", shells);
    if (solid.volume() <= 0)
        return fail("solid.inside-out"_id, "it is inside out");
    return {};
}

} // namespace roulis
