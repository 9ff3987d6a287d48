// Each event once, though a client plays a tick many times. The player's own are told as soon as they are
// predicted. The others, and whatever changes the game for everybody, wait until the server confirms them.
#pragma once

#include "core/game/world/open_sea/open_sea.h"

namespace roulis {

class SeaNews {
public:
    explicit SeaNews(std::size_t seat) : seat_(seat) {}

    /// After a tick is predicted for the first time.
    void foresee(const World& world);
    void confirm(const World& world);
    /// For ticks that were never played here. It tells of the lights and the win.
    void skip(const World& from, const World& to);

    std::vector<Event> take();

private:
    struct Foreseen {
        Event event;
        std::int64_t tick;
    };

    std::vector<Foreseen>::iterator findForeseen(const Event& event, std::int64_t tick);
    void tell(const Event& event);

    std::size_t seat_;
    std::vector<Foreseen> foreseen_; ///< Told, and not yet confirmed.
    std::vector<Event> untaken_;
};

} // namespace roulis
