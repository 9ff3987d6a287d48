#include "app/reading/picture/end_labels.h"

#include "app/reading/picture/lettering.h"
#include "core/maze/disjoint_sets.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>

namespace roulis {
namespace {

constexpr std::size_t mostGlyphs = 3000;
constexpr std::size_t longestEndWord = 10;
constexpr std::array startWords{"s",     "a",     "in",       "start",  "starthere", "begin",
                                "enter", "entry", "entrance", "depart", "debut",     "entree"};
constexpr std::array goalWords{"e",    "f",      "g",   "b",       "end",    "out", "exit",
                               "goal", "finish", "fin", "arrivee", "sortie", "ziel"};

struct SeenGlyph {
    cv::Rect box;
    cv::Mat1b mask;
};

/// Whatever stands free, and is too small to be a wall or is clear of the maze.
std::vector<SeenGlyph> glyphsRound(const PictureInk& ink, const InkFigure& figure) {
    const cv::Rect bounds = cv::boundingRect(figure.hull);
    const double largest = std::max(4.5 * figure.spacing, 0.15 * std::max(bounds.width, bounds.height));
    cv::Mat1i labels;
    std::vector<SeenGlyph> glyphs;
    for (const InkBlob& blob : blobsOf(ink.walls | ink.coloured, labels)) {
        if (blob.extent < std::max(7.0, 0.15 * figure.spacing) || blob.extent > largest)
            continue;
        if (blob.extent < 0.8 * figure.spacing ||
            depthInHull(figure.hull, blob.centre) < -figure.thickness - 0.15 * figure.spacing)
            glyphs.push_back({blob.box, labels(blob.box) == blob.label});
        if (glyphs.size() > mostGlyphs)
            return {};
    }
    std::ranges::stable_sort(glyphs, {},
                             [](const SeenGlyph& glyph) { return 2 * glyph.box.x + glyph.box.width; });
    return glyphs;
}

/// A space does not end a line, so the "A" of a title is no label.
std::map<std::uint32_t, std::vector<SeenGlyph>> linesOfGlyphs(const std::vector<SeenGlyph>& glyphs) {
    const auto count = static_cast<std::uint32_t>(glyphs.size());
    DisjointSets joined(count);
    for (std::uint32_t one = 0; one < count; ++one) {
        const cv::Rect& box = glyphs[one].box;
        const cv::Rect beside(box.x - box.height, box.y + box.height / 4, box.width + 2 * box.height,
                              box.height / 2 + 1);
        for (std::uint32_t other = 0; other < count; ++other)
            if (!(beside & glyphs[other].box).empty())
                joined.join(one, other);
    }
    std::map<std::uint32_t, std::vector<SeenGlyph>> lines;
    for (std::uint32_t at = 0; at < count; ++at)
        lines[joined.find(at)].push_back(glyphs[at]);
    return lines;
}

/// Whether it has an even shaft on the left, and on the right a head that narrows to a point.
bool pointsRight(const cv::Mat1b& glyph) {
    const auto partOf = [&](double from, double to) {
        return cv::boundingRect(glyph.colRange(cvFloor(from * glyph.cols), cvCeil(to * glyph.cols)));
    };
    const auto isThinAndCentred = [&](const cv::Rect& part, double most) {
        return part.height < most * glyph.rows &&
               std::abs(2 * part.y + part.height - glyph.rows) < 0.2 * glyph.rows + 1;
    };
    return glyph.cols > 0.9 * glyph.rows && glyph.rows >= 5 && isThinAndCentred(partOf(0, 0.35), 0.65) &&
           isThinAndCentred(partOf(1 - 0.12 * glyph.rows / glyph.cols, 1), 0.55);
}

std::optional<Vec2> wayOfArrow(const cv::Mat1b& glyph) {
    cv::Mat1b turned = glyph.clone();
    std::vector<Vec2> ways;
    for (const Vec2 way : {Vec2(1, 0), Vec2(0, -1), Vec2(-1, 0), Vec2(0, 1)}) {
        if (turned.cols > 0.9 * turned.rows && pointsRight(turned))
            ways.push_back(way);
        cv::rotate(turned.clone(), turned, cv::ROTATE_90_CLOCKWISE);
    }
    return ways.size() == 1 ? std::optional(ways[0]) : std::nullopt;
}

EndLabel labelRound(std::span<const SeenGlyph> glyphs, const InkFigure& figure) {
    EndLabel label{.kind = glyphs.size() == 1 ? EndLabel::Kind::letter : EndLabel::Kind::word};
    for (const SeenGlyph& glyph : glyphs) {
        label.box.include(vecOf(glyph.box.tl()));
        label.box.include(vecOf(glyph.box.br()));
    }
    label.isWithin = depthInHull(figure.hull, label.box.centre()) > 0;
    label.reach = label.isWithin ? figure.spacing : 2.5 * figure.spacing + 2 * label.box.size().y;
    return label;
}

std::optional<EndLabel> arrowLabelOf(const SeenGlyph& glyph, const InkFigure& figure) {
    const std::optional<Vec2> way = wayOfArrow(glyph.mask);
    EndLabel label = labelRound({&glyph, 1}, figure);
    if (!way || label.isWithin)
        return std::nullopt;
    const double inwards =
        depthInHull(figure.hull, label.box.centre() + *way) - depthInHull(figure.hull, label.box.centre());
    label.kind = EndLabel::Kind::arrow;
    label.role = inwards > 0 ? EndLabel::Role::start : EndLabel::Role::goal;
    return std::abs(inwards) > 0.7 ? std::optional(label) : std::nullopt;
}

std::optional<EndLabel> writtenLabelOf(std::vector<SeenGlyph> glyphs, const InkFigure& figure) {
    const int tallest =
        std::ranges::max(glyphs, {}, [](const SeenGlyph& glyph) { return glyph.box.height; }).box.height;
    // Those are stops, dashes, and an arrow that goes with the word.
    std::erase_if(glyphs, [&](const SeenGlyph& glyph) {
        const std::optional<Vec2> way = wayOfArrow(glyph.mask);
        return glyph.box.height < 0.4 * tallest ||
               (way && way->y == 0 && glyph.box.width > 1.2 * glyph.box.height);
    });
    if (glyphs.empty() || glyphs.size() > longestEndWord || tallest < 7)
        return std::nullopt;
    EndLabel label = labelRound(glyphs, figure);
    const Vec2 size = label.box.size();
    if (-depthInHull(figure.hull, label.box.centre()) > label.reach + size.x / 2 ||
        (glyphs.size() == 1 && greatestDepthIn(glyphs[0].mask) > 0.19 * size.y)) // A dot or a star.
        return std::nullopt;
    std::vector<cv::Mat1b> masks(glyphs.size());
    std::ranges::transform(glyphs, masks.begin(), &SeenGlyph::mask);
    const Lettering lettering(masks);
    if (lettering.spells("o")) // A ring.
        return std::nullopt;
    const auto isSpelt = [&](const char* word) { return lettering.spells(word); };
    if (const bool isStart = std::ranges::any_of(startWords, isSpelt);
        isStart != std::ranges::any_of(goalWords, isSpelt)) {
        label.role = isStart ? EndLabel::Role::start : EndLabel::Role::goal;
        return label;
    }
    if (!label.isWithin)
        label.reach = 1.5 * figure.spacing + size.y;
    // Letters that touch are like no letter, but are as long as a word.
    return lettering.isWriting() || size.x > 1.8 * size.y ? std::optional(label) : std::nullopt;
}

struct EndVotes {
    int asGiven = 0;
    int reversed = 0;
};

} // namespace

std::vector<EndLabel> findEndLabels(const PictureInk& ink, const InkFigure& figure) {
    std::vector<EndLabel> labels;
    for (const auto& [number, line] : linesOfGlyphs(glyphsRound(ink, figure))) {
        const bool isArrow = line.size() == 1 && wayOfArrow(line[0].mask);
        if (const std::optional<EndLabel> label =
                isArrow ? arrowLabelOf(line[0], figure) : writtenLabelOf(line, figure))
            labels.push_back(*label);
    }
    return labels;
}

EndOrder orderOfEnds(std::span<const EndLabel> labels, Vec2 start, Vec2 goal, bool namedByColour) {
    std::map<EndLabel::Kind, EndVotes> votes;
    bool anyUnread = false;
    for (const EndLabel& label : labels) {
        const auto awayFrom = [&](Vec2 end) {
            return distance(end, clamp(end, label.box.min, label.box.max));
        };
        if (std::min(awayFrom(start), awayFrom(goal)) > label.reach)
            continue;
        if (label.role == EndLabel::Role::unread)
            anyUnread = true;
        else if ((label.role == EndLabel::Role::start) == (awayFrom(start) < awayFrom(goal)))
            ++votes[label.kind].asGiven;
        else
            ++votes[label.kind].reversed;
    }
    const EndVotes words = votes[EndLabel::Kind::word];
    const EndVotes arrows = votes[EndLabel::Kind::arrow];
    const int asGiven = words.asGiven + votes[EndLabel::Kind::letter].asGiven;
    const int reversed = words.reversed + votes[EndLabel::Kind::letter].reversed;
    // One letter alone may be a page's number, misread.
    if (asGiven == 0 && (reversed > 1 || (words.reversed > 0 && !namedByColour)))
        return EndOrder::reversed;
    if (namedByColour || (asGiven > 0 && reversed == 0))
        return EndOrder::asGiven;
    if (reversed > 0 || anyUnread)
        return EndOrder::unclear;
    return arrows.reversed > 0 && arrows.asGiven == 0 ? EndOrder::reversed : EndOrder::asGiven;
}

} // namespace roulis
