#include "core/formats/formats.h"
#include "core/level/files/level_json.h"

namespace roulis {
namespace {

bool recognisesRoulis(std::string_view bytes) {
    return bytes.find("\"doors\"") != std::string_view::npos &&
           bytes.find("\"roulis\"") != std::string_view::npos;
}

Result<Imported> readRoulis(std::string_view bytes) {
    return readJson(bytes, [](Json json) { return Imported{readLevel(json)}; });
}

Result<Exported> writeRoulis(const Level& level, const ExportOptions& /*options*/) {
    return Exported{levelJson(level)};
}

} // namespace

const Format roulisFormat{"roulis", "Roulis level", ".roulis", recognisesRoulis, readRoulis, writeRoulis};

} // namespace roulis
