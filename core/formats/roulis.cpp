#include "core/formats/formats.h"
#include "core/level/files/level_json.h"

namespace roulis {
namespace {

bool recognisesRoulis(std::string_view bytes) {
    const auto has = [&](std::string_view text) { return bytes.find(text) != std::string_view::npos; };
    return (has("\"doors\"") || has("\"sketch\"")) && has("\"roulis\"");
}

Result<Imported> readRoulis(std::string_view bytes) {
    return readJson(bytes, [](Json json) { return Imported{readLevel(json)}; });
}

Result<Exported> writeRoulis(const Level& level, const ExportOptions& /*options*/) {
    return Exported{levelJson(level)};
}

} // namespace

const Format roulisFormat{.name = "roulis",
                          .label = "Roulis level",
                          .extension = ".roulis",
                          .recognises = recognisesRoulis,
                          .read = readRoulis,
                          .write = writeRoulis,
                          .forms = everyForm};

} // namespace roulis
