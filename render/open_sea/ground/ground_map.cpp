#include "render/open_sea/ground/ground_map.h"

#include "render/open_sea/ground/cover.h"

#include <glm/ext/vector_uint4_sized.hpp>

namespace roulis {
namespace {

constexpr int groundTexelsAMetre = 4;
/// The map's white is this much light, as in ground.frag.
constexpr double brightestOnMap = 1.25;

/// A square of values, which are the same beyond its edges as on them.
template <class Value>
struct Raster {
    Raster(int across, Value value) : side(across), values(static_cast<std::size_t>(side) * side, value) {}

    Value& operator[](glm::ivec2 at) {
        at = glm::clamp(at, 0, side - 1);
        return values[static_cast<std::size_t>(at.y) * side + at.x];
    }

    int side;
    std::vector<Value> values;
};

/// For each node within this reach: the shares of the sun and of the sky that the ground leaves it.
Raster<Vec2> lightAtNodes(const Relief& relief, int reach, Vec3 towardSun) {
    constexpr std::array<Vec2, 8> neighbours{
        {{2, 0}, {-2, 0}, {0, 2}, {0, -2}, {4, 4}, {-4, 4}, {4, -4}, {-4, -4}}};
    Raster<Vec2> light(2 * reach + 1, Vec2(1));
    for (int y = -reach; y <= reach; ++y)
        for (int x = -reach; x <= reach; ++x) {
            const Vec2 place = relief.placeOf({x, y});
            const double height = relief.height(place);
            if (height < lowestBareMetres)
                continue;
            double hollow = 0;
            for (const Vec2 offset : neighbours)
                hollow += (relief.height(place + offset) - height) / length(offset) / neighbours.size();
            light[glm::ivec2(x, y) + reach] = {sunShareAt(relief, {place, height}, towardSun),
                                               std::clamp(1 - 1.1 * hollow, 0.66, 1.1)};
        }
    return light;
}

void shadeTriangle(Raster<std::uint8_t>& shade, const std::array<Vec2, 3>& corners) {
    const auto& [a, b, c] = corners;
    const double area = cross(b - a, c - a);
    if (area == 0)
        return;
    const glm::ivec2 least(glm::max(glm::ceil(glm::min(a, glm::min(b, c))), 0.0));
    const glm::ivec2 most(glm::min(glm::floor(glm::max(a, glm::max(b, c))), shade.side - 1.0));
    for (int y = least.y; y <= most.y; ++y)
        for (int x = least.x; x <= most.x; ++x) {
            const Vec2 point(x, y);
            if (cross(b - a, point - a) * area >= 0 && cross(c - b, point - b) * area >= 0 &&
                cross(a - c, point - c) * area >= 0)
                shade[{x, y}] = 1;
        }
}

void castShadows(Raster<std::uint8_t>& shade, const Relief& relief, Vec2 corner, Vec3 towardSun,
                 const Triangles& caster) {
    std::vector<Vec2> fallen;
    for (std::size_t at = 0; at < caster.values.size(); at += caster.attributes)
        fallen.push_back((shadowOf(relief, Vec3(caster.values[at]), towardSun) - corner) *
                             double{groundTexelsAMetre} -
                         0.5);
    for (auto first = caster.indices.begin(); first != caster.indices.end(); first += 3)
        shadeTriangle(shade, {fallen[first[0]], fallen[first[1]], fallen[first[2]]});
}

double softShade(Raster<std::uint8_t>& shade, glm::ivec2 at) {
    return (2 * shade[at] + shade[{at.x - 1, at.y}] + shade[{at.x + 1, at.y}] + shade[{at.x, at.y - 1}] +
            shade[{at.x, at.y + 1}]) /
           6.0;
}

glm::u8vec4 groundTexel(const Island& island, Vec2 place, Vec3 towardSun, Vec2 light, double shade) {
    const Ground ground = island.relief.at(place);
    const double cover = coverAt(place, ground);
    const double path = pathAt(island, place);
    // Rock is lit as if it were broken into facets, and grass as if it lay in tussocks.
    const Vec2 bump(mottleAt(place / 1.3 + 40.0), mottleAt(place / 1.3 - 70.0));
    const Vec2 facet = glm::clamp(bump * 3.0, -1.0, 1.0) * (0.5 * glm::smoothstep(0.65, 0.85, cover));
    const Vec3 normal =
        normalize(ground.normal() + Vec3((facet + bump * (0.07 + 0.2 * cover)) * (1 - path), 0));
    const double patchy = 1 + 0.07 * mottleAt(place / 5.3) + 0.14 * cover * bump.x;
    const double sun = std::max(dot(normal, towardSun), 0.0) * light.x * (1 - 0.92 * shade) * patchy;
    const double sky = light.y * (0.72 + 0.28 * normal.z) * (1 - 0.1 * shade) * patchy;
    return glm::clamp(glm::dvec4(sun / brightestOnMap, sky / brightestOnMap, cover, path), 0.0, 1.0) * 255.0 +
           0.5;
}

} // namespace

GroundMap::GroundMap(const Island& island, Vec3 towardSun, std::span<const Triangles* const> casters) {
    const Relief& relief = island.relief;
    const int reach = static_cast<int>(island.shoreRadius) + 7;
    const int side = 2 * reach * groundTexelsAMetre;
    const Vec2 corner = relief.centre() - static_cast<double>(reach);
    mapFromSea_ = Vec3(-corner, 1) / (2.0 * reach);

    Raster<Vec2> light = lightAtNodes(relief, reach, towardSun);
    Raster<std::uint8_t> shade(side, 0);
    for (const Triangles* caster : casters)
        castShadows(shade, relief, corner, towardSun, *caster);

    const glm::u8vec4 levelSand(Vec2(towardSun.z, 1) * (255 / brightestOnMap), 0, 0);
    Raster<glm::u8vec4> texels(side, levelSand);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) {
            const Vec2 metres = (Vec2(x, y) + 0.5) / double{groundTexelsAMetre};
            const Vec2 place = corner + metres;
            if (relief.covers(place) && relief.node(relief.nearestNode(place)).height > lowestBareMetres - 1)
                texels[{x, y}] = groundTexel(island, place, towardSun,
                                             bilinear(metres, [&](glm::ivec2 at) { return light[at]; }),
                                             softShade(shade, {x, y}));
        }
    texture_ = Texture({glm::ivec2(side), GL_RGBA8, Filter::mipmapped});
    texture_.upload(texels.values.data());
}

} // namespace roulis
