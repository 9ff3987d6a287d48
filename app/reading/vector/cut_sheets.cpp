#include "app/reading/vector/cut_sheets.h"

#include <QLineF>
#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr std::size_t mostCutParts = 256;

struct CutOutline {
    const QPainterPath* path;
    QRectF box;
    double length;
    QColor colour;

    bool isCircle() const {
        return std::abs(box.width() - box.height()) < 0.05 * box.width() && length < 3.7 * box.width() &&
               length > 3 * box.width();
    }
};

struct CutPart {
    QRectF box;
    std::vector<CutOutline> cuts; ///< The longest first.
};

std::vector<CutPart> partsOnSheet(const VectorArt& art) {
    std::vector<CutOutline> outlines;
    QSizeF size(0, 0);
    for (const VectorShape& shape : art.shapes) {
        if (shape.fill.isValid())
            return {};
        outlines.push_back({&shape.path, shape.path.boundingRect(), roughLengthOf(shape.path), shape.stroke});
        size = size.expandedTo(outlines.back().box.size());
    }
    std::ranges::stable_sort(outlines, std::greater<>(), &CutOutline::length);
    const auto isPart = [&](const CutOutline& outline) {
        return outline.box.width() > 0.999 * size.width() && outline.box.height() > 0.999 * size.height();
    };
    std::vector<CutPart> parts;
    for (const CutOutline& outline : outlines)
        if (isPart(outline))
            parts.push_back({outline.box});
    if (parts.size() < 2 || parts.size() > mostCutParts)
        return {};
    for (CutPart& part : parts)
        for (const CutOutline& outline : outlines)
            if (!isPart(outline) && part.box.contains(outline.box))
                part.cuts.push_back(outline);
    std::erase_if(parts, [](const CutPart& part) { return part.cuts.empty(); });
    return parts;
}

/// The start and then the goals, from the part's corner. None unless it has both.
std::vector<QRectF> endsEngravedOn(const CutPart& part) {
    std::vector<CutOutline> circles = part.cuts;
    std::erase_if(circles, [](const CutOutline& cut) { return !cut.isCircle(); });
    if (circles.size() > 2000)
        return {};
    std::vector<QRectF> ends;
    std::vector<CutOutline> rings;
    QColor engraving;
    for (const CutOutline& circle : circles) {
        const auto isAround = [&](const CutOutline& other) {
            return &other != &circle && other.box.contains(circle.box);
        };
        const auto isWithin = [&](const CutOutline& other) {
            return &other != &circle && circle.box.contains(other.box);
        };
        if (std::ranges::any_of(circles, isAround))
            continue;
        if (std::ranges::none_of(circles, isWithin)) {
            rings.push_back(circle);
        } else {
            ends.push_back(circle.box.translated(-part.box.topLeft()));
            engraving = circle.colour;
        }
    }
    std::erase_if(rings,
                  [&](const CutOutline& ring) { return ring.colour != engraving; }); // Those are holes.
    if (rings.size() != 1)
        return {};
    ends.insert(ends.begin(), rings[0].box.translated(-part.box.topLeft()));
    return ends;
}

/// The least distance straight across from one side of the outline to another, if it is less than `most`.
std::optional<double> thinnestWallOf(const QPainterPath& outline, double most) {
    std::vector<QLineF> sides;
    for (const QPolygonF& ring : outline.toSubpathPolygons())
        for (qsizetype at = 1; at < ring.size(); ++at)
            sides.emplace_back(ring[at - 1], ring[at]);
    std::ranges::stable_sort(sides, std::greater<>(), &QLineF::length);
    double least = most;
    for (std::size_t at = 0; at < std::min<std::size_t>(sides.size(), 16) && sides[at].length() > most / 2;
         ++at) {
        const QLineF normal = sides[at].normalVector().unitVector();
        const QPointF step = (normal.p2() - normal.p1()) * most;
        const QLineF probe(sides[at].center() - step, sides[at].center() + step);
        for (const QLineF& side : sides)
            if (QPointF met;
                &side != &sides[at] && probe.intersects(side, &met) == QLineF::BoundedIntersection)
                least = std::min(least, QLineF(met, probe.center()).length());
    }
    return least < most ? std::optional(least) : std::nullopt;
}

} // namespace

std::optional<std::vector<VectorShape>> boardOfCutSheets(const VectorArt& art) {
    const std::vector<CutPart> parts = partsOnSheet(art);
    std::vector<QRectF> ends;
    const CutPart* layer = nullptr;
    for (const CutPart& part : parts) {
        if (std::vector<QRectF> engraved = endsEngravedOn(part); !engraved.empty())
            ends = std::move(engraved);
        else if (layer == nullptr || part.cuts[0].length > layer->cuts[0].length)
            layer = &part;
    }
    if (ends.empty() || layer == nullptr)
        return std::nullopt;
    QPainterPath floor;
    for (const CutOutline& cut : layer->cuts)
        if (!cut.isCircle()) // A screw's hole, or a bumper.
            floor.addPath(*cut.path);
    const double wall = thinnestWallOf(floor, ends[0].width()).value_or(ends[0].width() / 4);
    // The floor is painted over the inner half of a line along its edge.
    std::vector<VectorShape> shapes{{floor, Qt::black, 2 * wall}, {floor, QColor(), 0, Qt::white}};
    for (const QRectF& end : ends) {
        QPainterPath dot;
        dot.addEllipse(end.translated(layer->box.topLeft()));
        shapes.push_back({dot, QColor(), 0, shapes.size() == 2 ? Qt::blue : Qt::green});
    }
    return shapes;
}

} // namespace roulis
