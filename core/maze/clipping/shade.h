// A shape as a grid of samples, from 0 outside it to 1 inside, and the smooth line round it.
#pragma once

#include "core/math/curve.h"

#include <cstddef>
#include <vector>

namespace roulis {

class Shade {
public:
    /// All outside at first. The samples on its border must stay so.
    Shade(const Box& box, double samplesPerUnit);

    glm::ivec2 size() const { return size_; }
    double spacing() const { return spacing_; }
    std::size_t count() const { return values_.size(); }
    std::size_t slotOf(glm::ivec2 sample) const {
        return static_cast<std::size_t>(sample.y) * size_.x + sample.x;
    }
    glm::ivec2 sampleAt(std::size_t slot) const { return {slot % size_.x, slot / size_.x}; }
    Vec2 placeOf(std::size_t slot) const { return origin_ + Vec2(sampleAt(slot)) * spacing_; }

    float& operator[](std::size_t slot) { return values_[slot]; }
    bool isInside(std::size_t slot) const { return values_[slot] > 0.5F; }

    /// Three times over, each sample becomes the mean of those within this many of it.
    void blur(int reach);
    /// Adds all that is within the radius of the line.
    void stamp(const Segment& line, double radius);

    /// Closed chains of arcs, with the shape on their left. Specks and pinholes are left out.
    std::vector<Chain> contours() const;

private:
    void blurAlong(int axis, int reach);

    Vec2 origin_;
    double spacing_;
    glm::ivec2 size_;
    std::vector<float> values_;
};

} // namespace roulis
