#include "app/reading/picture/thinning.h"

#include <bit>
#include <bitset>
#include <cmath>

namespace roulis {
namespace {

/// Clockwise from north.
const std::array<cv::Point, 8> eightAround{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

bool canBePeeled(std::bitset<8> around, int pass) {
    int crossings = 0;
    int pairsBefore = 0;
    int pairsAfter = 0;
    for (std::size_t side = 0; side < 8; side += 2) {
        crossings += !around[side] && (around[side + 1] || around[(side + 2) % 8]) ? 1 : 0;
        pairsBefore += around[side] || around[(side + 7) % 8] ? 1 : 0;
        pairsAfter += around[side] || around[side + 1] ? 1 : 0;
    }
    const int pairs = std::min(pairsBefore, pairsAfter);
    const std::size_t turn = pass == 0 ? 4 : 0;
    const bool waits = (around[turn] || around[turn + 1] || !around[turn + 3]) && around[turn + 2];
    return crossings == 1 && pairs >= 2 && pairs <= 3 && !waits;
}

cv::Mat1b withBlankRim(const cv::Mat1b& mask) {
    cv::Mat1b padded;
    cv::copyMakeBorder(mask, padded, 1, 1, 1, 1, cv::BORDER_CONSTANT | cv::BORDER_ISOLATED, 0);
    return padded;
}

/// Looks only at the pixels beside those that it has just peeled.
class Peeler {
public:
    explicit Peeler(const cv::Mat1b& mask) : pixels_(withBlankRim(mask & untouched)) {
        for (std::size_t side = 0; side < 8; ++side)
            steps_[side] = eightAround[side].y * pixels_.cols + eightAround[side].x;
        for (std::size_t entry = 0; entry < peels_.size(); ++entry)
            peels_[entry] = canBePeeled(entry % 256, static_cast<int>(entry / 256));
        for (int at = 0; at < pixels_.rows * pixels_.cols; ++at)
            if (pixels_.data[at] != 0 && neighbours(at) != 255)
                wake(at);
    }

    cv::Mat1b run() {
        for (int pass = 0; !awake_.empty(); pass = 1 - pass)
            peel(pass);
        return pixels_(cv::Rect(1, 1, pixels_.cols - 2, pixels_.rows - 2)) != 0;
    }

private:
    /// Above this, a pixel's value counts the passes that it is still to be tried in.
    static constexpr uchar untouched = 1;

    unsigned neighbours(int at) const {
        unsigned bits = 0;
        for (std::size_t side = 0; side < 8; ++side)
            bits |= (pixels_.data[at + steps_[side]] != 0 ? 1U : 0U) << side;
        return bits;
    }

    void wake(int at) {
        if (pixels_.data[at] == untouched)
            awake_.push_back(at);
        if (pixels_.data[at] != 0)
            pixels_.data[at] = untouched + 2;
    }

    void peel(int pass) {
        std::vector<int> peeled;
        std::erase_if(awake_, [&](int at) {
            if (!peels_[pass * 256 + neighbours(at)])
                return --pixels_.data[at] == untouched;
            peeled.push_back(at);
            return true;
        });
        for (const int at : peeled)
            pixels_.data[at] = 0;
        for (const int at : peeled)
            for (const int step : steps_)
                wake(at + step);
    }

    cv::Mat1b pixels_;
    std::array<int, 8> steps_{};
    std::array<bool, 512> peels_{};
    std::vector<int> awake_;
};

/// A bit for each neighbour. A diagonal counts only if there is no way round it.
cv::Mat1b linksOf(const cv::Mat1b& lines, const PixelPath& pixels) {
    cv::Mat1b links(lines.size(), 0);
    for (const cv::Point pixel : pixels) {
        const auto has = [&](std::size_t side) {
            return levelAt(lines, vecOf(pixel + eightAround[side % 8])) != 0;
        };
        for (std::size_t side = 0; side < 8; ++side)
            if (has(side) && (side % 2 == 0 || (!has(side - 1) && !has(side + 1))))
                links(pixel) |= 1 << side;
    }
    return links;
}

} // namespace

cv::Mat1b centreLinesOf(const cv::Mat1b& mask) {
    return Peeler(mask).run();
}

std::vector<LinePoint> straightPointsOf(const cv::Mat1b& mask, double reach) {
    std::vector<PixelPath> contours;
    cv::findContours(mask, contours, cv::RETR_LIST, cv::CHAIN_APPROX_NONE);
    const auto steps = static_cast<std::size_t>(std::max(2L, std::lround(reach)));
    // A sample of a very large drawing fits a lattice as well as all of it.
    constexpr std::size_t mostPoints = 500'000;
    std::size_t pixels = 0;
    for (const PixelPath& contour : contours)
        pixels += contour.size();
    const std::size_t stride = std::max(steps / 2, pixels / mostPoints);
    std::vector<LinePoint> points;
    for (const PixelPath& contour : contours) {
        const std::size_t count = contour.size();
        for (std::size_t at = 0; count > 4 * steps && at < count; at += stride) {
            const Vec2 first = vecOf(contour[at]);
            const Vec2 middle = vecOf(contour[(at + steps) % count]);
            const Vec2 last = vecOf(contour[(at + 2 * steps) % count]);
            const double span = distance(first, last);
            if (span > 1.8 * steps &&
                std::abs(cross(last - first, middle - first)) < (0.6 + 0.04 * span) * span)
                points.push_back({(first + middle + last) / 3.0, (last - first) / span});
        }
    }
    return points;
}

std::vector<PixelPath> branchesOf(const cv::Mat1b& centreLines) {
    PixelPath pixels;
    cv::findNonZero(centreLines, pixels);
    const cv::Mat1b links = linksOf(centreLines, pixels);
    cv::Mat1b unwalked = links.clone();
    const auto isNode = [&](cv::Point pixel) { return std::bitset<8>(links(pixel)).count() != 2; };
    const auto walkFrom = [&](cv::Point pixel) {
        PixelPath branch{pixel};
        while (unwalked(pixel) != 0 && (branch.size() == 1 || !isNode(pixel))) {
            const int side = std::countr_zero(unwalked(pixel));
            unwalked(pixel) ^= 1 << side;
            pixel += eightAround[side];
            unwalked(pixel) ^= 1 << (side + 4) % 8;
            branch.push_back(pixel);
        }
        return branch;
    };
    std::vector<PixelPath> branches;
    for (const bool ringsToo : {false, true})
        for (const cv::Point pixel : pixels)
            while (unwalked(pixel) != 0 && (ringsToo || isNode(pixel)))
                branches.push_back(walkFrom(pixel));
    return branches;
}

} // namespace roulis
