// What every pass and graph of one context shares: the shaders, and a stopwatch for each pass.
#pragma once

#include "render/gl/shader_library.h"

#include <chrono>

namespace roulis {

struct Device {
    ShaderLibrary shaders;
    bool profiling = false;
    std::map<std::string, double> passMilliseconds;

    /// Does the work. While profiling it also waits for the GPU, and adds the time to the pass's total.
    template <class Work>
    void timed(std::string_view pass, Work work) {
        if (!profiling)
            return work();
        gl().glFinish();
        const auto start = std::chrono::steady_clock::now();
        work();
        gl().glFinish();
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
        passMilliseconds[std::string(pass)] += taken.count();
    }
};

} // namespace roulis
