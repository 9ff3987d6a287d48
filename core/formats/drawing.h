// A flat picture at true size, prepared once and handed to thin writers: SVG, DXF, PDF, PNG and previews.
// Lengths are millimetres from the page's bottom left corner, with y up.
#pragma once

#include "core/base/phrase.h"
#include "core/formats/export_options.h"

#include <string>
#include <vector>

namespace roulis {

struct Circle {
    Vec2 centre;
    double radius;
};

/// Shapes that are all drawn the same way. Lines have round ends and corners.
struct Layer {
    std::string name;
    Ink colour{};
    double lineMm = 0; ///< 0 for no line.
    bool filled = false;
    std::vector<std::vector<Vec2>> lines;
    std::vector<std::vector<Vec2>> rings;
    std::vector<Circle> circles;

    bool isEmpty() const { return lines.empty() && rings.empty() && circles.empty(); }
};

/// One line of text, centred on a point of its baseline.
struct Caption {
    std::string text;
    Vec2 at;
    double sizeMm;
    Ink colour;
};

struct Drawing {
    Vec2 sizeMm{0};
    std::string title;
    std::optional<Ink> paper;  ///< Empty for none.
    std::vector<Layer> layers; ///< The lowest first.
    std::vector<Caption> captions;
    std::vector<Box> sheets; ///< Of material, for previews. Files leave them out, or a laser would cut them.
};

/// To a thousandth, with no trailing zeros.
std::string decimalMm(double length);
/// "91 x 60.5 mm"
Phrase describeMm(Vec2 size);
Phrase describeMm(Vec3 size);

} // namespace roulis
