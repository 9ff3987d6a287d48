#include "core/net/client/race_bot.h"

namespace roulis {

std::shared_ptr<const JoinedRace> RaceBot::advance(std::int64_t ticks) {
    if (race_ && race_->results() && !reported_) {
        reported_ = true;
        readyFor_ = 0;
        if (race_->seat())
            return race_;
    }
    if (client_.race() != race_) {
        race_ = client_.race();
        reported_ = false;
        readyFor_ = 0;
        driver_.reset();
    }
    if (race_ && !driver_) {
        GuideShelf& guide = *shelf_;
        if (!guide || guide->level() != race_->confirmed().race().level())
            guide = std::make_shared<RouteGuide>(race_->confirmed().race().course());
        driver_.emplace(guide, seed_++);
    }
    if (const Lobby& lobby = client_.lobby(); client_.state() != RaceClient::State::inRoom || lobby.racing) {
        readyFor_ = 0;
    } else if (client_.course() && readyFor_ != lobby.terms) {
        readyFor_ = lobby.terms;
        client_.request(Choose{.readyFor = readyFor_});
    }
    client_.advance(ticks, [this](const Race& race, std::size_t seat) { return driver_->steer(race, seat); });
    return nullptr;
}

} // namespace roulis
