#include "app/books/project/chapter_kinds.h"

#include "app/books/project/book_project.h"
#include "core/base/text.h"
#include "core/level/pictures/picture_maze.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace roulis {
namespace {

using Pictures = std::span<const Illustration>;

/// A shape fills only part of its square, and cannot be told at all below some size.
void makeSquare(Recipe& recipe, double growth, int leastSide) {
    const double side = std::sqrt(1.0 * recipe.width * recipe.height) * growth;
    recipe.width = recipe.height = std::max(leastSide, static_cast<int>(std::lround(side)));
}

void cutSmoothly(Recipe& recipe) {
    recipe.outline = "smooth";
    recipe.ends = "border";
}

void adaptToShape(Recipe& recipe, std::size_t turn, Pictures /*pictures*/) {
    struct Cut {
        const char* shape;
        double growth;
        int leastSide;
    };
    constexpr std::array cuts{Cut{"heart", 1.15, 9}, Cut{"hexagon", 1.15, 8}, Cut{"star", 1.5, 14},
                              Cut{"circle", 1.1, 8}, Cut{"diamond", 1.3, 10}, Cut{"triangle", 1.35, 11}};
    const Cut& cut = cuts[turn % cuts.size()];
    recipe.shape = cut.shape;
    recipe.mask.reset();
    makeSquare(recipe, cut.growth, cut.leastSide);
    cutSmoothly(recipe);
}

void adaptToMosaic(Recipe& recipe, std::size_t turn, Pictures /*pictures*/) {
    constexpr std::array names{"cairo", "octagon", "rhombille", "voronoi", "snub-square", "penrose"};
    recipe.tiling = names[turn % names.size()];
    // Their tiles are slim, so as many as there would be squares leave no room for a pencil.
    recipe.width -= recipe.width / 6;
    recipe.height -= recipe.height / 6;
}

void adaptToSilhouette(Recipe& recipe, std::size_t turn, Pictures pictures) {
    const GreyPicture shadow = pictures[turn % pictures.size()].silhouette();
    Mask mask{shadow.width, shadow.height, {}, MaskSource::image};
    for (const std::uint8_t grey : shadow.greys)
        mask.pixels.push_back(grey < 200);
    recipe.mask = std::move(mask);
    recipe.shape.clear();
    makeSquare(recipe, 1.35, 18);
    cutSmoothly(recipe);
}

void usePicture(Recipe& recipe, GreyPicture picture, const char* style, int leastSide) {
    makeSquare(recipe, 1.1, leastSide);
    const int side = std::min(recipe.width, mostPassages);
    recipe = {.width = side,
              .height = side,
              .ends = "opposite",
              .picture = std::move(picture),
              .pictureStyle = style};
}

constexpr std::array chapterKindTable{
    ChapterKind{"squares", "Classic Mazes", "Straight walls and square corners. Look ahead before you turn.",
                [](Recipe& recipe, std::size_t, Pictures) { recipe.tiling = "square"; }},
    ChapterKind{"hexagons", "Honeycombs", "Every room has six sides, so there are more ways to choose from.",
                [](Recipe& recipe, std::size_t, Pictures) { recipe.tiling = "hex"; }},
    ChapterKind{"triangles", "Zigzags", "Among triangles, no path runs straight for long.",
                [](Recipe& recipe, std::size_t, Pictures) { recipe.tiling = "triangle"; }},
    ChapterKind{"round", "Round and Round",
                "Rings within rings. The right way often starts in the wrong direction.",
                [](Recipe& recipe, std::size_t turn, Pictures) {
                    recipe.tiling = "round";
                    recipe.ends = turn % 2 == 0 ? "centre" : "opposite";
                    makeSquare(recipe, 1, 4);
                }},
    ChapterKind{"shapes", "Hearts and Stars", "These mazes come in all shapes. Mind the narrow corners.",
                adaptToShape},
    ChapterKind{"weaves", "Over and Under",
                "These paths cross on bridges. Go straight over or straight under, but never jump off.",
                [](Recipe& recipe, std::size_t, Pictures) {
                    recipe.tiling = "square";
                    recipe.weave = 1;
                    recipe.width = std::max(recipe.width, 7);
                    recipe.height = std::max(recipe.height, 8);
                }},
    ChapterKind{"mosaics", "Mosaics", "Each of these floors is laid with its own pattern of tiles.",
                adaptToMosaic},
    ChapterKind{"silhouettes", "Guess the Shape",
                "Every maze is the shadow of something. Can you tell what it is?", adaptToSilhouette},
    ChapterKind{"hidden", "Hidden Pictures",
                "Colour in the right path from end to end, and a picture appears.",
                [](Recipe& recipe, std::size_t turn, Pictures pictures) {
                    usePicture(recipe, pictures[turn % pictures.size()].silhouette(), "reveal", 36);
                }},
    ChapterKind{"portraits", "Portraits",
                "Hold the page at arm’s length to see the picture, and then find your way through it.",
                [](Recipe& recipe, std::size_t turn, Pictures pictures) {
                    usePicture(recipe, pictures[turn % pictures.size()].tones(), "tone", 48);
                }},
    ChapterKind{ownChapterKind, "Mazes", "Take your time, and look before you draw.",
                [](Recipe&, std::size_t, Pictures) {}},
};

} // namespace

std::span<const ChapterKind> chapterKinds() {
    return chapterKindTable;
}

Result<std::vector<std::string>> parseChapterKinds(std::string_view text) {
    std::vector<std::string> names;
    for (const std::string_view name : split(text, ',')) {
        if (const auto kind = findNamed(chapterKinds(), trim(name), "chapter"); !kind)
            return kind.failure();
        names.emplace_back(trim(name));
    }
    if (names.size() > maxBookChapters)
        return fail("book.chapters"_id, "a book has from 1 to {} chapters, not {}", maxBookChapters,
                    names.size());
    return names;
}

} // namespace roulis
