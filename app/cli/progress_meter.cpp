#include "app/cli/progress_meter.h"

#include <condition_variable>
#include <utility>

#include <unistd.h>

namespace roulis::cli {
namespace {

/// A terminal has one line rewritten, and a log gets a line for each change.
void printUntilStopped(const std::stop_token& stop, const std::string& label, const Progress* progress) {
    const bool terminal = isatty(STDERR_FILENO) != 0;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any alarm;
    const auto stopped = [&] { return stop.stop_requested(); };
    int shown = -1;
    while (!alarm.wait_for(lock, stop, std::chrono::seconds(1), stopped)) {
        const int percent = static_cast<int>(100 * progress->share());
        if (std::exchange(shown, percent) != percent)
            fmt::print(stderr, "{}: {}%{}", label, percent, terminal ? '\r' : '\n');
    }
    if (terminal && shown >= 0)
        fmt::print(stderr, "\x1b[K");
}

} // namespace

ProgressMeter::ProgressMeter(std::string label) : printer_(printUntilStopped, std::move(label), &progress_) {}

} // namespace roulis::cli
