// Shows on a terminal how far long work has got. Quick work shows nothing, and nor does a log or a pipe.
#pragma once

#include "core/base/progress.h"

#include <string>
#include <thread>

namespace roulis::cli {

class ProgressMeter {
public:
    /// There is one line to show it on, so a meter made while another is showing stays silent.
    explicit ProgressMeter(std::string label);
    ~ProgressMeter();
    ProgressMeter(const ProgressMeter&) = delete;
    ProgressMeter& operator=(const ProgressMeter&) = delete;

    Progress* progress() { return &progress_; }

private:
    Progress progress_;
    std::jthread printer_;
};

/// What `work` returns, given a Progress*. The meter has left the screen by then.
template <class Work>
auto withProgress(std::string label, Work work) {
    ProgressMeter meter(std::move(label));
    return work(meter.progress());
}

} // namespace roulis::cli
