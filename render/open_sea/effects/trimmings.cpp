#include "render/open_sea/effects/trimmings.h"

#include "render/open_sea/crewed_raft_pass.h"
#include "render/open_sea/models/crewed_raft_model.h"

namespace roulis {
namespace {

/// A flag is drawn from up to this many times its staff's height away.
constexpr double flagSeenHeights = 70;

double pulseAt(double seconds) {
    return 0.5 + 0.5 * std::sin(seconds * 3.5);
}

} // namespace

void Trimmings::add(const Shot& shot, const Flagstaff& staff) {
    const OpenSeaScene& scene = *shot.frame.openSea;
    if (distance(staff.foot, shot.frame.camera.eye()) > staff.height * flagSeenHeights)
        return;
    if (!staff.haven) {
        cloths.push_back(pennant(staff.top(), scene.wind, {3, 1.1}, {0.95, 0.5, 0.02}));
        glares.push_back({staff.top() + Vec3(0, 0, 0.2), 0.9, 0.014, lampColour, shot.lighting.lamplight});
        return;
    }
    const bool own = staff.haven == scene.haven;
    const Vec3 colour = own ? linearColour(scene.ownColour) : Vec3(0.9, 0.87, 0.8);
    cloths.push_back(pennant(staff.top(), scene.wind, Vec2(0.95, 0.55) * (own ? 1.35 : 1), colour));
    stains.push_back({*staff.haven + Vec3(0, 0, roamerRadius), own ? 1 + 0.08 * pulseAt(scene.seconds) : 1,
                      colour, own ? 0.85 : 0.5, 0.16});
    if (own)
        glares.push_back({staff.top() + Vec3(0, 0, 0.08), 0.6, 0.012, lampColour, 0.8});
}

void Trimmings::add(const Shot& shot, const CrewedRaftView& raft) {
    const OpenSeaScene& scene = *shot.frame.openSea;
    if (const std::optional<Cloth> sail = sailOf(raft, shot.frame))
        cloths.push_back(*sail);
    cloths.push_back(pennant(raft.pose.apply(CrewedRaftModel::masthead + Vec3(0, 0, 0.45)),
                             scene.wind - raft.velocity, {1.2, 0.3}, linearColour(raft.colour)));
    glares.push_back({raft.pose.apply(CrewedRaftModel::lantern), 0.9, 0.01, lampColour,
                      glm::smoothstep(0.3, 0.9, shot.lighting.lamplight), 0.15});
    if (raft.helmIsFree) {
        const double pulse = pulseAt(scene.seconds);
        stains.push_back({raft.pose.apply(helmCup + Vec3(0, 0, 0.1)),
                          0.85 + 0.1 * pulse,
                          {2, 1.6, 0.6},
                          0.5 + 0.35 * pulse,
                          0.14});
    }
}

} // namespace roulis
