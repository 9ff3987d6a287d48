// Bound books, their covers and their projects, read back by poppler.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/level/files/level_json.h"
#include "core/level/files/recipe_json.h"
#include "core/level/making/generate.h"
#include "core/level/model/sketched_level.h"
#include "core/maze/statistics.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/scratch.h"
#include "tests/scenes/uneven_levels.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <sstream>

namespace roulis {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// A page as poppler draws it.
struct PrintedPage {
    int width = 0;
    int height = 0;
    std::string rgb;

    glm::ivec3 at(int x, int y) const {
        const auto channel = [&](std::size_t which) {
            return static_cast<unsigned char>(rgb[3 * (std::size_t{1} * y * width + x) + which]);
        };
        return {channel(0), channel(1), channel(2)};
    }

    template <class Wanted>
    int count(Wanted wanted) const {
        int found = 0;
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x)
                found += wanted(at(x, y), x, y) ? 1 : 0;
        return found;
    }
};

bool isWhite(glm::ivec3 colour) {
    return colour == glm::ivec3(255);
}

class Books : public testing::Test {
protected:
    std::string output(const std::string& command) const {
        const scenes::Outcome outcome = scratch.run(command);
        EXPECT_EQ(outcome.status, 0) << command << '\n' << outcome.err;
        return outcome.out;
    }

    /// Returns what it says.
    std::string book(const std::string& options) const {
        return output("roulis-cli book " + options + " -o b.pdf 2>&1");
    }

    /// Page 1 is at 1.
    std::vector<std::string> pageTexts() const {
        const std::string all = output("pdftotext -layout b.pdf -");
        std::vector<std::string> pages{""};
        for (const std::string_view page : split(all, '\f'))
            pages.emplace_back(page);
        pages.pop_back();
        return pages;
    }

    std::vector<PrintedPage> printed(const std::string& options) const {
        std::istringstream stream(output("pdftoppm " + options));
        std::vector<PrintedPage> pages;
        PrintedPage page;
        for (std::string magic, most; stream >> magic >> page.width >> page.height >> most;
             pages.push_back(page)) {
            page.rgb.resize(std::size_t{3} * page.width * page.height);
            stream.ignore().read(page.rgb.data(), std::ssize(page.rgb));
        }
        return pages;
    }

    Vec2 inchesOf(const std::string& pdf) const {
        std::istringstream line(output("pdfinfo " + pdf + " | awk '/^Page size/ {print $3, $5}'"));
        Vec2 points;
        line >> points.x >> points.y;
        return points / 72.0;
    }

    std::vector<std::vector<Recipe>> savedChapters() const {
        return scenes::must(readJson(scratch.read("b.json"), [](Json json) {
            std::vector<std::vector<Recipe>> chapters;
            for (const Json chapter : json["chapters"].elements()) {
                chapters.emplace_back();
                for (const Json maze : chapter["mazes"].elements())
                    chapters.back().push_back(readRecipe(maze["recipe"]));
            }
            return chapters;
        }));
    }

    void editProject(const std::string& python) const {
        scratch.write("edit.py", "import json\nb = json.load(open('b.json'))\n" + python +
                                     "\njson.dump(b, open('b.json', 'w'))\n");
        output("python3 edit.py");
    }

    scenes::Scratch scratch;
};

TEST_F(Books, HaveExactlyThePagesAndTheTrimThatAreAskedFor) {
    for (const char* kind :
         {"--chapters squares,hexagons", "--author A --tiling hex --per-page 2", "--theme plain"}) {
        for (const int pages : {11, 13, 26}) {
            book(fmt::format("{} --size 5x6 --pages {}", kind, pages));
            EXPECT_EQ(pageTexts().size(), pages + 1) << kind;
        }
    }
    book("--pages 6");
    EXPECT_EQ(pageTexts().size(), 7) << "12 mazes take 5 pages, and 13 take 7";
    for (const auto& [paper, inches] : {std::pair{"6x9in", Vec2(6, 9)},
                                        {"6.14inx9.21in", {6.14, 9.21}},
                                        {"127x203.2mm", {5, 8}},
                                        {"a4", {8.268, 11.693}}}) {
        book(fmt::format("--printer kdp --paper {} --tiling square --size 4x5 --pages 24", paper));
        EXPECT_LT(distance(inchesOf("b.pdf"), inches), 0.001) << paper;
    }
}

TEST_F(Books, KeepAllTheirInkWithinKdpsMarginsAndInGreys) {
    const std::string kdp = "--printer kdp --gutter-mm 0 --title '" + std::string(200, 'W') + "' ";
    for (const auto& [options, shown, gutter] :
         {std::tuple{"--theme little --paper 4x6in --pages 24", "", 0.375},
          {"--theme classic --paper 5x8in --pages 24 --per-page 2 --size 6x6..9x9", "", 0.375},
          {"--theme plain --paper 5x8in --pages 151 --per-page 1 --size 4x4", "-f 128 -l 131", 0.5},
          {"--paper 5x8in --pages 302 --tiling square --size 5x4", "-f 5 -l 8", 0.625}}) {
        book(kdp + options);
        constexpr int dpi = 48;
        const std::vector<PrintedPage> pages = printed(fmt::format("-r {} {} b.pdf", dpi, shown));
        ASSERT_GE(pages.size(), 4);
        bool rightHand = !std::string_view(shown).starts_with("-f 128");
        for (const PrintedPage& page : pages) {
            const double left = dpi * (rightHand ? gutter : 0.25);
            const double right = page.width - dpi * (rightHand ? 0.25 : gutter);
            EXPECT_GT(page.count([](glm::ivec3 colour, int, int) { return !isWhite(colour); }), 0);
            EXPECT_EQ(page.count([&](glm::ivec3 colour, int x, int y) {
                const bool inMargin = x < left || x >= right || y < dpi / 4 || y >= page.height - dpi / 4;
                return (inMargin && !isWhite(colour)) || colour != glm::ivec3(colour.x);
            }),
                      0)
                << options << ", page " << &page - pages.data() + 1;
            rightHand = !rightHand;
        }
    }
}

TEST_F(Books, HaveTheirFrontMatterAndSolutionsThatPointBack) {
    book("--chapters squares,round --size 5x6..8x9 --count 14 --title Rain --author 'Ada Finch' --year 1999 "
         "--isbn 978-3");
    const std::vector<std::string> pages = pageTexts();
    EXPECT_THAT(pages[1], AllOf(HasSubstr("Rain"), HasSubstr("Ada Finch")));
    EXPECT_THAT(pages[2], AllOf(HasSubstr("Copyright © 1999 Ada Finch"), HasSubstr("ISBN 978-3")));
    EXPECT_THAT(pages[3], AllOf(ContainsRegex("Round and Round +13"), ContainsRegex("Solutions +21")));
    EXPECT_THAT(pages[4], HasSubstr("How to Play"));
    EXPECT_THAT(pages[13], AllOf(HasSubstr("Chapter 2"), HasSubstr("Mazes 8 to 14")));
    EXPECT_THAT(pages[6], HasSubstr("Very easy"));
    EXPECT_THAT(pages[20], HasSubstr("Expert"));
    int maze = 0;
    for (std::size_t page = 3; page < pages.size(); ++page) {
        EXPECT_THAT(pages[page], ContainsRegex(fmt::format("\n *{0} [^\n]*\n*$| {0}\n*$", page)));
        if (const std::size_t at = pages[page].find("Solution on page "); at != std::string::npos) {
            EXPECT_THAT(pages[page], HasSubstr(fmt::format("Maze {} ", ++maze)));
            EXPECT_THAT(pages.at(std::stoul(pages[page].substr(at + 17))),
                        ContainsRegex(fmt::format("Maze {} +page {}[ \n]", maze, page)));
        }
    }
    EXPECT_EQ(maze, 14);
}

TEST_F(Books, GrowLargerAndHarderThroughChaptersOfManyKinds) {
    book("--paper 8.5x11in --size 8x9..22x24 --count 49 --project b.json");
    std::set<std::string> kinds;
    std::set<std::uint64_t> mazes;
    std::vector<double> difficulties;
    for (const std::vector<Recipe>& chapter : savedChapters()) {
        for (const Recipe& recipe : chapter) {
            kinds.insert({recipe.tiling, recipe.shape, recipe.picture ? "picture" : "",
                          recipe.weave > 0 ? "weave" : ""});
            const Level level = latticeLevel(scenes::generated(recipe)).value();
            const Statistics figures = measureMaze(level.maze, level.start, level.goals);
            EXPECT_FALSE(figures.route.empty());
            mazes.insert(hashMaze(level.maze));
            difficulties.push_back(figures.difficulty);
        }
    }
    EXPECT_THAT(kinds,
                testing::IsSupersetOf({"square", "hex", "round", "heart", "cairo", "weave", "picture"}));
    ASSERT_EQ(mazes.size(), 49);
    EXPECT_EQ(savedChapters().front().front().width, 8);
    double inOrder = 0;
    for (std::size_t later = 0; later < difficulties.size(); ++later)
        inOrder += static_cast<double>(
            std::ranges::count_if(std::span(difficulties).first(later),
                                  [&](double earlier) { return earlier <= difficulties[later]; }));
    EXPECT_GT(inOrder / (49 * 48 / 2.0), 0.9)
        << "the share of all pairs in which the later maze is the harder";
}

TEST_F(Books, LeaveOutAMazeThatHasNoRoute) {
    scratch.write("shut.txt", "#######\n#E#   #\n### # #\n#S    #\n#######\n");
    output("roulis-cli generate -o open.roulis");
    EXPECT_THAT(book("shut.txt open.roulis --theme classic"), HasSubstr("no route are left out: 1"));
    EXPECT_THAT(output("pdftotext b.pdf -"), AllOf(HasSubstr("Maze 1"), Not(HasSubstr("Maze 2"))));
}

TEST_F(Books, ShowASolutionInBlackAmongGreyWalls) {
    for (const auto& [theme, page] : {std::pair{"classic", 7}, {"plain", 2}}) {
        book(fmt::format("--theme {} --ink black --paper a5 --size 14x14 --count 1 --solutions-per-page 1",
                         theme));
        const PrintedPage key =
            printed(fmt::format("-r 100 -f {0} -l {0} -y 170 -H 560 b.pdf", page)).front();
        const int black = key.count([](glm::ivec3 colour, int, int) { return colour.x < 40; });
        const int grey =
            key.count([](glm::ivec3 colour, int, int) { return colour.x > 130 && colour.x < 170; });
        // Only the route is wide enough to hold a black square of a millimetre.
        const int solid = key.count([&](glm::ivec3 colour, int x, int y) {
            return x >= 4 && y >= 4 &&
                   std::max({colour.x, key.at(x - 4, y).x, key.at(x, y - 4).x, key.at(x - 4, y - 4).x}) < 40;
        });
        EXPECT_GT(grey, 3000) << theme;
        EXPECT_GT(solid, std::max(500, black / 5)) << theme;
    }
}

TEST_F(Books, GetACoverWithKdpsSpineBleedAndBarcodeSpace) {
    for (const auto& [pages, stock, spine] :
         {std::tuple{78, "white", 78 * 0.002252}, {140, "cream", 140 * 0.0025}}) {
        book(fmt::format("--printer kdp --paper 6x9in --tiling square --size 4x5 --title Zephyr --pages {} "
                         "--paper-stock {} --cover c.pdf",
                         pages, stock));
        EXPECT_LT(distance(inchesOf("c.pdf"), Vec2(12.25 + spine, 9.25)), 0.0005);
        EXPECT_EQ(output("pdftotext c.pdf - | grep -c Zephyr"), pages < 79 ? "2\n" : "3\n")
            << "front, back and spine";
        const PrintedPage cover = printed("-r 40 c.pdf").front();
        EXPECT_EQ(cover.count([](glm::ivec3 colour, int x, int y) {
            return x > 155 && x < 234 && y > 307 && y < 354 && !isWhite(colour);
        }),
                  0)
            << "2 by 1.2 inches, a quarter of an inch from the fold and the trim";
        EXPECT_EQ(cover.count([&](glm::ivec3 colour, int x, int y) {
            return (x < 5 || y < 5 || x >= cover.width - 5 || y >= cover.height - 5) && isWhite(colour);
        }),
                  0)
            << "the bleed";
    }
}

TEST_F(Books, EmbedEachThemesFontsAndKeepTheUsersTextAsText) {
    const std::string words = "Office <b>&amp; 3x9 -> %1 (é\\)";
    for (const auto& [theme, font] :
         {std::pair{"little", "ComicNeue"}, {"explorer", "Inter"}, {"classic", "EBGaramond"}}) {
        EXPECT_THAT(
            book(fmt::format(
                "--theme {0} --count 2 --size 5x5 --title '{1}' --author '{1}' --blurb '{1}' --cover c.pdf",
                theme, words)),
            Not(HasSubstr("warning")));
        EXPECT_THAT(
            output("pdffonts b.pdf; pdffonts c.pdf"),
            AllOf(HasSubstr(font), Not(HasSubstr("DejaVu")), Not(ContainsRegex(" no +(yes|no) +(yes|no) "))));
        EXPECT_THAT(pageTexts()[2], HasSubstr(words));
        EXPECT_THAT(output("pdftotext c.pdf -"), HasSubstr(words));
        EXPECT_EQ(splitLines(output("pdfimages -list b.pdf")).size(), 2) << "just the heading";
    }
    EXPECT_THAT(book("--theme little --count 1 --title 'Mazes 迷'"),
                AllOf(HasSubstr("warning: the font 'Comic Neue' lacks"), HasSubstr("U+8FF7")));
}

TEST_F(Books, AreBuiltAgainToTheSamePagesWithTheUsersFontsAndPictures) {
    scratch.write("dot.svg",
                  R"(<svg xmlns="http://www.w3.org/2000/svg"><circle r="9" fill="#ff00ff"/></svg>)");
    output("rsvg-convert -w 700 -b '#00ffff' -h 700 dot.svg -o sky.png && cp \"$(fc-match -f '%{file}' "
           "'DejaVu Serif')\" own.ttf");
    book("--paper a5 --chapters shapes,hidden --size 6x7..9x10 --count 4 --start-picture dot.svg "
         "--goal-picture sky.png --chapter-picture dot.svg "
         "--heading-font own.ttf --body-font 'DejaVu Sans Mono' --project b.json");
    EXPECT_THAT(output("pdffonts b.pdf"),
                AllOf(HasSubstr("DejaVuSerif"), HasSubstr("DejaVuSansMono"), Not(HasSubstr("Inter"))));
    const PrintedPage puzzle = printed("-r 40 -f 6 -l 6 b.pdf").front();
    // Poppler rounds down as it shrinks an image.
    for (const Vec3 own : {Vec3(255, 0, 255), Vec3(0, 255, 255)})
        EXPECT_GT(puzzle.count([&](Vec3 colour, int, int) { return distance(colour, own) < 2; }), 100);

    const std::string saved = scratch.read("b.json");
    output("mkdir moved && mv b.json dot.svg sky.png own.ttf moved && roulis-cli book --project moved/b.json "
           "-o again.pdf");
    EXPECT_TRUE(output("pdftoppm -r 30 b.pdf") == output("pdftoppm -r 30 again.pdf"));
    EXPECT_EQ(scratch.read("moved/b.json"), saved);
}

TEST_F(Books, AreBuiltFromTheStoredProjectWithoutChangingIt) {
    const std::string stored = scenes::must(readFile("tests/fixtures/2/book.json"));
    scratch.write("b.json", stored);
    book("--project b.json");
    const std::vector<std::string> pages = pageTexts();
    ASSERT_EQ(pages.size(), 18);
    EXPECT_THAT(pages[1], HasSubstr("Été"));
    EXPECT_THAT(pages[3], ContainsRegex("Classic Mazes +5.*Honeycombs +9.*Hearts and Stars +11"));
    EXPECT_EQ(scratch.read("b.json"), stored);
}

TEST_F(Books, FollowTheOrderOfTheirProjectAndKeepItWhenOnlyTheLookChanges) {
    const std::string options = "--chapters squares,hexagons --size 5x6..7x8 --pages 16 --project b.json";
    book(options);
    editProject("b['chapters'].reverse(); b['chapters'][0]['title'] = 'Bees'");
    book(options + " --theme classic");
    EXPECT_THAT(pageTexts()[5], AllOf(HasSubstr("Chapter 1"), HasSubstr("Bees")));
    EXPECT_EQ(pageTexts().size(), 17);
    EXPECT_EQ(savedChapters().front().front().tiling, "hex");
    EXPECT_THAT(book("--project b.json --seed 5"), HasSubstr("they replace the project's"));
    EXPECT_EQ(savedChapters().front().front().tiling, "square");

    editProject("b['chapters'][1]['mazes'][0]['recipe']['tiling'] = 'hexx'");
    EXPECT_THAT(scratch.run("roulis-cli book --project b.json -o b.pdf").err,
                HasSubstr("b.json: chapters[1].mazes[0].recipe: unknown tiling"));
}

constexpr std::string_view smallKdpBook = "--printer kdp --paper 6x9in --pages 24 ";

TEST_F(Books, HaveDefaultSizesThatSuitFloorsAndCubes) {
    for (const char* form :
         {"--surface cube", "--floors 3", "--floors 7 --theme classic", "--surface cube --theme little"})
        EXPECT_THAT(book(fmt::format("{}{}", smallKdpBook, form)), Not(HasSubstr("warning"))) << form;
}

TEST_F(Books, KeepTheLabelsOfFloorsAndNetsUpright) {
    for (const char* form : {"--floors 3 --size 5x5", "--surface cube --size 3x3"}) {
        book(fmt::format("--theme classic --paper 6x9in --count 1 {}", form));
        // A capital's box is higher than wide, unless it lies on its side.
        const std::string shapes =
            output(R"(pdftotext -bbox -f 6 -l 7 b.pdf - | awk -F'"' )"
                   R"('/>[ABC]</ {print ($8 - $4 > $6 - $2 ? "upright" : "sideways")}')");
        EXPECT_THAT(shapes, AllOf(HasSubstr("upright"), Not(HasSubstr("sideways")))) << form;
    }
}

TEST_F(Books, WarnOfTheMechanismsAndReliefThatTheyLeaveOut) {
    output("roulis-cli generate --items locks=1 -o locks.roulis");
    scratch.write("hills.roulis", levelJson(scenes::unevenLevel(4)));
    for (const std::string theme : {"", " --theme little"}) {
        EXPECT_THAT(book("locks.roulis" + theme),
                    AllOf(HasSubstr("warning: mechanisms and pearls are not drawn, so maze 1"),
                          Not(HasSubstr("relief"))));
        EXPECT_THAT(book("hills.roulis" + theme),
                    HasSubstr("warning: a book leaves out the relief of maze 1"));
    }
}

TEST_F(Books, AcceptTheSizeThatTheirRefusalNames) {
    const std::string tight = "--printer kdp --paper 4x6in --pages 24 --solutions-per-page 9 ";
    for (const auto& [kind, size] : {std::pair{"--chapters squares,shapes,mosaics", "40x40"},
                                     {"--chapters shapes", "6x6..40x40"},
                                     {"--surface cube", "12x12"},
                                     {"--floors 2", "30x30"}}) {
        const std::string refusal =
            scratch.run(fmt::format("roulis-cli book {}{} --size {} -o b.pdf", tight, kind, size)).err;
        ASSERT_THAT(refusal, ContainsRegex("the nearest size is [0-9x.]+, or put fewer solutions on a page"))
            << kind;
        const std::size_t at = refusal.find("size is ") + 8;
        book(fmt::format("{}{} --size {}", tight, kind, refusal.substr(at, refusal.find(',', at) - at)));
    }
}

TEST_F(Books, AdviseFewerOnAPageOnlyIfThereAreSeveral) {
    const std::string fine = "--theme plain --paper a5 --size 80x80 --count 1 --per-page ";
    EXPECT_THAT(book(fine + "2"), HasSubstr("pencil: put fewer on a page"));
    EXPECT_THAT(book(fine + "1"), HasSubstr("pencil: choose a smaller maze or larger paper"));
    EXPECT_THAT(scratch
                    .run("roulis-cli book --theme plain --printer kdp --paper 4x6in --pages 24 --per-page 1 "
                         "--solutions-per-page 1 --size 110x110 -o b.pdf")
                    .err,
                AllOf(HasSubstr("the nearest size is"), Not(HasSubstr("fewer"))));
}

TEST_F(Books, CallNoDensePictureEasy) {
    book("--theme classic --paper 6x9in --chapters portraits,squares --count 2");
    EXPECT_THAT(pageTexts()[6], AllOf(HasSubstr("Maze 1"), HasSubstr("Expert")));
}

TEST_F(Books, WarnWhenTheSpineCutsWordsShort) {
    const std::string thick = "--paper 6x9in --tiling square --size 4x5 --pages 110 --cover c.pdf ";
    EXPECT_THAT(book(thick + "--title 'A Rather Long Title for a Rainy Day' --author Ada"),
                Not(HasSubstr("warning")));
    EXPECT_THAT(
        book(fmt::format("{}--title {} --author {}", thick, std::string(90, 'W'), std::string(60, 'M'))),
        AllOf(HasSubstr("the title is too long for the spine"), HasSubstr("name is too long for the spine")));
}

TEST_F(Books, AreRefusedWithThePrintersRuleAndTheNearestSize) {
    scratch.write("old", "old");
    for (const auto& [options, status, cause] :
         std::initializer_list<std::tuple<std::string, int, std::string>>{
             {"--printer kdp --paper 6x9in --pages 20", 1,
              "from 24 to 828 pages of 6x9in on this paper, not 20; the nearest size is 24 pages"},
             {"--printer kdp --count 3", 1, "the nearest size is 24 pages"},
             {"--printer kdp --paper 6x9in --pages 900", 1, "the nearest size is 828 pages"},
             {"--printer kdp --paper letter --pages 600", 1, "the nearest size is 590 pages"},
             {"--printer kdp --paper 9x12in", 1, "not 9x12in; the nearest size is 8.5x11.69in"},
             {"--printer kdp --paper-stock cream --ink colour", 1, "colour only on white"},
             {"--printer kdp --paper 5x8in --pages 24 --tiling square --size 90x90", 1,
              "0.75 points, which would blot maze"},
             {"--paper 6x9", 2, "for inches, write 6x9in"},
             {"--theme gothic", 2, "choose from little, explorer, classic, plain"},
             {"--theme little --pages 5", 2, "with 1 maze a page has from 8 to"},
             {"--size 20x20..5x5", 2, "must not be smaller"},
             {"--chapters squares,round --count 1", 1, "2 chapters need at least 2 mazes"},
             {"--count 1 --heading-font 'No Such Face'", 1, "is not installed"},
             {"--count 1 --start-picture old", 1, "old: this is not an SVG, PNG or JPEG"},
             {"--cover ./out.pdf", 2, "--cover needs a file of its own"},
             {"--project old", 1, "old: "}}) {
        const scenes::Outcome outcome = scratch.run("roulis-cli book " + options + " -o out.pdf");
        EXPECT_EQ(outcome.status, status) << options;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
    EXPECT_FALSE(scratch.has("out.pdf"));
    EXPECT_EQ(scratch.read("old"), "old");
}

} // namespace
} // namespace roulis
