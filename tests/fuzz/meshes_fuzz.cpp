#include "core/level/model/mesh.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace roulis;
    const std::string_view text = fuzzing::textOf(data, size);
    if (const Result<Mesh> mesh = parseMesh(text)) {
        const Result<std::string> file = meshFile(*mesh);
        fuzzing::require(file && parseMesh(*file));
    }
    return 0;
}
