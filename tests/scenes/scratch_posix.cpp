// The commands that tests run are written for a Unix shell.
#ifndef _WIN32
#include "tests/scenes/scratch.h"

#include <fmt/core.h>

#include <cstdlib>
#include <filesystem>

#include <sys/wait.h>

namespace roulis::scenes {

Outcome Scratch::run(const std::string& command) const {
    const std::filesystem::path programs =
        std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "bin";
    setenv("ROULIS_PROGRAMS", programs.c_str(), 1);
    setenv("ROULIS_SCRATCH", folder_.c_str(), 1);
    const std::string script = fmt::format(R"(cd "$ROULIS_SCRATCH"; PATH="$ROULIS_PROGRAMS:$PATH"; )"
                                           "unset DISPLAY WAYLAND_DISPLAY; ({}) >.out 2>.err </dev/null",
                                           command);
    const int status = std::system(script.c_str());
    return {WEXITSTATUS(status), read(".out"), read(".err")};
}

} // namespace roulis::scenes
#endif
