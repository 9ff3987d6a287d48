#include "core/level/making/code_symbols.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace roulis {
namespace {

/// Crockford's: no I, L, O or U.
constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t checkSymbols = 3;
constexpr std::uint32_t prime = 32749; ///< The largest that they can hold.
constexpr std::size_t longestCode = 4096;

/// Codes in the wild depend on this order: only ever add to the end. A word that is not here is spelled out.
constexpr std::string_view knownWords =
    "square hex time.pace items triangle polar octagon kagome "
    "rhombitrihex snub-square snub-hex elongated-triangle "
    "truncated-hex truncated-trihex cairo rhombille penrose voronoi "
    "algorithm aldous-broder backtracker hunt-and-kill "
    "kruskal prim growing-tree division eller sidewinder binary-tree "
    "origin-shift braid ends border opposite centre "
    "shape ball.radius ball.mass wall.thickness wall.height "
    "physics.gravity physics.friction physics.restitution "
    "physics.bounce mirror physics.max_tilt physics.max_speed theme "
    "walnut marble steel glass scene sea items.seed "
    "items.bonuses items.holes items.checkpoints items.bumpers items.ice "
    "items.sand limit gold silver bronze sky.hour "
    "sky.clouds sky.rain sky.fog sea.wind sea.seed sea.metres_per_unit "
    "circle ring heart diamond hexagon star cross crescent round hat outline smooth bias "
    "weave floors surface cube cylinder";

/// A field opens with a number, whose low two bits say what the rest of it is.
enum Form : std::uint64_t { word, whole, hundredths, spelled };

using Symbols = std::vector<std::uint8_t>;

/// Four bits to a symbol, lowest first. The fifth says that more follow.
void putNumber(Symbols& symbols, std::uint64_t number) {
    for (; number >= 16; number >>= 4)
        symbols.push_back(16 | (number & 15));
    symbols.push_back(static_cast<std::uint8_t>(number));
}

std::optional<std::uint64_t> takeNumber(std::span<const std::uint8_t>& symbols) {
    std::uint64_t number = 0;
    for (int shift = 0; shift < 64 && !symbols.empty(); shift += 4) {
        const std::uint64_t symbol = symbols.front();
        symbols = symbols.subspan(1);
        number |= (symbol & 15) << shift;
        if (symbol < 16)
            return number;
    }
    return std::nullopt;
}

std::string hundredthsText(std::uint64_t count) {
    return fmt::format("{}", static_cast<double>(count) / 100);
}

void putField(Symbols& symbols, const std::string& field) {
    const std::vector<std::string_view> words = split(knownWords, ' ');
    if (const auto known = std::ranges::find(words, field); known != words.end())
        return putNumber(symbols, (known - words.begin()) << 2 | word);
    if (const auto number = parseUnsigned(field); number && std::to_string(*number) == field) {
        if (*number >> 62 == 0)
            return putNumber(symbols, *number << 2 | whole);
        putNumber(symbols, spelled); // A spelling of no letters stands for all 64 bits of a seed.
        return putNumber(symbols, *number);
    }
    if (const auto number = parseNumber(field); number && *number > 0 && *number < 1e9)
        if (const std::uint64_t count = std::llround(*number * 100); hundredthsText(count) == field)
            return putNumber(symbols, count << 2 | hundredths);
    putNumber(symbols, (field.size() + 1) << 2 | spelled);
    for (const char letter : field)
        putNumber(symbols, static_cast<unsigned char>(letter));
}

std::optional<std::string> takeField(std::span<const std::uint8_t>& symbols) {
    const std::optional<std::uint64_t> opening = takeNumber(symbols);
    if (!opening)
        return std::nullopt;
    const std::uint64_t number = *opening >> 2;
    switch (*opening & 3) {
    case word: {
        const std::vector<std::string_view> words = split(knownWords, ' ');
        return number < words.size() ? std::optional(std::string(words[number])) : std::nullopt;
    }
    case whole:
        return std::to_string(number);
    case hundredths:
        return hundredthsText(number);
    default:
        break;
    }
    std::string text;
    for (std::uint64_t read = 0; number == 0 || read + 1 < number; ++read) {
        const std::optional<std::uint64_t> next = takeNumber(symbols);
        if (!next)
            return std::nullopt;
        if (number == 0)
            return std::to_string(*next);
        text += static_cast<char>(*next);
    }
    return text;
}

/// The code as a number in base 32, modulo a prime. No single wrong symbol, and no swap of two neighbours,
/// leaves it as it was.
std::uint32_t remainderOf(std::span<const std::uint8_t> symbols) {
    std::uint32_t remainder = 1;
    for (const std::uint8_t symbol : symbols)
        remainder = (remainder * 32 + symbol) % prime;
    return remainder;
}

/// Ends the symbols with the three that make the remainder 0.
void addCheck(Symbols& symbols) {
    symbols.resize(symbols.size() + checkSymbols);
    const std::uint32_t check = (prime - remainderOf(symbols)) % prime;
    for (std::size_t at = 0; at < checkSymbols; ++at)
        symbols[symbols.size() - 1 - at] = check >> (5 * at) & 31;
}

Result<Symbols> symbolsOf(std::string_view code) {
    Symbols symbols;
    for (char letter : code) {
        // Beyond ASCII lie the dashes, spaces and quotes that chat programs and word processors put in.
        if (static_cast<unsigned char>(letter) >= 128 ||
            std::string_view(" \t\r\n-_.\"'").find(letter) != std::string_view::npos)
            continue;
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        letter = letter == 'O' ? '0' : letter;
        letter = letter == 'I' || letter == 'L' ? '1' : letter;
        if (alphabet.find(letter) == std::string_view::npos)
            return fail("code.symbol"_id, "a share code has no {} in it", inQuotes(std::string(1, letter)));
        symbols.push_back(static_cast<std::uint8_t>(alphabet.find(letter)));
    }
    return symbols;
}

} // namespace

std::string spellCode(const std::vector<std::string>& fields) {
    Symbols symbols;
    for (const std::string& field : fields)
        putField(symbols, field);
    addCheck(symbols);
    std::string code;
    for (std::size_t at = 0; at < symbols.size(); ++at) {
        if (at > 0 && at % 5 == 0)
            code += '-';
        code += alphabet[symbols[at]];
    }
    return code;
}

Result<std::vector<std::string>> readCode(std::string_view code) {
    if (code.size() > longestCode)
        return fail("code.too-long"_id, "this is too long to be a share code");
    const Result<Symbols> symbols = symbolsOf(code);
    if (!symbols)
        return symbols.failure();
    if (symbols->size() <= checkSymbols || remainderOf(*symbols) != 0)
        return fail("code.mistyped"_id, "the share code has a typing mistake, or a part of it is missing");
    std::vector<std::string> fields;
    for (auto left = std::span(*symbols).first(symbols->size() - checkSymbols); !left.empty();) {
        std::optional<std::string> field = takeField(left);
        if (!field)
            return fail("code.newer"_id, "the share code is mistyped, or comes from a newer Roulis");
        fields.push_back(std::move(*field));
    }
    return fields;
}

} // namespace roulis
