// What is printed on the floor. It changes nothing in a run, so it is not in a level's hash.
#pragma once

#include "core/math/curve.h"
#include <string>

namespace roulis {

constexpr std::size_t maxMarkKnots = 200'000; ///< Of all of a level's marks together.
constexpr std::size_t maxMarkTextBytes = 1000;

struct FloorMark {
    enum class Kind {
        line,    ///< Its chains are open, and stroked. The first such mark is the guide line.
        text,    ///< Its chains are closed, and filled by the even-odd rule.
        picture, ///< So are these.
    };

    Kind kind = Kind::line;
    /// In the board's frame. Letters and pictures are stored as outlines, so they need no font and no file.
    std::vector<Chain> chains = {};
    double width = 0;      ///< Of a line.
    std::string text = {}; ///< The words of a text, or the name of a picture.

    Closure closure() const { return kind == Kind::line ? Closure::open : Closure::closed; }
    bool operator==(const FloorMark&) const = default;
};

} // namespace roulis
