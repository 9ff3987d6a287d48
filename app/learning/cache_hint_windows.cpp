#ifdef _WIN32
#include "app/learning/cache_hint.h"

#include <intrin.h>

namespace roulis::learning {

void prefetchLine([[maybe_unused]] const void* address) {
#if defined(_M_X64) || defined(__x86_64__)
    _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T0);
#endif
}

} // namespace roulis::learning
#endif
