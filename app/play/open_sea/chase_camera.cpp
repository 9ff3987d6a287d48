#include "app/play/open_sea/chase_camera.h"

#include "app/play/open_sea/sight_line.h"
#include "core/game/pilot/crew/footwork.h"

#include <glm/trigonometric.hpp>

namespace roulis {
namespace {

constexpr double steepestPitch = 89;
/// It would rather look straight down than come nearer to the marble than this.
constexpr double leastChaseMetres = 3;
/// After a turn by the player, it makes none of its own for this long.
constexpr double handsOffSeconds = 2.5;

double yawFacing(Vec2 heading) {
    return glm::degrees(std::atan2(-heading.x, heading.y));
}

/// The shorter way round.
double degreesBetween(double from, double to) {
    return std::remainder(to - from, 360.0);
}

/// The share of the way to cover now, for a glide that takes about this long.
double glideShare(double seconds, double lagSeconds) {
    return 1 - std::exp(-seconds / lagSeconds);
}

} // namespace

void ChaseCamera::cut(Vec2 heading) {
    camera_.yawDegrees = yawFacing(heading);
    scene_ = Scene::ashore;
    wantedYaw_.reset();
    raftYaw_.reset();
    secondsSinceTurned_ = infinity;
    cutting_ = true;
}

void ChaseCamera::face(Vec2 heading) {
    if (scene_ != Scene::maze && scene_ != Scene::helm)
        wantedYaw_ = yawFacing(heading);
}

void ChaseCamera::turn(double degrees) {
    if (degrees == 0)
        return;
    camera_.yawDegrees += degrees;
    wantedYaw_.reset();
    secondsSinceTurned_ = 0;
}

ChaseCamera::Range ChaseCamera::cycleRange() {
    return range_ = static_cast<Range>((static_cast<int>(range_) + 1) % 3);
}

ChaseCamera::Scene ChaseCamera::sceneOf(const World& world, std::size_t seat, const Island* island) const {
    const Roamer& marble = *roamerOf(world, seat);
    if (marble.deck != nobody)
        return isAtHelm(world, seat) ? Scene::helm : Scene::deck;
    if (island == nullptr || !isOnSummit(*island, marble))
        return Scene::ashore;
    const auto number = static_cast<std::size_t>(island - world.sea.isles->islands.data());
    if (world.sea.isLit(number)) {
        const bool basking =
            world.isOver() && scene_ == Scene::lamp && length(Vec2(marble.body.velocity)) < 0.5;
        return basking || world.tick - world.sea.litTicks[number] < admiringTicks ? Scene::lamp
                                                                                  : Scene::ashore;
    }
    const double beyond = distance(Vec2(marble.position()), island->centre()) - island->lighthouse->radius;
    return scene_ == Scene::maze || beyond < 2.5 ? Scene::maze : Scene::ashore;
}

ChaseCamera::Shot ChaseCamera::shotFor(const Island* island, Vec2 place) const {
    if (scene_ == Scene::lamp)
        return {28, 7, 0, 0.43, island->lighthouse->lamp()};
    if (scene_ == Scene::maze) {
        const Lighthouse& lighthouse = *island->lighthouse;
        // All of it, and the marble too while that is outside.
        const double half = std::max(lighthouse.radius + 0.7, distance(place, island->centre()) + 1.2);
        return {half / std::tan(glm::radians(camera_.fieldOfViewDegrees) / 2),
                range_ == Range::overhead ? 87.0 : 74.0,
                0,
                0.88,
                {island->centre(), lighthouse.brazier.z}};
    }
    Shot shot = scene_ == Scene::helm   ? Shot{15, 15, 2.6}
                : scene_ == Scene::deck ? Shot{10, 21, 1.1}
                                        : Shot{7, 18, 0.9};
    if (range_ == Range::near)
        return shot;
    shot.distance *= 1.7;
    shot.pitchDegrees = range_ == Range::far ? shot.pitchDegrees + 2 : 55;
    return shot;
}

void ChaseCamera::enter(Scene scene, const Island* island, const Roamer& marble) {
    scene_ = scene;
    wantedYaw_.reset();
    if (scene == Scene::lamp)
        wantedYaw_ = yawFacing(island->lighthouse->tower - marble.position());
    if (scene == Scene::helm)
        secondsSinceTurned_ = infinity;
    if (scene != Scene::maze)
        return;
    // Square to the maze, so that the keys run along its corridors, and with the tower on the far side.
    const Lighthouse& lighthouse = *island->lighthouse;
    const double north = yawFacing(lighthouse.place.rotation * Vec3(0, 1, 0));
    const double inwards = yawFacing(Vec2(lighthouse.tower) - island->centre());
    wantedYaw_ = north + 90 * std::round(degreesBetween(north, inwards) / 90);
}

/// The player steers by the camera, so one that turned after the marble would send a marble that is steered
/// sideways round in circles. It turns only for as much of the motion as is away from it.
void ChaseCamera::followAshore(const Roamer& marble, const Island* climbed, double seconds) {
    const Vec2 velocity = marble.body.velocity;
    if (const auto point = climbed != nullptr ? placeOnTrail(*climbed, marble) : std::nullopt) {
        const std::vector<TrailPoint>& trail = climbed->trail;
        const Vec2 along = normalize(Vec2(trail[std::min(*point + 14, trail.size() - 1)].place -
                                          trail[std::max<std::size_t>(*point, 4) - 4].place));
        constexpr double lagMetres = 3;
        camera_.yawDegrees += degreesBetween(camera_.yawDegrees, yawFacing(along)) *
                              glideShare(std::max(dot(velocity, along), 0.0) * seconds, lagMetres);
        return;
    }
    constexpr double degreesPerMetre = 14;
    const Vec2 ahead = leftOf(Vec2(camera_.right()));
    const double away = std::max(dot(velocity, ahead) / (length(velocity) + 1) - 0.2, 0.0);
    camera_.yawDegrees += degreesPerMetre * cross(ahead, velocity) * away * seconds;
}

void ChaseCamera::followRaft(const Raft& raft, double seconds) {
    const double bow = yawFacing(raft.heading());
    if (scene_ == Scene::helm && secondsSinceTurned_ > handsOffSeconds)
        camera_.yawDegrees += degreesBetween(camera_.yawDegrees, bow) * glideShare(seconds, 0.5);
    else if (const double turned = degreesBetween(raftYaw_.value_or(bow), bow); std::abs(turned) < 20)
        camera_.yawDegrees += turned; // More than that is another raft.
    raftYaw_ = bow;
}

/// It rises early and gently over what is about to hide the marble. Where that is too late, it comes closer.
void ChaseCamera::keepClear(const World& world, Vec3 marble, double seconds) {
    const SightLine sight(world, marble);
    const auto eyeAt = [this](double pitchDegrees) {
        Camera trial = camera_;
        trial.pitchDegrees = pitchDegrees;
        return trial.eye();
    };
    double roomy = shot_.pitchDegrees;
    while (roomy < 80 && !sight.isRoomy(eyeAt(roomy)))
        roomy += 2;
    const double extra = roomy - shot_.pitchDegrees;
    extraPitch_ = std::lerp(extraPitch_, extra, glideShare(seconds, extra > extraPitch_ ? 0.22 : 0.9));

    double pitch = std::min(shot_.pitchDegrees + extraPitch_, steepestPitch);
    const double regained = std::lerp(room_, 1.0, glideShare(seconds, 0.5));
    for (;; pitch = std::min(pitch + 0.5, steepestPitch)) {
        const Vec3 way = eyeAt(pitch) - marble;
        room_ = std::min(sight.clearShare(marble + way), std::max(regained, leastChaseMetres / length(way)));
        if (pitch == steepestPitch ||
            (room_ * length(way) > leastChaseMetres - 0.01 && sight.isAboveWater(marble + way * room_)))
            break;
    }
    extraPitch_ = pitch - shot_.pitchDegrees;
    camera_.pitchDegrees = pitch;
    // Drawn in towards the marble, which so keeps its place in the picture.
    camera_.target = glm::mix(marble, camera_.target, room_);
    camera_.distance *= room_;
}

void ChaseCamera::advance(const World& world, std::size_t seat, double seconds) {
    const Roamer* marble = roamerOf(world, seat);
    if (marble == nullptr)
        return;
    const Vec3 place = marble->position();
    const Island* island = world.sea.isles->islandAt(place);
    if (const Scene scene = sceneOf(world, seat, island); scene != scene_)
        enter(scene, island, *marble);
    secondsSinceTurned_ += seconds;
    const double glide = std::exchange(cutting_, false) ? 1e3 : seconds;

    const Raft* raft = raftCalledBy(world, marble->deck);
    if (raft != nullptr)
        followRaft(*raft, glide);
    else
        raftYaw_.reset();
    if (wantedYaw_) {
        const double left = degreesBetween(camera_.yawDegrees, *wantedYaw_);
        camera_.yawDegrees += left * glideShare(glide, 0.35);
        if (std::abs(left) < (scene_ == Scene::maze ? 0.01 : 2))
            wantedYaw_.reset();
    } else if (scene_ == Scene::ashore && secondsSinceTurned_ > handsOffSeconds) {
        const bool dark =
            island != nullptr && island->lighthouse &&
            !world.sea.isLit(static_cast<std::size_t>(island - world.sea.isles->islands.data()));
        followAshore(*marble, dark ? island : nullptr, seconds);
    }

    const Shot wanted = shotFor(island, place);
    const double share = glideShare(glide, 0.45);
    // An anchor that is no longer wanted must let go at once of a marble that has been put far away.
    const bool strayed = distance(shot_.anchor, place) > 40;
    shot_ = {
        std::lerp(shot_.distance, wanted.distance, share),
        std::lerp(shot_.pitchDegrees, wanted.pitchDegrees, share), std::lerp(shot_.lift, wanted.lift, share),
        std::lerp(strayed ? 0 : shot_.pull, wanted.pull, share),
        wanted.pull == 0 ? shot_.anchor
                         : glm::mix(shot_.anchor, wanted.anchor, strayed || shot_.pull < 0.01 ? 1 : share)};

    const bool afloat = raft != nullptr || marble->lastOn == On::water;
    const double slack = afloat ? 3 : 1.2;
    height_ = std::lerp(height_, steady_ && afloat ? 0.6 : place.z, glideShare(glide, afloat ? 0.5 : 0.25));
    height_ = std::clamp(height_, place.z - slack, place.z + slack);
    camera_.target = glm::mix(Vec3(Vec2(place), height_ + shot_.lift), shot_.anchor, shot_.pull);
    camera_.distance = shot_.distance;
    keepClear(world, place, glide);
}

} // namespace roulis
