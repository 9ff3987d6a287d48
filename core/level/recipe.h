// What a generated maze is made from. The same recipe gives the same maze on any build.
#pragma once

#include <cstdint>
#include <string>

namespace roulis {

struct Recipe {
    std::string tiling = "square";
    int width = 8;
    int height = 8;
    std::string algorithm = "wilson";
    std::uint64_t seed = 0;

    bool operator==(const Recipe&) const = default;
};

} // namespace roulis
