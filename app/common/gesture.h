// Ties together the edits of one drag or one stroke, so that they are undone as one.
#pragma once

#include <atomic>

namespace roulis {

enum class Gesture { none = 0 };

inline Gesture newGesture() {
    static std::atomic<int> last = 0;
    return Gesture{++last};
}

} // namespace roulis
