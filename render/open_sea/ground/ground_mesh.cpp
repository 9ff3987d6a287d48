#include "render/open_sea/ground/ground_mesh.h"

#include "render/open_sea/ground/cover.h"

#include <algorithm>
#include <array>
#include <optional>

namespace roulis {
namespace {

class GroundMesher {
public:
    GroundMesher(const Relief& relief, Vec2 corner, double sideMetres, double toleranceMetres)
        : corner_(corner), spacing_(sideMetres / steps), tolerance_(toleranceMetres) {
        for (int y = 0; y <= steps; ++y)
            for (int x = 0; x <= steps; ++x)
                samples_[y][x].height = relief.height(corner + Vec2(x, y) * spacing_);
        // An error counts for every larger triangle that must be halved to reach it, so neighbours always
        // meet.
        for (int half = 1; half < steps; half *= 2) {
            measureSides(half);
            measureDiagonals(half);
        }
    }

    Triangles mesh() && {
        addTriangle({steps, steps}, {0, 0}, {steps, 0});
        addTriangle({0, 0}, {steps, steps}, {0, steps});
        return std::move(triangles_);
    }

private:
    using Point = glm::ivec2;
    static constexpr int steps = 32;

    struct Sample {
        double height = 0;
        double error = 0; ///< Of leaving it out.
        std::optional<std::uint32_t> vertex;
    };

    Sample& at(Point point) { return samples_[point.y][point.x]; }

    void measure(Point middle, Point toEnd) {
        const Vec3 heights(at(middle - toEnd).height, at(middle).height, at(middle + toEnd).height);
        const Vec3 shown = glm::max(heights, lowestBareMetres - 1);
        at(middle).error = std::max(at(middle).error, std::abs((shown.x + shown.z) / 2 - shown.y));
    }

    void inherit(Point middle, Point toChild) {
        for (int quarter = 0; quarter < 4; ++quarter, toChild = {-toChild.y, toChild.x})
            if (const Point child = middle + toChild; child == glm::clamp(child, 0, steps))
                at(middle).error = std::max(at(middle).error, at(child).error);
    }

    void measureSides(int half) {
        for (int across = 0; across <= steps; across += 2 * half)
            for (int along = half; along < steps; along += 2 * half) {
                measure({along, across}, {half, 0});
                measure({across, along}, {0, half});
                inherit({along, across}, Point(half / 2));
                inherit({across, along}, Point(half / 2));
            }
    }

    void measureDiagonals(int half) {
        for (int y = half; y < steps; y += 2 * half)
            for (int x = half; x < steps; x += 2 * half) {
                measure({x, y}, {half, (x + y) / (2 * half) % 2 == 1 ? half : -half});
                inherit({x, y}, {half, 0});
            }
    }

    std::uint32_t addVertex(Point point, double drop) {
        triangles_.vertex({{corner_ + Vec2(point) * spacing_, at(point).height - drop, 1}});
        return triangles_.vertexCount() - 1;
    }

    std::uint32_t vertexAt(Point point) {
        std::optional<std::uint32_t>& vertex = at(point).vertex;
        return vertex ? *vertex : vertex.emplace(addVertex(point, 0));
    }

    void addSkirt(Point from, Point to) {
        const bool onEdge =
            (from.x == to.x && from.x % steps == 0) || (from.y == to.y && from.y % steps == 0);
        if (!onEdge)
            return;
        const double drop = tolerance_ * 12;
        const std::uint32_t low = addVertex(from, drop);
        triangles_.indices.insert(triangles_.indices.end(), {vertexAt(from), low, vertexAt(to), vertexAt(to),
                                                             low, addVertex(to, drop)});
    }

    /// Anticlockwise, with the right angle last.
    void addTriangle(Point a, Point b, Point apex) {
        const Point middle = (a + b) / 2;
        if (middle * 2 == a + b && at(middle).error > tolerance_) {
            addTriangle(apex, a, middle);
            addTriangle(b, apex, middle);
        } else if (std::max({at(a).height, at(b).height, at(apex).height}) > lowestBareMetres) {
            triangles_.indices.insert(triangles_.indices.end(), {vertexAt(a), vertexAt(b), vertexAt(apex)});
            addSkirt(a, b);
            addSkirt(b, apex);
            addSkirt(apex, a);
        }
    }

    Vec2 corner_;
    double spacing_;
    double tolerance_;
    std::array<std::array<Sample, steps + 1>, steps + 1> samples_;
    Triangles triangles_;
};

} // namespace

Triangles groundMesh(const Relief& relief, Vec2 corner, double sideMetres, double toleranceMetres) {
    return GroundMesher(relief, corner, sideMetres, toleranceMetres).mesh();
}

} // namespace roulis
