#include "core/level/files/picture_json.h"

#include <charconv>

namespace roulis {

std::string pictureJson(const GreyPicture& picture) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::vector<std::string> rows;
    for (int y = picture.height - 1; y >= 0; --y) {
        std::string row;
        for (int x = 0; x < picture.width; ++x) {
            const int grey = picture.greys[static_cast<std::size_t>(y) * picture.width + x];
            row += {digits[grey / 16], digits[grey % 16]};
        }
        rows.push_back(jsonText(row));
    }
    return jsonObject({{"label", jsonText(picture.label)}, {"rows", jsonArray(rows, JsonLayout::indented)}},
                      JsonLayout::indented);
}

GreyPicture readGreyPicture(Json json) {
    const Json rows = json["rows"];
    const std::size_t width = rows.size() == 0 ? 0 : rows.at(0).text().size() / 2;
    if (width == 0)
        rows.refuse("picture.empty"_id, "the picture has no pixels");
    GreyPicture picture{static_cast<int>(width), static_cast<int>(rows.size()), {}, json["label"].text()};
    for (std::size_t y = rows.size(); y-- > 0;) {
        const std::string& row = rows.at(y).text();
        bool isWhole = row.size() == 2 * width;
        for (const char* pair = row.data(); isWhole && pair < row.data() + row.size(); pair += 2)
            isWhole = std::from_chars(pair, pair + 2, picture.greys.emplace_back(), 16).ptr == pair + 2;
        if (!isWhole)
            rows.at(y).refuse("picture.row"_id, "expected two hexadecimal digits for each of {} pixels",
                              width);
    }
    return picture;
}

} // namespace roulis
