#include "app/reading/lattice/lattice_view.h"

#include <glm/matrix.hpp>

#include <cmath>

namespace roulis {

LatticeView::LatticeView(Vec2 centre, double radius, Vec3 uRow, Vec3 vRow, bool triangular)
    : centre_(centre), radius_(radius), triangular_(triangular),
      terms_{uRow.x * radius, uRow.y * radius, uRow.z, vRow.x * radius, vRow.y * radius, vRow.z} {}

std::array<double, LatticeView::bendTerms> LatticeView::powersOf(Vec2 scaled) {
    const double x = scaled.x;
    const double y = scaled.y;
    const double xx = x * x;
    const double yy = y * y;
    return {xx, x * y, yy, xx * x, xx * y, x * yy, yy * y, xx * xx, xx * x * y, xx * yy, x * y * yy, yy * yy};
}

Vec2 LatticeView::flatPart(Vec2 scaled) const {
    const auto row = [&](std::size_t first) {
        return terms_[first] * scaled.x + terms_[first + 1] * scaled.y;
    };
    return Vec2(row(0) + terms_[2], row(3) + terms_[5]) / std::max(0.05, 1 + row(6));
}

Vec2 LatticeView::bendAt(Vec2 scaled) const {
    Vec2 bend(0);
    if (!bent_)
        return bend;
    const std::array powers = powersOf(limitLength(scaled, 1.1));
    for (std::size_t term = 0; term < bendTerms; ++term)
        bend += Vec2(terms_[flatTerms + term], terms_[flatTerms + bendTerms + term]) * powers[term];
    return bend;
}

Vec2 LatticeView::toLattice(Vec2 pixel) const {
    const Vec2 scaled = (pixel - centre_) / radius_;
    return flatPart(scaled) + bendAt(scaled);
}

Vec2 LatticeView::toPicture(Vec2 place) const {
    const glm::dmat3 back = inverse(glm::dmat3(terms_[0], terms_[3], terms_[6], terms_[1], terms_[4],
                                               terms_[7], terms_[2], terms_[5], 1));
    Vec2 scaled(0);
    for (int round = 0; round < (bent_ ? 10 : 1); ++round) {
        const Vec3 found = back * Vec3(place - bendAt(scaled), 1);
        scaled = Vec2(found) / std::max(0.05, found.z);
    }
    return centre_ + scaled * radius_;
}

Box LatticeView::boundsOf(const PixelPath& pixels) const {
    Box bounds;
    for (const cv::Point pixel : pixels)
        bounds.include(toLattice(vecOf(pixel)));
    return bounds;
}

LatticeView LatticeView::withEveryOtherLine(Vec2 corner) const {
    LatticeView coarse = *this;
    const Vec3 divisor(terms_[6], terms_[7], 1);
    for (int term = 0; term < 6; ++term)
        coarse.terms_[term] = (terms_[term] - corner[term / 3] * divisor[term % 3]) / 2;
    for (std::size_t term = flatTerms; term < terms_.size(); ++term)
        coarse.terms_[term] /= 2;
    return coarse;
}

std::optional<LatticeView::Miss> LatticeView::missOf(const LinePoint& point) const {
    const Vec2 place = toLattice(point.at);
    const Vec2 along = toLattice(point.at + point.along) - place;
    const Vec2 across = toLattice(point.at + leftOf(point.along)) - place;
    for (const Vec2 family : {Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
        if (std::abs(dot(family, along)) < 0.4 * std::abs(dot(family, across)) &&
            (triangular_ || family != Vec2(1)))
            return Miss{dot(family, place) - std::round(dot(family, place)), family};
    }
    return std::nullopt;
}

/// One step of Gauss and Newton, in which points far from any line have no say.
void LatticeView::refine(std::span<const LinePoint> points, int terms) {
    const std::size_t stride = points.size() / 2500 + 1;
    cv::Mat1d rows(static_cast<int>(points.size() / stride) + 1 + terms, terms + 1, 0.0);
    int count = 0;
    for (std::size_t at = 0; at < points.size(); at += stride) {
        const std::optional<Miss> miss = missOf(points[at]);
        if (!miss || std::abs(miss->distance) > 0.3)
            continue;
        const double weight = 1 - std::pow(miss->distance / 0.3, 2);
        const Vec2 scaled = (points[at].at - centre_) / radius_;
        const Vec3 slope = Vec3(scaled, 1) * weight / (1 + terms_[6] * scaled.x + terms_[7] * scaled.y);
        double* row = rows[count++];
        for (int axis = 0; axis < 3; ++axis) {
            row[axis] = miss->family.x * slope[axis];
            row[3 + axis] = miss->family.y * slope[axis];
        }
        row[6] = -dot(miss->family, flatPart(scaled)) * slope.x;
        row[7] = -dot(miss->family, flatPart(scaled)) * slope.y;
        const std::array powers = powersOf(scaled);
        for (int term = 0; term < terms - flatTerms; ++term)
            row[flatTerms + term] = miss->family[term / bendTerms] * powers[term % bendTerms] * weight;
        row[terms] = -miss->distance * weight;
    }
    // Perspective and bends are taken to be slight, until the points show otherwise.
    const double cells = std::hypot(terms_[0], terms_[1]);
    for (int term = 0; term < terms; ++term) {
        const double stiffness = term < 6 ? 0.3 : term < flatTerms ? 0.5 : 15 / cells;
        rows(count, term) = stiffness;
        rows(count++, terms) = term < 6 ? 0 : -stiffness * terms_[term];
    }
    cv::Mat1d products;
    cv::mulTransposed(rows.rowRange(0, count), products, true);
    cv::Mat1d step;
    if (cv::solve(products(cv::Rect(0, 0, terms, terms)), products(cv::Rect(terms, 0, 1, terms)), step,
                  cv::DECOMP_CHOLESKY))
        for (int term = 0; term < terms; ++term)
            terms_[term] += step(term);
}

void LatticeView::grow(std::span<const LinePoint> points, double trusted, bool mayBend) {
    bent_ = mayBend;
    const int terms = mayBend ? flatTerms + 2 * bendTerms : flatTerms;
    std::size_t count = 0;
    for (double reach = 0.4 * trusted; count < points.size(); reach *= mayBend ? 1.15 : 1.3) {
        while (count < points.size() && distance(points[count].at, centre_) <= reach)
            ++count;
        refine(points.first(count), terms);
        refine(points.first(count), terms);
    }
    refine(points, terms);
}

double LatticeView::agreement(std::span<const LinePoint> points) const {
    double tried = 0;
    double along = 0;
    for (std::size_t at = 0; at < points.size(); at += points.size() / 4000 + 1) {
        const std::optional<Miss> miss = missOf(points[at]);
        ++tried;
        along += miss && std::abs(miss->distance) < 0.12 ? 1 : 0;
    }
    return along / std::max(1.0, tried);
}

} // namespace roulis
