#include "app/play/feel/fly_over.h"

#include "core/level/reach/goals.h"
#include "core/level/reach/way.h"
#include "render/folding.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

constexpr std::size_t flightSteps = 64;
constexpr std::size_t mostCellsRouted = 40'000;

std::vector<Vec3> inEvenSteps(const std::vector<Vec3>& line) {
    std::vector<double> along{0};
    for (std::size_t at = 1; at < line.size(); ++at)
        along.push_back(along.back() + distance(line[at - 1], line[at]));
    std::vector<Vec3> steps;
    for (std::size_t step = 0, at = 1; step <= flightSteps; ++step) {
        const double wanted = along.back() * static_cast<double>(step) / flightSteps;
        while (at + 1 < line.size() && along[at] < wanted)
            ++at;
        steps.push_back(glm::mix(line[at - 1], line[at],
                                 (wanted - along[at - 1]) / std::max(along[at] - along[at - 1], 1e-9)));
    }
    return steps;
}

} // namespace

FlyOver::FlyOver(const Level& level) {
    if (level.goals.empty())
        return;
    const bool folded = isFolded(level);
    std::vector<Vec2> route =
        level.graph().cellCount() <= mostCellsRouted && !folded ? findWay(level).line : std::vector<Vec2>();
    if (route.size() < 2)
        route = {startPoint(level), nearestGoal(level, startPoint(level))};
    std::vector<Vec3> line;
    std::ranges::reverse(route);
    for (const Vec2 point : route) {
        // Each end is where it will be once the board has been turned to show it.
        const SheetFocus focus = focusOn(level, {.pose = {{point, 0}}});
        const SheetView view{.floor = static_cast<int>(focus.floor), .turn = focus.turn};
        line.push_back(foldedToScene(level, view).apply(inBoardSpace(level, point)));
        if (folded && !goalFocus_)
            goalFocus_ = focus;
    }
    path_ = inEvenSteps(line);
    // A camera that took every corner would make the player sick.
    for (int pass = 0; pass < 40; ++pass)
        for (std::size_t at = 1; at < flightSteps; ++at)
            path_[at] = (path_[at - 1] + 2.0 * path_[at] + path_[at + 1]) / 4.0;
    lastsSeconds_ = std::min(2.6 + distance(path_[31], path_[32]) * flightSteps / 12, 5.0);
}

void FlyOver::turnSheets(Frame& frame) const {
    if (!goalFocus_ || !frame.focus || isOver())
        return;
    const double share = glm::smoothstep(0.2, 0.85, ageSeconds_ / lastsSeconds_);
    frame.focus = {std::lerp(goalFocus_->floor, frame.focus->floor, share),
                   glm::slerp(goalFocus_->turn, frame.focus->turn, share)};
}

Camera FlyOver::camera(const Camera& settled, const Pose& board) const {
    if (isOver())
        return settled;
    const double share = ageSeconds_ / lastsSeconds_;
    const double step = glm::smoothstep(0.1, 0.85, share) * flightSteps;
    const std::size_t before = std::min(static_cast<std::size_t>(step), flightSteps - 1);
    const Vec3 over =
        board.apply(glm::mix(path_[before], path_[before + 1], step - static_cast<double>(before)));
    const double height =
        std::clamp(length(path_.front() - path_.back()) * 0.9,
                   goalFocus_ ? std::min(settled.distance, 150.0) : std::min(11.0, settled.distance), 150.0);

    const double arrival = glm::smoothstep(0.66, 1.0, share);
    Camera camera = settled;
    camera.target = glm::mix(over, settled.target, arrival);
    camera.distance = std::lerp(height, settled.distance, arrival);
    camera.pitchDegrees = std::lerp(52.0, settled.pitchDegrees, arrival);
    camera.yawDegrees += 22 * (1 - glm::smoothstep(0.0, 1.0, share));
    return camera;
}

} // namespace roulis
