// The table of a book's looks: type, line weights, colours and pictures, each for one kind of reader.
#pragma once

#include <QColor>
#include <QFont>

#include <span>
#include <string_view>
#include <vector>

namespace roulis {

/// The shape of labels, badges and frames.
enum class Manner { playful, bold, refined };

struct Typeface {
    const char* family;
    const char* style;
    QFont::Weight weight = QFont::Normal;
    bool italic = false;
    double scale = 1; ///< For a face whose letters are small for their size.
    double swell = 0; ///< In ems: an outline, for a face that has no weight heavy enough.
};

/// Two files in resources/books.
struct ThemePair {
    std::string_view start;
    std::string_view goal;
    std::string_view prompt;
};

struct CoverColours {
    QColor ground;
    QColor pattern;
    QColor panel; ///< Behind the words.
    QColor title;
    QColor words;
    QColor flash;
};

struct BookTheme {
    std::string_view name;
    std::string_view label;
    Manner manner;
    Typeface heading;
    Typeface body;
    Typeface aside;
    double wallShare; ///< Of a passage's width.
    double thickestWallMm;
    double pictureShare; ///< Of a maze's width.
    double firstCellMm;  ///< Where sizes start and end, if the user gives none.
    double lastCellMm;
    std::vector<std::string_view> chapters;
    std::vector<ThemePair> pairs;
    std::vector<std::string_view> subjects; ///< The pictures that can be told by their outline.
    QColor ink;
    std::vector<QColor> accents; ///< The chapters take them in turn.
    CoverColours cover;
};

std::span<const BookTheme> bookThemes();

} // namespace roulis
