// Making, reading, writing and proving levels.
#include "app/files/user_files.h"
#include "app/python/bindings.h"
#include "core/base/text.h"
#include "core/formats/export_option_table.h"
#include "core/formats/formats.h"
#include "core/formats/graph_cells.h"
#include "core/formats/grid/tile_map.h"
#include "core/formats/reading/found_ends.h"
#include "core/formats/workshop/presets.h"
#include "core/game/pilot/proof.h"
#include "core/game/records/replay_file.h"
#include "core/level/files/item_json.h"
#include "core/level/files/level_json.h"
#include "core/level/making/generate.h"
#include "core/level/making/reseed.h"
#include "core/level/making/scatter.h"
#include "core/level/making/share_code.h"
#include "core/level/model/level_hash.h"
#include "core/level/model/parameter_table.h"
#include "core/level/model/walls.h"
#include "core/level/reach/checks.h"
#include "core/level/reach/way.h"

#include <pybind11/stl.h>

#include <array>
#include <chrono>
#include <future>
#include <map>
#include <optional>
#include <variant>

namespace roulis::python {
namespace {

using Texts = std::vector<std::string>;
using Point = std::array<double, 2>;

/// Runs long work beside Python, so that its other threads go on and Ctrl+C stops the work.
template <class Work>
auto interruptibly(Work work) {
    Progress progress;
    auto result = std::async(std::launch::async, work, &progress);
    const auto isReadySoon = [&] {
        const py::gil_scoped_release released;
        return result.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
    };
    while (!isReadySoon()) {
        if (PyErr_CheckSignals() != 0) {
            progress.cancel();
            throw py::error_already_set();
        }
    }
    return result.get();
}

Texts inEnglish(const Phrases& phrases) {
    Texts texts;
    for (const Phrase& phrase : phrases)
        texts.push_back(validUtf8(phrase.english()));
    return texts;
}

Parameters withSettings(Parameters parameters, const Texts& settings) {
    for (const std::string& setting : settings)
        orRaise(applySetting(parameters, setting));
    return parameters;
}

/// Its keys are the command line's options. A mask or a picture is its width, its height and its bytes.
Recipe recipeOf(const py::dict& given) {
    using Pixels = std::tuple<int, int, std::string>;
    const auto take = [&]<class T>(const char* key, T& into) {
        if (given.contains(key))
            into = given[key].cast<T>();
    };
    Recipe recipe;
    for (const auto& [key, name] : {std::pair{"tiling", &recipe.tiling},
                                    {"algorithm", &recipe.algorithm},
                                    {"shape", &recipe.shape},
                                    {"outline", &recipe.outline},
                                    {"surface", &recipe.surface},
                                    {"ends", &recipe.ends},
                                    {"picture_style", &recipe.pictureStyle}})
        take(key, *name);
    take("seed", recipe.seed);
    take("braid", recipe.braid);
    take("bias", recipe.bias);
    take("weave", recipe.weave);
    take("floors", recipe.floors);
    if (given.contains("mask")) {
        const auto [width, height, bytes] = given["mask"].cast<Pixels>();
        recipe.mask = Mask{width, height, {bytes.begin(), bytes.end()}};
    }
    if (given.contains("picture")) {
        const auto [width, height, bytes] = given["picture"].cast<Pixels>();
        recipe.picture = GreyPicture{width, height, {bytes.begin(), bytes.end()}};
    }
    fitSizeToMask(recipe);
    take("width", recipe.width);
    take("height", recipe.height);
    return recipe;
}

std::pair<HeldLevel, Texts> generate(const py::dict& given, const Texts& settings,
                                     const std::optional<std::string>& items) {
    const Recipe recipe = recipeOf(given);
    const Parameters parameters = withSettings({}, settings);
    const auto scatter = items ? std::optional(orRaise(parseScatter(*items, recipe.seed))) : std::nullopt;
    Phrases notices;
    HeldLevel held = interruptibly([&](Progress* progress) {
        Level level = orRaise(generateLevel(recipe, parameters, progress, notices));
        if (scatter)
            scatterItems(level, *scatter);
        return hold(std::move(level));
    });
    return {std::move(held), inEnglish(notices)};
}

ReadOptions readOptionsOf(const std::string& readAs, const std::string& wallChars,
                          const std::optional<Point>& start, const std::vector<Point>& goals,
                          const std::string& ends) {
    ReadOptions options{.readAs = readAs, .wallChars = wallChars, .ends = ends};
    if (start)
        options.start = Vec2((*start)[0], (*start)[1]);
    for (const auto& [x, y] : goals)
        options.goals.emplace_back(x, y);
    return options;
}

std::pair<HeldLevel, Texts> loadFile(const std::string& path, ReadOptions options) {
    LoadedLevel loaded = orRaise(interruptibly([&](Progress* progress) {
        options.progress = progress;
        return loadLevel(coreFormats(), path, options);
    }));
    return {hold(std::move(loaded.level)), inEnglish(loaded.warnings)};
}

/// A byte for each tile, which is 0 for the floor, with the top row first.
std::pair<HeldLevel, Texts> loadTiles(int width, const std::string& bytes, const ReadOptions& options) {
    TileMap map{width, static_cast<int>(std::ssize(bytes) / width)};
    for (const char tile : bytes)
        map.tiles.push_back(tile == 0 ? MapTile::free : MapTile::wall);
    Imported imported = orRaise(options.readAs == asTiles ? importTiles(map) : importPicture(map));
    orRaise(applyEndOptions(imported, options));
    return {hold(std::move(imported.level)), inEnglish(imported.warnings)};
}

std::string formatNameFor(const std::string& path) {
    const Result<const Format*> format = formatForPath(coreFormats(), path);
    return std::string(orRaise<const Format*>(format ? format : format.failure(path))->name);
}

/// The command line can only turn a switch on. Here it has a value, and can undo a preset's.
Result<void> setOption(ExportOptions& options, const ExportOption& row, const std::string& text) {
    const auto* member = std::get_if<bool ExportOptions::*>(&row.field);
    if (member == nullptr)
        return setExportOption(options, row, text);
    const bool isOn = text == "True" || text == "1";
    if (!isOn && text != "False" && text != "0")
        return fail("{} is neither True nor False", text);
    options.*(*member) = isOn;
    return {};
}

/// The file, its companions by name, and the warnings.
py::tuple exportAs(const HeldLevel& level, const std::string& formatName,
                   const std::optional<std::string>& preset,
                   const std::map<std::string, std::string>& given) {
    const Format& format = *orRaise(writerNamed(coreFormats(), formatName));
    ExportOptions options =
        preset ? orRaise(findNamed(makingPresets(), *preset, "preset"))->options : ExportOptions();
    Texts warnings;
    for (const auto& [name, text] : given) {
        const ExportOption& row = *orRaise(findNamed(exportOptionTable(), name, "option"));
        if (const Result<void> set = setOption(options, row, text); !set)
            throw PythonError(set.failure(name).value());
        if (!row.appliesTo(format) && text != "False")
            warnings.push_back(fmt::format("{} has no effect on the format {}", name, format.name));
    }
    options.lid = options.lid || given.contains("lid-style");
    const Exported exported = orRaise(interruptibly([&](Progress* progress) {
        options.progress = progress;
        return exportLevel(coreFormats(), format, *level, options);
    }));
    py::dict companions;
    for (const Companion& companion : exported.companions)
        companions[py::str(companion.name)] = py::bytes(companion.bytes);
    for (std::string& warning : inEnglish(exported.warnings))
        warnings.push_back(std::move(warning));
    return py::make_tuple(py::bytes(exported.bytes), companions, warnings);
}

py::tuple proveLevel(const HeldLevel& level) {
    constexpr std::array verdicts{"finished", "impossible", "unknown"};
    const Proof proof = interruptibly([&](Progress* progress) { return prove(*level, progress); });
    return py::make_tuple(verdicts[static_cast<std::size_t>(proof.verdict)], proof.message,
                          packInputs(proof.inputs), proof.byDesigner);
}

std::string replayOf(const HeldLevel& level, const std::string& inputs, bool byAutopilot) {
    return replayText(makeReplay(*level, unpackInputs(inputs), {.autopilot = byAutopilot}));
}

std::map<std::string_view, ParameterValue> parametersOf(const HeldLevel& level) {
    std::map<std::string_view, ParameterValue> values;
    for (const Parameter& row : parameterTable())
        values.emplace(row.name, row.get(level->parameters));
    return values;
}

HeldLevel withParameters(const HeldLevel& held, const Texts& settings) {
    Level level = *held;
    level.parameters = withSettings(level.parameters, settings);
    return hold(std::move(level));
}

/// Centres, passages, the start and the goals.
py::tuple graphOf(const HeldLevel& held) {
    const Level level = graphLevel(*held);
    const CellGraph& graph = level.graph();
    std::vector<Vec2> centres;
    for (const CellId cell : graph.cells())
        centres.push_back(graph.anchor(cell));
    std::vector<std::array<CellId, 2>> passages;
    for (const EdgeId door : level.maze.doors().members())
        passages.push_back({graph.edge(door).left, graph.edge(door).right});
    for (const FloorLink& link : level.maze.links())
        passages.push_back({link.upper, link.lower});
    return py::make_tuple(packed(centres), packed(passages), index(level.start), packed(level.goals));
}

py::bytearray wallsOf(const HeldLevel& level) {
    std::vector<Segment> lines;
    for (const Stretch& stretch : Walls(*level).all())
        lines.push_back(stretch.line);
    return packed(lines);
}

py::tuple tileRowsOf(const HeldLevel& level) {
    const TileMap map = orRaise(tilesOf(*level));
    std::vector<std::uint8_t> isWall;
    isWall.reserve(map.tiles.size());
    for (const MapTile tile : map.tiles)
        isWall.push_back(tile == MapTile::wall ? 1 : 0);
    return py::make_tuple(packed(isWall), map.width);
}

py::dict statisticsOf(const HeldLevel& level) {
    using namespace py::literals;
    const Statistics figures = measureLevel(*level, findWay(*level));
    const auto routeLength = figures.route.empty() ? std::nullopt : std::optional(figures.routeLength);
    return py::dict("cells"_a = figures.cells, "passages"_a = figures.passages,
                    "dead_ends"_a = figures.deadEnds, "junctions"_a = figures.junctions,
                    "loops"_a = figures.loops, "reachable"_a = figures.reachable,
                    "route_length"_a = routeLength, "time_limit"_a = timeLimitSeconds(*level),
                    "difficulty"_a = figures.difficulty);
}

Texts problemsOf(const HeldLevel& level) {
    Texts messages;
    for (const Problem& problem : checkLevel(*level))
        messages.push_back(problem.message);
    return messages;
}

} // namespace

void bindLevels(py::module_& module) {
    using Held = const HeldLevel&;
    const py::call_guard<py::gil_scoped_release> unlocked;
    py::class_<HeldLevel>(module, "Level")
        .def(py::init([](const std::string& json) { return hold(orRaise(parseLevel(json))); }))
        .def("json", [](Held level) { return levelJson(*level); })
        .def("equals", [](Held level, Held other) { return *level == *other; })
        .def("hash", [](Held level) { return hashText(levelHash(*level)); })
        .def(
            "code", [](Held level) { return orRaise(shareCode(*level)); }, unlocked)
        .def(
            "reseeded", [](Held level, std::uint64_t seed) { return hold(orRaise(reseeded(*level, seed))); },
            unlocked)
        .def("with_parameters", withParameters)
        .def("parameters", parametersOf)
        .def("export", exportAs)
        .def("prove", proveLevel)
        .def("replay", replayOf, unlocked)
        .def("graph", graphOf)
        .def("walls", wallsOf)
        .def("tiles", tileRowsOf)
        .def("start", [](Held level) { return packed(std::array{startPoint(*level)}); })
        .def("goals", [](Held level) { return packed(goalPoints(*level)); })
        .def("way", [](Held level) { return packed(findWay(*level).line); })
        .def("items", [](Held level) { return itemsJson(level->items); })
        .def("statistics", statisticsOf)
        .def("problems", problemsOf, unlocked);

    py::class_<ReadOptions>(module, "ReadOptions").def(py::init(&readOptionsOf));
    module.def("generate", generate)
        .def("load", loadFile)
        .def("load_tiles", loadTiles)
        .def(
            "redeem", [](const std::string& code) { return hold(orRaise(levelFromCode(code))); }, unlocked)
        .def("format_for", formatNameFor)
        .def(
            "save",
            [](const std::string& path, const std::string& bytes, const std::string& kind) {
                orRaise(saveFile(path, bytes, kind));
            },
            unlocked);
}

} // namespace roulis::python
