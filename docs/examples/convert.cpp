#include "core/base/files.h"
#include "core/formats/formats.h"

int main(int argc, char** argv) {
    using namespace roulis;
    if (argc != 2) {
        fmt::print(stderr, "Usage: convert MAZE\n");
        return 2;
    }
    const Result<LoadedLevel> loaded = loadLevel(coreFormats(), argv[1]);
    const Result<Exported> solid = loaded ? stlFormat.write(loaded->level, {}) : loaded.failure();
    const Result<void> saved = solid ? writeFile("maze.stl", solid->bytes) : solid.failure();
    if (!saved)
        fmt::print(stderr, "{}\n", saved.error().message);
    return saved ? 0 : 1;
}
