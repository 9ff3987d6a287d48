#include "render/open_sea/models/solids.h"

#include "core/math/portable.h"
#include "render/open_sea/ground/cover.h"

namespace roulis {
namespace {

/// After which a grain repeats.
constexpr double grainMetres = 3;
constexpr int bevelRings = 5;

/// For a quarter turn, so that no chord is more than about a centimetre from its arc.
int chordsFor(double radius) {
    return radius == 0 ? 0 : std::clamp(static_cast<int>(std::ceil(5 * std::sqrt(radius))), 1, 8);
}

/// A rectangle that is grown by `offset`, anticlockwise.
std::vector<Vec3> roundedOutline(Vec2 halfSize, double offset, int chords, double height) {
    constexpr std::array<Vec2, 4> corners{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    std::vector<Vec3> outline;
    for (int corner = 0; corner < 4; ++corner) {
        // Where a side has no length, the arcs at its ends share a point.
        const bool shares = halfSize[corner % 2] == 0;
        for (int chord = 0; chord <= chords - (shares ? 1 : 0); ++chord) {
            const double quarters = corner + static_cast<double>(chord) / std::max(chords, 1);
            outline.emplace_back(corners[corner] * halfSize + portable::direction(quarters * pi / 2) * offset,
                                 height);
        }
    }
    return outline;
}

/// A point's place as seen along whichever axis is nearest to the normal.
Vec2 seenSquarely(Vec3 point, Vec3 normal) {
    const Vec3 size = glm::abs(normal);
    return size.z > std::max(size.x, size.y) ? Vec2(point)
                                             : Vec2(size.x > size.y ? point.y : point.x, point.z);
}

} // namespace

void Solids::vertex(Vec3 place, Vec3 normal, const Finish& finish, Vec2 metresOnGrain, double sway) {
    triangles_.vertex({{pose.apply(place), sway},
                       {pose.rotation * normal, 1},
                       {finish.colour, finish.glow},
                       {metresOnGrain / grainMetres, static_cast<int>(finish.grain), finish.tinted ? 1 : 0}});
}

void Solids::face(std::span<const Vec3> corners, const Finish& finish, Vec3 grainAxis) {
    Vec3 normal(0);
    for (std::size_t at = 2; at < corners.size(); ++at)
        normal += cross(corners[at - 1] - corners[0], corners[at] - corners[0]);
    if (normal == Vec3(0))
        return;
    normal = normalize(normal);
    for (const Vec3& corner : corners)
        vertex(corner, normal, finish, {dot(corner, grainAxis), dot(corner, cross(normal, grainAxis))});
    closeFan(corners.size());
}

void Solids::prism(const Prism& shape, const Finish& sides, const Finish& top, bool across) {
    const Pose outer = std::exchange(pose, pose * shape.pose);
    const int chords = chordsFor(shape.roundness + shape.bevel);
    const int rings = shape.bevel > 0 ? bevelRings : 0;
    std::vector<Vec3> below;
    for (int ring = 0; ring <= 2 * rings + 1; ++ring) {
        const bool upper = ring > rings;
        const Vec2 turn = portable::direction((ring - rings - (upper ? 1 : 0)) * pi / 2 / bevelRings);
        const std::vector<Vec3> above =
            roundedOutline(shape.halfSize, shape.roundness + shape.bevel * turn.x, chords,
                           shape.halfSize.z * (upper ? 1 : -1) + shape.bevel * turn.y);
        double round = 0;
        for (std::size_t at = 0; at < below.size(); ++at) {
            const std::size_t next = (at + 1) % below.size();
            const Vec3 normal = cross(above[next] - below[at], above[at] - below[next]);
            const double onward = round + distance(below[at], below[next]);
            if (length(normal) > 1e-9) {
                for (const auto& [corner, along] : {std::pair(below[at], round),
                                                    {below[next], onward},
                                                    {above[next], onward},
                                                    {above[at], round}})

                    vertex(corner, normalize(normal), sides,
                           rings > 0 ? seenSquarely(corner, normal)
                                     : Vec2(along, corner.z - shape.halfSize.z));
                closeFan(4);
            }
            round = onward;
        }
        below = above;
    }
    face(below, top, across ? Vec3(0, 1, 0) : Vec3(1, 0, 0));
    pose = outer;
}

void Solids::box(Vec3 least, Vec3 most, const Finish& finish) {
    prism({{(least + most) / 2.0}, (most - least) / 2.0}, finish, finish);
}

void Solids::lathe(Vec3 foot, std::initializer_list<Vec2> profile, int sides, const Finish& finish,
                   Vec3 axis) {
    const Vec3 first = normalize(cross(axis, std::abs(axis.y) < 0.9 ? Vec3(0, 1, 0) : Vec3(1, 0, 0)));
    const Vec3 second = cross(axis, first);
    for (const Vec2* from = profile.begin(); from + 1 != profile.end(); ++from) {
        const Vec2 normal = -leftOf(normalize(from[1] - from[0]));
        // Courses of stone must meet themselves.
        const double girth =
            finish.grain == Grain::planks ? 0.28 : std::ceil(2 * pi * from->x / grainMetres) * grainMetres;
        for (const Vec2 point : {from[0], from[1]})
            for (int side = 0; side <= sides; ++side) {
                const Vec2 turn = portable::direction(2 * pi * side / sides);
                const Vec3 out = first * turn.x + second * turn.y;
                const Vec2 onGrain(girth * side / sides + 0.01, point.y + point.x);
                vertex(foot + out * point.x + axis * point.y, out * normal.x + axis * normal.y, finish,
                       finish.grain == Grain::planks ? Vec2(onGrain.y, onGrain.x) : onGrain);
            }
        closeSheet(sides + 1, 2);
    }
}

void Solids::rod(Vec3 from, Vec3 to, double radius, const Finish& finish, int sides) {
    lathe(from, {{radius, 0}, {radius, distance(from, to)}}, sides, finish, normalize(to - from));
}

void Solids::shadeBy(const Relief& relief, Vec3 towardSun) {
    for (std::size_t at = 0; at < triangles_.values.size(); at += triangles_.attributes) {
        Vec3 place(triangles_.values[at]);
        place.z = std::max({place.z, relief.height(place), 0.0});
        triangles_.values[at + 1].w = static_cast<float>(sunShareAt(relief, place, towardSun));
    }
}

Prism between(Prism prism, double bottom, double top) {
    prism.pose.position.z = (bottom + top) / 2;
    prism.halfSize.z = (top - bottom) / 2;
    return prism;
}

Brush solidBrush(const Shot& shot, const std::string& defines, Uniforms more) {
    more.insert({{"seaFromModel", glm::dmat4(1)}, {"nearer", 0.002}, {"lit", shot.lighting.lamplight}});
    return shot.brush("isles/solid.vert isles/solid.frag", defines, more);
}

} // namespace roulis
