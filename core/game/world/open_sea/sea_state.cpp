#include "core/game/world/open_sea/sea_state.h"
#include "core/game/world/open_sea/sea_systems.h"
#include "core/math/hash.h"

#include <cmath>

namespace roulis {

namespace {

constexpr double farthestMetres = 1e7;
constexpr std::int64_t latestSeaTick = std::int64_t{1} << 40;
constexpr int lastSeat = maxCrew - 1;

// Each of these hands every field to a visitor, with its name and the range that it must keep to.

template <class Body, class Visit>
void visitBody(Body& body, Visit& visit) {
    visit("position", body.pose.position, farthestMetres);
    visit("velocity", body.velocity, 200.0);
}

template <class AnyRoamer, class Visit>
void visitRoamer(AnyRoamer& roamer, Visit& visit) {
    visitBody(roamer.body, visit);
    visit("turn", roamer.turn);
    visit("spin", roamer.spin, 2000.0);
    visit("on", roamer.on, 0, static_cast<int>(On::maze));
    visit("last_on", roamer.lastOn, 0, static_cast<int>(On::maze));
    visit("deck", roamer.deck, nobody, lastSeat);
    visit("aloft", roamer.ticksAloft, 0, ticksPerSecond);
    visit("next_hop", roamer.ticksToNextHop, 0, ticksPerSecond);
    visit("clear_of_cup", roamer.clearOfCup, 0, 1);
    visit("haven_deck", roamer.havenDeck, nobody, lastSeat);
    visit("haven", roamer.haven, 1e4);
    visit("rescue", roamer.ticksToRescue, 0, rescueWaitTicks);
}

template <class AnyRaft, class AnyRig, class Visit>
void visitCrewedRaft(AnyRaft& raft, AnyRig& rig, Visit& visit) {
    visitBody(raft.body, visit);
    visit("turn", raft.body.pose.rotation);
    visit("momentum", raft.body.angularMomentum, 2e5);
    visit("water", raft.water);
    visit("rudder", raft.rudder, 1.001);
    visit("canvas", raft.canvas, 1.001);
    visit("boom", raft.boomRadians, 2.0);
    visit("helmsman", rig.helmsman, nobody, lastSeat);
    visit("aground", rig.ticksAground, 0, ticksPerSecond);
}

template <class AnyWorld, class Visit>
void visitExpedition(AnyWorld& world, Visit& visit) {
    constexpr std::array<std::string_view, maxLighthouses> names{"lit_1", "lit_2", "lit_3", "lit_4", "lit_5"};
    visit("tick", world.tick, 0, latestSeaTick);
    for (std::size_t light = 0; light < names.size(); ++light)
        visit(names[light], world.sea.litTicks[light], never, world.tick);
    visit("won", world.sea.wonTick, never, world.tick);
    visit("pearls", world.sea.pearlsTaken, 0, (std::int64_t{1} << world.sea.isles->pearls.size()) - 1);
    visit("storm", world.sea.storm, 1.001);
}

using Waterlines = decltype(Raft::water);

std::array<double, 1> numbersOf(double number) {
    return {number};
}

std::array<double, 3> numbersOf(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

std::array<double, 4> numbersOf(const Rotation& turn) {
    return {turn.w, turn.x, turn.y, turn.z};
}

auto numbersOf(const Waterlines& water) {
    std::array<double, 2 * std::tuple_size_v<Waterlines>> numbers{};
    for (std::size_t at = 0; at < numbers.size(); ++at)
        numbers[at] = at % 2 == 0 ? water[at / 2].height : water[at / 2].rise;
    return numbers;
}

struct FieldHasher {
    Hash hash;

    template <class Whole>
    void operator()(std::string_view /*name*/, Whole whole, std::int64_t /*least*/, std::int64_t /*most*/) {
        hash.add(whole);
    }
    template <class Real>
    void operator()(std::string_view /*name*/, const Real& real, double /*most*/ = 0) {
        for (const double number : numbersOf(real))
            hash.add(number);
    }
};

struct FieldWriter {
    std::vector<JsonMember> members;

    template <class Whole>
    void operator()(std::string_view name, Whole whole, std::int64_t /*least*/, std::int64_t /*most*/) {
        members.push_back({name, std::to_string(static_cast<std::int64_t>(whole))});
    }
    template <class Real>
    void operator()(std::string_view name, const Real& real, double /*most*/ = 0) {
        members.push_back({name, std::is_same_v<Real, double> ? jsonNumber(numbersOf(real)[0])
                                                              : jsonArrayOf(numbersOf(real), jsonNumber)});
    }
};

struct FieldReader {
    Json object;

    static double bounded(Json json, double most) {
        if (!(std::abs(json.number()) <= most))
            json.refuse("sea.out-of-range"_id, "expected a number from {} to {}", -most, most);
        return json.number();
    }

    template <class Whole>
    void operator()(std::string_view name, Whole& whole, std::int64_t least, std::int64_t most) const {
        whole = static_cast<Whole>(object[name].integer(least, most));
    }
    void operator()(std::string_view name, double& number, double most) const {
        number = bounded(object[name], most);
    }
    void operator()(std::string_view name, Vec3& vector, double most) const {
        for (int axis = 0; axis < 3; ++axis)
            vector[axis] = bounded(object[name].at(axis), most);
    }
    void operator()(std::string_view name, Rotation& turn) const {
        const Json json = object[name];
        turn = {json.at(0).number(), json.at(1).number(), json.at(2).number(), json.at(3).number()};
        if (!(std::abs(length(turn) - 1) < 1e-6))
            json.refuse("sea.not-a-turn"_id, "expected a quaternion of length 1");
    }
    void operator()(std::string_view name, Waterlines& water) const {
        for (std::size_t at = 0; at < water.size(); ++at)
            water[at] = {bounded(object[name].at(2 * at), 100), bounded(object[name].at(2 * at + 1), 1000)};
    }
};

void checkSeats(Json json, const World& world) {
    forEachSeat<Roamer>(world, [&](int seat, const Roamer& roamer) {
        for (const int deck : {roamer.deck, roamer.havenDeck})
            if (deck != nobody && !raftCalledBy(world, deck))
                json["marbles"].at(seat).refuse("sea.no-raft"_id, "it is on a raft that is not there");
    });
    forEachSeat<Rig>(world, [&](int owner, const Rig& rig) {
        const Roamer* roamer = roamerOf(world, rig.helmsman);
        if (rig.helmsman != nobody &&
            (!roamer || roamer->deck != owner ||
             distance(roamer->position(), helmSeat(*raftCalledBy(world, owner))) > 1))
            json["rafts"].at(owner).refuse("sea.no-helmsman"_id, "its helmsman is not at its helm");
    });
}

} // namespace

std::uint64_t hashOpenSea(const World& world) {
    FieldHasher hasher;
    visitExpedition(world, hasher);
    forEachSeat<Roamer>(world, [&](int seat, const Roamer& roamer) {
        hasher.hash.add(seat);
        visitRoamer(roamer, hasher);
    });
    forEachSeat<Raft>(world, [&](int owner, const Raft& raft) {
        hasher.hash.add(owner);
        visitCrewedRaft(raft, world.get<Rig>(world.sea.rafts[owner]), hasher);
    });
    return hasher.hash.value();
}

std::string seaStateJson(const World& world) {
    std::vector<std::string> marbles(maxCrew, "null");
    std::vector<std::string> rafts(maxCrew, "null");
    forEachSeat<Roamer>(world, [&](int seat, const Roamer& roamer) {
        FieldWriter writer;
        visitRoamer(roamer, writer);
        marbles[seat] = jsonObject(writer.members);
    });
    forEachSeat<Raft>(world, [&](int owner, const Raft& raft) {
        FieldWriter writer;
        visitCrewedRaft(raft, world.get<Rig>(world.sea.rafts[owner]), writer);
        rafts[owner] = jsonObject(writer.members);
    });
    FieldWriter writer;
    visitExpedition(world, writer);
    writer.members.push_back({"marbles", jsonArray(marbles)});
    writer.members.push_back({"rafts", jsonArray(rafts)});
    return jsonObject(writer.members);
}

World readSeaState(Json json, std::shared_ptr<const Archipelago> isles) {
    World world(Rules{.goesOnWhenOver = true});
    world.sea.isles = std::move(isles);
    const FieldReader reader{json};
    visitExpedition(world, reader);
    world.phase = world.sea.wonTick == never ? Phase::playing : Phase::won;
    for (std::size_t seat = 0; seat < maxCrew; ++seat) {
        if (const FieldReader marble{json["marbles"].at(seat)}; !marble.object.isNull()) {
            Roamer roamer{.body = {.inverseMass = 1 / roamerKilograms}};
            visitRoamer(roamer, marble);
            world.sea.marbles[seat] = world.create(roamer);
        }
        if (const FieldReader fields{json["rafts"].at(seat)}; !fields.object.isNull()) {
            Raft raft = launchRaft(crewedHull, world.sea.isles->swell, {0, 0}, {0, 1}, world.tick);
            Rig rig;
            visitCrewedRaft(raft, rig, fields);
            world.sea.rafts[seat] = world.create(rig, raft);
        }
    }
    checkSeats(json, world);
    return world;
}

} // namespace roulis
