#include "app/server/log_writer.h"

#include "core/net/server/room.h"

#include <cerrno>
#include <climits>
#include <cstdio>
#include <system_error>
#include <utility>

#include <poll.h>
#include <unistd.h>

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
    pollfd output{STDOUT_FILENO, POLLOUT};
    while (!unwritten_.empty() && poll(&output, 1, waitMilliseconds) > 0) {
        // A pipe that is ready takes this much without blocking.
        const ssize_t written =
            write(output.fd, unwritten_.data(), std::min<std::size_t>(unwritten_.size(), PIPE_BUF));
        if (written < 0 && errno != EAGAIN && errno != EINTR && !std::exchange(failing_, true))
            complain("cannot write the log: " + std::generic_category().message(errno));
        if (written <= 0)
            return;
        failing_ = false;
        unwritten_.erase(0, written);
    }
}

void complain(std::string_view message) {
    std::fputs(fmt::format("roulis-server: {}\n", message).c_str(), stderr);
}

} // namespace roulis
