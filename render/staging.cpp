#include "render/staging.h"

#include "core/game/world.h"

namespace roulis {
namespace {

constexpr double seaFieldOfViewDegrees = 44;

/// A marble that moves further than this in a tick has been put back at a checkpoint.
double longestRoll(const Parameters& parameters) {
    return parameters.maxSpeed * tickSeconds * 2 + parameters.ballRadius;
}

MarbleView marbleOf(const World& previous, const World& current, double share) {
    const Pose& from = previous.get<Transform>(previous.marble).local;
    const Pose& to = current.get<Transform>(current.marble).local;
    const bool jumped = distance(from.position, to.position) > longestRoll(current.level().parameters) ||
                        sunkShare(current) < sunkShare(previous);
    MarbleView marble{jumped ? to : blend(from, to, share)};
    marble.sunkShare = sunkShare(current);
    for (const Effect& effect : current.player().effects)
        if (effect.isActive())
            marble.effects.push_back(effect.kind);
    return marble;
}

} // namespace

void showWorld(Frame& frame, const World& previous, const World& current, double share) {
    frame.level = {current.course, &current.level()};
    frame.board = blend(previous.get<Transform>(previous.board).local,
                        current.get<Transform>(current.board).local, share);
    frame.marbles = {marbleOf(previous, current, share)};
    frame.items = itemStates(current);
    const std::vector<ItemState> before = itemStates(previous);
    if (before.size() == frame.items.size())
        for (std::size_t item = 0; item < before.size(); ++item)
            frame.items[item].position = glm::mix(before[item].position, frame.items[item].position, share);
}

void showLevel(Frame& frame, std::shared_ptr<const Level> level) {
    frame.board = {};
    frame.marbles = {{{.position = {level->graph().anchor(level->start), level->parameters.ballRadius}}}};
    frame.items.clear();
    frame.level = std::move(level);
}

Camera framing(Camera camera, const Level& level, double aspect) {
    const Box& bounds = level.graph().bounds();
    const double extent = std::max(bounds.size().x, bounds.size().y);
    const bool showsHorizon = level.parameters.scene == Scene::sea && !camera.orthographic;
    camera.fieldOfViewDegrees = showsHorizon ? seaFieldOfViewDegrees : Camera{}.fieldOfViewDegrees;
    Box box = bounds.grown(0.7 + extent * 0.035);
    if (showsHorizon) {
        const Vec2 ahead = leftOf(Vec2(camera.right()));
        const Vec2 half = box.size() / 2.0;
        const double room = 0.95 * dot(glm::abs(ahead), half) + 3;
        const Vec2 far = box.centre() + ahead * (dot(glm::abs(ahead), half) + room);
        box.include(far);
    }
    return fitted(camera, box, aspect);
}

} // namespace roulis
