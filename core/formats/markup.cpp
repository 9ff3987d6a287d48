#include "core/formats/markup.h"

#include "core/base/json.h"

#include <algorithm>
#include <array>

namespace roulis {

std::string plainLine(std::string_view text) {
    std::string line = validUtf8(text);
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, ' ');
    for (const std::string_view noncharacter : {"\uFFFE", "\uFFFF"})
        for (std::size_t at = 0; (at = line.find(noncharacter, at)) != std::string::npos;)
            line.replace(at, noncharacter.size(), "\uFFFD");
    return line;
}

std::string xmlText(std::string_view text) {
    constexpr std::string_view special = "<>&\"";
    constexpr std::array entities{"&lt;", "&gt;", "&amp;", "&quot;"};
    std::string escaped;
    for (const char letter : plainLine(text)) {
        if (const std::size_t at = special.find(letter); at != std::string_view::npos)
            escaped += entities[at];
        else
            escaped += letter;
    }
    return escaped;
}

} // namespace roulis
