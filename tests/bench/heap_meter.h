// Measures memory by counting what this program's operator new hands out.
#pragma once

#include <benchmark/benchmark.h>

#include <functional>

namespace roulis::bench {

/// Runs the work once, untimed, and reports the most that it held at a time as the counter "bytes_a_cell".
void countBytesPerCell(benchmark::State& state, double cells, const std::function<void()>& work);

} // namespace roulis::bench
