// Pictures and photographs, each read and compared with the maze that it was drawn from.
#include "core/level/reach/drawn_figures.h"
#include "core/level/reach/way.h"
#include "core/maze/statistics.h"
#include "tests/reading/drawn_pictures.h"
#include "tests/reading/readings.h"

#include <string_view>

namespace roulis::scenes {
namespace {

using testing::HasSubstr;

TEST(Pictures, LinesInAnyStyleGiveTheMazeThatWasDrawn) {
    const Level level = mazeToDraw("square");

    for (const DrawingPen& pen :
         std::vector<DrawingPen>{{.pitch = 9.3, .width = 1.2, .margin = 1, .marks = false},
                                 {.pitch = 30, .width = 14, .marks = false},
                                 {.ink = Qt::white, .paper = 0x182030, .solution = Qt::yellow},
                                 {.ink = 0x2030C0, .paper = 0xFFF0C0},
                                 {.solution = Qt::blue, .grid = 0xC0C0C0},
                                 {.width = 5, .marks = false, .grid = Qt::black},
                                 {.marks = false, .solution = Qt::black},
                                 {.margin = 110, .bend = [](Vec2 point) {
                                      return Vec2(point.x + 0.3 * point.y, point.y - 0.3 * point.x);
                                  }}})
        EXPECT_TRUE(isSameMaze(readingOf(fileOf(drawnPicture(level, pen), "JPEG")), level, !pen.marks))
            << "pitch " << pen.pitch << ", width " << pen.width << ", ink " << pen.ink.rgb();
}

TEST(Pictures, SharpLightLinesOnDarkAreWallsAndNotCorridors) {
    const Level level = mazeToDraw("square");
    const DrawingPen pen{.width = 2, .ink = Qt::white, .paper = Qt::black, .marks = false};
    EXPECT_TRUE(isSameMaze(readingOf(fileOf(drawnPicture(level, pen))), level, true));
}

TEST(Pictures, APhotographInPerspectiveGivesAnyLatticeAndItsPlaceInThePicture) {
    for (const char* tiling : {"square", "hex", "triangle"}) {
        const Level level = mazeToDraw(tiling, 11, 9);
        const DrawingPen pen{.pitch = 36, .width = 4, .margin = 60};
        QTransform view;
        const auto read =
            readingOf(fileOf(photographOf(drawnPicture(level, pen), {900, 700}, &view), "JPEG"));
        ASSERT_TRUE(isSameMaze(read, level)) << tiling;
        EXPECT_EQ(read->reading.endsFrom, EndsFrom::marks);
        const QPointF start = view.map(drawnAt(level, pen, startPoint(level)));
        EXPECT_LT(distance(sourcePoint(read->reading.toSource.value(), startPoint(read->level)),
                           Vec2(start.x(), start.y())),
                  2);
    }
}

TEST(Pictures, ACurledPageIsReadTheWayUpThatItsExifSays) {
    const Level level = mazeToDraw("square", 16, 12);
    const auto curl = [](Vec2 point) {
        return point + Vec2(0.002 * point.x * point.x, 0.9 * std::exp(-point.x / 5));
    };
    const QImage photo =
        photographOf(drawnPicture(level, {.pitch = 30, .width = 3, .margin = 60, .bend = curl}), {900, 700});
    std::string jpeg = fileOf(photo.transformed(QTransform().rotate(-90)), "JPEG");
    using namespace std::string_view_literals;
    jpeg.insert(2, "\xFF\xE1\0\x22"
                   "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"sv);
    EXPECT_TRUE(isSameMaze(readingOf(jpeg), level));
}

TEST(Pictures, AFrameAndBlackArrowsAreNoWallsAndTheArrowsAreTheEnds) {
    const Level level = mazeToDraw("square");
    const DrawingPen pen{.margin = 72, .marks = false};
    QImage image = drawnPicture(level, pen);
    QPainter painter(&image);
    painter.setPen(QPen(Qt::black, pen.width));
    painter.drawRect(image.rect().adjusted(72, 72, -72, -72)); // The gaps are inked over.
    painter.drawRect(image.rect().adjusted(2, 2, -3, -3));
    for (const Vec2 end : {startPoint(level), goalPoints(level).front()}) {
        const QPointF tip = drawnAt(level, pen, end + Vec2(end.x < 1 ? -1 : 2, 0));
        painter.drawPolyline(
            QPolygonF({tip - QPointF(24, 0), tip, tip - QPointF(8, 8), tip, tip - QPointF(8, -8)}));
    }
    painter.end();
    EXPECT_TRUE(isSameMaze(readingOf(fileOf(image)), level, true));
}

TEST(Pictures, BlocksGiveThinWallsIfTheyAlternateAndOtherwiseTiles) {
    const Level level = mazeToDraw("square");
    const QImage tiles =
        QImage::fromData(QByteArray::fromStdString(bitmapFormat.write(level, {}).value().bytes))
            .convertToFormat(QImage::Format_RGB32);
    const auto enlarged = [](const QImage& image) { return fileOf(image.scaledToWidth(301), "JPEG"); };
    QImage open = tiles;
    for (int y = 1; y < open.height() - 1; ++y)
        for (int x = 1; x < open.width() - 1; ++x)
            open.setPixel(x, y, (x * x + 3 * y + x * y) % 5 == 0 ? 0xFF000000 : 0xFFFFFFFF);
    const auto thin = readingOf(enlarged(tiles));
    const auto blocks = readingOf(enlarged(open));
    const auto pixels = readingOf(fileOf(open));
    ASSERT_TRUE(thin && blocks && pixels);
    EXPECT_EQ(thin->level.maze, level.maze);
    EXPECT_EQ(blocks->reading.readAs, asTiles);
    EXPECT_EQ(blocks->level.maze, pixels->level.maze);
}

TEST(Pictures, ARobotsMapHasACellForEachPixelThatIsNotOccupied) {
    QImage map(90, 70, QImage::Format_Grayscale8);
    map.fill(QColor(205, 205, 205));
    QPainter painter(&map);
    painter.fillRect(10, 10, 62, 42, Qt::black);
    painter.fillRect(11, 11, 60, 40, QColor(254, 254, 254));
    painter.fillRect(40, 11, 1, 20, Qt::black);
    painter.end();
    for (const char* format : {"PGM", "PNG"}) {
        const auto read = readingOf(fileOf(map, format));
        ASSERT_TRUE(read);
        EXPECT_EQ(read->reading.readAs, asTiles);
        EXPECT_EQ(read->level.graph().cellCount(), 90 * 70 - (62 * 42 - 60 * 40) - 20);
    }
}

TEST(Pictures, AFreehandDrawingIsTracedSoThatTheMarbleFits) {
    const Level level =
        generateLevel({.width = 9, .height = 7, .seed = 5, .braid = 0.3, .ends = "opposite"}).value();
    const auto wobble = [](Vec2 point) {
        return point + 0.33 * Vec2(std::sin(1.3 * point.y + point.x), std::sin(1.2 * point.x));
    };
    const std::string file =
        fileOf(drawnPicture(level, {.pitch = 50, .width = 4, .margin = 50, .marks = false, .bend = wobble}));
    const auto read = readingOf(file);
    ASSERT_TRUE(read);
    EXPECT_THAT(warningsOf(*read), HasSubstr("traced as free walls"));
    EXPECT_EQ(read->reading.endsFrom, EndsFrom::gaps);
    const Way way = findWay(read->level);
    EXPECT_FALSE(way.line.empty());
    // A loop round a corner that no wall comes to leaves no island in the drawing.
    IdSet<VertexId> posts(level.graph().vertexCount());
    for (const EdgeId edge : level.graph().edges())
        for (const VertexId end : {level.graph().edge(edge).from, level.graph().edge(edge).to})
            if (!level.maze.isOpen(edge))
                posts.insert(end);
    const std::size_t islands =
        measureMaze(level.maze, level.start, level.goals).loops + posts.count() - level.graph().vertexCount();
    EXPECT_GT(islands, 0);
    EXPECT_EQ(measureDrawnLevel(read->level, way).loops, islands);
    EXPECT_EQ(warningsOf(readingOf(file, {.readAs = "traced"}).value()), "");
}

TEST(Pictures, AFaintWallIsMarkedAsDoubtfulAndAThresholdSettlesIt) {
    const Level level = mazeToDraw("square");
    const Segment door = level.graph().segment(level.maze.doors().members()[20]);
    QImage image = drawnPicture(level);
    QPainter painter(&image);
    painter.setPen(QPen(QColor(150, 150, 150), 3));
    painter.drawLine(drawnAt(level, {}, door.from), drawnAt(level, {}, door.to));
    painter.end();
    const auto read = readingOf(fileOf(image));
    ASSERT_TRUE(read);
    EXPECT_FALSE(read->reading.sure);
    EXPECT_THAT(warningsOf(*read), HasSubstr("--threshold"));
    ASSERT_EQ(read->reading.doubtfulWalls.size(), 1);
    EXPECT_EQ(read->reading.doubtfulWalls[0].middle(), door.middle());
    EXPECT_TRUE(isSameMaze(readingOf(fileOf(image), {.threshold = 0.45}), level));
}

TEST(Pictures, ACropChoosesBetweenMazesAndCornersWithCountsLayTheGrid) {
    const Level large = mazeToDraw("square", 11, 7);
    const Level small = mazeToDraw("square");
    QImage page(720, 240, QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    painter.drawImage(0, 0, drawnPicture(large));
    painter.drawImage(400, 0, drawnPicture(small));
    painter.end();
    const std::string file = fileOf(page);
    EXPECT_THAT(warningsOf(readingOf(file).value()), HasSubstr("--crop"));
    EXPECT_TRUE(isSameMaze(readingOf(file, {.crop = Box{{380, 0}, {720, 240}}}), small));
    const std::array<Vec2, 4> corners{{{430, 30}, {646, 30}, {646, 198}, {430, 198}}};
    EXPECT_TRUE(isSameMaze(readingOf(file, {.corners = corners, .columns = 9, .rows = 7}), small));
    EXPECT_THAT(refusalOf(file, {.crop = Box{{800, 0}, {900, 9}}}), HasSubstr("the crop leaves nothing"));
    EXPECT_THAT(refusalOf(file, {.corners = {{corners[0], corners[2], corners[1], corners[3]}}}),
                HasSubstr("clockwise"));
}

TEST(Pictures, WhatIsNoMazeIsRefusedAsSuch) {
    const std::vector<std::function<int(int, int)>> shades{
        [](int, int) { return 255; }, [](int x, int y) { return (x / 25 + y / 25) % 2 * 255; },
        [](int x, int y) { return x % 20 < 2 || y % 20 < 2 ? 0 : 255; },
        [](int x, int y) { return qRound(128 + 60 * std::sin(x / 17.0 + std::sin(y / 23.0)) + y / 3.0); }};
    for (const auto& shade : shades) {
        QImage image(202, 102, QImage::Format_Grayscale8);
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                image.scanLine(y)[x] = static_cast<uchar>(shade(x, y));
        EXPECT_THAT(refusalOf(fileOf(image, "PNG")), HasSubstr("shows no maze"));
    }
    EXPECT_THAT(refusalOf("P5\n20000 20000\n255\n"), HasSubstr("20000x20000 is too large"));
}

/// 14 by 10 tiles of 30 pixels, with no block in the outer ring, and with the ends in two corners.
QImage fieldOfBlocks(const QColor& lines, int& freeTiles) {
    QImage image(480, 360, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setPen(lines);
    freeTiles = 0;
    for (int tile = 0; tile < 140; ++tile) {
        const QPoint at(tile % 14, tile / 14);
        const bool isBlock =
            QRect(1, 1, 12, 8).contains(at) && at.y() % 3 != 0 && (at.x() + at.y() / 3) % 4 != 0;
        freeTiles += isBlock ? 0 : 1;
        painter.setBrush(tile == 0 ? Qt::green : tile == 139 ? Qt::red : isBlock ? Qt::black : Qt::white);
        painter.drawRect(QRect(30 * at + QPoint(30, 30), QSize(30, 30)));
    }
    return image;
}

TEST(Pictures, BlocksOnARuledGridKeepItsEmptyRowsAndColumns) {
    for (const auto& [lines, readAs] : {std::pair(0x000000, ""), {0x999999, ""}, {0x999999, "tiles"}}) {
        int freeTiles = 0;
        const LoadedLevel read =
            readingOf(fileOf(fieldOfBlocks(lines, freeTiles)), {.readAs = readAs}).value();
        EXPECT_EQ(warningsOf(read), "");
        EXPECT_EQ(read.level.graph().cellCount(), freeTiles);
        EXPECT_EQ(startPoint(read.level), Vec2(0.5, 9.5));
        EXPECT_EQ(goalPoints(read.level), std::vector{Vec2(13.5, 0.5)});
    }
}

TEST(Pictures, MarksBeyondAnOpenFieldOfBlocksAreADoubtThatCornersSettle) {
    QImage image(300, 300, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    for (const QRect& block :
         {QRect(2, 2, 10, 1), QRect(2, 2, 1, 10), QRect(5, 2, 1, 7), QRect(8, 2, 1, 6), QRect(2, 11, 7, 1)})
        painter.fillRect(QRect(block.topLeft() * 22, block.size() * 22), Qt::black);
    painter.fillRect(0, 0, 20, 20, Qt::green);
    painter.end();
    const LoadedLevel cut = readingOf(fileOf(image), {.grid = GridKind::block}).value();
    EXPECT_THAT(warningsOf(cut), HasSubstr("beyond the outermost blocks"));
    EXPECT_FALSE(cut.reading.sure);
    const std::array<Vec2, 4> corners{{{0, 0}, {286, 0}, {286, 286}, {0, 286}}};
    const LoadedLevel whole = readingOf(fileOf(image), {.corners = corners, .grid = GridKind::block}).value();
    EXPECT_TRUE(whole.reading.sure);
    EXPECT_EQ(whole.level.graph().cellCount(), 13 * 13 - 36);
}

TEST(Pictures, AWallOfAnotherColourIsAWallInDoubtAndNoMark) {
    const Level level = mazeToDraw("square");
    Level opened = level;
    std::vector<Segment> red;
    for (const EdgeId edge : level.graph().edges()) {
        if (!level.maze.isOpen(edge) && !level.graph().edge(edge).onOutline() && index(edge) % 11 == 0) {
            opened.maze.setOpen(edge, true);
            red.push_back(level.graph().segment(edge));
        }
    }
    ASSERT_FALSE(red.empty());
    QImage image = drawnPicture(opened);
    QPainter painter(&image);
    painter.setPen(QPen(QColor(0xD02020), 3));
    for (const Segment& wall : red)
        painter.drawLine(drawnAt(level, {}, wall.from), drawnAt(level, {}, wall.to));
    painter.end();
    LoadedLevel read = readingOf(fileOf(image)).value();
    EXPECT_THAT(warningsOf(read), HasSubstr("another colour"));
    EXPECT_FALSE(read.reading.sure);
    EXPECT_EQ(read.reading.doubtfulWalls.size(), red.size());
    read.warnings.clear();
    EXPECT_TRUE(isSameMaze(read, level));
}

TEST(Pictures, AKindThatCannotBeDecodedIsNamed) {
    using namespace std::string_literals;
    EXPECT_THAT(refusalOf("RIFF\1\0\0\0WEBPVP8 "s), HasSubstr("WebP"));
    EXPECT_THAT(refusalOf("II*\0\1\0\0\0"s), HasSubstr("TIFF"));
}

} // namespace
} // namespace roulis::scenes
