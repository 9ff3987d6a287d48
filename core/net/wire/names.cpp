#include "core/net/wire/names.h"

#include "core/base/text.h"
#include "core/net/wire/limits.h"

#include <algorithm>
#include <array>
#include <bit>

namespace roulis {
namespace {

bool continuesLetter(char byte) {
    return (byte & 0xC0) == 0x80;
}

std::size_t letterCount(std::string_view text) {
    return text.size() - std::ranges::count_if(text, continuesLetter);
}

bool isPrintable(char32_t code) {
    constexpr std::array<std::pair<char32_t, char32_t>, 5> unprintable{
        {{0, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}, {0xD800, 0xDFFF}}};
    return code <= 0x10FFFF && std::ranges::none_of(unprintable, [&](const auto& range) {
               return code >= range.first && code <= range.second;
           });
}

/// `bytes` is one byte and all those that continue it.
bool isPlainLetter(std::string_view bytes) {
    constexpr std::array<char32_t, 5> leastOfLength{0, 0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(bytes[0]);
    const auto ones = static_cast<std::size_t>(std::countl_one(lead));
    if (ones == 1 || ones > 4 || bytes.size() != std::max<std::size_t>(ones, 1))
        return false;
    char32_t code = lead & (0x7F >> ones);
    for (const char byte : bytes.substr(1))
        code = code << 6 | (byte & 0x3F);
    return code >= leastOfLength[bytes.size()] && isPrintable(code);
}

} // namespace

std::string plainText(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const auto size = std::find_if_not(bytes.begin() + 1, bytes.end(), continuesLetter) - bytes.begin();
        text += isPlainLetter(bytes.substr(0, size)) ? bytes.substr(0, size) : "\uFFFD";
        bytes.remove_prefix(size);
    }
    return text;
}

Result<std::string> parseName(std::string_view text) {
    text = trim(text);
    if (text.empty() || letterCount(text) > maxNameLetters)
        return fail("racer.name-length"_id, "a name has from 1 to {} characters", maxNameLetters);
    if (plainText(text) != text)
        return fail("racer.name-control"_id, "a name cannot hold control characters");
    return std::string(text);
}

std::string numberedName(std::string_view name, int number) {
    const std::string ending = fmt::format(" {}", number);
    while (letterCount(name) + ending.size() > maxNameLetters) {
        while (continuesLetter(name.back()))
            name.remove_suffix(1);
        name.remove_suffix(1);
    }
    return std::string(name) + ending;
}

} // namespace roulis
