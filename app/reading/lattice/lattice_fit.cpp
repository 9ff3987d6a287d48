#include "app/reading/lattice/lattice_fit.h"

#include "app/reading/lattice/comb.h"

#include <cmath>
#include <numbers>

namespace roulis {
namespace {

/// Parallel lines.
struct LineFamily {
    Vec2 normal;
    Comb comb;

    Vec3 row() const { return Vec3(normal, -comb.offset) / comb.pitch; }
};

/// The ways that most lines run, up to three, with the commonest first.
std::vector<Vec2> mainDirections(std::span<const LinePoint> points) {
    std::vector<Vec2> left;
    for (std::size_t at = 0; at < points.size(); at += points.size() / 1000 + 1)
        left.push_back(points[at].along);
    const double fewest = 0.07 * static_cast<double>(left.size());
    std::vector<Vec2> directions;
    while (directions.size() < 3) {
        const auto sumNear = [&](Vec2 direction, double leastCosine) {
            Vec2 sum(0);
            for (const Vec2 along : left)
                if (const double cosine = dot(along, direction); std::abs(cosine) > leastCosine)
                    sum += cosine > 0 ? along : -along;
            return sum;
        };
        Vec2 best(0);
        for (int step = 0; step < 60; ++step) {
            const double angle = step * std::numbers::pi / 60;
            if (const Vec2 sum = sumNear({std::cos(angle), std::sin(angle)}, 0.985);
                length(sum) > length(best))
                best = sum;
        }
        if (length(best) <= fewest)
            break;
        directions.push_back(normalize(sumNear(normalize(best), 0.96)));
        std::erase_if(left, [&](Vec2 along) { return std::abs(dot(along, directions.back())) > 0.9; });
    }
    return directions;
}

std::optional<LineFamily> familyAlong(Vec2 direction, std::span<const LinePoint> patch, Vec2 centre,
                                      const LatticeSearch& search) {
    std::vector<Vec2> offsets;
    for (const LinePoint& point : patch)
        if (std::abs(dot(point.along, direction)) > 0.96)
            offsets.push_back(point.at - centre);
    const auto familyAt = [&](double tilt, double keenness) {
        const Vec2 normal = normalize(leftOf(direction) + direction * tilt);
        std::vector<double> places;
        for (std::size_t at = 0; at < offsets.size(); at += offsets.size() / 250 + 1)
            places.push_back(dot(offsets[at], normal));
        return LineFamily{normal, findComb(places, std::max(3.0, search.finest * search.spacing),
                                           3 * search.spacing, keenness)
                                      .value_or(Comb{})};
    };
    double bestTilt = 0;
    double bestCoherence = 0;
    for (const double tilt : {0.0, -0.015, 0.015, -0.03, 0.03, -0.05, 0.05}) {
        if (const double coherence = bestCoherence > 0.97 ? 0 : familyAt(tilt, 1).comb.coherence;
            coherence > bestCoherence) {
            bestCoherence = coherence;
            bestTilt = tilt;
        }
    }
    return bestCoherence > 0 ? std::optional(familyAt(bestTilt, search.keenness)) : std::nullopt;
}

/// In a very small maze, a whole line of the lattice may have no wall on it.
void restoreEmptyLines(std::vector<LineFamily>& families) {
    double finest = infinity;
    for (const LineFamily& family : families)
        finest = std::min(finest, family.comb.pitch);
    for (LineFamily& family : families)
        if (const double ratio = family.comb.pitch / finest;
            family.comb.span < 3.5 * family.comb.pitch && std::abs(ratio - std::round(ratio)) < 0.15)
            family.comb.pitch /= std::round(ratio);
}

std::optional<LatticeView> grownView(const LatticeView& first, std::span<const LinePoint> points,
                                     double trusted) {
    LatticeView flat = first;
    flat.grow(points, trusted, false);
    const double flatAgreement = flat.agreement(points);
    if (flatAgreement > 0.98)
        return flat;
    LatticeView bent = first;
    bent.grow(points, trusted, true);
    const double bentAgreement = bent.agreement(points);
    if (std::max(flatAgreement, bentAgreement) < 0.6)
        return std::nullopt;
    return bentAgreement > flatAgreement + 0.01 ? bent : flat;
}

} // namespace

std::optional<LatticeView> fitLattice(std::vector<LinePoint> points, const LatticeSearch& search) {
    if (points.size() < 12)
        return std::nullopt;
    Box bounds;
    for (const LinePoint& point : points)
        bounds.include(point.at);
    Vec2 centre = bounds.centre() + bounds.size() * search.aside;
    const auto distanceOf = [&](const LinePoint& point) { return lengthSquared(point.at - centre); };
    centre = std::ranges::min(points, {}, distanceOf).at;
    std::ranges::sort(points, {}, distanceOf);
    const double trusted = search.patch * search.spacing;
    const std::span<const LinePoint> patch(
        points.begin(), std::ranges::upper_bound(points, trusted * trusted, {}, distanceOf));

    const std::vector<Vec2> directions = mainDirections(patch);
    std::vector<LineFamily> families;
    for (const Vec2 direction : directions)
        if (const std::optional<LineFamily> family = familyAlong(direction, patch, centre, search))
            families.push_back(*family);
    if (families.size() < 2)
        return std::nullopt;
    restoreEmptyLines(families);
    // Perspective blurs some families more than others.
    if (families.size() == 3 && search.keenness < 0.9)
        std::ranges::sort(families, std::greater<>(),
                          [](const LineFamily& family) { return family.comb.coherence; });

    const double radius = std::sqrt(distanceOf(points.back()));
    const double cosine = dot(families[0].normal, families[1].normal);
    std::optional<LatticeView> best;
    if (search.triangles && (directions.size() == 3 || std::abs(std::abs(cosine) - 0.5) < 0.1))
        best = grownView(
            {centre, radius, families[0].row(), families[1].row() * (cosine > 0 ? -1.0 : 1.0), true}, points,
            trusted);
    if (search.squares && std::abs(cosine) < 0.7) {
        const std::optional<LatticeView> square =
            grownView({centre, radius, families[0].row(), families[1].row(), false}, points, trusted);
        if (square && (!best || square->agreement(points) > best->agreement(points) - 0.04))
            best = square;
    }
    return best;
}

} // namespace roulis
