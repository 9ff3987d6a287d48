#include "core/net/client/open_sea/sea_bot.h"

#include <utility>

namespace roulis {

Input SeaBot::operator()(const World& world, std::size_t seat) {
    if (std::exchange(seat_, seat) != seat)
        bot_ = CrewBot(seat);
    People people;
    for (std::size_t other = 0; other < maxCrew; ++other)
        people[other] = client_.crew()[other] && !client_.crew()[other]->isBot;
    return bot_.next(world, people);
}

} // namespace roulis
