#include "render/open_sea/show.h"

#include "core/game/world/open_sea/open_sea.h"
#include "render/open_sea/open_sea_scene.h"
#include "render/passes/marble_pass.h"

namespace roulis {
namespace {

constexpr std::array<Colour, maxCrew> crewColours{{{226, 58, 46},
                                                   {38, 110, 232},
                                                   {250, 196, 30},
                                                   {40, 176, 84},
                                                   {160, 72, 220},
                                                   {250, 128, 24},
                                                   {30, 200, 208},
                                                   {244, 108, 178}}};
/// A win is this many volleys of confetti, each this long after the last.
constexpr int winVolleys = 4;
constexpr double volleySeconds = 1.1;

void addCrew(OpenSeaScene& scene, const World& world, std::size_t ownSeat) {
    for (std::size_t seat = 0; seat < maxCrew; ++seat) {
        if (const Roamer* roamer = roamerOf(world, seat))
            scene.marbles.push_back({{roamer->position(), roamer->turn},
                                     crewColour(seat),
                                     seat == ownSeat,
                                     roamer->on == On::water});
        if (const Raft* raft = raftCalledBy(world, seat))
            scene.rafts.push_back({.pose = raft->body.pose,
                                   .velocity = raft->body.velocity,
                                   .turnRadiansPerSecond = raft->body.angularVelocity().z,
                                   .boomRadians = raft->boomRadians,
                                   .canvas = raft->canvas,
                                   .rudder = raft->rudder,
                                   .colour = crewColour(seat),
                                   .helmIsFree = helmsmanOf(world, seat) == nobody});
    }
    if (const Roamer* own = roamerOf(world, ownSeat); own && own->havenDeck == nobody)
        scene.haven = own->haven;
}

void addBurst(std::vector<Burst>& bursts, const Burst& burst, double lastsSeconds) {
    if (burst.ageSeconds >= 0 && burst.ageSeconds < lastsSeconds)
        bursts.push_back(burst);
}

void addProgress(OpenSeaScene& scene, const World& world, std::size_t ownSeat) {
    const Archipelago& isles = *scene.isles;
    const auto since = [&](std::int64_t tick) {
        return std::max(scene.seconds - static_cast<double>(tick) * tickSeconds, 0.0);
    };
    for (std::size_t light = 0; light < isles.lighthouseCount; ++light) {
        LighthouseView& view = scene.lighthouses.emplace_back();
        if (!world.sea.isLit(light))
            continue;
        // A crossing's lighthouse has long been lit.
        const bool byCrew = isles.goal == Archipelago::Goal::lightAll;
        view = {since(world.sea.litTicks[light]) + (byCrew ? 0 : 60), sunkMetres(world, light)};
        addBurst(scene.confetti, {isles.islands[light].lighthouse->brazier, 0.8, *view.secondsLit},
                 Confetti::lastsSeconds);
    }
    for (std::size_t pearl = 0; pearl < isles.pearls.size(); ++pearl)
        if (!world.sea.hasPearl(pearl))
            scene.pearls.push_back(isles.pearls[pearl]);
    if (const Roamer* own = roamerOf(world, ownSeat); own && world.sea.wonTick != never)
        for (int volley = 0; volley < winVolleys; ++volley)
            addBurst(
                scene.confetti,
                {own->position(), 0.9 + 0.15 * volley, since(world.sea.wonTick) - volley * volleySeconds},
                Confetti::lastsSeconds);
}

} // namespace

Colour crewColour(std::size_t seat) {
    return crewColours[seat % maxCrew];
}

void noteFlourishes(std::vector<Flourish>& flourishes, const World& world, std::span<const Event> events) {
    const double now = world.seconds();
    std::erase_if(flourishes,
                  [&](const Flourish& old) { return std::abs(now - old.seconds) > Splash::lastsSeconds; });
    for (const Event& event : events) {
        const auto splash = [&](double size) {
            flourishes.push_back(
                {Flourish::Kind::splash, {event.position, waterHeight(world, event.position)}, size, now});
        };
        const Roamer* roamer = roamerOf(world, event.seat);
        if (event.kind == Event::Kind::overboard)
            splash(roamerRadius);
        else if (event.kind == Event::Kind::raftLaunched)
            splash(roamerRadius * 2.5);
        else if (roamer && (event.kind == Event::Kind::collected || event.kind == Event::Kind::rescued))
            flourishes.push_back({Flourish::Kind::sparkle, roamer->position(), roamerRadius, now});
    }
}

void showOpenSea(Frame& frame, const World& world, double seconds, std::size_t ownSeat,
                 std::span<const Flourish> flourishes) {
    const Archipelago& isles = *world.sea.isles;
    OpenSeaScene scene{.isles = world.sea.isles,
                       .seconds = seconds,
                       .weather = isles.weather(world.sea.storm),
                       .wind = isles.wind(world.sea.storm, seconds),
                       .ownColour = crewColour(ownSeat)};
    addCrew(scene, world, ownSeat);
    addProgress(scene, world, ownSeat);
    for (const Flourish& flourish : flourishes)
        addBurst(flourish.kind == Flourish::Kind::splash ? scene.splashes : scene.sparkles,
                 {flourish.place, flourish.size, seconds - flourish.seconds}, Splash::lastsSeconds);
    frame = {.camera = frame.camera,
             .seconds = seconds,
             .openSea = std::make_shared<OpenSeaScene>(std::move(scene))};
}

} // namespace roulis
