// Exports and books, read back by programs that share no code with Roulis.
#include "core/base/text.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace roulis {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

const std::string title = "Été <b> & \"迷路\"";

class Export : public testing::Test {
protected:
    /// A corridor that runs east, north and back west, in 3x2 cells.
    void SetUp() override { scratch.write("u.txt", "#######\n#E    #\n##### #\n#S    #\n#######\n"); }

    std::string output(const std::string& command) const {
        const scenes::Outcome outcome = scratch.run(command);
        EXPECT_EQ(outcome.status, 0) << command << '\n' << outcome.err;
        return outcome.out;
    }

    std::string readBack(const std::string& options, const std::string& file) const {
        return output(fmt::format(
            "roulis-cli convert u.txt --set 'title={}' {} -o {} && /usr/bin/python3 -X utf8 '{}' {}", title,
            options, file, std::filesystem::absolute("tests/cli/read_back.py").string(), file));
    }

    /// Of a page at 254 dots an inch, which is 10 a millimetre.
    std::string colourAt(const std::string& pdf, Vec2 fromTopLeftMm) const {
        const std::string image = output(fmt::format("pdftoppm -r 254 -W 1 -H 1 -x {} -y {} {}",
                                                     fromTopLeftMm.x * 10, fromTopLeftMm.y * 10, pdf));
        const auto channel = [&](int at) { return static_cast<unsigned char>(image[image.size() - 3 + at]); };
        return fmt::format("{:02x}{:02x}{:02x}", channel(0), channel(1), channel(2));
    }

    std::string pageText(int page) const {
        return output(fmt::format("pdftotext -layout -f {0} -l {0} book.pdf -", page));
    }

    scenes::Scratch scratch;
};

TEST_F(Export, SvgAndPdfShowTheSamePictureAtTrueSize) {
    const std::string convert =
        "roulis-cli convert u.txt --cell-mm 20 --margin-mm 9 --solution --wall-colour 102030 ";
    output(convert + "-o direct.pdf && " + convert + "-o u.svg && rsvg-convert -f pdf -o viasvg.pdf u.svg");
    EXPECT_THAT(scratch.read("u.svg"), HasSubstr(R"(width="80mm" height="60mm" viewBox="0 0 80 60")"));
    for (const char* pdf : {"direct.pdf", "viasvg.pdf"}) {
        EXPECT_EQ(colourAt(pdf, {20, 40}), "1971c2") << "the start, at the bottom left";
        EXPECT_EQ(colourAt(pdf, {20, 20}), "2f9e44") << "the goal, at the top left";
        EXPECT_EQ(colourAt(pdf, {40, 30}), "102030") << "the middle wall";
        EXPECT_EQ(colourAt(pdf, {60, 30}), "d9480f") << "the route, round the wall's east end";
        EXPECT_EQ(colourAt(pdf, {10, 40}), "ffffff") << "the gap beside the start";
        EXPECT_EQ(colourAt(pdf, {70.5, 40}), "102030") << "the east border";
    }
    output(convert + "--dpi 254 -o u.png");
    EXPECT_EQ(scratch.read("u.png").substr(16, 8), std::string("\0\0\x03\x20\0\0\x02\x58", 8))
        << "800 by 600";
    EXPECT_THAT(scratch.read("u.png"), HasSubstr(std::string("pHYs\0\0\x27\x10", 8))) << "10000 dots a metre";
}

TEST_F(Export, AnAwkwardTitleStaysTextEverywhere) {
    for (const char* file : {"u.svg", "u.dxf", "u.3mf", "u.glb"})
        EXPECT_THAT(readBack("", file), HasSubstr("title " + title + "\n")) << file;
    EXPECT_THAT(output("roulis-cli convert u.txt --set 'title=" + title + "' -o u.pdf && pdftotext u.pdf -"),
                HasSubstr(title));
    output(
        R"cmd(roulis-cli convert u.txt --set "title=$(printf 'a\001\377b')" -o odd.svg && rsvg-convert odd.svg)cmd");
}

TEST_F(Export, LaserFilesStateMillimetresAndHaveClosedOutlinesOnNamedLayers) {
    const std::string options = "--cell-mm 26 --wall-mm 2 --frame-mm 10 --kerf-mm 0.2";
    EXPECT_THAT(readBack(options, "u.dxf"), AllOf(HasSubstr("faults 0\ndimension style True\nunits mm\n"),
                                                  HasSubstr("open 0\nlayer base 100.2\nlayer engraving"),
                                                  HasSubstr("layer lid 100.2\nlayer walls 100.2\n")));
    EXPECT_THAT(
        readBack(options + " --format laser-svg --sheet-mm 300x200 --only-sheet 1", "u.svg"),
        AllOf(HasSubstr("size 300mm 200mm 0 0 300 200"), HasSubstr("layers engraving base walls lid")));
}

TEST_F(Export, AdmeshFindsNothingToMendOnAnyTiling) {
    const std::string tilings = output("roulis-cli list tilings");
    for (const std::string_view line : splitLines(tilings)) {
        const std::string report = output(fmt::format(
            "roulis-cli generate --tiling {} --braid 0.4 -o m.stl && admesh m.stl", split(line, ' ')[0]));
        EXPECT_THAT(report, ContainsRegex("Number of parts +: +1 ")) << line;
        for (const std::string count :
             {"Total disconnected facets", "Degenerate facets", "Edges fixed", "Facets removed",
              "Facets added", "Facets reversed", "Backwards edges", "Normals fixed"})
            EXPECT_THAT(report, ContainsRegex(count + " +: +0[ \n]")) << line;
    }
}

TEST_F(Export, ThreeMfKeepsTheBoardAndTheLidAsClosedObjects) {
    EXPECT_THAT(readBack("--lid", "u.3mf"),
                AllOf(HasSubstr("unit millimeter"), HasSubstr("board closed\nlid closed\n")));
}

TEST_F(Export, BoardsThatAreNotFlatAreClosedPiecesOrAreRefused) {
    for (const auto& [form, parts] : {std::pair("--weave 1", 1),
                                      {"--floors 3", 4},
                                      {"--surface cube --size 3x3", 12},
                                      {"--surface cylinder", 2}}) {
        const std::string report =
            output(fmt::format("roulis-cli generate --seed 1 {} -o m.stl && admesh m.stl", form));
        EXPECT_THAT(report, ContainsRegex(fmt::format("Number of parts +: +{} ", parts))) << form;
        for (const std::string count : {"Total disconnected facets", "Degenerate facets", "Backwards edges"})
            EXPECT_THAT(report, ContainsRegex(count + " +: +0[ \n]")) << form;
        EXPECT_THAT(scratch.run(fmt::format("roulis-cli generate {} -o m.dxf", form)).err,
                    HasSubstr("svg, pdf, png, stl, 3mf"));
    }
}

TEST_F(Export, GlbIsInMetresWithYUpAndNamedNodes) {
    EXPECT_THAT(readBack("--cell-mm 100", "u.glb"),
                AllOf(HasSubstr("start 0.05 0 -0.05\n"), HasSubstr("goal_0 0.05 0 -0.15\n"),
                      HasSubstr("marble 0 0.03 0\n"), HasSubstr("walls reach 0.045\n")));
}

TEST_F(Export, ABitmapGoesRoundAndItsGapsAreTheEnds) {
    // Two pixels a tile.
    std::string picture = "P1\n14 10\n";
    for (const std::string row : {"1111101", "1000101", "1010101", "1010001", "1011111"})
        for (int pixel = 0; pixel < 28; ++pixel)
            (picture += row[pixel % 14 / 2]) += ' ';
    scratch.write("big.pbm", picture);
    const std::string blocks = "#######\n#   #S#\n# # # #\n#E#   #\n#######\n";
    EXPECT_EQ(output("roulis-cli convert big.pbm --format blocks -o -"), blocks);
    EXPECT_EQ(output("roulis-cli convert big.pbm --format bitmap -o B.PNG && roulis-cli convert B.PNG "
                     "--format blocks -o -"),
              blocks);
    scratch.write("cut.png", scratch.read("B.PNG").substr(0, 60));
    EXPECT_THAT(scratch.run("roulis-cli info cut.png").err, HasSubstr("cut.png: the picture is damaged"));
}

TEST_F(Export, ARefusalNamesItsCauseAndKeepsTheOldFile) {
    scratch.write("old", "old");
    for (const auto& [command, status, cause] :
         std::initializer_list<std::tuple<std::string, int, std::string>>{
             {"convert u.txt --format stl --cell-mm 9 --ball-mm 9", 2, "only one"},
             {"convert u.txt --format dxf --kerf-mm -1", 2, "--kerf-mm: -1 is out of range"},
             {"convert u.txt --format dxf --sheet-mm 300", 2, "WxH"},
             {"convert u.txt --format svg --wall-colour red", 2, "RRGGBB"},
             {"convert u.txt --format png --cell-mm 5000", 1, "too large"},
             {"generate --tiling hex --format num", 1, "square grid"},
             {"book --size 2x2 --count 5", 1, "only 4 different mazes"},
             {"book --per-page 0", 2, "from 1 to 36"},
             {"book --pages 1", 2, "--pages: a book with 4 mazes a page has from 2 to 417 pages"},
             {"book --pages 9 --count 9", 2, "cannot be used together"},
             {"book --gutter-mm nan", 2, "--gutter-mm: 'nan' is not a finite number"},
             {"convert u.txt --format stl --bed-mm infx9", 2, "--bed-mm: 'inf' is not a finite number"},
             {"book --paper legal", 2, "unknown paper"},
             {"book u.txt --seed 3", 2, "cannot go with files"},
             {"book u.txt absent.txt", 1, "absent.txt"}}) {
        const scenes::Outcome outcome = scratch.run("roulis-cli " + command + " -o old");
        EXPECT_EQ(outcome.status, status) << command;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
    EXPECT_EQ(scratch.read("old"), "old");
    EXPECT_THAT(scratch.run("roulis-cli book -o book.svg").err, HasSubstr("always pdf"));
}

TEST_F(Export, ThirtyMazesAtFourAPageGiveEightPuzzlePagesAndThenTheKeys) {
    output("roulis-cli book --count 30 --per-page 4 --title '" + title + "' -o book.pdf");
    EXPECT_THAT(output("pdfinfo book.pdf"), AllOf(ContainsRegex("Pages: +13\n"), HasSubstr("(A4)")));
    EXPECT_THAT(pageText(8), AllOf(HasSubstr(title), ContainsRegex("Maze 29 +Maze 30"),
                                   Not(HasSubstr("Solutions")), ContainsRegex("\n *8\n")));
    EXPECT_THAT(pageText(9), AllOf(HasSubstr("Solutions"), ContainsRegex("Maze 1 +Maze 2")));
    EXPECT_THAT(output("pdffonts book.pdf"),
                AllOf(ContainsRegex("yes +(yes|no) +yes"), Not(ContainsRegex(" no +(yes|no) +(yes|no) "))));
    EXPECT_EQ(splitLines(output("pdfimages -list book.pdf")).size(), 2) << "just the heading";
    // The SVG has every stroke, even one that is covered or off the page.
    const auto routesOn = [&](int page) {
        return output(fmt::format(
            "pdftocairo -svg -f {0} -l {0} book.pdf - | grep -E 'stroke[:=]\"?rgb.85' | wc -l", page));
    };
    for (int page = 1; page <= 13; ++page)
        EXPECT_EQ(routesOn(page), page <= 8 ? "0\n" : "6\n") << "page " << page;
}

TEST_F(Export, ABookFillsThePagesThatItIsGiven) {
    EXPECT_EQ(scratch.run("roulis-cli book --pages 30 -o book.pdf").err,
              "book.pdf: 30 pages, with the solutions from page 19\n");
    EXPECT_THAT(output("pdfinfo book.pdf"), ContainsRegex("Pages: +30\n"));
    EXPECT_THAT(pageText(18), HasSubstr("Maze 72"));
}

TEST_F(Export, ABookOfTooManyCellsIsRefusedBeforeTheOtherFilesAreRead) {
    std::string command = "roulis-cli generate --size 500x500 -o m.roulis && roulis-cli book";
    for (int copy = 0; copy < 21; ++copy)
        command += " m.roulis";
    EXPECT_THAT(scratch.run(command + " absent.roulis -o book.pdf").err, HasSubstr("at most 5000000 cells"));
}

TEST_F(Export, PathsAndTitlesInAnyScriptWorkInThePlainestLocale) {
    output("export LC_ALL=C; mkdir 'dé 迷' && roulis-cli convert u.txt -o 'dé 迷/é 路.roulis' && "
           "roulis-cli book 'dé 迷/é 路.roulis' --title '" +
           title + "' -o 'dé 迷/é 路.pdf'");
    EXPECT_THAT(output("pdftotext 'dé 迷/é 路.pdf' -"), HasSubstr(title));
}

TEST_F(Export, ABookKeepsMazesThatDifferOnlyInTheirHoles) {
    output("roulis-cli generate -o plain.roulis && roulis-cli generate --items holes=1 -o holes.roulis");
    EXPECT_THAT(scratch.run("roulis-cli book plain.roulis holes.roulis --per-page 1 -o book.pdf").err,
                testing::StartsWith("book.pdf: 3 pages"));
}

TEST_F(Export, ABookOfFilesRisesInDifficultyWithNoMazeTwice) {
    output("roulis-cli generate --size 20x20 --set title=Hard -o hard.roulis && roulis-cli generate --size "
           "3x3 --set title=Easy -o easy.roulis");
    const scenes::Outcome made = scratch.run("roulis-cli book hard.roulis easy.roulis hard.roulis --per-page "
                                             "1 --codes --paper letter -o book.pdf");
    EXPECT_THAT(made.err, HasSubstr("left out: 1"));
    EXPECT_THAT(output("pdfinfo book.pdf"), AllOf(ContainsRegex("Pages: +3\n"), HasSubstr("(letter)")));
    EXPECT_THAT(pageText(1), ContainsRegex("Maze 1 +Easy"));
    const std::string code = output("roulis-cli share hard.roulis");
    EXPECT_THAT(pageText(2), AllOf(ContainsRegex("Maze 2 +Hard"), HasSubstr(std::string(trim(code)))));
}

} // namespace
} // namespace roulis
