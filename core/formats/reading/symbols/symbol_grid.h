// A rectangle of characters or values whose meaning is not known yet: what text and arrays are turned into.
#pragma once

#include "core/base/result.h"
#include "core/math/vec.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace roulis::textual {

/// A character, or a number beyond Unicode that stands for a word of a Lexicon.
using Symbol = char32_t;
constexpr Symbol firstWord = 0x110000;
/// A column and a row, from the top left.
using GridSpot = glm::ivec2;

/// Takes the first character off the text. A byte that is not UTF-8 stands for itself.
Symbol takeSymbol(std::string_view& text);
std::string utf8Of(Symbol character);

inline bool isAmong(Symbol symbol, std::u32string_view symbols) {
    return symbols.find(symbol) != std::u32string_view::npos;
}

inline bool isLetterMark(Symbol symbol) {
    return isAmong(symbol, U"SsEeGgFfAB");
}

class Lexicon {
public:
    /// Values that mean the same share a symbol, as 1, 1.0 and true do, or "#" and "wall".
    Symbol symbolFor(std::string_view value);
    std::string nameOf(Symbol symbol) const;

private:
    std::map<std::string, Symbol, std::less<>> symbols_;
    std::vector<std::string> words_;
};

struct SymbolGrid {
    int width = 0;
    int height = 0;
    std::u32string symbols; ///< Row by row, the top one first.
    Lexicon lexicon;
    std::vector<std::size_t> lines; ///< Of each row, from 1. Empty for a file that has no lines.
    std::vector<int> lengths;       ///< Of each row of text, before it was filled out with spaces.
    /// In text, where the grid's top left corner lies and how large a symbol is, both in characters.
    std::optional<Vec2> origin;
    Vec2 step{1};

    /// An array whose values stand in even columns has an origin too, but no lines.
    bool isText() const { return origin && !lines.empty(); }
    bool has(GridSpot spot) const { return spot.x >= 0 && spot.y >= 0 && spot.x < width && spot.y < height; }
    std::size_t slot(GridSpot spot) const { return static_cast<std::size_t>(spot.y) * width + spot.x; }
    GridSpot spotAt(std::size_t place) const { return GridSpot(place % width, place / width); }
    /// A space beyond the edges.
    Symbol at(GridSpot spot) const { return has(spot) ? symbols[slot(spot)] : U' '; }
    bool isOnBorder(GridSpot spot) const {
        return spot.x == 0 || spot.y == 0 || spot.x == width - 1 || spot.y == height - 1;
    }

    /// For a message.
    Phrase placeOf(GridSpot spot) const;
    Phrase quoted(Symbol symbol) const;
};

/// Those of the grid's symbols that ReadOptions::wallChars names: its characters, or its values between
/// commas. Fails if it names none.
Result<std::u32string> symbolsNamed(const SymbolGrid& grid, std::string_view wallChars);

} // namespace roulis::textual
