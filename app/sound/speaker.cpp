#include "app/sound/speaker.h"

#include "core/game/world/afloat.h"
#include "core/game/world/crossing.h"
#include "core/game/world/open_sea/open_sea.h"

#include <SDL.h>

namespace roulis {
namespace {

constexpr int warningSeconds = 10;

/// While it lives, ALSA says nothing. With no sound card it would print a page for each device that SDL
/// tries.
class AlsaHush {
public:
    AlsaHush() { setHandler(ignore); }
    ~AlsaHush() {
        setHandler(nullptr);
        SDL_UnloadObject(library_);
    }
    AlsaHush(const AlsaHush&) = delete;
    AlsaHush& operator=(const AlsaHush&) = delete;

private:
    static void ignore(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}
    using Handler = decltype(&ignore);

    void setHandler(Handler handler) const {
        if (void* set =
                library_ != nullptr ? SDL_LoadFunction(library_, "snd_lib_error_set_handler") : nullptr)
            reinterpret_cast<int (*)(Handler)>(set)(handler);
    }

    void* library_ = SDL_LoadObject("libasound.so.2"); ///< Null on a system without it.
};

Cue cueFor(Event::Kind kind) {
    switch (kind) {
    case Event::Kind::started:
        return Cue::go;
    case Event::Kind::bounced:
        return Cue::wall;
    case Event::Kind::landed:
        return Cue::landing;
    case Event::Kind::dropped:
        return Cue::drop;
    case Event::Kind::lifted:
        return Cue::lift;
    case Event::Kind::bumped:
        return Cue::bumper;
    case Event::Kind::hopped:
        return Cue::hop;
    case Event::Kind::launched:
        return Cue::launch;
    case Event::Kind::splashed:
        return Cue::splash;
    case Event::Kind::collected:
        return Cue::bonus;
    case Event::Kind::checkpoint:
        return Cue::checkpoint;
    case Event::Kind::fell:
        return Cue::fall;
    case Event::Kind::returned:
        return Cue::respawn;
    case Event::Kind::effectEnded:
        return Cue::effectEnd;
    case Event::Kind::won:
        return Cue::win;
    case Event::Kind::grounded:
    case Event::Kind::rammed:
        return Cue::thud;
    case Event::Kind::arrived:
        return Cue::bell;
    case Event::Kind::raftLaunched:
    case Event::Kind::overboard:
        return Cue::splash;
    case Event::Kind::boarded:
    case Event::Kind::ashore:
        return Cue::landing;
    case Event::Kind::tookHelm:
    case Event::Kind::enteredMaze:
        return Cue::checkpoint;
    case Event::Kind::lit:
        return Cue::bell;
    case Event::Kind::rescued:
    case Event::Kind::joined:
        return Cue::respawn;
    case Event::Kind::left:
        return Cue::effectEnd;
    case Event::Kind::switched:
        return Cue::click;
    case Event::Kind::ticked:
        return Cue::tick;
    case Event::Kind::gateOpened:
        return Cue::gateOpen;
    case Event::Kind::gateShut:
        return Cue::gateShut;
    case Event::Kind::flapped:
        return Cue::flap;
    case Event::Kind::blown:
        return Cue::draught;
    case Event::Kind::attracted:
        return Cue::magnet;
    case Event::Kind::whirled:
        return Cue::ratchet;
    case Event::Kind::slid:
        return Cue::slide;
    case Event::Kind::cracked:
        return Cue::crack;
    case Event::Kind::crumbled:
        return Cue::crumble;
    case Event::Kind::teleported:
        return Cue::portal;
    case Event::Kind::loaded:
        return Cue::load;
    case Event::Kind::fired:
        return Cue::cannon;
    case Event::Kind::goalOpened:
        return Cue::unlock;
    case Event::Kind::outOfTime:
        break;
    }
    return Cue::timeOut;
}

double strengthOf(const Event& event) {
    // A marble that leans on a wall touches it on every tick, and must not rattle.
    constexpr double softestKnock = 0.35;
    const double force = std::max(event.speed - softestKnock, 0.0);
    if (event.kind == Event::Kind::bounced)
        return force / (force + 2.5);
    const bool struck = event.kind == Event::Kind::bumped || event.kind == Event::Kind::landed;
    return struck ? (force + 1) / (force + 2.5) : 1;
}

/// The water is loudest as a raft drops into it, and as it is driven through it.
double rushOf(Vec3 velocity) {
    const double rush = 1.5 * std::max(-velocity.z, 0.0) + 0.15 * length(Vec2(velocity));
    return rush / (rush + 1);
}

} // namespace

double loudnessAtSea(const Event& event, std::size_t seat, Vec2 place) {
    using enum Event::Kind;
    constexpr double earshotMetres = 25;
    const auto isOneOf = [&](std::initializer_list<Event::Kind> kinds) {
        return std::ranges::count(kinds, event.kind) > 0;
    };
    if (isOneOf({lit, won, collected}))
        return 1;
    const double force = std::max(event.speed - 0.5, 0.0);
    const double strength = isOneOf({bounced, landed, grounded, rammed}) ? force / (force + 2.5) : 1;
    if (event.seat == seat)
        return isOneOf({boarded, ashore}) ? 0.4 : strength;
    if (isOneOf({checkpoint, enteredMaze, boarded, ashore}))
        return 0;
    return 0.6 * strength * std::max(1 - distance(event.position, place) / earshotMetres, 0.0);
}

Speaker::~Speaker() {
    if (!hasDevice())
        return;
    SDL_CloseAudioDevice(device_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::open() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Roulis");
    const AlsaHush hush;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    const SDL_AudioSpec wanted{.freq = Synth::samplesPerSecond,
                               .format = AUDIO_F32SYS,
                               .channels = 1,
                               .samples = 512,
                               .callback =
                                   [](void* self, Uint8* bytes, int count) {
                                       auto& speaker = *static_cast<Speaker*>(self);
                                       const std::scoped_lock lock(speaker.mutex_);
                                       speaker.synth_.render(
                                           {reinterpret_cast<float*>(bytes), count / sizeof(float)});
                                   },
                               .userdata = this};
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (hasDevice())
        SDL_PauseAudioDevice(device_, 0);
    else
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::setVolume(double volume) {
    if (volume > 0 && !std::exchange(triedToOpen_, true))
        open();
    const std::scoped_lock lock(mutex_);
    synth_.setVolume(volume);
}

void Speaker::play(Cue cue, double strength) {
    const std::scoped_lock lock(mutex_);
    synth_.play(cue, strength);
}

void Speaker::followSea(const Raft& raft, const Ocean& ocean) {
    const std::scoped_lock lock(mutex_);
    synth_.surf().blow(ocean.wind, rushOf(raft.body.velocity));
}

void Speaker::followOpenSea(const World& world, std::size_t seat, std::span<const Event> events) {
    const Roamer* marble = roamerOf(world, seat);
    if (marble == nullptr)
        return;
    const Raft* raft = raftCalledBy(world, marble->deck);
    const bool rolling = marble->on != On::air && marble->on != On::water && !isAtHelm(world, seat);
    // Ashore, the waves on the beach fade as the marble climbs.
    const double beach = 0.12 * (1 + std::sin(0.8 * world.seconds())) / std::max(marble->position().z, 1.0);
    const double rush = raft != nullptr           ? rushOf(raft->body.velocity)
                        : marble->on == On::water ? rushOf(marble->body.velocity)
                                                  : beach;
    const std::scoped_lock lock(mutex_);
    synth_.surf().blow(length(windOf(world)), rush);
    synth_.roll(rolling ? length(marble->spin) * roamerRadius : 0);
    for (const Event& event : events)
        if (const double loudness = loudnessAtSea(event, seat, marble->position()); loudness > 0)
            synth_.play(cueFor(event.kind), loudness);
}

void Speaker::followUnderSail(const World& world, std::size_t seat) {
    followSea(RaftUnderSail(world, seat).raft, world.crossing->anchorage.ocean);
    for (const Event& event : world.events)
        if (event.seat == seat)
            play(cueFor(event.kind),
                 event.kind == Event::Kind::arrived ? 1 : (event.speed + 1) / (event.speed + 3));
}

void Speaker::follow(const World& world) {
    if (const Raft* raft = raftOf(world))
        followSea(*raft, world.course->anchorage->ocean);
    const std::scoped_lock lock(mutex_);
    const bool rolling = world.phase == Phase::playing && isRolling(world, world.marble);
    synth_.roll(rolling ? length(world.ball().velocity) : 0);
    for (const Event& event : world.events) {
        const bool drowned =
            event.kind == Event::Kind::fell && world.has<Overboard>(world.marble); // By its splash.
        if (const double strength = strengthOf(event); strength > 0 && !drowned)
            synth_.play(cueFor(event.kind), strength);
    }

    const std::int64_t secondsLeft = world.ticksLeft() / ticksPerSecond;
    if (world.phase == Phase::playing && !world.rules.sandbox && world.ticksLeft() % ticksPerSecond == 0 &&
        secondsLeft <= warningSeconds)
        synth_.play(Cue::tick, 1 - 0.06 * static_cast<double>(secondsLeft));
}

} // namespace roulis
