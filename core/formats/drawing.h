// A flat picture at true size, prepared once and handed to thin writers: SVG, DXF, PDF, PNG and previews.
// Lengths are millimetres from the page's bottom left corner, with y up.
#pragma once

#include "core/base/phrase.h"
#include "core/formats/export_options.h"
#include "core/math/curve.h"

#include <string>
#include <vector>

namespace roulis {

struct Circle {
    Vec2 centre;
    double radius;
};

/// An open chain of lines and true arcs.
struct CurvedLine {
    Chain chain;
    double widerMm = 0; ///< Than the layer's lines.
};

/// Closed chains, filled by the even-odd rule.
struct CurvedShape {
    std::vector<Chain> outlines;
    std::optional<Ink> fill = {}; ///< If it is not the layer's.
};

/// In board units. A line this thin, in the fill's colour, hides the seams that viewers leave between
/// neighbouring fills.
constexpr double seamWidth = 0.02;

/// Shapes that are all drawn the same way. Lines have round ends and corners.
struct Layer {
    std::string name;
    Ink colour{};
    double lineMm = 0; ///< 0 for no line.
    bool filled = false;
    std::vector<std::vector<Vec2>> lines;
    std::vector<std::vector<Vec2>> rings;
    std::vector<Circle> circles;
    std::vector<CurvedLine> strokes = {};
    std::vector<CurvedShape> shapes = {};

    bool isEmpty() const {
        return lines.empty() && rings.empty() && circles.empty() && strokes.empty() && shapes.empty();
    }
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
