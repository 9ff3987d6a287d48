#include "core/base/text.h"
#include "core/level/files/level_json.h"
#include "core/level/model/sketched_level.h"
#include "core/math/portable.h"
#include "core/maze/cell_locator.h"
#include "core/maze/mask_pieces.h"
#include "core/maze/stencil.h"
#include "core/maze/tilings/tilings.h"
#include "tests/scenes/mazes.h"
#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

#include <sstream>

namespace roulis {
namespace {

using testing::HasSubstr;

class Shapes : public testing::Test {
protected:
    scenes::Outcome run(const std::string& options) const {
        return scratch.run("roulis-cli generate " + options);
    }

    std::string output(const std::string& options) const {
        const scenes::Outcome outcome = run("-o - " + options);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome.out;
    }

    Level generate(const std::string& options) const {
        return scenes::must(parseLevel(output("--format roulis " + options)));
    }

    /// The share of a drawing of 200 by 200 that becomes the shape.
    double shareOf(const std::string& elements, const std::string& options = "") const {
        const Mask mask = generate(maskOption(elements) + options).recipe.value().mask.value();
        return static_cast<double>(std::count(mask.pixels.begin(), mask.pixels.end(), true)) / (200 * 200);
    }

    std::string maskOption(const std::string& elements) const {
        scratch.write("m.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200">)" +
                                   elements + "</svg>");
        return "--mask m.svg ";
    }

    scenes::Scratch scratch;
};

std::string discIn(std::string_view attributes) {
    return fmt::format(R"(<circle cx="100" cy="100" r="80" {}/>)", attributes);
}

constexpr double discShare = pi * 0.4 * 0.4;
const std::string whiteCard = R"(<rect width="200" height="200" fill="white"/>)";

TEST_F(Shapes, OutlineAndBiasReachTheRecipe) {
    EXPECT_EQ(generate("--tiling hat --size 9x9 --shape circle --outline smooth --bias -0.5"),
              scenes::generated({.tiling = "hat",
                                 .width = 9,
                                 .height = 9,
                                 .shape = "circle",
                                 .outline = "smooth",
                                 .bias = -0.5}));
    for (const char* options : {"--bias 2", "--outline soft", "--invert", "--mask m.svg --threshold 2"})
        EXPECT_EQ(run(std::string("-o m.roulis ") + options).status, 2) << options;
}

TEST_F(Shapes, ALightShapeOnTransparencyIsTheShape) {
    EXPECT_NEAR(shareOf(discIn(R"(fill="white")")), discShare, 0.01);
    EXPECT_NEAR(shareOf(discIn(R"(fill="gold")") + R"(<circle cx="70" cy="80" r="9"/>)"), discShare, 0.01);
    EXPECT_NEAR(shareOf(whiteCard + discIn("")), discShare, 0.01);
}

TEST_F(Shapes, AnOutlineIsFilledButAStoutRingKeepsItsHole) {
    const std::string outline = whiteCard + discIn(R"(fill="none" stroke="black" stroke-width="4")");
    EXPECT_NEAR(shareOf(outline), pi * 0.41 * 0.41, 0.01);
    EXPECT_NEAR(shareOf(outline, "--no-fill --size 90x90"), 2 * pi * 0.4 * 0.02, 0.01);
    EXPECT_NEAR(shareOf(discIn(R"(fill="none" stroke="black" stroke-width="30")")), 2 * pi * 0.4 * 0.15,
                0.01);
}

TEST_F(Shapes, TheThresholdAndInvertChooseThePixels) {
    const std::string greys =
        whiteCard + discIn(R"(fill="#aaa")") + R"(<rect x="80" y="80" width="40" height="40"/>)";
    EXPECT_NEAR(shareOf(greys), 0.04, 0.005);
    EXPECT_NEAR(shareOf(greys, "--threshold 0.8"), discShare, 0.01);
    EXPECT_NEAR(shareOf(greys, "--threshold 0.8 --invert"), 1 - discShare, 0.01);
}

TEST_F(Shapes, AnEmptyMaskSaysWhatWasLookedFor) {
    const auto refusal = [&](const std::string& elements, const std::string& options) {
        const scenes::Outcome outcome = run("-o m.roulis " + maskOption(elements) + options);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("m.svg: the mask is empty"));
        return outcome.err;
    };
    EXPECT_THAT(refusal(whiteCard, ""), HasSubstr("no opaque pixel is darker than 0.5"));
    EXPECT_THAT(refusal(whiteCard, "--threshold 1 --invert"), HasSubstr("transparent or lighter than 1"));
    EXPECT_THAT(refusal("", ""), HasSubstr("opaque pixels, and the image has none"));
}

/// A name's letters and marks, laid on the board that was cut to them.
class NameOnBoard {
public:
    explicit NameOnBoard(const Level& level)
        : mask_(level.recipe.value().mask.value()), locator_(level.maze.sharedGraph()),
          frame_(frameOfMask(scenes::must(uncutTiling(*level.recipe))->bounds(), mask_,
                             std::ranges::find(allTilings(), level.recipe->tiling, &Tiling::name)->round)) {}

    std::vector<MaskPiece> pieces() const {
        std::vector<MaskPiece> all = piecesOf(mask_);
        std::ranges::stable_sort(all, {}, [](const MaskPiece& piece) { return piece.min.x; });
        return all;
    }

    /// Whether floor leads from the one to the other, within the box round both.
    bool joins(const MaskPiece& one, const MaskPiece& other) const {
        const glm::ivec2 low = glm::min(one.min, other.min);
        const glm::ivec2 size = glm::max(one.max, other.max) - low + 1;
        Mask floor{size.x, size.y};
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x)
                floor.pixels.push_back(isFloor(low + glm::ivec2(x, y)));
        return std::ranges::any_of(piecesOf(floor), [&](const MaskPiece& patch) {
            Mask own{size.x, size.y, std::vector<bool>(floor.pixels.size())};
            for (const glm::ivec2 pixel : patch.pixels)
                own.pixels[pixel.y * size.x + pixel.x] = true;
            const auto isOwn = [&](glm::ivec2 pixel) { return own.has(pixel.x - low.x, pixel.y - low.y); };
            return std::ranges::any_of(one.pixels, isOwn) && std::ranges::any_of(other.pixels, isOwn);
        });
    }

    double shareOnFloor(const MaskPiece& piece) const {
        const auto kept =
            std::ranges::count_if(piece.pixels, [&](glm::ivec2 pixel) { return isFloor(pixel); });
        return static_cast<double>(kept) / static_cast<double>(piece.pixels.size());
    }

private:
    bool isFloor(glm::ivec2 pixel) const {
        const Vec2 share = (Vec2(pixel) + 0.5) / Vec2(mask_.width, mask_.height);
        return locator_.cellAt(frame_.min + share * frame_.size()) != outside;
    }

    Mask mask_;
    CellLocator locator_;
    Box frame_;
};

void expectLegible(const Level& level, std::size_t pieceCount) {
    EXPECT_TRUE(scenes::isPerfect(latticeLevel(level).value().maze));
    const NameOnBoard board(level);
    const std::vector<MaskPiece> pieces = board.pieces();
    ASSERT_EQ(pieces.size(), pieceCount);
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        EXPECT_GT(board.shareOnFloor(pieces[at]), 0.5) << "piece " << at;
        for (std::size_t next = at + 1; next < std::min(at + 3, pieces.size()); ++next)
            EXPECT_FALSE(board.joins(pieces[at], pieces[next])) << "pieces " << at << " and " << next;
    }
}

TEST_F(Shapes, NoBridgeJoinsTwoLettersOrFillsTheGapUnderADotOrAnAccent) {
    for (const Tiling& tiling : allTilings()) {
        for (const auto& [name, pieceCount] : {std::pair{"Emilie", 8}, {"Zoë", 5}}) {
            const std::string options = fmt::format("--text {} --tiling {}", name, tiling.name);
            SCOPED_TRACE(options);
            expectLegible(generate(options), pieceCount);
        }
    }
}

TEST_F(Shapes, ASmoothNameKeepsEveryLetter) {
    for (const char* tiling : {"square", "hex", "triangle", "round"}) {
        SCOPED_TRACE(tiling);
        expectLegible(generate(fmt::format("--text Émilie --outline smooth --tiling {}", tiling)), 9);
    }
}

TEST_F(Shapes, TrueRingsAreArcsInSvg) {
    const std::string svg = output("--tiling round --size 8x8 --cell-mm 10 --format svg");
    for (const int radiusMm : {10, 20, 30, 40, 50})
        EXPECT_THAT(svg, HasSubstr(fmt::format("A{0} {0} 0 0 ", radiusMm)));
}

// The laser cuts along both faces of each wall, which is 2 mm thick here.
TEST_F(Shapes, TrueRingsAreArcsInDxf) {
    std::istringstream dxf(
        output("--tiling round --size 8x8 --cell-mm 20 --wall-mm 2 --kerf-mm 0 --format dxf"));
    std::vector<Chain> rings;
    for (std::string code, value; std::getline(dxf, code) && std::getline(dxf, value);) {
        const int group = std::stoi(code);
        if (value.starts_with("LWPOLYLINE"))
            rings.emplace_back();
        else if (!rings.empty() && group == 10)
            rings.back().push_back({{std::stod(value), 0}});
        else if (!rings.empty() && (group == 20 || group == 42))
            (group == 20 ? rings.back().back().at.y : rings.back().back().bulge) = std::stod(value);
    }
    for (const double radiusMm : {19, 21, 39, 41, 59, 61, 79, 81, 99}) {
        double arcsMm = 0;
        for (const Chain& ring : rings)
            for (const Curve& curve : curvesOf(ring, Closure::closed))
                if (!curve.isStraight() && std::abs(curve.radius() - radiusMm) < 0.5)
                    arcsMm += curve.length();
        EXPECT_GT(arcsMm, 0.2 * 2 * pi * radiusMm) << radiusMm;
    }
}

} // namespace
} // namespace roulis
