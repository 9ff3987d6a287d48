#include "render/staged_sheets.h"

#include "core/maze/sheets.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace roulis {
namespace {

/// How much light a floor keeps under the marble's.
constexpr double lowerFloorLight = 0.5;
constexpr double seenThroughShare = 0.85;

/// A pose from the plan to the scene, given where one point of it is in space.
Pose placing(const Frame& frame, const Pose& inSpace, Vec2 point) {
    return foldedToScene(frame) * inSpace * Pose{{-point, 0}};
}

/// For a marble that a bridge may hide.
double clearnessAmongBridges(const CellLocator& board, const MarbleView& marble) {
    const Vec2 place(marble.pose.position);
    double nearest = infinity;
    for (const CellId cell : board.cellsNear(Box{place, place}.grown(1.5)))
        if (const WeaveBridge* bridge = bridgeAt(board.graph(), cell);
            bridge != nullptr && bridge != bridgeCarrying(board.graph(), marble.cell)) {
            const double along = std::clamp(dot(place - bridge->centre, bridge->axis), -1.0, 1.0);
            nearest = std::min(nearest, distance(place, bridge->centre + bridge->axis * along));
        }
    return seenThroughShare * (1 - glm::smoothstep(1.1, 1.5, std::min(nearest, 2.0)));
}

/// A marble that rides between two floors goes with the lower, since the upper one fades.
int sheetDrawing(const Level& level, const MarbleView& marble) {
    const bool descends = marble.isRiding && marble.pose.position.z <= level.parameters.ballRadius;
    return sheetUnder(level.graph(), marble) - (descends && sheetUnder(level.graph(), marble) > 0 ? 1 : 0);
}

void placeMarbles(StagedSheet& staged, const Frame& whole, const Pose& pose) {
    const Stage& stage = staged.stage;
    const std::optional<Box>& bounds = stage.sheet.bounds;
    if (bounds)
        staged.frame->marbles.clear();
    for (const MarbleView& marble : whole.marbles) {
        ShownMarble shown{marble};
        shown.view.pose = pose.inverse() * marbleInScene(whole, marble);
        if (stage.level.graph().form() == BoardForm::weave)
            shown.seenThrough = clearnessAmongBridges(*stage.sheet.bending, marble);
        else if (marble.isRiding && &marble == whole.marbles.data() && bounds)
            shown.seenThrough = seenThroughShare;
        const bool isOwn = !bounds || sheetDrawing(stage.level, marble) == stage.sheet.number;
        if (isOwn)
            staged.marbles.push_back(shown);
        const Vec3 place = shown.view.pose.position;
        if (bounds && (isOwn || (place.z > 0 && place.z < floorSpacing &&
                                 bounds->overlaps(Box{place, place}.grown(1)))))
            staged.frame->marbles.push_back(shown.view);
    }
}

Stage& addSheet(std::deque<StagedSheet>& sheets, const Stage& whole, const Sheet& sheet, const Pose& pose) {
    auto frame = std::make_unique<Frame>(whole.frame);
    frame->board = frame->board * pose;
    Stage stage(whole.device, *frame, whole.theme, whole.tier, whole.pixels, sheet);
    stage.uniforms.insert(whole.uniforms.begin(), whole.uniforms.end());
    stage.patterns = whole.patterns;
    // A face that is turned from the light keeps a little, so that its maze can still be read.
    const Vec3 key = conjugate(pose.rotation) * whole.keyInBoard;
    stage.setKey(normalize(Vec3(Vec2(key), std::max(key.z, 0.35))));
    StagedSheet& staged = sheets.emplace_back(StagedSheet{std::move(frame), std::move(stage)});
    placeMarbles(staged, whole.frame, pose);
    return staged.stage;
}

void addFloors(std::deque<StagedSheet>& sheets, const Stage& whole) {
    const CellGraph& graph = whole.level.graph();
    const double inView = std::clamp(floorInView(whole.frame), 0.0, graph.sheets().floors - 1.0);
    for (auto floor = static_cast<int>(std::ceil(inView - 1e-3)); floor >= 0; --floor) {
        const double depth = inView - floor;
        Sheet sheet = sheetOfFloor(graph, floor);
        sheet.isBuried = depth >= 3;
        Stage& stage =
            addSheet(sheets, whole, sheet,
                     placing(whole.frame, {{0, 0, floor * floorSpacing}}, sheetOrigin(graph, floor)));
        sheets.back().opacity = depth < -1e-3 ? 1 - glm::smoothstep(0.0, 0.8, -depth) : 1;
        const double covered = std::clamp(depth, 0.0, 1.0);
        // Under another floor the light stays still, which spares its shadows.
        stage.setKey(normalize(glm::mix(stage.keyInBoard, stage.lighting.towardKey, covered)));
        if (whole.frame.focus || whole.frame.sheets.floor >= 0) {
            stage.uniforms["keyColour"] = stage.lighting.key * glm::mix(1.0, lowerFloorLight, covered);
            stage.uniforms["ambient"] = stage.lighting.ambient * glm::mix(1.0, lowerFloorLight, covered);
        }
    }
}

void addFaces(std::deque<StagedSheet>& sheets, const Stage& whole) {
    const CellGraph& graph = whole.level.graph();
    const double side = graph.sheets().pitch;
    const Camera& camera = whole.frame.camera;
    const Vec3 eye = whole.frame.board.inverse().apply(
        camera.orthographic ? camera.eye() - camera.forward() * 1e4 : camera.eye());
    std::multimap<double, std::pair<int, Pose>, std::greater<>> facing;
    for (int face = 0; face < cubeFaces; ++face) {
        const Pose pose = placing(whole.frame, facePose(face, side), sheetOrigin(graph, face));
        const Vec3 toEye = pose.inverse().apply(eye) - Vec3(sheetBounds(graph, face).centre(), 0);
        facing.emplace(normalize(toEye).z, std::pair(face, pose));
    }
    // The walls of a face still stand out for a while after its floor has turned away.
    for (const auto& [cosine, face] : facing)
        if (cosine > -0.75 || sheets.empty())
            addSheet(sheets, whole, {face.first, sheetBounds(graph, face.first)}, face.second);
}

void addDrum(std::deque<StagedSheet>& sheets, const Stage& whole, const CellLocator& board) {
    const CellGraph& graph = board.graph();
    const Vec3 up = conjugate(foldedToScene(whole.frame).rotation) * Vec3(0, 0, 1);
    double top = graph.bounds().centre().x + std::atan2(up.x, up.z) * drumRadius(graph);
    // The marble reads the shade map where it is drawn, so the top is on its side of the seam.
    if (whole.frame.focus && !whole.frame.marbles.empty())
        top += std::round((whole.frame.marbles[0].pose.position.x - top) / graph.sheets().pitch) *
               graph.sheets().pitch;
    addSheet(sheets, whole, {.bending = &board, .drumTop = top},
             placing(whole.frame, surfaceAt(graph, CellId{0}, {top, 0}), {top, 0}));
}

} // namespace

Sheet sheetOfFloor(const CellGraph& graph, int floor) {
    const Box own = sheetBounds(graph, floor);
    const Vec2 half(graph.sheets().pitch / 2, own.size().y / 2 + 100);
    return {floor, Box{own.centre() - half, own.centre() + half}};
}

std::deque<StagedSheet> stageSheets(const Stage& whole, BoardCache& board) {
    std::deque<StagedSheet> sheets;
    const BoardForm form = whole.level.graph().form();
    const bool folded = isFolded(whole.level, whole.frame.sheets);
    if (folded && form == BoardForm::floors)
        addFloors(sheets, whole);
    else if (folded && form == BoardForm::cube)
        addFaces(sheets, whole);
    else if (folded)
        addDrum(sheets, whole, board.locator());
    else if (form == BoardForm::weave || form == BoardForm::cylinder)
        addSheet(sheets, whole, {.bending = &board.locator()}, {});
    else
        placeMarbles(sheets.emplace_back(StagedSheet{nullptr, whole}), whole.frame, {});
    return sheets;
}

} // namespace roulis
