#include "app/books/settings/book_themes.h"

#include "app/books/settings/book_options.h"

#include <array>

namespace roulis {
namespace {

BookTheme littleTheme() {
    const Typeface comic{"Comic Neue", "Bold", QFont::Bold, false, 1.12};
    return {.name = "little",
            .label = "Small children",
            .manner = Manner::playful,
            .heading = {"Comic Neue", "Bold", QFont::Bold, false, 1.12, 0.036},
            .body = comic,
            .aside = comic,
            .wallShare = 0.15,
            .thickestWallMm = 2.8,
            .pictureShare = 0.15,
            .firstCellMm = 26,
            .lastCellMm = 12,
            .chapters = {"squares", "hexagons", "round", "shapes", "weaves", "silhouettes"},
            .pairs = {{"bee", "flower", "Help the bee find the flower."},
                      {"mouse", "cheese", "Help the mouse find the cheese."},
                      {"rabbit", "carrot", "Help the rabbit find the carrot."},
                      {"puppy", "bone", "Help the puppy find its bone."},
                      {"frog", "lily", "Help the frog hop to the water lily."}},
            .subjects = {"rabbit", "frog", "mouse", "puppy", "bee", "carrot"},
            .ink = 0x3A2E39,
            .accents = {0x1C7ED6, 0xE8590C, 0x2F9E44, 0xD6336C, 0x7048E8},
            .cover = {0x35B5F0, 0x5FC6F5, 0xFFD93B, 0xD6285F, 0x3A2E39, 0xE8336D}};
}

BookTheme explorerTheme() {
    return {.name = usualBookTheme,
            .label = "Older children",
            .manner = Manner::bold,
            .heading = {"Inter", "Black Italic", QFont::Black, true, 0.96},
            .body = {"Inter", "Regular"},
            .aside = {"Inter", "Medium", QFont::Medium},
            .wallShare = 0.13,
            .thickestWallMm = 1.4,
            .pictureShare = 0.135,
            .firstCellMm = 14,
            .lastCellMm = 5.6,
            .chapters = {"squares", "hexagons", "shapes", "round", "weaves", "mosaics", "hidden"},
            .pairs = {{"rocket", "planet", "Fly the rocket to the ringed planet."},
                      {"ship", "treasure", "Sail the pirate ship to the treasure."},
                      {"submarine", "pearl", "Steer the submarine to the pearl."},
                      {"knight", "castle", "Lead the knight to the castle."}},
            .subjects = {"rocket", "castle", "submarine", "planet", "ship", "rabbit"},
            .ink = 0x1D2740,
            .accents = {0x2457C5, 0xD9420B, 0x087F70, 0x6F3FD1, 0xC2255C},
            .cover = {0x16214A, 0x263676, 0x0B1230, 0xFFD23F, 0xFFFFFF, 0xEF3E5F}};
}

BookTheme classicTheme() {
    const Typeface roman{"EB Garamond", "12 Regular", QFont::Normal, false, 1.2};
    return {.name = "classic",
            .label = "Adults",
            .manner = Manner::refined,
            .heading = roman,
            .body = roman,
            .aside = {"EB Garamond", "12 Italic", QFont::Normal, true, 1.2},
            .wallShare = 0.1,
            .thickestWallMm = 0.7,
            .pictureShare = 0.105,
            .firstCellMm = 8.5,
            .lastCellMm = 3.6,
            .chapters = {"squares", "hexagons", "round", "shapes", "weaves", "mosaics", "hidden"},
            .pairs = {{"key", "lock", "Bring the key to its lock."},
                      {"sailboat", "lighthouse", "Bring the boat home to the lighthouse."},
                      {"swallow", "nest", "Guide the swallow to its nest."},
                      {"teapot", "teacup", "Pour the tea into the cup."}},
            .subjects = {"teapot", "swallow", "lock", "sailboat", "teacup", "castle"},
            .ink = 0x23262D,
            .accents = {0x1F4E4A, 0x8A2F2B, 0x27436B},
            .cover = {0x143835, 0x24504A, 0x0E2B29, 0xEBCB85, 0xF4EBD7, 0xB5402F}};
}

/// Its pages use none of this, but its cover does.
BookTheme plainTheme() {
    BookTheme theme = explorerTheme();
    theme.name = worksheetTheme;
    theme.label = "Plain worksheets";
    theme.heading = {"DejaVu Sans", "Bold", QFont::Bold};
    theme.body = theme.aside = {"DejaVu Sans", "Book"};
    return theme;
}

} // namespace

std::span<const BookTheme> bookThemes() {
    static const std::array table{littleTheme(), explorerTheme(), classicTheme(), plainTheme()};
    return table;
}

} // namespace roulis
