#include "core/physics/marble/rolling.h"

#include "core/physics/contacts/curve_sweeps.h"
#include "core/physics/contacts/event_loop.h"

namespace roulis {
namespace {

constexpr int eventsPerTick = 1024;

/// A contact that the marble has moved less than this from still holds.
constexpr double touching = 1e-9;

/// A bumper pinches a marble that has less room than this behind it, or that cannot get out of its way.
constexpr double pinchGap = 0.01;
constexpr int shovesPerTick = 8;

/// What the marble has run into.
struct Contact {
    Vec2 normal;
    double restitution;
    Vec2 velocity{0};
    std::uint32_t item = noItem;
};

Vec2 rebound(Vec2 velocity, const Contact& contact, double speedIn, const RollingConstants& constants) {
    // A kick lifts the speed off the wall to half the top speed at most. Were only the total capped, kicks
    // would use all of it across a corridor, and leave none to move along it.
    const double factor = contact.restitution <= 1
                              ? contact.restitution
                              : std::clamp(constants.maxSpeed / 2 / speedIn, 1.0, contact.restitution);
    return constants.bounce == Bounce::slide ? velocity + contact.normal * ((1 + factor) * speedIn)
                                             : (velocity + contact.normal * (2 * speedIn)) * factor;
}

class Roll final : public RollingBall {
public:
    using Where = std::uint32_t; ///< Among the cell's walls, or the level's items.
    struct WallContact;
    struct CurveContact;
    struct BarContact;
    struct BumperContact;
    struct BrinkContact;
    struct DoorContact;
    using Loop =
        EventLoop<Roll, WallContact, CurveContact, BarContact, BumperContact, BrinkContact, DoorContact>;
    using LatticeLoop = EventLoop<Roll, WallContact, BumperContact, DoorContact>;

    double secondsLeft = tickSeconds;
    std::span<const SweptSegment> bars;

    Roll(Ball& ball, Vec2 acceleration, const RollingConstants& constants, const WallIndex& walls,
         RollListener& listener)
        : ball_(ball), gain_(acceleration * tickSeconds), constants_(constants), walls_(walls),
          listener_(listener), near_(&walls.around(ball.cell)) {
        // Implicit drag tends to the terminal speed without ever overshooting it.
        const double drag =
            constants_.friction * near_->frictionFactorAt(ball.position) * tickSeconds / constants_.mass;
        ball_.velocity = limitLength((ball_.velocity + gain_) / (1 + drag), constants_.maxSpeed);
    }

    Ball& ball() override { return ball_; }
    const RollingConstants& constants() const override { return constants_; }

    std::optional<PlanMove> unfold(CellId cell) const override {
        const auto found = std::ranges::find(near_->neighbours, cell, &UnfoldedCell::cell);
        if (found != near_->neighbours.end())
            return found->move;
        return near_->neighbours.empty() ? std::optional(PlanMove{}) : std::nullopt;
    }

    double secondsToEvent() override;
    bool advance(double seconds) override;

    bool move(double seconds) {
        if (!(near_->zones.empty() && near_->goals.empty()) && !passZones(seconds))
            return false;
        ball_.position += ball_.velocity * seconds;
        return true;
    }

    void halt() override {
        ball_.velocity = Vec2(0);
        for (const std::uint32_t item : near_->bumpers)
            if (const Cylinder bumper = bumperNow(item);
                dot(bumper.velocity, ball_.position - bumper.centre) > 0)
                listener_.turnBack(item, elapsed());
    }

private:
    double elapsed() const { return tickSeconds - secondsLeft; }

    Cylinder bumperNow(std::uint32_t item) const {
        Cylinder bumper = listener_.bumper(item);
        bumper.centre += bumper.velocity * elapsed();
        for (const auto& [carried, move] : near_->carriedBumpers)
            if (carried == item)
                return {move(bumper.centre), move.turn(bumper.velocity), bumper.reach, bumper.restitution};
        return bumper;
    }

    /// Reports the zones on the next straight stretch, in order. They leave the path alone, to the bit.
    bool passZones(double seconds) {
        std::vector<std::pair<double, std::uint32_t>> touched;
        const auto pass = [&](const Zone& zone) {
            const Vec2 offset = ball_.position - zone.centre;
            const double time = lengthSquared(offset) < zone.reach * zone.reach
                                    ? 0
                                    : sweepPointAgainstCircle(offset, ball_.velocity, zone.reach);
            if (time <= seconds)
                touched.emplace_back(time, zone.item);
        };
        std::ranges::for_each(near_->zones, pass);
        std::ranges::for_each(near_->goals, pass);
        std::ranges::sort(touched);
        for (const auto& [time, item] : touched) {
            const Ball there{ball_.position + ball_.velocity * time, ball_.velocity, ball_.cell,
                             ball_.quarterTurns};
            if (!listener_.touched(there, item)) {
                ball_ = there;
                return false;
            }
        }
        return true;
    }

    /// Several doors can share one line, so the time of crossing does not tell which was used.
    bool crossDoor() {
        double nearest = infinity;
        const CellId left = ball_.cell;
        EdgeId edge{};
        for (const Door& door : near_->doors) {
            const double away = lengthSquared(door.line.offsetTo(ball_.position));
            if (cross(door.line.along, ball_.velocity) < 0 && away < nearest) {
                nearest = away;
                ball_.cell = door.beyond;
                edge = door.edge;
            }
        }
        if (walls_.graph().hasSeams() && ball_.cell != left) [[unlikely]]
            carry(walls_.graph().carry(left, edge));
        near_ = &walls_.around(ball_.cell);
        return listener_.entered(ball_);
    }

    void carry(const PlanMove& move) {
        listener_.carried(move);
        ball_ = carriedBy(move, ball_);
        gain_ = move.turn(gain_);
        slideNormal_ = move.turn(slideNormal_);
        slideStart_ = move(slideStart_);
    }

    void meetBumper(std::uint32_t item) {
        const Cylinder bumper = bumperNow(item);
        Contact contact{normalize(ball_.position - bumper.centre), bumper.restitution, bumper.velocity, item};
        if (dot(bumper.velocity, contact.normal) > 0 && (++shoves_ > shovesPerTick || isBacked(contact))) {
            listener_.turnBack(item, elapsed());
            contact.velocity = Vec2(0);
            if (dot(ball_.velocity, contact.normal) >= 0)
                return;
        }
        meet(contact);
    }

    /// Whether a push along the contact's normal would press the marble into something else.
    bool isBacked(const Contact& push) const {
        const auto resists = [&](Vec2 offset, double reach) {
            return length(offset) < reach + pinchGap && dot(offset, push.normal) < -0.1 * reach;
        };
        const auto wallResists = [&](const SweptSegment& wall) {
            return resists(wall.offsetTo(ball_.position), walls_.contactDistance());
        };
        const auto bumperResists = [&](std::uint32_t item) {
            const Cylinder other = bumperNow(item);
            return resists(ball_.position - other.centre, other.reach);
        };
        const auto curveResists = [&](const Barrier& wall) {
            return resists(wall.offsetTo(ball_.position), wall.reach);
        };
        return std::ranges::any_of(near_->walls, wallResists) || std::ranges::any_of(bars, wallResists) ||
               std::ranges::any_of(near_->curves, curveResists) ||
               std::ranges::any_of(near_->bumpers, bumperResists);
    }

    /// A marble pressed against a wall gains `a dt` each tick, and bouncing would keep up to `a dt / (1 - e)`
    /// of that going for ever. Below that speed it slides, as it does when it merely grazes.
    bool isBounce(double speedIn, double restitution) const {
        const double kept = speedIn * (1 - std::min(restitution, 0.95));
        return kept * kept >= 1.1 * 1.1 * lengthSquared(gain_) &&
               speedIn * speedIn >= std::max(1e-10 * lengthSquared(ball_.velocity), 1e-12);
    }

    /// Round the inside of an arc a marble goes by chords, of a tick each if they are not too steep. This is
    /// its speed away from the wall as it starts one, and into the wall as it ends it.
    static double chordSpeed(double speedAlong, double turn) {
        constexpr double steepestChord = 0.15;
        return speedAlong * std::min(speedAlong * tickSeconds * turn / 2, steepestChord);
    }

    /// The part of an impact's speed that may be only the end of such a chord, and so is no cause to bounce.
    double glidingSpeed(const Contact& contact) const {
        if (near_->sharpestTurn == 0 || contact.item != noItem)
            return 0;
        constexpr double grazing = 3e-4;
        const double speedAlong = std::abs(cross(contact.normal, ball_.velocity));
        return 1.5 * chordSpeed(speedAlong, near_->sharpestTurn) +
               grazing * speedAlong * (5 + near_->sharpestTurn);
    }

    void meetCurve(const Barrier& wall) {
        const Vec2 normal = normalOfBarrier(wall, ball_.position, ball_.velocity);
        meet({normal, constants_.restitution});
        const Vec2 inwards = wall.centre - ball_.position;
        const bool isInside = wall.radius > wall.reach && dot(inwards, normal) > (1 - 1e-9) * length(inwards);
        if (!isInside || slideNormal_ != normal)
            return;
        const Vec2 velocity = ball_.velocity;
        const double inner = wall.radius - wall.reach;
        double inwardSpeed = chordSpeed(length(velocity), 1 / inner);
        // The last chord ends where the arc does, so that the marble is not turned farther than the wall
        // turns.
        const Vec2 end = cross(velocity, normal) * wall.curve.bulge > 0 ? wall.curve.to : wall.curve.from;
        if (const Vec2 toEnd = inwards + (end - wall.centre) * (inner / wall.radius);
            dot(toEnd, velocity) > -1e-9)
            inwardSpeed = std::min(inwardSpeed, lengthSquared(velocity) * positivePart(dot(toEnd, normal)) /
                                                    (dot(toEnd, velocity) + 2e-9));
        ball_.velocity = limitLength(velocity + normal * inwardSpeed, constants_.maxSpeed);
    }

    void meet(const Contact& contact) {
        const Vec2 relative = ball_.velocity - contact.velocity;
        const double speedIn = -dot(relative, contact.normal);
        if (const double gliding = glidingSpeed(contact);
            isBounce(gliding == 0 ? speedIn : positivePart(speedIn - gliding), contact.restitution)) {
            ball_.velocity = limitLength(rebound(relative, contact, speedIn, constants_) + contact.velocity,
                                         constants_.maxSpeed);
            listener_.bounced(ball_, {ball_.position, contact.normal, speedIn, contact.item});
            slideNormal_ = Vec2(0);
            return;
        }
        ball_.velocity += contact.normal * speedIn;
        if (contact.item != noItem)
            ball_.velocity = limitLength(ball_.velocity, constants_.maxSpeed);
        if (slideNormal_ != Vec2(0) && isCornered(contact.normal))
            ball_.velocity = Vec2(0);
        slideNormal_ = contact.normal;
        slideStart_ = ball_.position;
    }

    /// Solves two sliding contacts together. In a sharp corner, each wall would turn the marble into the
    /// other without end. In a blunt one, it would rock from one to the other by a tick's worth of speed.
    bool isCornered(Vec2 normal) const {
        if (dot(ball_.position - slideStart_, slideNormal_) > touching)
            return false;
        if (dot(ball_.velocity, slideNormal_) < -slowestImpact)
            return true;
        const double turn = cross(slideNormal_, normal);
        const bool pressedIn = cross(slideNormal_, gain_) * turn < 0 && cross(gain_, normal) * turn < 0;
        return pressedIn && lengthSquared(ball_.velocity) < 4 * lengthSquared(gain_);
    }

    Ball& ball_;
    Vec2 gain_; ///< The velocity that the slope adds in a tick.
    const RollingConstants& constants_;
    const WallIndex& walls_;
    RollListener& listener_;
    const Surroundings* near_;
    Vec2 slideNormal_{0}; ///< Of the last contact, if the marble slid along it.
    Vec2 slideStart_{0};
    int shoves_ = 0;
    Loop::Next next_{0}; ///< Kept only when it is driven a piece at a time.
};

struct Roll::WallContact {
    static void find(const Roll& roll, Loop::Next& next) {
        const Ball ball = roll.ball_;
        const double radius = roll.walls_.contactDistance();
        const std::vector<SweptSegment>& walls = roll.near_->walls;
        for (const SweptSegment& wall : walls)
            if (const double time =
                    sweepDiscAgainstWall(ball.position, ball.velocity, radius, wall, next.time);
                time < next.time)
                next.take(time, static_cast<Where>(&wall - walls.data()));
    }
    static bool resolve(Roll& roll, Where wall) {
        roll.meet({roll.near_->walls[wall].normalAt(roll.ball_.position), roll.constants_.restitution});
        return true;
    }
};

struct Roll::CurveContact {
    static void find(const Roll& roll, Loop::Next& next) {
        const std::vector<Box>& boxes = roll.near_->curveBoxes;
        if (boxes.empty())
            return;
        const Ball ball = roll.ball_;
        const Vec2 way = ball.velocity * next.time;
        const Box path{glm::min(ball.position, ball.position + way),
                       glm::max(ball.position, ball.position + way)};
        const double travel = std::abs(way.x) + std::abs(way.y) + 1e-9;
        for (Where wall = 0; wall < boxes.size(); ++wall)
            if (boxes[wall].overlaps(path))
                if (const double time = sweepPointAgainstBarrier(ball.position, ball.velocity,
                                                                 roll.near_->curves[wall], travel);
                    time < next.time)
                    next.take(time, wall);
    }
    static bool resolve(Roll& roll, Where wall) {
        roll.meetCurve(roll.near_->curves[wall]);
        return true;
    }
};

struct Roll::BarContact {
    static void find(const Roll& roll, Loop::Next& next) {
        for (Where bar = 0; bar < roll.bars.size(); ++bar)
            if (const double time =
                    sweepDiscAgainstWall(roll.ball_.position, roll.ball_.velocity,
                                         roll.walls_.contactDistance(), roll.bars[bar], next.time);
                time < next.time)
                next.take(time, bar);
    }
    static bool resolve(Roll& roll, Where bar) {
        roll.meet({roll.bars[bar].normalAt(roll.ball_.position), roll.constants_.restitution});
        return true;
    }
};

struct Roll::BumperContact {
    static void find(const Roll& roll, Loop::Next& next) {
        for (const std::uint32_t item : roll.near_->bumpers) {
            const Cylinder bumper = roll.bumperNow(item);
            if (const double time = sweepPointAgainstCircle(
                    roll.ball_.position - bumper.centre, roll.ball_.velocity - bumper.velocity, bumper.reach);
                time < next.time)
                next.take(time, item);
        }
    }
    static bool resolve(Roll& roll, Where item) {
        roll.meetBumper(item);
        return true;
    }
};

/// It is met a hair early, since a door may lie on the same line.
struct Roll::BrinkContact {
    static void find(const Roll& roll, Loop::Next& next) {
        constexpr double early = 1e-6;
        constexpr double pastEnds = 1e-3;
        const Ball ball = roll.ball_;
        for (Where number = 0; number < roll.near_->brinks.size(); ++number) {
            const SweptSegment& brink = roll.near_->brinks[number];
            const double inside = positivePart(cross(brink.along, ball.position - brink.from) - early);
            const double outward = -cross(brink.along, ball.velocity);
            if (inside < outward * next.time &&
                length(brink.offsetTo(ball.position + ball.velocity * (inside / outward))) < pastEnds)
                next.take(inside / outward, number);
        }
    }
    static bool resolve(Roll& roll, Where brink) {
        roll.listener_.rolledOff(roll.ball_, -leftOf(roll.near_->brinks[brink].along));
        return false;
    }
};

struct Roll::DoorContact {
    static void find(const Roll& roll, Loop::Next& next) {
        const Ball ball = roll.ball_;
        for (const Door& door : roll.near_->doors) {
            const double inside = positivePart(cross(door.line.along, ball.position - door.line.from));
            const double outward = -cross(door.line.along, ball.velocity);
            if (inside < outward * next.time)
                next.take(inside / outward, 0);
        }
    }
    static bool resolve(Roll& roll, Where /*unused*/) { return roll.crossDoor(); }
};

double Roll::secondsToEvent() {
    next_ = Loop::findNext(*this);
    return next_.time;
}

bool Roll::advance(double seconds) {
    if (seconds >= next_.time)
        return Loop::reach(*this, next_);
    secondsLeft -= seconds;
    next_.time -= seconds;
    return move(seconds);
}

/// Apart, so that a lattice's tick does not pay for it.
[[gnu::noinline, gnu::flatten]] void rollAmongCurves(Ball& ball, Vec2 acceleration,
                                                     const RollingConstants& constants,
                                                     const WallIndex& walls, RollListener& listener) {
    Roll roll(ball, acceleration, constants, walls, listener);
    roll.bars = listener.bars();
    Roll::Loop::run(roll, eventsPerTick);
}

} // namespace

RollingConstants rollingConstants(const Parameters& parameters) {
    return {parameters.ballMass, parameters.friction, parameters.restitution, parameters.bounce,
            parameters.maxSpeed};
}

std::unique_ptr<RollingBall> startRolling(Ball& ball, Vec2 acceleration, const RollingConstants& constants,
                                          const WallIndex& walls, RollListener& listener) {
    auto roll = std::make_unique<Roll>(ball, acceleration, constants, walls, listener);
    roll->bars = listener.bars();
    return roll;
}

[[gnu::flatten]] void rollBall(Ball& ball, Vec2 acceleration, const RollingConstants& constants,
                               const WallIndex& walls, RollListener& listener, const RollDriver* driver) {
    if (driver != nullptr) {
        (*driver)(*startRolling(ball, acceleration, constants, walls, listener));
        return;
    }
    if (!walls.isPlain())
        return rollAmongCurves(ball, acceleration, constants, walls, listener);
    // A roll of its own, whose address never escapes, can be kept in registers once all of it is inlined.
    Roll roll(ball, acceleration, constants, walls, listener);
    Roll::LatticeLoop::run(roll, eventsPerTick);
}

} // namespace roulis
