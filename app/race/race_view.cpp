#include "app/race/race_view.h"

#include "app/play/replays/ghost.h"
#include "app/race/race_words.h"
#include "core/math/portable.h"
#include "render/folding.h"
#include "render/sea_scene.h"

#include <algorithm>

namespace roulis {
namespace {

MarbleView marbleOf(const RaceView::Moment& moment) {
    MarbleView marble =
        marbleView(moment.previous.seat(moment.seat), moment.race.seat(moment.seat), moment.share);
    marble.pose.position += moment.offset;
    return marble;
}

/// On a cube or a drum, the floor under it must face the eye, or nearly so if it hangs over the walls.
bool showsInPicture(const Frame& frame, MarbleView marble) {
    if (!isRound(*frame.level))
        return isInSight(frame, marble.pose.position);
    marble.pose.rotation = Pose().rotation;
    const Vec3 eye = (frame.board * marbleInScene(frame, marble)).inverse().apply(frame.camera.eye());
    return normalize(eye).z >
           -std::clamp(marble.pose.position.z - frame.level->parameters.ballRadius, 0.0, 0.5);
}

/// An arc of rivals would go round a drum and out of sight, so there they wait in rows along its top.
Vec2 wayToRowOnDrum(const Level& level, std::size_t rival, std::size_t rivals) {
    const double apart = 4 * level.parameters.ballRadius;
    const auto inRow = 1 + static_cast<std::size_t>(1.7 * drumRadius(level.graph()) / apart);
    const std::size_t row = rival / inRow;
    const auto inThisRow = static_cast<double>(std::min(inRow, rivals - row * inRow));
    const double inwards = startPoint(level).y < level.graph().bounds().centre().y ? 1 : -1;
    return Vec2(static_cast<double>(rival % inRow) - (inThisRow - 1) / 2,
                static_cast<double>(row + 1) * inwards) *
           apart;
}

Vec3 offsetInSpace(const Level& level, const MarbleView& marble, const MarbleView& from) {
    return marbleInSpace(level, marble).position - marbleInSpace(level, from).position;
}

/// In a race with no starting grid, all start from one point. So during the countdown the rivals wait in an
/// arc over it, on the side of the board's middle. This is the way from that point to the place of one of
/// them.
Vec3 wayToLineUp(const Level& level, std::size_t rival, std::size_t rivals) {
    if (level.graph().form() == BoardForm::cylinder)
        return {wayToRowOnDrum(level, rival, rivals), level.parameters.wallHeight};
    const Vec2 start = startPoint(level);
    const Vec2 inwards = sheetBounds(level.graph(), sheetAt(level.graph(), start)).centre() - start;
    const double radius = level.parameters.ballRadius * (4 + 0.6 * static_cast<double>(rivals));
    const double aside = (static_cast<double>(rival) - static_cast<double>(rivals - 1) / 2) * 4.2 *
                         level.parameters.ballRadius;
    const Vec2 way = portable::direction(std::atan2(inwards.y, inwards.x) + aside / radius) * radius;
    return {way, level.parameters.wallHeight};
}

/// A frame lists the watched racer first, in place of the first seat.
std::size_t placeInFrame(std::size_t watched, std::size_t seat) {
    if (seat == watched)
        return 0;
    return seat == 0 ? watched : seat;
}

} // namespace

RaceView::RaceView(std::shared_ptr<const JoinedRace> joined)
    : joined_(std::move(joined)), standings_(joined_->confirmed().race()),
      playback_(joined_->confirmed().race()) {
    for (const Entrant& racer : seats())
        paints_.push_back(marblePaint(racer.colour));
}

void RaceView::advance(std::chrono::nanoseconds elapsed, double share,
                       const std::function<void(const Race&)>& playedBack) {
    share_ = share;
    const ConfirmedRace& confirmed = joined_->confirmed();
    if (!joined_->results()) {
        if (!joined_->prediction() || joined_->prediction()->isAlone())
            playback_.advance(std::chrono::duration<double>(elapsed).count() * ticksPerSecond, confirmed,
                              playedBack);
    } else if (isRegatta()) {
        if (!drift_ || drift_->second.tick() < confirmed.race().tick())
            drift_.emplace(confirmed.race(), confirmed.race());
        const std::vector<Input> idle(seats().size());
        for (std::int64_t due = driftClock_.advance(elapsed); due > 0; --due) {
            drift_->first = drift_->second;
            drift_->second.step(idle);
        }
    }
}

bool RaceView::isPredicted(std::size_t seat) const {
    const std::optional<Prediction>& prediction = joined_->prediction();
    return prediction && !joined_->results() && (seat == joined_->seat() || !prediction->isAlone());
}

RaceView::Moment RaceView::momentOf(std::size_t seat) const {
    if (drift_)
        return {drift_->first, drift_->second, seat, driftClock_.share()};
    if (joined_->results())
        return {joined_->confirmed().race(), joined_->confirmed().race(), seat, 1};
    if (!isPredicted(seat))
        return {playback_.previous(), playback_.race(), seat, playback_.share()};
    const Prediction& prediction = *joined_->prediction();
    const std::size_t place = prediction.isAlone() ? 0 : seat;
    return {prediction.previous(), prediction.race(), place, share_, prediction.offset(place)};
}

bool RaceView::isOver(std::size_t seat) const {
    const Moment moment = momentOf(seat);
    return moment.race.isOver(moment.seat);
}

Frame RaceView::picture(std::size_t watched) const {
    if (isRegatta())
        return regattaPicture(watched);
    const Moment own = momentOf(watched);
    Frame frame;
    showWorld(frame, own.previous.seat(own.seat), own.race.seat(own.seat), own.share);
    frame.marbles.resize(seats().size());
    const bool hasContact = joined_->start().kind == RaceKind::contact;
    const double waiting =
        hasContact && own.race.course()->rulebook.contactRacesHaveGrid()
            ? 0
            : glm::smoothstep(0.0, 0.5 * ticksPerSecond, static_cast<double>(joined_->countdownTicksLeft()));
    for (std::size_t seat = 0; seat < seats().size(); ++seat) {
        MarbleView& marble = frame.marbles[placeInFrame(watched, seat)] = marbleOf(momentOf(seat));
        Colour paint = paints_[seat];
        if (seat != watched)
            marble.pose.position +=
                wayToLineUp(*frame.level, placeInFrame(watched, seat) - 1, seats().size() - 1) * waiting;
        // One that has finished is in nobody's way, and nor is one that has yet to part from the watched
        // marble.
        const Vec3 offset = offsetInSpace(*frame.level, marble, marbleOf(own));
        const bool isApart = length(offset) > 1.6 * frame.level->parameters.ballRadius;
        if (seat == watched || (isApart && (waiting > 0 || (hasContact && !isOver(seat))))) {
            marble.paint = paint;
        } else {
            paint.alpha = ghostAlpha(*frame.level, marble, marbleOf(own));
            marble.ghost = paint;
        }
    }
    return frame;
}

Frame RaceView::regattaPicture(std::size_t watched) const {
    const Moment own = momentOf(watched);
    World previous = own.previous.world();
    World current = own.race.world();
    for (World* world : {&previous, &current})
        for (auto [steered, raft] : world->view<Steered, Raft>())
            raft.body.pose.position += momentOf(steered.seat).offset;
    Frame frame;
    showVoyage(frame, previous, current, own.share, watched, paints_);
    frame.marbles.front().paint = paints_[watched];
    return frame;
}

std::optional<Vec3> RaceView::placeOfTag(const Frame& frame, std::size_t watched, std::size_t seat) const {
    const std::size_t place = placeInFrame(watched, seat);
    if (isRegatta()) {
        const Hull& hull = momentOf(seat).race.world().crossing->anchorage.hull;
        return seaPointInWorld(
            frame, frame.sea->rafts[place].pose.apply(hull.mastFoot + Vec3(0, 0, hull.mastHeight)));
    }
    const MarbleView& marble = frame.marbles[place];
    const bool coversWatched =
        seat != watched && length(offsetInSpace(*frame.level, marble, frame.marbles[0])) <
                               1.6 * frame.level->parameters.ballRadius;
    const Moment moment = momentOf(seat);
    const bool coversGoal = moment.race.finishTicks(moment.seat).has_value();
    if (marble.sunkShare > 0.5 || coversGoal || coversWatched || !showsInPicture(frame, marble))
        return std::nullopt;
    return frame.board.apply(marbleInScene(frame, marble).position) +
           frame.camera.up() * frame.level->parameters.ballRadius;
}

} // namespace roulis
