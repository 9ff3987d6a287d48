#include "app/cli/progress_meter.h"

#include "core/base/system.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <utility>

namespace roulis::cli {
namespace {

using namespace std::chrono_literals;

int liveMeters = 0;

/// The seconds keep counting through a stage that cannot tell its share. The cursor waits at the start of
/// the line, so that a warning takes the meter's place.
void printUntilStopped(const std::stop_token& stop, const std::string& label, const Progress* progress) {
    const auto start = std::chrono::steady_clock::now();
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any alarm;
    bool shown = false;
    while (!alarm.wait_for(lock, stop, 250ms, [&] { return stop.stop_requested(); })) {
        const int percent = static_cast<int>(100 * progress->share());
        fmt::print(stderr, "{}: {}{} s\x1b[K\r", label, percent > 0 ? fmt::format("{}%, ", percent) : "",
                   (std::chrono::steady_clock::now() - start) / 1s);
        shown = true;
    }
    if (shown)
        fmt::print(stderr, "\x1b[K");
}

} // namespace

ProgressMeter::ProgressMeter(std::string label) {
    // Or the printer would take a Ctrl-C that a file being written has put off.
    if (liveMeters++ == 0 && isTerminal(StandardStream::error))
        withInterruptsHeld([&] { printer_ = std::jthread(printUntilStopped, std::move(label), &progress_); });
}

ProgressMeter::~ProgressMeter() {
    --liveMeters;
}

} // namespace roulis::cli
