#include "core/game/world/open_sea/sea_blend.h"

#include "core/game/world/open_sea/sea_systems.h"

namespace roulis {

World blendSea(const World& before, const World& after, double share) {
    constexpr double farthestInATick = 0.5;
    World world = after;
    forEachSeat<Roamer>(world, [&](int seat, Roamer& roamer) {
        const Roamer* was = roamerOf(before, seat);
        if (!was || distance(was->position(), roamer.position()) > farthestInATick)
            return;
        const Pose pose = blend({was->position(), was->turn}, {roamer.position(), roamer.turn}, share);
        roamer.body.pose.position = pose.position;
        roamer.turn = pose.rotation;
    });
    forEachSeat<Raft>(world, [&](int owner, Raft& raft) {
        const Raft* was = raftCalledBy(before, owner);
        if (was && distance(was->place(), raft.place()) < farthestInATick)
            raft.body.pose = blend(was->body.pose, raft.body.pose, share);
    });
    return world;
}

} // namespace roulis
