#include "core/level/files/props_placing.h"

#include "core/base/files.h"
#include "core/level/files/props_json.h"
#include "core/level/model/mesh.h"

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace roulis {
namespace {

constexpr double largestUnits = 2.5;
constexpr double spacingUnits = 2;

} // namespace

Result<Prop> loadProp(const std::string& path) {
    const Result<std::string> bytes = readFile(path);
    if (!bytes)
        return bytes.failure();
    Result<Mesh> mesh = parseMesh(*bytes);
    if (!mesh)
        return mesh.failure(path);
    return Prop{std::filesystem::path(path).stem().string(), std::make_shared<Mesh>(std::move(*mesh))};
}

void standOnFrame(Prop& prop, const Level& level) {
    Vec3 least(infinity);
    Vec3 most(-infinity);
    for (const MeshPart& part : prop.mesh->parts)
        for (const Vec3& position : part.positions) {
            least = glm::min(least, position);
            most = glm::max(most, position);
        }
    const Vec3 size = most - least;
    prop.scale =
        std::clamp(largestUnits / std::max({size.x, size.y, size.z, largestUnits}), leastPropScale, 1.0);
    const Box& board = level.graph().bounds();
    const double along =
        std::fmod(0.5 + spacingUnits * static_cast<double>(level.props.size()), board.size().x);
    const Vec3 foot(board.min.x + along, board.max.y + 0.22, level.parameters.wallHeight + 0.05);
    const Vec3 ownFoot(Vec2(least + most) / 2.0, least.z);
    prop.position = glm::clamp(foot - ownFoot * prop.scale, -maxMeshCoordinate, maxMeshCoordinate);
}

Result<void> addProp(Level& level, Prop prop) {
    level.props.push_back(std::move(prop));
    Result<void> checked = checkProps(level.props);
    if (!checked)
        level.props.pop_back();
    return checked;
}

} // namespace roulis
