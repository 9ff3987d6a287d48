#include "core/formats/formats.h"
#include "core/level/files/tiling_file.h"
#include "core/maze/mask.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace roulis;
    const std::string_view text = fuzzing::textOf(data, size);
    for (const Format& format : coreFormats()) {
        if (format.read == nullptr || format.name == roulisFormat.name)
            continue;
        format.recognises(text);
        if (const Result<Imported> imported = format.read(text))
            fuzzing::use(imported->level);
    }
    // The whole chain of readers, with the options that the length chooses.
    const std::array<ReadOptions, 4> options{
        {{}, {.readAs = "tiles"}, {.wallChars = "1|#"}, {.ends = "centre"}}};
    if (const Result<LoadedLevel> loaded = readMaze(coreFormats(), text, "", options[size % options.size()]))
        fuzzing::use(loaded->level);
    std::ignore = parseTilingFile(text);
    std::ignore = parseTextMask(text);
    return 0;
}
