#include "app/play/run/idle_sea.h"

#include "core/game/world/afloat.h"

namespace roulis {

void IdleSea::advance(Frame& picture, const World& world, double seconds) {
    if (!current_ || current_->course != world.course || current_->tick != world.tick)
        previous_ = current_ = world;
    const auto elapsed = std::chrono::round<std::chrono::nanoseconds>(std::chrono::duration<double>(seconds));
    for (std::int64_t due = clock_.advance(elapsed); due > 0; --due) {
        if (due == 1)
            previous_ = current_;
        rideSwell(*current_);
        Pose& board = current_->get<Transform>(current_->board).local;
        board = blend(board, Pose{}, 3 * tickSeconds); // The hands let go.
    }
    Frame afloat;
    showWorld(afloat, *previous_, *current_, clock_.share());
    picture.sea = afloat.sea;
    picture.board = afloat.board;
}

} // namespace roulis
