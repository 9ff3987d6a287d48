#include "app/reading/picture/figure.h"

namespace roulis {
namespace {

/// The centre lines of one connected piece of ink.
struct InkPiece {
    PixelPath pixels;
    cv::Rect box;
    bool taken = false;

    double length() const { return static_cast<double>(pixels.size()); }
    double extent() const { return std::max(box.width, box.height); }
    /// A frame, or the edge of a page, is long but winds very little.
    double winding() const { return length() - 0.9 * std::min(length(), 2.0 * (box.width + box.height)); }
    bool isPlain() const { return length() < 2.2 * (box.width + box.height); }
};

/// Those that wind the most come first.
std::vector<InkPiece> inkPiecesOf(const cv::Mat1b& lines) {
    cv::Mat1i labels;
    std::vector<InkPiece> pieces(cv::connectedComponents(lines, labels));
    for (int y = 0; y < lines.rows; ++y)
        for (int x = 0; x < lines.cols; ++x)
            if (lines(y, x) != 0)
                pieces[labels(y, x)].pixels.emplace_back(x, y);
    std::erase_if(pieces, [](const InkPiece& piece) { return piece.pixels.size() < 4; });
    for (InkPiece& piece : pieces)
        piece.box = cv::boundingRect(piece.pixels);
    std::ranges::stable_sort(pieces, std::greater<>(), &InkPiece::winding);
    return pieces;
}

PixelPath hullOfPixels(const PixelPath& pixels) {
    PixelPath hull;
    cv::convexHull(pixels, hull);
    return hull;
}

double spacingWithin(const PixelPath& hull, const cv::Mat1b& lines) {
    cv::Mat1b inside(lines.size(), 0);
    cv::fillConvexPoly(inside, hull, 255);
    // Half of the border's length belongs to the outside.
    const double length = cv::countNonZero(inside & lines);
    return cv::contourArea(hull) / std::max({1.0, length / 2, length - cv::arcLength(hull, true) / 2});
}

/// Where a maze has no border, a wall may stand alone in a corner that the rest leaves empty.
bool fillsCorner(const InkFigure& figure, const InkPiece& piece) {
    std::array<cv::Point2f, 4> corners;
    cv::minAreaRect(figure.hull).points(corners.data());
    return piece.extent() > 0.7 * figure.spacing && std::ranges::all_of(piece.pixels, [&](cv::Point pixel) {
               return cv::pointPolygonTest(corners, pixel, true) > -0.15 * figure.spacing;
           });
}

bool belongsTo(const InkFigure& figure, const cv::Rect& bounds, const InkPiece& piece, double longest) {
    const int reach = cvCeil(1.5 * figure.spacing);
    if (((bounds - cv::Point(reach, reach) + cv::Size(2 * reach, 2 * reach)) & piece.box).empty())
        return false;
    double deepest = -infinity;
    double shallowest = infinity;
    for (std::size_t at = 0; at < piece.pixels.size(); at += piece.pixels.size() / 200 + 3) {
        const double depth = depthInHull(figure.hull, vecOf(piece.pixels[at]));
        deepest = std::max(deepest, depth);
        shallowest = std::min(shallowest, depth);
    }
    if (shallowest > -0.3 * figure.spacing || (deepest > -reach && fillsCorner(figure, piece)))
        return true;
    const bool isFrame = piece.isPlain() && shallowest < -2.5 * figure.spacing && deepest < 0 &&
                         piece.extent() > 1.05 * std::max(bounds.width, bounds.height);
    // Between two gaps, one whole side of the border may stand free.
    const bool isSide =
        shallowest > -reach && (std::abs(piece.extent() - bounds.width) < 0.3 * figure.spacing ||
                                std::abs(piece.extent() - bounds.height) < 0.3 * figure.spacing);
    return isSide || (!isFrame && deepest > -reach &&
                      piece.length() > std::max(std::min(3 * figure.spacing, 0.3 * longest), 0.04 * longest));
}

InkFigure figureAround(InkPiece& seed, std::vector<InkPiece>& pieces, const cv::Mat1b& lines) {
    InkFigure figure{.hull = hullOfPixels(seed.pixels)};
    figure.spacing = spacingWithin(figure.hull, lines);
    seed.taken = true;
    std::vector<const InkPiece*> members{&seed};
    for (std::size_t before = 0, round = 0; members.size() > before && round < 12; ++round) {
        before = members.size();
        const cv::Rect bounds = cv::boundingRect(figure.hull);
        PixelPath reached = figure.hull;
        for (InkPiece& piece : pieces) {
            if (piece.taken || !belongsTo(figure, bounds, piece, seed.length()))
                continue;
            piece.taken = true;
            members.push_back(&piece);
            // Otherwise the hull would creep over a caption, a letter at a time.
            if (piece.extent() > 0.6 * figure.spacing)
                reached.insert(reached.end(), piece.pixels.begin(), piece.pixels.end());
        }
        figure.hull = hullOfPixels(reached);
    }
    figure.spacing = spacingWithin(figure.hull, lines);
    figure.lines = cv::Mat1b(lines.size(), 0);
    for (const InkPiece* piece : members)
        if (piece->extent() > 0.7 * figure.spacing)
            for (const cv::Point pixel : piece->pixels)
                figure.lines(pixel) = 255;
    return figure;
}

/// A line with no branch, all round another piece.
bool runsRound(const InkPiece& piece, const InkPiece& other) {
    if (&piece == &other || (piece.box & other.box) != other.box || !piece.isPlain())
        return false;
    const PixelPath hull = hullOfPixels(piece.pixels);
    for (std::size_t at = 0; at < piece.pixels.size(); at += 3)
        if (depthInHull(hull, vecOf(piece.pixels[at])) > 2 + 0.01 * piece.extent())
            return false;
    return true;
}

bool hasOwnBorder(const InkFigure& figure) {
    cv::Mat1b rim(figure.lines.size(), 0);
    cv::polylines(rim, figure.hull, true, 255);
    return cv::countNonZero(rim & grownBy(figure.lines, 0.1 * figure.spacing + 1)) >
           0.85 * cv::countNonZero(rim);
}

/// Leaves only these walls.
void rubOutAllBut(const cv::Mat1b& walls, std::vector<InkPiece>& pieces, cv::Mat1b& lines, PictureInk& ink) {
    ink.strength.setTo(0, grownBy(ink.walls & ~walls, 2) & ~walls);
    ink.walls = walls;
    lines &= walls;
    pieces = inkPiecesOf(lines);
}

/// A dark window or a scanner's lid round the page is one mass of ink, far thicker than the maze's.
void rubOutSurround(std::vector<InkPiece>& pieces, cv::Mat1b& lines, PictureInk& ink) {
    if (pieces.size() < 2)
        return;
    const bool firstIsOuter = pieces[0].box.area() > pieces[1].box.area();
    const InkPiece& outer = pieces[firstIsOuter ? 0 : 1];
    const InkPiece& inner = pieces[firstIsOuter ? 1 : 0];
    if ((outer.box & inner.box) != inner.box || inner.isPlain() || inner.winding() < 0.03 * outer.winding())
        return;
    cv::Mat1b walls = ink.walls.clone();
    const double outerWidth =
        cv::floodFill(walls, outer.pixels.front(), 0, nullptr, {}, {}, 8) / outer.length();
    const double innerWidth =
        cv::floodFill(walls.clone(), inner.pixels.front(), 0, nullptr, {}, {}, 8) / inner.length();
    if (outerWidth > 4 * innerWidth)
        rubOutAllBut(walls, pieces, lines, ink);
}

/// A frame would pass for the maze's border, with a corridor inside it.
void rubOutFrames(std::vector<InkPiece>& pieces, cv::Mat1b& lines, PictureInk& ink) {
    const auto isFrame = [&](const InkPiece& piece) { return runsRound(piece, pieces.front()); };
    if (std::ranges::none_of(pieces, isFrame))
        return;
    std::vector<InkPiece> others;
    cv::Mat1b walls = ink.walls.clone();
    for (const InkPiece& piece : pieces) {
        if (isFrame(piece))
            cv::floodFill(walls, piece.pixels.front(), 0, nullptr, {}, {}, 8);
        else
            others.push_back(piece);
    }
    if (hasOwnBorder(figureAround(others.front(), others, lines & walls)))
        rubOutAllBut(walls, pieces, lines, ink);
}

} // namespace

std::vector<InkFigure> findFigures(PictureInk& ink) {
    cv::Mat1b lines = centreLinesOf(ink.walls);
    std::vector<InkPiece> pieces = inkPiecesOf(lines);
    rubOutSurround(pieces, lines, ink);
    rubOutFrames(pieces, lines, ink);
    cv::Mat1b widths; // In half pixels, from the middle of a line to its edge.
    depthsIn(ink.walls).convertTo(widths, CV_8U, 2);
    std::vector<InkFigure> figures;
    for (InkPiece& seed : pieces) {
        if (figures.size() == 2 || seed.winding() < 0.1 * pieces.front().winding() || seed.extent() < 12)
            break;
        if (seed.taken)
            continue;
        if (!figures.empty())
            figures.front().hasRival = seed.winding() > 0.3 * pieces.front().winding() && !seed.isPlain();
        InkFigure& figure = figures.emplace_back(figureAround(seed, pieces, lines));
        figure.thickness = std::max(1, quantileOf(widths, figure.lines, 0.5) - 1);
        figure.prominence = 1.0 * cv::countNonZero(figure.lines) / cv::countNonZero(lines);
        figure.coverage = cv::contourArea(figure.hull) / static_cast<double>(lines.total());
        figure.solid = widths > 1.5 * figure.thickness + 4;
    }
    std::erase_if(figures, [](const InkFigure& figure) { return figure.spacing < 2; });
    return figures;
}

double depthInHull(const PixelPath& hull, Vec2 point) {
    return cv::pointPolygonTest(hull, cv::Point2d(point.x, point.y), true);
}

} // namespace roulis
