// Shows on standard error how far long work has got. Work that ends within a second shows nothing.
#pragma once

#include "core/base/progress.h"

#include <thread>

namespace roulis::cli {

class ProgressMeter {
public:
    explicit ProgressMeter(std::string label);

    Progress* progress() { return &progress_; }

private:
    Progress progress_;
    std::jthread printer_;
};

} // namespace roulis::cli
