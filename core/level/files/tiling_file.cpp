#include "core/level/files/tiling_file.h"

#include "core/level/files/board_json.h"

namespace roulis {

Result<CustomTiling> parseTilingFile(std::string_view text) {
    return readJson(text, [](Json json) {
        if (json.find("format") && json.find("version"))
            json.formatVersion("roulis-graph", 1);
        return CustomTiling{std::make_shared<CellGraph>(readPolygons(json))};
    });
}

} // namespace roulis
