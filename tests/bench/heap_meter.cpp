#include "tests/bench/heap_meter.h"

#include <algorithm>
#include <cstdlib>
#include <malloc.h>

namespace {

bool metering = false;
std::int64_t heldBytes = 0;
std::int64_t peakBytes = 0;

} // namespace

// Were these inlined, g++ would take malloc() and free() for a mismatch with new and delete.
[[gnu::noinline]] void* operator new(std::size_t size) {
    void* const block = std::malloc(size);
    if (block == nullptr)
        throw std::bad_alloc();
    if (metering) {
        heldBytes += static_cast<std::int64_t>(malloc_usable_size(block));
        peakBytes = std::max(peakBytes, heldBytes);
    }
    return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
    if (metering)
        heldBytes -= static_cast<std::int64_t>(malloc_usable_size(block));
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    operator delete(block);
}

namespace roulis::bench {

void countBytesPerCell(benchmark::State& state, double cells, const std::function<void()>& work) {
    heldBytes = peakBytes = 0;
    metering = true;
    work();
    metering = false;
    state.counters["bytes_a_cell"] = static_cast<double>(peakBytes) / cells;
}

} // namespace roulis::bench
