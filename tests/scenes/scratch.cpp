#include "tests/scenes/scratch.h"

#include "core/base/files.h"
#include "tests/scenes/scenes.h"

#include <cstdlib>
#include <filesystem>

#include <sys/wait.h>

namespace roulis::scenes {

namespace fs = std::filesystem;

Scratch::Scratch() : folder_(fs::temp_directory_path() / "roulis-test-XXXXXX") {
    if (mkdtemp(folder_.data()) == nullptr)
        throw std::runtime_error("cannot make a scratch folder");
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

Outcome Scratch::run(const std::string& command) const {
    const fs::path programs = fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "bin";
    setenv("ROULIS_PROGRAMS", programs.c_str(), 1);
    setenv("ROULIS_SCRATCH", folder_.c_str(), 1);
    const std::string script = fmt::format(R"(cd "$ROULIS_SCRATCH"; PATH="$ROULIS_PROGRAMS:$PATH"; )"
                                           "unset DISPLAY WAYLAND_DISPLAY; ({}) >.out 2>.err </dev/null",
                                           command);
    const int status = std::system(script.c_str());
    return {WEXITSTATUS(status), read(".out"), read(".err")};
}

} // namespace roulis::scenes
