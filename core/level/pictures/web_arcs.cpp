#include "core/level/pictures/web_arcs.h"

#include <algorithm>
#include <cmath>

namespace roulis {
namespace {

/// The cosine of the least turn at a post that is not drawn round.
constexpr double sharpTurnCosine = 0.6;
/// The step in extra width from one stretch to the next, unless the limit on stretches needs a larger one.
constexpr double finestSwellingStep = 0.035;
constexpr int mostStepsInArc = 8;

/// Short numbers keep the level's file small.
double toFewDigits(double number, double scale) {
    return std::floor(number * scale + 0.5) / scale;
}

/// Whether a wall carries smoothly on through the post.
bool isMidWall(const WallWeb& web, Post post) {
    const std::span<const Post> links = web.linksOf(post);
    return !web.isOnFrame(post) && links.size() == 2 &&
           dot(normalize(web.at(post) - web.at(links[0])), normalize(web.at(links[1]) - web.at(post))) >
               sharpTurnCosine;
}

/// From an end, a fork or a corner to the next.
std::vector<Post> runFrom(const WallWeb& web, Post first, Post second) {
    std::vector<Post> run{first, second};
    while (isMidWall(web, run.back())) {
        const std::span<const Post> links = web.linksOf(run.back());
        run.push_back(links[0] == run[run.size() - 2] ? links[1] : links[0]);
    }
    return run;
}

class ArcWriter {
public:
    ArcWriter(const WallWeb& web, std::span<const double> extras, double swellingStep)
        : web_(web), extras_(extras), swellingStep_(swellingStep) {}

    void write(std::span<const Post> run) {
        carriesOn_ = false;
        std::size_t at = 0;
        for (; at + 2 < run.size(); at += 2)
            writeArc(arcThrough(run.subspan(at)), extras_[run[at]], extras_[run[at + 1]],
                     extras_[run[at + 2]]);
        if (at + 1 == run.size())
            return;
        Curve last{web_.at(run[at]), web_.at(run[at + 1])};
        if (at > 0)
            last = arcThrough(run.subspan(at - 1)).between(last.from, last.to);
        writeArc(last, extras_[run[at]], (extras_[run[at]] + extras_[run[at + 1]]) / 2, extras_[run[at + 1]]);
    }

    std::vector<FreeWall> walls;
    std::size_t stretches = 0;

private:
    Curve arcThrough(std::span<const Post> posts) const {
        return curveThrough(web_.at(posts[0]), web_.at(posts[1]), web_.at(posts[2]));
    }

    void writeArc(const Curve& arc, double first, double middle, double last, int steps = 1) {
        const auto [least, most] = std::minmax({first, middle, last});
        if (most - least > swellingStep_ && steps < mostStepsInArc) {
            const auto [one, other] = arc.halves();
            writeArc(one, first, (first + middle) / 2, middle, 2 * steps);
            writeArc(other, middle, (middle + last) / 2, last, 2 * steps);
            return;
        }
        const auto rounded = [](Vec2 point) {
            return Vec2(toFewDigits(point.x, 1e3), toFewDigits(point.y, 1e3));
        };
        const double extra = std::floor(least * 100) / 100;
        if (!carriesOn_ || walls.back().extra != extra)
            walls.push_back({{{rounded(arc.from)}}, extra});
        carriesOn_ = true;
        walls.back().chain.back().bulge = toFewDigits(arc.bulge, 1e3);
        walls.back().chain.push_back({rounded(arc.to)});
        ++stretches;
    }

    const WallWeb& web_;
    std::span<const double> extras_;
    double swellingStep_;
    bool carriesOn_ = false;
};

} // namespace

std::vector<FreeWall> wallsAsArcs(const WallWeb& web, std::span<const double> extras) {
    std::vector<std::vector<Post>> runs;
    for (Post post = 0; post < web.postCount(); ++post) {
        if (isMidWall(web, post))
            continue;
        for (const Post next : web.linksOf(post))
            if (std::vector<Post> run = runFrom(web, post, next); post < run.back() && !web.isOnFrame(next))
                runs.push_back(std::move(run));
    }
    // Some stretches are left for whoever edits the maze.
    for (double step = finestSwellingStep;; step *= 1.5) {
        ArcWriter writer(web, extras, step);
        for (const std::vector<Post>& run : runs)
            writer.write(run);
        if (writer.stretches < maxStretches * 9 / 10 || step > mostExtraWidth)
            return std::move(writer.walls);
    }
}

} // namespace roulis
