// MinGW's sqrt() rounds to 64 bits and then to 53, so now and then a root is wrong in its last bit. Core
// never calls it, but the linker may give core a program's own copy of an inline function that does.
#if defined(__MINGW32__) && defined(__SSE2__)
#include <cerrno>
#include <cmath>

#include <emmintrin.h>

extern "C" double sqrt(double number) {
    if (number < 0)
        errno = EDOM;
    const __m128d packed = _mm_set_sd(number);
    return _mm_cvtsd_f64(_mm_sqrt_sd(packed, packed));
}
#endif
