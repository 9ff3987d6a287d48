// What a generated maze is made from. The same recipe gives the same maze on any build.
#pragma once

#include "core/maze/cell_graph.h"
#include "core/maze/mask.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace roulis {

/// The newest. It rises if some recipe has to give another maze than it did, and the old way stays for the
/// recipes and share codes that name the old version.
constexpr int generatorVersion = 1;

/// As Recipe::tiling, this stands for Recipe::customTiling, which has a size of its own.
constexpr std::string_view customTilingName = "custom";

/// The user's own cells. Copies share them, and compare by value.
struct CustomTiling {
    std::shared_ptr<const CellGraph> graph;

    bool operator==(const CustomTiling& other) const {
        return graph == other.graph || (graph && other.graph && *graph == *other.graph);
    }
};

/// A photograph or a drawing, in shades of grey.
struct GreyPicture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> greys; ///< From 0, black, to 255. The bottom row comes first.
    std::string label;

    bool operator==(const GreyPicture&) const = default;
};

struct Recipe {
    std::string tiling = "square";
    int width = 8;
    int height = 8;
    std::string algorithm = "wilson";
    std::uint64_t seed = 0;
    double braid = 0;              ///< The share of dead ends to remove, from 0 to 1.
    std::string ends = "farthest"; ///< A name from endRules().
    std::string shape;             ///< A name from outlines(), or empty for the whole tiling.
    std::optional<Mask> mask;      ///< Takes the place of `shape`.
    CustomTiling customTiling;
    int generator = generatorVersion;
    std::string outline =
        "cells";     ///< Or "smooth", to clip the cells to the true curve of the shape or the mask.
    double bias = 0; ///< From -1, for long runs north and south, to 1, for east and west.
    std::optional<GreyPicture> picture = {}; ///< That the maze is to look like.
    std::string pictureStyle = "tone";       ///< Or "flow", or "reveal".
    // At most one of these three is used.
    double weave = 0; ///< The share of the bridges that would fit, from 0 to 1.
    int floors = 1;
    std::string surface = "flat"; ///< Or "cube", of which the size is one face; or "cylinder".

    bool isFlat() const { return weave == 0 && floors == 1 && surface == "flat"; }

    /// Whether names and numbers describe it fully, so that a share code can hold it.
    bool isShareable() const { return !mask && !picture && tiling != customTilingName; }

    bool operator==(const Recipe&) const = default;
};

} // namespace roulis
