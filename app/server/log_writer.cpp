#include "app/server/log_writer.h"

#include "core/base/system.h"
#include "core/net/server/room.h"

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

namespace roulis {
namespace {

constexpr std::size_t mostUnwrittenBytes = 1 << 20;

} // namespace

void LogWriter::add(std::string_view line) {
    if (unwritten_.size() > mostUnwrittenBytes) {
        ++linesLost_;
        return;
    }
    if (linesLost_ > 0)
        unwritten_ += eventJson("lost", {{"lines", std::to_string(std::exchange(linesLost_, 0))}}) + '\n';
    unwritten_.append(line).push_back('\n');
}

void LogWriter::flush(int waitMilliseconds) {
    while (!unwritten_.empty()) {
        const std::optional<std::size_t> written = offerToStandardOutput(unwritten_, waitMilliseconds);
        if (!written && !std::exchange(failing_, true))
            complain("cannot write the log: " + std::generic_category().message(errno));
        if (!written || *written == 0)
            return;
        failing_ = false;
        unwritten_.erase(0, *written);
    }
}

void complain(std::string_view message) {
    std::fputs(fmt::format("roulis-server: {}\n", message).c_str(), stderr);
}

} // namespace roulis
