#include "app/books/pages/cover.h"

#include "app/books/art/ornaments.h"
#include "app/books/settings/printers.h"
#include "core/level/making/generate.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace roulis {
namespace {

constexpr int fewestPagesWithSpineText = 79;
/// Worksheets take a title of any length.
constexpr int longestCoverText = 1000;

/// 1 on a cover of 6 by 9 inches.
double coverType(Vec2 paperMm) {
    return std::min(paperMm.x / 152.4, paperMm.y / 215);
}

double coverInsetMm(Vec2 paperMm) {
    return std::max(9.5, 11 * coverType(paperMm));
}

/// The size of the spine's title, and the lengths that it and the author may take.
struct SpineText {
    double sizeMm;
    double reachMm; ///< Each way from the middle.
    double authorMm;
    double titleMm;
};

constexpr double spineAuthorShare = 0.8;

/// None if the spine is too thin for words.
std::optional<SpineText> spineTextOf(const Book& book) {
    const Vec2 paper = book.options.paperMm();
    const double roomMm = spineMm(book.options, book.pageCount()) - 2 * spineMarginMm;
    if (book.pageCount() < fewestPagesWithSpineText || roomMm < smallestTypeMm)
        return std::nullopt;
    // The letters' tails and accents must stay within the room too.
    const double sizeMm = std::min(0.78 * roomMm / book.heading.scale, 9 * coverType(paper));
    const double reach = paper.y / 2 - coverInsetMm(paper);
    const double taken = TypeStyle{book.heading, spineAuthorShare * sizeMm}.widthOf(
        printableLine(book.options.author).left(longestCoverText));
    return SpineText{sizeMm, reach, 0.7 * reach,
                     2 * reach - std::min(taken, 0.7 * reach) - coverInsetMm(paper)};
}

class Cover {
public:
    Cover(QPainter& painter, const Book& book)
        : painter_(painter), book_(book), theme_(book.options.theme()), colours_(theme_.cover),
          back_(QPointF(bleedMm, bleedMm), QSizeF(book.options.paperMm().x, book.options.paperMm().y)),
          spine_(back_.right(), bleedMm, spineMm(book.options, book.pageCount()), back_.height()),
          front_(back_.translated(back_.width() + spine_.width(), 0)),
          type_(coverType(book.options.paperMm())), insetMm_(coverInsetMm(book.options.paperMm())),
          title_(book.title().left(longestCoverText)),
          author_(printableLine(book.options.author).left(longestCoverText)) {}

    void paint() {
        const QRectF whole({0, 0}, toPoint(coverSizeMm(book_)));
        painter_.fillRect(whole.adjusted(-1, -1, 1, 1), colours_.ground);
        const double cellMm = type_ * (theme_.manner == Manner::playful ? 13
                                       : theme_.manner == Manner::bold  ? 9
                                                                        : 5.5);
        paintMazePattern(painter_, whole.adjusted(-cellMm / 2, -cellMm / 2, cellMm / 2, cellMm / 2), cellMm,
                         roundPen(colours_.pattern, 1.5 * theme_.wallShare * cellMm), 1);
        paintFront();
        paintSpine();
        paintBack();
    }

private:
    QRectF safe(const QRectF& side) const { return side.adjusted(insetMm_, insetMm_, -insetMm_, -insetMm_); }

    void paintPanel(const QRectF& box) const {
        painter_.fillPath(cardPath(theme_.manner, box, 8 * type_), colours_.panel);
        if (theme_.manner == Manner::refined) {
            painter_.strokePath(cardPath(theme_.manner, box, 0), roundPen(colours_.title, 0.7 * type_));
            const double gap = 1.4 * type_;
            painter_.strokePath(cardPath(theme_.manner, box.adjusted(gap, gap, -gap, -gap), 0),
                                roundPen(colours_.title, 0));
        } else {
            painter_.strokePath(
                cardPath(theme_.manner, box, 8 * type_),
                roundPen(theme_.manner == Manner::bold ? colours_.title : Qt::white, 1.3 * type_));
        }
    }

    void paintFront() const {
        const QRectF area = safe(front_);
        const double padding = 7 * type_;
        const double width = area.width() - 2 * padding;
        const Paragraph title(title_, {book_.heading, 25 * type_, colours_.title, Qt::AlignHCenter, 1.06},
                              {width, 0.24 * area.height()});
        const Paragraph subtitle(printableLine(book_.options.subtitle).left(longestCoverText),
                                 {book_.aside, 5.8 * type_, colours_.words}, {width, 0.085 * area.height()});
        const double gap = subtitle.heightMm() > 0 ? 4.5 * type_ : 0;
        const QRectF panel(area.topLeft(),
                           QSizeF(area.width(), title.heightMm() + gap + subtitle.heightMm() + 2 * padding));
        paintPanel(panel);
        subtitle.paint(painter_, {area.center().x(),
                                  title.paint(painter_, {area.center().x(), area.top() + padding}) + gap});

        QRectF stage = area;
        stage.setTop(panel.bottom() + 6 * type_);
        if (!author_.isEmpty()) {
            const TypeStyle name{book_.heading, 6.4 * type_, colours_.words};
            QRectF plaque(0, 0, std::min(area.width(), name.widthOf(author_) + 2.4 * padding), 12.5 * type_);
            plaque.moveCenter({area.center().x(), area.bottom() - plaque.height() / 2});
            painter_.fillPath(plaquePath(theme_.manner, plaque), colours_.panel);
            setLine(painter_, author_, plaque.center(), name, plaque.width() - 1.4 * padding);
            stage.setBottom(plaque.top() - 5 * type_);
        }
        paintHero(stage);
    }

    /// A round maze with its route begun, between the first pair of pictures.
    void paintHero(const QRectF& stage) const {
        const bool refined = theme_.manner == Manner::refined;
        const int side = theme_.manner == Manner::playful ? 8 : refined ? 21 : 14;
        MazeFigure figure = figureOf(generateLevel({.tiling = "round",
                                                    .width = side,
                                                    .height = side,
                                                    .algorithm = "growing-tree",
                                                    .seed = 3,
                                                    .ends = "opposite"})
                                         .value());
        for (Layer& layer : figure.drawing.layers)
            if (layer.name == "solution")
                layer.lines.front().resize(layer.lines.front().size() * 11 / 20);
        const double radius = std::min(0.45 * stage.width(), 0.49 * stage.height());
        const double scale = 1.84 * radius / figure.drawing.sizeMm.x;
        const QPointF middle = toPoint(figure.drawing.sizeMm / 2.0);
        QTransform toPage = QTransform::fromTranslate(stage.center().x(), stage.center().y());
        toPage.scale(scale, scale)
            .rotate(QLineF(middle, toPoint(figure.start.at)).angle() - 135)
            .translate(-middle.x(), -middle.y());

        painter_.setPen(roundPen(refined ? colours_.title : colours_.panel, (refined ? 0.9 : 2.4) * type_));
        painter_.setBrush(refined ? colours_.words : Qt::white);
        painter_.drawEllipse(stage.center(), radius, radius);
        painter_.save();
        painter_.setTransform(toPage, true);
        paintFigure(painter_, figure, scale,
                    {refined ? colours_.ground : theme_.ink, 1.2 * theme_.wallShare * scale, colours_.flash,
                     0.3 * scale});
        painter_.restore();

        const double pictureMm = (refined ? 0.5 : 0.68) * radius;
        const QRectF centres = stage.adjusted(pictureMm / 2, pictureMm / 2, -pictureMm / 2, -pictureMm / 2);
        const auto corner = [&](QPointF way, double reach) {
            const QPointF at = stage.center() + way * reach / std::hypot(way.x(), way.y());
            return QPointF(std::clamp(at.x(), centres.left(), centres.right()),
                           std::clamp(at.y(), centres.top(), centres.bottom()));
        };
        const PicturePair& pair = book_.coverPairs.front();
        pair.start.paintSticker(painter_, squareAbout(corner({-1, -1}, radius + 0.3 * pictureMm), pictureMm));
        pair.goal.paintSticker(painter_, squareAbout(corner({1, 1}, radius + 0.3 * pictureMm), pictureMm));
        paintSeal(corner({-1, 1}, 1.2 * radius), 0.46 * pictureMm);
    }

    void paintSeal(QPointF centre, double radius) const {
        if (book_.mazes.size() < 2)
            return;
        painter_.setPen(roundPen(theme_.manner == Manner::refined ? colours_.title : Qt::white, radius / 16));
        painter_.setBrush(colours_.flash);
        painter_.drawPath(starPath(centre, radius, theme_.manner == Manner::refined ? 28 : 14,
                                   theme_.manner == Manner::refined ? 0.93 : 0.85));
        setLine(painter_, QString::number(book_.mazes.size()), centre - QPointF(0, 0.17 * radius),
                {book_.heading, 0.74 * radius, Qt::white}, 1.3 * radius);
        setLine(painter_, BookText::tr("mazes"), centre + QPointF(0, 0.34 * radius),
                {book_.heading, 0.32 * radius, Qt::white}, 1.25 * radius);
    }

    void paintSpine() const {
        const std::optional<SpineText> text = spineTextOf(book_);
        if (!text)
            return;
        painter_.fillRect(spine_.adjusted(0, -bleedMm - 1, 0, bleedMm + 1), colours_.ground);
        painter_.save();
        painter_.translate(spine_.center());
        painter_.rotate(90);
        const bool isLight = colours_.ground.lightness() > 128;
        const double middle = -0.06 * text->sizeMm;
        setLine(painter_, author_, {text->reachMm, middle},
                {book_.heading, spineAuthorShare * text->sizeMm, colours_.words, Qt::AlignRight},
                text->authorMm);
        setLine(painter_, title_, {-text->reachMm, middle},
                {book_.heading, text->sizeMm, isLight ? colours_.words : colours_.title, Qt::AlignLeft},
                text->titleMm);
        painter_.restore();
    }

    QString blurb() const {
        if (const QString own = printableParagraph(book_.options.blurb); !own.isEmpty())
            return own.left(longestCoverText);
        return BookText::tr("Sharpen your pencil! The mazes in this book start gently and grow harder as you "
                            "go, and every solution is at the back.");
    }

    void paintBack() const {
        const QRectF barcode(back_.bottomRight() - toPoint(barcodeMm + barcodeInsetMm),
                             QSizeF(barcodeMm.x, barcodeMm.y));
        painter_.fillRect(barcode, Qt::white);

        QRectF area = safe(back_);
        area.setBottom(barcode.top() - 7 * type_);
        const double padding = 8 * type_;
        const double width = area.width() - 2 * padding;
        const Paragraph title(title_, {book_.heading, 9.5 * type_, colours_.title, Qt::AlignHCenter, 1.12},
                              {width, 0.13 * area.height()});
        const Paragraph text(blurb(), {book_.body, 4.8 * type_, colours_.words, Qt::AlignHCenter, 1.42},
                             {width, 0.38 * area.height()});
        const QRectF panel(area.topLeft(),
                           QSizeF(area.width(), title.heightMm() + text.heightMm() + 2.5 * padding));
        paintPanel(panel);
        text.paint(painter_,
                   {area.center().x(),
                    title.paint(painter_, {area.center().x(), area.top() + padding}) + padding / 2});
        area.setTop(panel.bottom() + 8 * type_);
        paintSamples(area);

        const QRectF strip(QPointF(area.left(), barcode.top()),
                           QPointF(barcode.left() - 5 * type_, safe(back_).bottom()));
        const int fit = std::min(3, static_cast<int>(strip.width() / (0.9 * strip.height())));
        for (int at = 0; at < fit && strip.height() > 0; ++at) {
            const QPointF centre(strip.left() + strip.width() * (at + 0.5) / fit, strip.center().y());
            book_.coverPairs[(at + 1) % book_.coverPairs.size()].start.paintSticker(
                painter_, squareAbout(centre, 0.82 * std::min(strip.height(), strip.width() / fit)));
        }
    }

    /// Mazes from all through the book, on cards.
    void paintSamples(const QRectF& area) const {
        const int rows = area.height() > 0.62 * area.width() ? 2 : 1;
        const std::size_t cards = std::min<std::size_t>(rows * 3, book_.mazes.size());
        const std::size_t columns = std::min<std::size_t>(3, cards);
        const QSizeF pitch(area.width() / 3, std::min(area.height() / rows, 0.42 * area.width()));
        for (std::size_t card = 0; card < cards && pitch.height() > 20; ++card) {
            const NumberedMaze& maze = book_.mazes[(2 * card + 1) * book_.mazes.size() * 9 / (20 * cards)];
            const std::size_t row = card / 3;
            const QRectF box(-0.46 * pitch.width(), -0.46 * pitch.height(), 0.92 * pitch.width(),
                             0.92 * pitch.height());
            painter_.save();
            painter_.translate(
                area.center() +
                QPointF((static_cast<double>(card % 3) - (static_cast<double>(columns) - 1) / 2) *
                            pitch.width(),
                        (static_cast<double>(row) - (rows - 1) / 2.0) * pitch.height()));
            painter_.rotate(theme_.manner == Manner::refined ? 0 : card % 2 == 0 ? -2.5 : 2.5);
            painter_.fillPath(cardPath(theme_.manner, box, 3 * type_),
                              theme_.manner == Manner::refined ? colours_.words : Qt::white);
            const MazeFigure& figure = maze.puzzle->figure();
            const PlacedFigure placed = placeFigure(figure, {}, box.adjusted(1.5, 1.5, -1.5, -1.5), 0);
            painter_.setTransform(placed.toPage, true);
            paintFigure(painter_, figure, placed.scale,
                        {theme_.accents[card % theme_.accents.size()],
                         std::max(thinnestLineMm, 1.2 * theme_.wallShare * placed.scale)});
            painter_.restore();
        }
    }

    QPainter& painter_;
    const Book& book_;
    const BookTheme& theme_;
    const CoverColours& colours_;
    QRectF back_;
    QRectF spine_;
    QRectF front_;
    double type_;
    double insetMm_;
    QString title_;
    QString author_;
};

} // namespace

Vec2 coverSizeMm(const Book& book) {
    const Vec2 paper = book.options.paperMm();
    return Vec2(2 * paper.x + spineMm(book.options, book.pageCount()), paper.y) + 2 * bleedMm;
}

Phrases coverWarnings(const Book& book) {
    Phrases warnings = book.warnings;
    const std::optional<SpineText> spine = spineTextOf(book);
    const TypeStyle smallest{book.heading, 0};
    if (spine && smallest.widthOf(book.title().left(longestCoverText)) > spine->titleMm)
        warnings.push_back(
            say("book.spine-title"_id, "the title is too long for the spine, and is cut short there"));
    if (spine &&
        smallest.widthOf(printableLine(book.options.author).left(longestCoverText)) > spine->authorMm)
        warnings.push_back(say("book.spine-author"_id,
                               "the author's name is too long for the spine, and is cut short there"));
    return warnings;
}

void paintCover(QPainter& painter, const Book& book) {
    painter.setRenderHint(QPainter::Antialiasing);
    Cover(painter, book).paint();
}

} // namespace roulis
