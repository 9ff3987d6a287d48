// Fails unless this build gives the very bits that goldens.txt has on record. `./run determinism` runs it
// under several compilers and flags. Given names instead, it prints their lines for that file.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/game/endless.h"
#include "core/game/pilot/crew/crew_bot.h"
#include "core/game/pilot/proven_archipelago.h"
#include "core/game/race_replay.h"
#include "core/game/records/sea_replay.h"
#include "core/game/replay_file.h"
#include "core/game/voyage.h"
#include "core/level/level_hash.h"
#include "core/level/scatter.h"
#include "core/level/share_code.h"
#include "core/math/hash.h"
#include "tests/scenes/grey_pictures.h"
#include "tests/scenes/random_play.h"
#include "tests/scenes/sheet_levels.h"
#include "tests/scenes/sketches.h"
#include "tests/scenes/uneven_levels.h"

namespace roulis {
namespace {

/// What follows the kind in a name such as "maze/hex/prim".
using Words = std::span<const std::string_view>;

int number(std::string_view word) {
    return static_cast<int>(parseUnsigned(word).value());
}

std::string replayFile(std::string_view name) {
    return readFile(fmt::format("tests/determinism/replays/{}.replay", name)).value();
}

Result<std::uint64_t> replayEnd(Words words) {
    const Result<World> end = verifyReplay(parseReplay(replayFile(words[0])).value());
    if (!end)
        return end.failure();
    return hashWorld(*end);
}

Result<std::uint64_t> raceEnd(Words words) {
    const Result<Race> end = verifyRace(parseRaceReplay(replayFile(words[0])).value());
    if (!end)
        return end.failure();
    return end->hash();
}

Result<std::uint64_t> codeLevel(Words words) {
    const Result<Level> level = levelFromCode(words[0]);
    if (!level)
        return level.failure();
    return levelHash(*level);
}

std::uint64_t hashSeeds(Recipe recipe) {
    Hash hash;
    for (const std::uint64_t seed : {std::uint64_t{0}, std::uint64_t{42}, UINT64_MAX}) {
        recipe.seed = seed;
        recipe.braid = seed == 42 ? 0.5 : 0;
        hash.add(levelHash(generateLevel(recipe).value()));
    }
    return hash.value();
}

Result<std::uint64_t> maze(Words words) {
    return hashSeeds({std::string(words[0]), 9, 7, std::string(words[1])});
}

/// Past 1,024 cells, some algorithms work in another way.
Result<std::uint64_t> largeMaze(Words words) {
    return hashSeeds({std::string(words[0]), 40, 30, std::string(words[1])});
}

Result<std::uint64_t> shaped(Words words) {
    return hashSeeds({.tiling = "hex", .width = 16, .height = 16, .shape = std::string(words[0])});
}

/// "smooth/hex/heart"
Result<std::uint64_t> smoothed(Words words) {
    return hashSeeds({.tiling = std::string(words[0]),
                      .width = 12,
                      .height = 12,
                      .shape = std::string(words[1]),
                      .outline = "smooth"});
}

/// A disc and a bar apart from it, so that the outline is traced and bridged.
Result<std::uint64_t> traced(Words words) {
    Mask mask{60, 40, {}, MaskSource::image};
    for (int y = 0; y < mask.height; ++y)
        for (int x = 0; x < mask.width; ++x)
            mask.pixels.push_back((x - 19) * (x - 19) + (y - 19) * (y - 19) < 330 || (x > 45 && y > 8));
    return hashSeeds(
        {.tiling = std::string(words[0]), .width = 18, .height = 12, .mask = mask, .outline = "smooth"});
}

Result<std::uint64_t> biased(Words words) {
    const auto leaning = [&](int side, double bias) {
        return hashSeeds({.width = side, .height = side, .algorithm = std::string(words[0]), .bias = bias});
    };
    return Hash().add(leaning(9, 0.7), leaning(34, -0.4)).value();
}

Result<std::uint64_t> ends(Words words) {
    return hashSeeds({.ends = std::string(words[0])});
}

Result<std::uint64_t> pictured(Words words) {
    const Result<Level> level =
        generateLevel(scenes::pictureRecipe(scenes::painted(96, 80, scenes::stillLife), words[0], 24, 42));
    if (!level)
        return level.failure();
    return levelHash(*level);
}

Result<std::uint64_t> scattered(Words words) {
    Level level = generateLevel({std::string(words[0]), 10, 10}).value();
    scatterItems(level, {3, 1, 1, 1, 1, 1, 1});
    return Hash().add(levelHash(level), timeLimitSeconds(level)).value();
}

/// The level, and the autopilot's run that sets its medals.
Result<std::uint64_t> hashProven(const Result<ProvenLevel>& proven) {
    if (!proven)
        return proven.failure();
    const auto course = std::make_shared<Course>(proven->level);
    const World end = playThrough(course, proven->proof.inputs);
    return Hash().add(levelHash(proven->level), course->timeLimitTicks, hashWorld(end)).value();
}

Result<std::uint64_t> daily(Words words) {
    return hashProven(dailyLevel({number(words[0]), number(words[1]), number(words[2])}));
}

Result<std::uint64_t> endless(Words words) {
    return hashProven(endlessLevel(number(words[0]), number(words[1])));
}

Result<std::uint64_t> following(Words words) {
    return hashProven(nextLevel(generateLevel({std::string(words[0])}).value()));
}

void addEvents(Hash& hash, const World& world) {
    for (const Event& event : world.events)
        hash.add(event.kind, event.position, event.speed, event.item);
}

void addRandomRun(Hash& hash, const std::shared_ptr<const Course>& course, int seed) {
    World world(course, {.countdownTicks = seed % 3, .sandbox = seed % 2 == 0});
    scenes::RandomHand hand(seed);
    while (world.tick < 10 * ticksPerSecond && !world.isOver()) {
        step(world, hand.next());
        addEvents(hash.add(hashWorld(world)), world);
    }
}

void addRandomRace(Hash& hash, const std::shared_ptr<const Course>& course, RaceKind kind, int seed) {
    Race race(course, kind, 2 + seed % 7);
    std::vector<scenes::RandomHand> hands;
    for (std::size_t seat = 0; seat < race.seats(); ++seat)
        hands.emplace_back(seed * maxRacers + seat);
    while (race.tick() < 6 * ticksPerSecond) {
        std::vector<Input> inputs;
        for (scenes::RandomHand& hand : hands)
            inputs.push_back(hand.next());
        race.step(inputs);
        hash.add(race.hash());
    }
}

/// "sheets/cube": the levels, random runs and races on them, and the autopilot's run on the last.
Result<std::uint64_t> sheetPlay(Words words) {
    Hash hash;
    for (int seed = 0; seed < 4; ++seed) {
        const auto course = std::make_shared<Course>(scenes::sheetLevel(words[0], seed));
        hash.add(levelHash(course->level), course->timeLimitTicks);
        addRandomRun(hash, course, seed);
        if (seed == 0)
            addRandomRace(hash, course, RaceKind::contact, seed);
        if (seed == 3)
            hash.add(hashWorld(playThrough(course, prove(course->level).inputs)));
    }
    return hash.value();
}

/// "random/1/contact/0/20": under simulation 1, every tick of contact races on random levels 0 to 19.
Result<std::uint64_t> randomPlay(Words words) {
    Hash hash;
    for (int seed = number(words[2]); seed < number(words[3]); ++seed) {
        const auto course =
            std::make_shared<const Course>(scenes::randomLevel(seed), Rulebook{number(words[0])});
        if (words[1] == "alone")
            addRandomRun(hash, course, seed);
        else
            addRandomRace(hash, course, parseRaceKind(words[1]).value(), seed);
    }
    return hash.value();
}

/// "drawn/0/12": every tick of a run and of a contact race on the boards of random lines and arcs 0 to 11.
Result<std::uint64_t> drawnPlay(Words words) {
    Hash hash;
    for (int seed = number(words[0]); seed < number(words[1]); ++seed) {
        const auto course =
            std::make_shared<const Course>(levelFromSketch(scenes::randomSketch(seed)).value());
        hash.add(levelHash(course->level), course->timeLimitTicks);
        addRandomRun(hash, course, seed);
        addRandomRace(hash, course, RaceKind::contact, seed);
    }
    return hash.value();
}

/// "junkyard/0/12": every tick of a run and of a contact race among the random mechanisms 0 to 11.
Result<std::uint64_t> junkyardPlay(Words words) {
    Hash hash;
    for (int seed = number(words[0]); seed < number(words[1]); ++seed) {
        const auto course = std::make_shared<const Course>(scenes::junkyard(seed));
        addRandomRun(hash.add(levelHash(course->level)), course, seed);
        addRandomRace(hash, course, RaceKind::contact, seed);
    }
    return hash.value();
}

/// "uneven/0/10": the same over relief and off open edges.
Result<std::uint64_t> unevenPlay(Words words) {
    Hash hash;
    for (int seed = number(words[0]); seed < number(words[1]); ++seed) {
        const auto course = std::make_shared<const Course>(scenes::unevenLevel(seed));
        addRandomRun(hash.add(levelHash(course->level)), course, seed);
        addRandomRace(hash, course, RaceKind::contact, seed);
    }
    return hash.value();
}

/// "grid/hex": where and when the marbles of a contact race start, on mazes with locks and other items.
Result<std::uint64_t> startingGrids(Words words) {
    Hash hash;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Level level = generateLevel({.tiling = std::string(words[0]), .seed = seed}).value();
        scatterItems(level, {.seed = seed, .locks = static_cast<double>(seed % 2)});
        const Race race(std::make_shared<Course>(level), RaceKind::contact, maxRacers);
        for (std::size_t seat = 0; seat < race.seats(); ++seat)
            hash.add(race.position(seat), race.seat(seat).player().releaseTick);
    }
    return hash.value();
}

Result<std::uint64_t> dailyPuzzle(Words words) {
    return hashProven(dailyPuzzleLevel({number(words[0]), number(words[1]), number(words[2])}));
}

Result<std::uint64_t> endlessPuzzle(Words words) {
    return hashProven(endlessPuzzleLevel(number(words[0]), number(words[1])));
}

/// Seven helmsmen jostle for the mooring, while one raft is driven on to the island.
Result<std::uint64_t> regattaEnd(Words /*words*/) {
    const Result<Level> level = generateLevel({}, {.windMetresPerSecond = 14, .seaSeed = 5});
    if (!level)
        return level.failure();
    Voyage voyage(std::make_shared<Crossing>(*level), 8);
    std::vector<Input> inputs(voyage.boats.size(), {.sail = fullHelm});
    const Vec2 island = voyage.crossing->anchorage.ocean.terrain.islandCentre();
    while (voyage.tick < 90 * ticksPerSecond) {
        const Raft& stray = voyage.boats[0].raft;
        inputs[0].rudder = cross(stray.heading(), island - stray.place()) > 0 ? -fullHelm : fullHelm;
        for (std::size_t seat = 1; seat < inputs.size(); ++seat)
            inputs[seat] = helmsman(voyage, seat);
        step(voyage, inputs);
    }
    if (voyage.boats[0].touchedTick < 0)
        return fail("no raft ran aground");
    return hashVoyage(voyage);
}

/// "explore/7/3/200": each second of a crew of 3 bots in archipelago 7, for 200 seconds or until they win.
Result<std::uint64_t> explored(Words words) {
    World world = openSeaWorld(provenArchipelago(number(words[0])), number(words[1]));
    std::vector<CrewBot> bots;
    while (std::ssize(bots) < number(words[1]))
        bots.emplace_back(bots.size());
    std::vector<Input> inputs(bots.size());
    Hash hash;
    while (!world.isOver() && world.seconds() < number(words[2])) {
        for (std::size_t seat = 0; seat < bots.size(); ++seat)
            inputs[seat] = bots[seat].next(world);
        step(world, inputs);
        if (world.tick % ticksPerSecond == 0)
            hash.add(hashWorld(world));
    }
    return hash.value();
}

Result<std::uint64_t> seaReplayEnd(Words words) {
    const Result<World> end = verifySeaReplay(parseSeaReplay(replayFile(words[0])).value());
    if (!end)
        return end.failure();
    return hashWorld(*end);
}

struct GoldenKind {
    std::string_view name;
    Result<std::uint64_t> (*compute)(Words);
};

constexpr std::array goldenKinds{
    GoldenKind{"replay", replayEnd},
    GoldenKind{"race", raceEnd},
    GoldenKind{"regatta", regattaEnd},
    GoldenKind{"random", randomPlay},
    GoldenKind{"code", codeLevel},
    GoldenKind{"maze", maze},
    GoldenKind{"large", largeMaze},
    GoldenKind{"shape", shaped},
    GoldenKind{"ends", ends},
    GoldenKind{"scatter", scattered},
    GoldenKind{"daily", daily},
    GoldenKind{"endless", endless},
    GoldenKind{"picture", pictured},
    GoldenKind{"next", following},
    GoldenKind{"explore", explored},
    GoldenKind{"voyage", seaReplayEnd},
    GoldenKind{"drawn", drawnPlay},
    GoldenKind{"smooth", smoothed},
    GoldenKind{"traced", traced},
    GoldenKind{"bias", biased},
    GoldenKind{"sheets", sheetPlay},
    GoldenKind{"junkyard", junkyardPlay},
    GoldenKind{"uneven", unevenPlay},
    GoldenKind{"grid", startingGrids},
    GoldenKind{"daily-puzzle", dailyPuzzle},
    GoldenKind{"endless-puzzle", endlessPuzzle},
};

std::string goldenLine(std::string_view name) {
    const std::vector<std::string_view> words = split(name, '/');
    const Result<std::uint64_t> hash =
        findNamed<GoldenKind>(goldenKinds, words[0], "kind").value()->compute(std::span(words).subspan(1));
    return fmt::format("{} {}", name, hash ? hashText(*hash) : hash.error().message);
}

int checkGoldens() {
    const std::string record = readFile("tests/determinism/goldens.txt").value();
    int passed = 0;
    int failed = 0;
    for (const std::string_view line : splitLines(record)) {
        if (line.empty() || line.starts_with('#'))
            continue;
        const std::string found = goldenLine(split(line, ' ').front());
        if (found != line)
            fmt::print("expected {}\n   found {}\n", line, found);
        ++(found == line ? passed : failed);
    }
    fmt::print("{} passed, {} failed\n", passed, failed);
    return failed == 0 && passed > 0 ? 0 : 1;
}

} // namespace
} // namespace roulis

int main(int argc, char** argv) {
    for (const char* name : std::span(argv, argc).subspan(1))
        fmt::print("{}\n", roulis::goldenLine(name));
    return argc > 1 ? 0 : roulis::checkGoldens();
}
