#include "app/print/mark_making.h"

#include "core/level/making/scrap.h"
#include "core/math/curve_fitting.h"

#include <QFont>
#include <QImage>
#include <QPainterPath>

#include <map>

namespace roulis {
namespace {

using PixelRing = std::vector<Vec2>;

std::optional<FloorMark> markOfRings(FloorMark::Kind kind, const std::vector<PixelRing>& rings,
                                     double tolerance, const QString& text) {
    // A character takes at most three bytes for each of its UTF-16 units.
    FloorMark mark{.kind = kind, .text = text.left(maxMarkTextBytes / 3).toStdString()};
    for (const PixelRing& ring : rings)
        if (ring.size() > 2)
            mark.chains.push_back(fitChain(ring, Closure::closed, tolerance));
    Scrap scrap{.marks = {std::move(mark)}};
    const Box box = boundsOf(scrap);
    if (!(box.size().y > 0))
        return std::nullopt;
    // Pixels count downwards.
    const double scale = 1 / box.size().y;
    const Similarity upright{{scale, 0}, true, Vec2(-box.centre().x, box.centre().y) * scale};
    return changedScrap(std::move(scrap), upright).marks.front();
}

/// Above 0 where a picture is to be printed, with a blank pixel all round.
class Darkness {
public:
    Darkness(QImage picture, bool byOpacity) : picture_(std::move(picture)), byOpacity_(byOpacity) {}

    double at(int x, int y) const {
        const QRgb pixel = picture_.valid(x, y) ? picture_.pixel(x, y) : 0;
        return qAlpha(pixel) / 255.0 * (byOpacity_ ? 1 : 1 - qGray(pixel) / 255.0) - 0.4999;
    }

    /// By marching squares.
    std::vector<PixelRing> rings() const {
        std::map<Side, Crossing> crossings;
        for (int y = -1; y < picture_.height(); ++y)
            for (int x = -1; x < picture_.width(); ++x)
                crossSquare(x, y, crossings);
        std::vector<PixelRing> found;
        while (!crossings.empty()) {
            PixelRing& ring = found.emplace_back();
            for (auto step = crossings.extract(crossings.begin()); step;
                 step = crossings.extract(step.mapped().next))
                ring.push_back(step.mapped().place);
        }
        constexpr std::size_t largestSpeck = 8;
        std::erase_if(found, [](const PixelRing& ring) { return ring.size() <= largestSpeck; });
        return found;
    }

private:
    using Side = std::pair<int, int>; ///< Between two pixels: the sum of their places.
    struct Crossing {
        Vec2 place;
        Side next;
    };

    void crossSquare(int x, int y, std::map<Side, Crossing>& crossings) const {
        const std::array<glm::ivec2, 4> corners{{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}};
        std::array<double, 4> values{};
        std::ranges::transform(corners, values.begin(),
                               [this](glm::ivec2 corner) { return at(corner.x, corner.y); });
        const auto sideAfter = [&](int corner) {
            const glm::ivec2 sum = corners[corner % 4] + corners[(corner + 1) % 4];
            return Side(sum.x, sum.y);
        };
        for (int entry = 0; entry < 4; ++entry) {
            const int inner = (entry + 1) % 4;
            if (values[entry] > 0 || values[inner] <= 0)
                continue;
            int exit = inner;
            while (values[(exit + 1) % 4] > 0)
                ++exit;
            const double share = values[entry] / (values[entry] - values[inner]);
            crossings[sideAfter(entry)] = {glm::mix(Vec2(corners[entry]), Vec2(corners[inner]), share),
                                           sideAfter(exit)};
        }
    }

    QImage picture_;
    bool byOpacity_;
};

} // namespace

std::optional<FloorMark> textMark(const QString& words, QFont font) {
    font.setPixelSize(400);
    font.setHintingPreference(QFont::PreferNoHinting);
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addText(0, 0, font, words);
    std::vector<PixelRing> rings;
    // Strokes that overlap must be merged, since a mark is filled by the even-odd rule.
    for (const QPolygonF& polygon : path.simplified().toSubpathPolygons()) {
        PixelRing& ring = rings.emplace_back();
        for (const QPointF point : polygon)
            ring.emplace_back(point.x(), point.y());
        if (ring.size() > 1 && ring.front() == ring.back())
            ring.pop_back();
    }
    return markOfRings(FloorMark::Kind::text, rings, 0.8, words);
}

std::optional<FloorMark> pictureMark(const QImage& picture, const QString& name) {
    constexpr int side = 400;
    const QImage scaled = picture.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                              .convertToFormat(QImage::Format_ARGB32);
    std::vector<PixelRing> rings = Darkness(scaled, false).rings();
    if (rings.empty() && picture.hasAlphaChannel())
        rings = Darkness(scaled, true).rings();
    return markOfRings(FloorMark::Kind::picture, rings, 0.6, name);
}

} // namespace roulis
