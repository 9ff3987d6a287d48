// What things are made of. A theme is a file of materials in resources/themes.
#pragma once

#include "core/base/result.h"
#include "core/level/model/parameters.h"
#include "core/math/vec.h"

namespace roulis {

/// Each is a function in pattern.frag.
enum class SurfacePattern { none, wood, planks, stone, brushed };

/// A material is a set of these, and each is a part of surface.frag that is compiled in or left out.
struct MaterialProperties {
    bool textured = false;
    bool pointLit = true;
    bool emissive = false;
    bool reflective = true;
    bool shadowed = true;
};

/// Colours are linear.
struct Material {
    MaterialProperties properties;
    Vec3 colour{0.8};
    Vec3 veinColour{0.8}; ///< Where the pattern is strongest.
    SurfacePattern pattern = SurfacePattern::none;
    double patternUnits = 6; ///< The length after which the pattern repeats.
    double roughness = 0.5;
    double metallic = 0;
    double opacity = 1;
    Vec3 emission{0};
};

struct Theme {
    Material floor;
    Material walls;
    Material wallTops;
    Material frame;
    Material table;
    Material marble; ///< Its vein colour makes the swirl that shows its spin.
};

Result<Theme> parseTheme(std::string_view text);
Result<Theme> loadTheme(const Parameters& parameters);

/// From 0xRRGGBB in sRGB.
Vec3 linearColour(std::uint32_t rgb);

} // namespace roulis
