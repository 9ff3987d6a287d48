// How a book looks and where it is printed. book_option_table.h gives each option its name, range and help.
#pragma once

#include "core/math/vec.h"

#include <string>
#include <vector>

namespace roulis {

struct BookTheme;
struct Printer;

constexpr int mostMazesPerPage = 36;
constexpr double mostGutterMm = 50;
constexpr std::string_view worksheetTheme = "plain";
constexpr std::string_view usualBookTheme = "explorer";

/// Only setBookOption() checks a name, so the functions here expect names that have been through it.
struct BookOptions {
    std::string title;
    std::string subtitle;
    std::string author;
    std::string blurb;
    std::string copyright;
    std::string isbn;
    int year = 0;

    std::string themeName{usualBookTheme};
    std::string ink = "auto";
    std::string headingFont; ///< A family or a file. Empty for the theme's.
    std::string bodyFont;
    std::vector<std::string> startPictures;
    std::vector<std::string> goalPictures;

    std::string printerName = "home";
    std::string paper = "a4";
    std::string stock = "white";
    int perPage = 0; ///< 0 leaves it to the theme.
    int solutionsPerPage = 0;
    double gutterMm = 8; ///< Added to the margin on the side of the binding.
    bool shareCodes = false;

    const BookTheme& theme() const;
    const Printer& printer() const;
    Vec2 paperMm() const;
    bool isBlackInk() const;
    bool isCream() const { return stock == "cream"; }
    /// Whether the book is only its mazes and their solutions, with no other pages.
    bool isWorksheets() const { return themeName == worksheetTheme; }
    int mazesPerPage() const;
    int keysPerPage() const;

    bool operator==(const BookOptions&) const = default;
};

} // namespace roulis
