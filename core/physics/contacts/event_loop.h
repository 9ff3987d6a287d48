// The one event loop. Within a tick, bodies move in straight lines. Each kind of contact is asked for its
// earliest, the bodies advance to the earliest of all, and that one is resolved. So no speed can skip a
// contact.
//
// `Bodies` has `secondsLeft`; `bool move(seconds)`, which returns false to end the tick; `halt()`; and a type
// `Where`, for what a contact must remember. A kind of contact has two static functions:
//
//     void find(Bodies&, NextContact<Where>&);   // Calls take() for each that is earlier than the best so
//     far. bool resolve(Bodies&, const Where&);       // Returns false to end the tick.
#pragma once

#include <algorithm>

namespace roulis {

template <class Where>
struct NextContact {
    double time;     ///< With no contact, the time that is left.
    int kind = -1;   ///< Its place among the loop's kinds.
    int asking = -1; ///< That of the kind whose turn it is.
    Where where{};

    void take(double seconds, const Where& found) {
        time = seconds;
        kind = asking;
        where = found;
    }
};

template <class Bodies, class... Kinds>
struct EventLoop {
    using Next = NextContact<typename Bodies::Where>;

    /// To the end of the tick. If the events run out, the bodies halt: no test is ever skipped.
    static void run(Bodies& bodies, int mostEvents) {
        for (int event = 0; event < mostEvents; ++event)
            if (!reach(bodies, findNext(bodies)))
                return;
        bodies.halt();
    }

    static Next findNext(Bodies& bodies) {
        Next next{bodies.secondsLeft};
        ((++next.asking, Kinds::find(bodies, next)), ...);
        return next;
    }

    /// Returns whether the tick goes on.
    static bool reach(Bodies& bodies, const Next& next) {
        if (!bodies.move(next.time) || next.kind < 0)
            return false;
        bodies.secondsLeft = std::max(bodies.secondsLeft - next.time, 0.0);
        int kind = 0;
        return ((kind++ == next.kind && Kinds::resolve(bodies, next.where)) || ...);
    }
};

} // namespace roulis
