// A quantity that varies over the board, known at the centres of a grid of pixels.
#pragma once

#include "core/math/portable.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace roulis {

template <class T>
struct SampledField {
    int width;
    int height;
    Vec2 pixel; ///< The size of one.
    std::vector<T> values;

    SampledField(int across, int up, Vec2 pixelSize)
        : width(across), height(up), pixel(pixelSize), values(static_cast<std::size_t>(across) * up, T(0)) {}

    /// Zeros, on the same pixels.
    template <class Other = T>
    SampledField<Other> blank() const {
        return {width, height, pixel};
    }

    T& at(int x, int y) { return values[static_cast<std::size_t>(y) * width + x]; }
    /// Beyond the edge, it repeats the edge.
    T nearest(int x, int y) const {
        return values[static_cast<std::size_t>(std::clamp(y, 0, height - 1)) * width +
                      std::clamp(x, 0, width - 1)];
    }
    Vec2 centreOf(int x, int y) const { return (Vec2(x, y) + 0.5) * pixel; }

    /// Blends the four pixels around the point.
    T operator()(Vec2 point) const {
        const Vec2 place = point / pixel - 0.5;
        const glm::ivec2 low(glm::floor(place));
        const Vec2 share = place - Vec2(low);
        const auto inRow = [&](int y) {
            return nearest(low.x, y) * (1 - share.x) + nearest(low.x + 1, y) * share.x;
        };
        return inRow(low.y) * (1 - share.y) + inRow(low.y + 1) * share.y;
    }

    /// Gives each pixel the value `valueAt(x, y)`.
    template <class Function>
    void fill(Function valueAt) {
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x)
                at(x, y) = valueAt(x, y);
    }

    /// By a Gaussian with this deviation, in board units.
    SampledField blurred(double deviation) const {
        return blurredAlong({1, 0}, deviation / pixel.x).blurredAlong({0, 1}, deviation / pixel.y);
    }

private:
    SampledField blurredAlong(glm::ivec2 step, double pixels) const {
        std::vector<double> weights{1};
        double total = 1;
        for (int away = 1; away <= std::ceil(2.5 * pixels); ++away)
            total += 2 * weights.emplace_back(portable::exp(-away * away / (2 * pixels * pixels)));
        SampledField result = blank();
        result.fill([&](int x, int y) {
            T sum = nearest(x, y);
            for (int away = 1; away < std::ssize(weights); ++away)
                sum += (nearest(x - away * step.x, y - away * step.y) +
                        nearest(x + away * step.x, y + away * step.y)) *
                       weights[away];
            return sum / total;
        });
        return result;
    }
};

} // namespace roulis
