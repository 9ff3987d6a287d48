// Pictures that invite a wrong reading. Each must be read right, or with a warning, or be refused for its
// cause.
#include "app/print/fonts.h"
#include "core/formats/reading/found_ends.h"
#include "tests/reading/drawn_pictures.h"
#include "tests/reading/readings.h"

#include <gmock/gmock.h>

#include <QRadialGradient>

namespace roulis::scenes {
namespace {

using testing::HasSubstr;

const DrawingPen roomyPen{.pitch = 32, .width = 3, .margin = 100, .marks = false};

/// Its start is the lower end, which is not the one that two gaps alone would give.
Level climbingMaze() {
    Level level = mazeToDraw("square");
    const CellLocator locator(level.maze.sharedGraph());
    level.start = locator.cellAt({2.5, 0.5});
    level.goals = {locator.cellAt({6.5, 6.5})};
    return level;
}

/// `away` is how far outside the middles of the two ends the labels stand.
Result<LoadedLevel> readLabelled(const QString& start, const QString& goal, const QString& family,
                                 double away = 1.1) {
    requireFonts();
    const Level level = climbingMaze();
    QImage image = drawnPicture(level, roomyPen);
    QPainter painter(&image);
    QFont font(family);
    font.setPixelSize(20);
    painter.setFont(font);
    if (away == 0) {
        painter.setPen(QPen(Qt::black, roomyPen.width));
        painter.drawRect(image.rect().adjusted(100, 100, -100, -100)); // The gaps are inked over.
    }
    for (const auto& [text, place] :
         {std::pair(start, startPoint(level) - Vec2(0, away)), {goal, goalPoints(level)[0] + Vec2(0, away)}})
        painter.drawText(QRectF(drawnAt(level, roomyPen, place), QSizeF()),
                         Qt::AlignCenter | Qt::TextDontClip, text);
    painter.end();
    return readingOf(fileOf(image));
}

TEST(Labels, WordsLettersAndArrowsSayWhichGapIsTheStart) {
    for (const char* family : {"DejaVu Sans", "Noto Sans"})
        for (const auto& [start, goal] : {std::pair("START", "FINISH"),
                                          {"Start", "End"},
                                          {"in", "out"},
                                          {"S", "E"},
                                          {"A", "B"},
                                          {"Entrée", "Sortie"},
                                          {"", "GOAL"}})
            EXPECT_TRUE(isSameMaze(readLabelled(start, goal, family), climbingMaze()))
                << family << ' ' << goal;
    EXPECT_TRUE(isSameMaze(readLabelled("↑", "↑", "DejaVu Sans"), climbingMaze()));
}

TEST(Labels, LettersInTheMazeAreItsEnds) {
    for (const char* goal : {"E", "F", "G"})
        EXPECT_TRUE(isSameMaze(readLabelled("S", goal, "DejaVu Sans", 0), climbingMaze())) << goal;
}

TEST(Labels, OtherWritingBesideTheEndsIsADoubtButASentenceIsNot) {
    for (const auto& [start, goal] : {std::pair("Mouse", "Cheese"), {"X", "Y"}, {"S", ""}}) {
        LoadedLevel read = readLabelled(start, goal, "DejaVu Sans").value();
        EXPECT_THAT(warningsOf(read), HasSubstr("the wrong way round; --start")) << start;
        EXPECT_FALSE(read.reading.sure);
        ASSERT_TRUE(applyEndOptions(read, {.start = Vec2(2.5, 0.5), .goals = {{6.5, 6.5}}}));
        EXPECT_TRUE(isSameMaze(read, climbingMaze()) && read.reading.sure);
    }
    EXPECT_TRUE(isSameMaze(readLabelled("A maze to start with", "", "DejaVu Sans"), climbingMaze(), true));
}

TEST(Misreadings, AWallThatGlareHasWipedOutIsMarkedAsDoubtful) {
    const Level level = mazeToDraw("square", 11, 9);
    Segment wall{};
    for (const EdgeId edge : level.graph().edges())
        if (!level.maze.isOpen(edge) && distance(level.graph().segment(edge).middle(), Vec2(5, 4)) < 1.2)
            wall = level.graph().segment(edge);
    QTransform view;
    QImage photo = photographOf(drawnPicture(level, roomyPen), {900, 700}, &view);
    QRadialGradient glare(view.map(drawnAt(level, roomyPen, wall.middle())), 45);
    glare.setStops({{0.45, Qt::white}, {1, QColor(255, 255, 255, 0)}});
    QPainter(&photo).fillRect(photo.rect(), glare);
    const LoadedLevel read = readingOf(fileOf(photo)).value();
    EXPECT_FALSE(read.reading.sure);
    EXPECT_EQ(std::ranges::count(read.reading.doubtfulWalls, wall.middle(), &Segment::middle), 1);
}

TEST(Misreadings, CorridorsDrawnAsThickLinesStartAtTheirStubs) {
    const Level level = climbingMaze();
    const DrawingPen pen{.pitch = 30, .margin = 40};
    for (const int width : {15, 22}) {
        QImage image(350, 290, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setPen(QPen(Qt::black, width));
        const auto join = [&](Vec2 from, Vec2 to) {
            painter.drawLine(drawnAt(level, pen, from), drawnAt(level, pen, to));
        };
        const CellGraph& graph = level.graph();
        for (const EdgeId door : level.maze.doors().members())
            join(graph.anchor(graph.edge(door).left), graph.anchor(graph.edge(door).right));
        join({2.5, 0.5}, {2.5, 0});
        join({6.5, 6.5}, {6.5, 7});
        painter.end();
        EXPECT_TRUE(isSameMaze(readingOf(fileOf(image)), level, true)) << width;
    }
}

TEST(Misreadings, ClipArtIsNoEndAndAThumbOverTheBorderIsADoubt) {
    const Level level = climbingMaze();
    const auto readWith = [&](const QRect& oval) {
        QImage image = drawnPicture(level, roomyPen);
        QPainter painter(&image);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(225, 160, 130));
        painter.drawEllipse(oval);
        painter.end();
        return readingOf(fileOf(image));
    };
    EXPECT_TRUE(isSameMaze(readWith({30, 190, 45, 45}), level, true));
    EXPECT_TRUE(isSameMaze(readWith({-40, 170, 125, 90}), level, true));
    EXPECT_FALSE(readWith({-40, 170, 168, 80}).value().reading.sure);
}

TEST(Misreadings, DarkBlocksThatCutAFieldIntoPartsAreNotTakenForTheFloorInSilence) {
    QImage image(16 * 24 + 40, 12 * 24 + 40, QImage::Format_RGB32);
    image.fill(Qt::white);
    int freeTiles = 0;
    for (int tile = 0; tile < 16 * 12; ++tile) {
        const QPoint at(tile % 16, tile / 16);
        if (at.x() % 5 == 3 || at.y() == 6 || (at.y() % 4 == 1 && at.x() % 5 > 1))
            QPainter(&image).fillRect(QRect(24 * at + QPoint(20, 20), QSize(24, 24)), Qt::black);
        else
            ++freeTiles;
    }
    EXPECT_THAT(warningsOf(readingOf(fileOf(image)).value()), HasSubstr("--read-as tiles with --grid block"));
    const LoadedLevel read = readingOf(fileOf(image), {.readAs = "tiles", .grid = GridKind::block}).value();
    EXPECT_EQ(read.level.graph().cellCount(), freeTiles);
    EXPECT_TRUE(read.reading.sure);
}

TEST(Misreadings, TilesThatAreOnlyThePixelsOfADrawingAreADoubt) {
    const LoadedLevel read =
        readingOf(fileOf(drawnPicture(mazeToDraw("hex", 4, 4))), {.readAs = "tiles"}).value();
    EXPECT_THAT(warningsOf(read), HasSubstr("does not look like a map"));
    EXPECT_FALSE(read.reading.sure);
}

TEST(Refusals, ALineChartInItsBoxIsNoMaze) {
    QImage image(640, 480, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setPen(QPen(Qt::black, 2));
    painter.drawRect(60, 40, 540, 390);
    QPolygonF curve;
    for (int x = 0; x <= 500; ++x)
        curve << QPointF(80 + x, 235 - 170 * std::sin(x / 25.0));
    painter.drawPolyline(curve);
    painter.end();
    EXPECT_THAT(refusalOf(fileOf(image)), HasSubstr("shows no maze"));
}

TEST(Refusals, AMazeOrAFileThatIsCutOffIsCalledSo) {
    const QImage image = drawnPicture(mazeToDraw("square", 16, 14), roomyPen);
    const auto complaintOf = [](const std::string& file) {
        const Result<LoadedLevel> read = readingOf(file);
        return read ? warningsOf(*read) : read.error().message;
    };
    for (const QRect& part : {QRect(160, 155, 380, 340), QRect(0, 0, 460, 640)})
        EXPECT_THAT(complaintOf(fileOf(image.copy(part))), HasSubstr("cut off by the edge of the picture"));
    const std::string jpeg = fileOf(image, "JPEG");
    EXPECT_THAT(complaintOf(jpeg.substr(0, jpeg.size() / 2)), HasSubstr("the file is cut off"));
}

TEST(Refusals, AGridThatDoesNotFitIsBlamed) {
    const std::string file = fileOf(drawnPicture(mazeToDraw("square")));
    EXPECT_THAT(refusalOf(file, {.grid = GridKind::round}), HasSubstr("on the grid that was given"));
    const LoadedLevel read = readingOf(file, {.columns = 7, .rows = 10}).value();
    EXPECT_EQ(read.reading.readAs, asLattice);
    EXPECT_THAT(warningsOf(read), HasSubstr("do not fit the picture"));
}

} // namespace
} // namespace roulis::scenes
