// The figures of --stats: what a tick costs, what is sent, and the memory in use.
#pragma once

#include "app/net/host.h"

namespace roulis {

class LoadMeter {
public:
    explicit LoadMeter(int seconds) : ticksPerReport_(std::int64_t{seconds} * ticksPerSecond) {}

    /// Advances the host, and returns a line for the log whenever one is due.
    std::optional<std::string> advance(Host& host, std::int64_t ticks);

private:
    std::int64_t ticksPerReport_;
    std::int64_t ticks_ = 0;
    double connectionSeconds_ = 0;
    std::vector<double> processorSeconds_;
    std::vector<double> wallSeconds_;
};

} // namespace roulis
