#include "core/formats/reading/symbols/symbol_grid.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace roulis::textual {
namespace {

/// A grid with more kinds of value is no maze, so the rest need not be told apart.
constexpr std::size_t mostWords = 4096;

constexpr std::array<std::pair<Symbol, std::string_view>, 6> meanings{
    {{U'1', ",true,yes,"},
     {U'0', ",false,no,"},
     {U'#', ",wall,block,blocked,obstacle,solid,"},
     {U' ', ",path,floor,empty,free,open,passage,space,null,none,nil,"},
     {U'S', ",start,entrance,entry,reset,"},
     {U'E', ",end,goal,exit,finish,target,"}}};

/// "Tile.Wall" is "wall", and "1.00" is "1".
std::string plainSpelling(std::string_view value) {
    if (const Result<double> number = parseNumber(value))
        return fmt::format("{}", *number + 0.0);
    const std::size_t qualifier = value.find_last_of(".:");
    return lowerCase(qualifier + 1 < value.size() ? value.substr(qualifier + 1) : value);
}

} // namespace

Symbol takeSymbol(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t length = std::countl_one(lead);
    const auto continues = [](char byte) { return (byte & 0xC0) == 0x80; };
    if (length < 2 || length > 4 || length > text.size() ||
        !std::ranges::all_of(text.substr(1, length - 1), continues)) {
        text.remove_prefix(1);
        return lead;
    }
    Symbol symbol = lead & (0x7F >> length);
    for (const char byte : text.substr(1, length - 1))
        symbol = symbol << 6 | (byte & 0x3F);
    text.remove_prefix(length);
    if (symbol >= U'！' && symbol <= U'～') // The wide forms of ASCII.
        return symbol - U'！' + U'!';
    return symbol < firstWord ? symbol : U'\uFFFD';
}

std::string utf8Of(Symbol character) {
    if (character < 0x80)
        return {static_cast<char>(character)};
    const int more = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    std::string text{static_cast<char>(0xFF80 >> more | character >> (6 * more))};
    for (int left = more - 1; left >= 0; --left)
        text += static_cast<char>(0x80 | (character >> (6 * left) & 0x3F));
    return text;
}

Symbol Lexicon::symbolFor(std::string_view value) {
    value = trim(value);
    if (value.empty())
        return U' ';
    std::string_view rest = value;
    if (const Symbol first = takeSymbol(rest); rest.empty())
        return first;
    if (const auto known = symbols_.find(value); known != symbols_.end())
        return known->second;
    if (symbols_.size() >= mostWords)
        return U'\uFFFD';
    const std::string word = plainSpelling(value);
    const auto meaning = std::ranges::find_if(meanings, [&](const auto& row) {
        return row.second.find(',' + word + ',') != std::string_view::npos;
    });
    Symbol symbol = firstWord + (std::ranges::find(words_, word) - words_.begin());
    if (word.size() == 1)
        symbol = static_cast<unsigned char>(word[0]);
    else if (meaning != meanings.end())
        symbol = meaning->first;
    else if (symbol == firstWord + words_.size())
        words_.push_back(word);
    symbols_.emplace(value, symbol);
    return symbol;
}

std::string Lexicon::nameOf(Symbol symbol) const {
    return symbol < firstWord ? utf8Of(symbol) : words_[symbol - firstWord];
}

Phrase SymbolGrid::placeOf(GridSpot spot) const {
    spot = glm::clamp(spot, GridSpot(0), GridSpot(width, height - 1));
    if (isText())
        return linePlace(lines[spot.y], static_cast<std::size_t>(origin->x + (spot.x + 0.5) * step.x) + 1);
    return say("place.array"_id, "row {}, value {}", spot.y + 1, spot.x + 1);
}

Phrase SymbolGrid::quoted(Symbol symbol) const {
    return inQuotes(lexicon.nameOf(symbol));
}

Result<std::u32string> symbolsNamed(const SymbolGrid& grid, std::string_view wallChars) {
    Lexicon lexicon = grid.lexicon;
    std::u32string named;
    const auto add = [&](Symbol symbol) {
        if (isAmong(symbol, grid.symbols) && !isAmong(symbol, named))
            named += symbol;
    };
    if (!grid.isText())
        for (const std::string_view value : split(wallChars, ','))
            if (!value.empty())
                add(lexicon.symbolFor(value));
    if (named.empty())
        for (std::string_view rest = wallChars; !rest.empty();)
            add(takeSymbol(rest));
    if (named.empty())
        return fail("symbols.no-such-walls"_id, "the maze has none of the walls {}", inQuotes(wallChars));
    return named;
}

} // namespace roulis::textual
