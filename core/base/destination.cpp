#include "core/base/destination.h"

#include "core/base/text.h"

#include <climits>
#include <filesystem>

namespace roulis {

FileDestination destinationOf(const std::string& path) {
    namespace fs = std::filesystem;
    constexpr int mostLinks = 40; // As the kernel has it, which will report the loop.
    fs::path reached = path;
    for (int link = 0; link < mostLinks; ++link) {
        std::error_code error;
        const fs::path folder = fs::canonical(reached.parent_path() / ".", error);
        const Result<std::uint64_t> number = parseUnsigned(reached.filename().native());
        if (folder.native().starts_with("/proc/") && folder.filename() == "fd" && number &&
            *number <= INT_MAX) {
            const bool ours = folder.native().starts_with((fs::canonical("/proc/self", error) / "").native());
            return {reached, true, ours ? std::optional(static_cast<int>(*number)) : std::nullopt};
        }
        const fs::path target = fs::read_symlink(reached, error);
        if (error)
            break;
        reached = folder / target;
    }
    return {reached};
}

} // namespace roulis
