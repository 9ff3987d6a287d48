#ifndef _WIN32
#include "app/learning/cache_hint.h"

#include <atomic>

namespace roulis::learning {

void prefetchLine(const void* address) {
    __builtin_prefetch(address);
    // It costs no instruction. Without it, g++ would see no effect here, and drop the calls.
    std::atomic_signal_fence(std::memory_order_seq_cst);
}

} // namespace roulis::learning
#endif
