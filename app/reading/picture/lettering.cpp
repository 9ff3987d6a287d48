#include "app/reading/picture/lettering.h"

#include "app/reading/picture/thinning.h"

#include <algorithm>
#include <cmath>
#include <string>

namespace roulis {
namespace {

constexpr int glyphSide = 24;

/// Centre lines, stretched to fill a square.
struct GlyphStrokes {
    PixelPath pixels;
    cv::Mat1f distances; ///< From the nearest of them.
};

GlyphStrokes strokesOfGlyph(const cv::Mat1b& glyph) {
    cv::Mat1b scaled;
    cv::resize(glyph, scaled, {std::clamp(48 * glyph.cols / glyph.rows, 3, 200), 48}, 0, 0, cv::INTER_AREA);
    cv::blur(scaled, scaled, {3, 3});
    PixelPath centres;
    cv::findNonZero(centreLinesOf(scaled > 100), centres);
    const cv::Rect box = cv::boundingRect(centres);
    // A narrow letter is not stretched, or an I would fill the square with its wobbles.
    const Vec2 size(std::max(1.0 * box.width, 0.5 * box.height), box.height);
    const Vec2 middle = vecOf(box.tl() + box.br()) / 2.0 - 0.5;
    cv::Mat1b blank(glyphSide + 1, glyphSide + 1, 255);
    for (const cv::Point pixel : centres)
        blank(pixelAt(((vecOf(pixel) - middle) / size + 0.5) * (1.0 * glyphSide))) = 0;
    GlyphStrokes strokes;
    cv::findNonZero(~blank, strokes.pixels);
    cv::distanceTransform(blank, strokes.distances, cv::DIST_L2, cv::DIST_MASK_3);
    return strokes;
}

/// The root of the mean square of the distances from each to the other.
double misfitOfStrokes(const GlyphStrokes& one, const GlyphStrokes& other) {
    const auto meanSquare = [](const GlyphStrokes& from, const GlyphStrokes& to) {
        double sum = 0;
        for (const cv::Point pixel : from.pixels)
            sum += to.distances(pixel) * to.distances(pixel);
        return sum / static_cast<double>(from.pixels.size());
    };
    return one.pixels.empty() ? glyphSide : std::sqrt((meanSquare(one, other) + meanSquare(other, one)) / 2);
}

struct ModelGlyph {
    std::size_t letter; ///< From 0 for a. Every digit is 26.
    GlyphStrokes strokes;
};

std::vector<ModelGlyph> drawModelGlyphs() {
    constexpr std::string_view characters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ23456789";
    std::vector<ModelGlyph> models;
    for (const int font : {cv::FONT_HERSHEY_SIMPLEX, cv::FONT_HERSHEY_COMPLEX}) {
        for (std::size_t at = 0; at < characters.size(); ++at) {
            cv::Mat1b paper(90, 80, uchar{0});
            cv::putText(paper, std::string(1, characters[at]), {6, 60}, font, 2, 255, 4);
            const cv::Mat1b glyph = largestPieceOf(paper); // With no dot on an i.
            models.push_back({at < 52 ? at % 26 : 26, strokesOfGlyph(glyph(cv::boundingRect(glyph)))});
        }
    }
    return models;
}

} // namespace

Lettering::Lettering(std::span<const cv::Mat1b> glyphs) {
    for (const cv::Mat1b& glyph : glyphs) {
        static const std::vector<ModelGlyph> models = drawModelGlyphs();
        const GlyphStrokes strokes = strokesOfGlyph(glyph);
        Misfits& misfits = glyphs_.emplace_back();
        misfits.fill(glyphSide);
        for (const ModelGlyph& model : models)
            misfits[model.letter] = std::min(misfits[model.letter], misfitOfStrokes(strokes, model.strokes));
    }
}

bool Lettering::spells(std::string_view word) const {
    if (word.size() != glyphs_.size() || !isWriting())
        return false;
    // One letter must speak for itself, but in a longer word the others vouch for it.
    double allowance = 0.3 * static_cast<double>(word.size()) - 0.2;
    for (std::size_t at = 0; at < word.size(); ++at) {
        const double excess = glyphs_[at][word[at] - 'a'] - std::ranges::min(glyphs_[at]);
        allowance -= excess * std::max(1.0, excess);
    }
    return allowance > 0;
}

bool Lettering::isWriting() const {
    double sum = 0;
    for (const Misfits& misfits : glyphs_)
        sum += std::ranges::min(misfits);
    return sum < 2.4 * static_cast<double>(glyphs_.size());
}

} // namespace roulis
