#include "core/level/pictures/flowing_traces.h"

#include "core/level/pictures/flow_field.h"
#include "core/level/pictures/point_bins.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// As shares of the pitch: the room that a line needs to start, and to go on.
constexpr double roomToStart = 0.92;
constexpr double roomToGoOn = 0.62;
/// The cosine of the sharpest turn in one step.
constexpr double sharpestStreamTurn = 0.8;

class StreamTracer {
public:
    StreamTracer(const Easel& easel, const FlowField& flow)
        : easel_(easel), flow_(flow), points_(easel.size) {}

    /// It keeps the line through the point only if it is at least this many passages long.
    void startAt(Vec2 spring, double leastPassages, double room = roomToStart) {
        const std::uint32_t first = points_.count();
        if (!hasRoom(spring, room, [](std::uint32_t) { return false; }))
            return;
        add(spring, 0);
        const Vec2 heading = flow_.wayAt(spring, {1, 0});
        Trace trace = follow(spring, -heading, first, -1);
        std::ranges::reverse(trace);
        trace.push_back(spring);
        for (const Vec2 point : follow(spring, heading, first, 1))
            trace.push_back(point);
        if (static_cast<double>(trace.size()) * postSpacing >= leastPassages * easel_.pitch(spring)) {
            traces.push_back(std::move(trace));
            return;
        }
        while (points_.count() > first)
            points_.removeLast();
        steps_.resize(first);
    }

    /// Starts lines beside every line from this one on, and beside those in their turn.
    void spreadFrom(std::size_t line, double leastPassages, double room) {
        for (; line < traces.size(); ++line) {
            for (std::size_t at = 1; at < traces[line].size(); at += 2) {
                const Vec2 point = traces[line][at];
                const Vec2 aside = leftOf(normalize(point - traces[line][at - 1])) * (room / roomToStart);
                for (const Vec2 way : {aside, -aside})
                    startAt(point + way * easel_.pitch(point + way), leastPassages, room);
            }
        }
    }

    std::vector<Trace> traces;

private:
    void add(Vec2 point, int step) {
        points_.add(point);
        steps_.push_back(step);
    }

    template <class Test>
    bool hasRoom(Vec2 point, double share, Test isJustBehind) const {
        const double room = share * easel_.pitch(point);
        const Vec2 toFrame = glm::min(point, easel_.size - point);
        if (std::min(toFrame.x, toFrame.y) < room)
            return false;
        bool clear = true;
        points_.forEachNear(point, room,
                            [&](std::uint32_t number) { clear = clear && isJustBehind(number); });
        return clear;
    }

    /// By the midpoint rule. The line's own points are numbered from `first`, and its steps count by `sign`.
    Trace follow(Vec2 point, Vec2 heading, std::uint32_t first, int sign) {
        Trace trace;
        for (int step = sign;; step += sign) {
            const Vec2 way = flow_.wayAt(point + flow_.wayAt(point, heading) * (postSpacing / 2), heading);
            point += way * postSpacing;
            const auto isJustBehind = [&](std::uint32_t number) {
                return number >= first && std::abs(steps_[number] - step) * postSpacing < easel_.meanPitch;
            };
            if (dot(way, heading) < sharpestStreamTurn || !hasRoom(point, roomToGoOn, isJustBehind))
                return trace;
            heading = way;
            add(point, step);
            trace.push_back(point);
        }
    }

    const Easel& easel_;
    const FlowField& flow_;
    PointBins points_;
    std::vector<int> steps_; ///< How far along its line each point is.
};

} // namespace

std::vector<Trace> flowingTraces(const Easel& easel, Random& random) {
    const FlowField flow = flowOver(easel, random);
    StreamTracer tracer(easel, flow);
    for (const Vec2 spring : flow.springs)
        tracer.startAt(spring, 3);
    if (tracer.traces.empty())
        tracer.startAt(easel.size / 2.0, 0);
    // Long lines set the grain, and short ones fill the wedges between them.
    tracer.spreadFrom(0, 4, roomToStart);
    tracer.spreadFrom(0, 1, 0.75);
    return std::move(tracer.traces);
}

} // namespace roulis
