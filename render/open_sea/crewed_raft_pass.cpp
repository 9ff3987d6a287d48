#include "render/open_sea/crewed_raft_pass.h"

#include "render/open_sea/models/crewed_raft_model.h"
#include "render/passes/models.h"

namespace roulis {
namespace {

constexpr double hardOverRadians = 0.7;
/// Beyond this distance a sail is too small to be in the way.
constexpr double sailFadesWithinMetres = 26;

Pose boomOf(const CrewedRaftView& raft) {
    return raft.pose * Pose{CrewedRaftModel::gooseneck, turnAbout({0, 0, 1}, raft.boomRadians)};
}

/// How nearly a sight line passes through the sail, from 0 when it is well clear to 1.
double hidingShare(const Cloth& sail, Vec3 eye, Vec3 seen) {
    constexpr int steps = 5;
    const Vec3 sight = seen - eye;
    double nearest = infinity;
    for (int up = 0; up <= steps; ++up)
        for (int aft = 1; aft + up <= steps; ++aft) {
            const Vec3 point = sail.tack + ((sail.head - sail.tack) * static_cast<double>(up) +
                                            (sail.clew - sail.tack) * static_cast<double>(aft)) /
                                               double{steps};
            const double along =
                std::clamp(dot(point - eye, sight) / std::max(dot(sight, sight), 1e-6), 0.0, 1.0);
            nearest = std::min(nearest, distance(point, eye + sight * along));
        }
    return 1 - glm::smoothstep(0.45, 0.9, nearest);
}

} // namespace

std::optional<Cloth> sailOf(const CrewedRaftView& raft, const Frame& frame) {
    if (raft.canvas < 0.03)
        return std::nullopt;
    const Pose boom = boomOf(raft);
    const double luff = CrewedRaftModel::masthead.z - CrewedRaftModel::gooseneck.z - 0.15;
    const Vec3 across = boom.rotation * Vec3(1, 0, 0);
    const double pressure = std::clamp(dot(frame.openSea->wind - raft.velocity, Vec2(across)) / 4, -1.0, 1.0);
    Cloth sail{.tack = boom.apply({0, -0.08, 0.06}),
               .head = boom.apply({0, -0.05, 0.06 + luff * raft.canvas}),
               .clew = boom.apply({0, -CrewedRaftModel::boomMetres, 0.06}),
               .colour = linearColour(raft.colour),
               .belly = across * (0.5 * pressure * raft.canvas),
               .flutterMetres = (0.13 - 0.11 * std::abs(pressure)) * raft.canvas,
               .roach = 0.75,
               .stripes = 3 * raft.canvas};
    const Vec3 eye = frame.camera.eye();
    const Vec3 focus = focusOf(frame);
    const Vec3 ahead = focus + Vec3(leftOf(Vec2(frame.camera.right())) * 60.0, 0);
    const double near =
        1 - glm::smoothstep(sailFadesWithinMetres * 0.7, sailFadesWithinMetres, distance(sail.tack, eye));
    sail.opacity =
        1 - near * std::max(0.78 * hidingShare(sail, eye, focus), 0.45 * hidingShare(sail, eye, ahead));
    return sail;
}

CrewedRaftPass::CrewedRaftPass() {
    const CrewedRaftModel model;
    hull_ = Geometry(model.hull.triangles());
    boom_ = Geometry(model.boom.triangles());
    furled_ = Geometry(model.furled.triangles());
    rudder_ = Geometry(model.rudder.triangles());
}

void CrewedRaftPass::draw(const Shot& shot) const {
    setLayering(Layering::opaque);
    gl().glEnable(GL_CULL_FACE);
    const Brush brush = solidBrush(shot, "", {{"nearer", 0.0}});
    for (const CrewedRaftView& raft : shot.frame.openSea->rafts) {
        if (isCulled(shot.clipFromWorld, raft.pose.position - 6.5, raft.pose.position + 6.5))
            continue;
        brush.draw(hull_, {{"seaFromModel", matrixOf(raft.pose)}, {"tint", linearColour(raft.colour)}});
        const Pose rudder{CrewedRaftModel::rudderPost, turnAbout({0, 0, 1}, raft.rudder * hardOverRadians)};
        brush.draw(rudder_, {{"seaFromModel", matrixOf(raft.pose * rudder)}});
        glm::dmat4 boom = matrixOf(boomOf(raft));
        brush.draw(boom_, {{"seaFromModel", boom}});
        for (const int axis : {0, 2})
            boom[axis] *= 1 - 0.7 * raft.canvas;
        brush.draw(furled_, {{"seaFromModel", boom}});
    }
    gl().glDisable(GL_CULL_FACE);
}

} // namespace roulis
