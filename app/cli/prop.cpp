#include "app/cli/commands.h"
#include "app/cli/level_input.h"
#include "app/cli/level_output.h"
#include "core/base/text.h"
#include "core/level/files/props_placing.h"
#include "core/level/model/mesh.h"

namespace roulis::cli {
namespace {

Result<double> parseWithin(std::string_view text, double least, double most) {
    Result<double> number = parseNumber(text);
    if (number && (*number < least || *number > most))
        return fail("{} is out of range: it must be from {} to {}", *number, least, most);
    return number;
}

Result<Vec3> parseTriple(std::string_view text, double limit) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 3)
        return fail("{} is not of the form X,Y,Z", quote(text));
    Vec3 triple;
    for (int axis = 0; axis < 3; ++axis) {
        const Result<double> number = parseWithin(parts[axis], -limit, limit);
        if (!number)
            return number.failure();
        triple[axis] = *number;
    }
    return triple;
}

ExitStatus runProp(const Arguments& arguments) {
    const LevelOutput output(arguments);
    const auto position =
        arguments.get("--at", [](std::string_view text) { return parseTriple(text, maxMeshCoordinate); });
    const auto rotation =
        arguments.get("--rotate", [](std::string_view text) { return parseTriple(text, 360); });
    const auto scale = arguments.get(
        "--scale", [](std::string_view text) { return parseWithin(text, leastPropScale, mostPropScale); });

    Level level = loadLevelFile(arguments.text("FILE"), arguments);
    Prop prop = orFail(asInput(arguments.text("MODEL"), loadProp(arguments.text("MODEL"))));
    if (!position)
        standOnFrame(prop, level);
    prop.position = position.value_or(prop.position);
    prop.rotationDegrees = rotation.value_or(Vec3(0));
    prop.scale = scale.value_or(prop.scale);
    if (const Result<void> added = addProp(level, std::move(prop)); !added)
        throw Stop{ExitStatus::failed, added.failure(arguments.text("MODEL")).value().message};
    output.write(level, output.path());
    return ExitStatus::done;
}

} // namespace

Command propCommand() {
    const std::vector<Option> own{
        {"MODEL", "", "A gmesh file", Option::Use::required},
        {"--at", "X,Y,Z", "Where its origin goes, in board units (default: standing on the frame)"},
        {"--rotate", "X,Y,Z", "Degrees about x, then y, then z"},
        {"--scale", "X", "Board units for each of its own"},
    };
    return {"prop", "Add your own model to a level",
            "prop maze.roulis tower.gmesh --at 4,8.2,0.5 -o maze.roulis",
            levelFileOptions() + own + outputOptions(), runProp};
}

} // namespace roulis::cli
