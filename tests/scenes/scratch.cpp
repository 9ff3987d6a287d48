#include "tests/scenes/scratch.h"

#include "core/base/files.h"
#include "tests/scenes/scenes.h"

#include <filesystem>
#include <random>

namespace roulis::scenes {

namespace fs = std::filesystem;

Scratch::Scratch() {
    std::random_device chance;
    do
        folder_ = (fs::temp_directory_path() / fmt::format("roulis-test-{:08x}", chance())).string();
    while (!fs::create_directory(folder_));
    fs::permissions(folder_, fs::perms::owner_all);
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& bytes) const {
    must(writeFile(path(name), bytes));
    return path(name);
}

std::string Scratch::read(const std::string& name) const {
    return must(readFile(path(name)));
}

bool Scratch::has(const std::string& name) const {
    return fs::exists(path(name));
}

} // namespace roulis::scenes
