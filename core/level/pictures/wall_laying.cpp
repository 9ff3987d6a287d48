#include "core/level/pictures/wall_laying.h"

#include "core/maze/disjoint_sets.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace roulis {
namespace {

/// Between strangers. It leaves the marble its 0.8 between the walls that run from post to post.
constexpr double leastPostGap = 0.95;
/// As shares of the pitch.
constexpr double wallGapShare = 0.58;
constexpr double longestCrossWall = 1.7;
constexpr Post fewestPostsInWall = 3;

bool isCrowded(WallWeb& web, Post post, double gap) {
    return !web.strangersNear(post, std::max(gap, leastPostGap)).empty();
}

void layAlong(WallWeb& web, const Easel& easel, const Trace& trace, double passagesBetweenDoors,
              Random& random) {
    const auto postsToDoor = [&] {
        return static_cast<Post>(random.between(0.4, 1.6) * passagesBetweenDoors * easel.meanPitch /
                                 postSpacing);
    };
    Post first = web.postCount();
    Post wanted = postsToDoor() / 2 + fewestPostsInWall;
    Vec2 doorPost(-easel.size);
    const auto finishWall = [&] {
        if (web.postCount() - first < fewestPostsInWall)
            web.removeFrom(first);
        else
            doorPost = web.at(web.postCount() - 1);
        first = web.postCount();
        wanted = postsToDoor();
    };
    for (const Vec2 point : trace) {
        const double pitch = easel.pitch(point);
        if (web.postCount() == first && distance(point, doorPost) < 0.85 * pitch)
            continue;
        const Post post = web.add(point);
        if (post > first)
            web.link(post - 1, post);
        const bool crowded = isCrowded(web, post, wallGapShare * pitch);
        if (crowded)
            web.removeFrom(post);
        if (crowded || post - first >= wanted)
            finishWall();
    }
    finishWall();
}

struct CrossWall {
    double turn; ///< The lowest is tried first.
    Post from;
    Post to;
};

/// The nearest post that lies about this way, in the side of a wall. Joining two ends would shut a door.
std::optional<Post> postFacing(const WallWeb& web, Post post, Vec2 way, double reach) {
    std::optional<Post> facing;
    double least = infinity;
    web.posts().forEachNear(web.at(post) + way * (reach / 2), reach / 2, [&](Post other) {
        const Vec2 across = web.at(other) - web.at(post);
        const double ahead = dot(across, way);
        const double aside = std::abs(cross(across, way));
        if (aside < 0.4 * ahead && ahead + aside / 2 < least && web.linksOf(other).size() == 2) {
            least = ahead + aside / 2;
            facing = other;
        }
    });
    return facing;
}

/// In random order, but a wall that can carry straight on into another tends to come early.
std::vector<CrossWall> possibleCrossWalls(const WallWeb& web, const Easel& easel, Random& random) {
    std::vector<CrossWall> walls;
    for (Post post = 0; post < web.postCount(); ++post) {
        const std::span<const Post> links = web.linksOf(post);
        if (web.isOnFrame(post) || (links.size() == 2 && post % 2 == 0))
            continue;
        const Vec2 along = normalize(web.at(links.size() == 2 ? links[1] : post) - web.at(links[0]));
        const auto consider = [&](Vec2 way, double latest) {
            if (const auto to = postFacing(web, post, way, longestCrossWall * easel.pitch(web.at(post))))
                walls.push_back({random.unit() * latest, post, *to});
        };
        consider(leftOf(along), 1);
        consider(-leftOf(along), 1);
        if (links.size() == 1)
            consider(along, 0.03);
    }
    std::ranges::stable_sort(walls, {}, &CrossWall::turn);
    return walls;
}

bool tryCrossWall(WallWeb& web, const CrossWall& wall, double gap) {
    if (std::max(web.linksOf(wall.from).size(), web.linksOf(wall.to).size()) == WallWeb::mostLinks)
        return false;
    const Vec2 from = web.at(wall.from);
    const Vec2 across = web.at(wall.to) - from;
    const int steps = std::max(2, static_cast<int>(std::ceil(length(across) / postSpacing)));
    const Post first = web.postCount();
    Post last = wall.from;
    for (int step = 1; step < steps; ++step) {
        const Post post = web.add(from + across * (static_cast<double>(step) / steps));
        web.link(last, post);
        last = post;
    }
    web.link(last, wall.to);
    for (Post post = first; post <= last; ++post) {
        if (isCrowded(web, post, gap)) {
            web.removeFrom(first);
            return false;
        }
    }
    return true;
}

/// Kruskal's algorithm. A wall that nothing can join to the frame would be an island, so it goes.
void joinWalls(WallWeb& web, const Easel& easel, Random& random) {
    const Post laid = web.postCount();
    DisjointSets parts(laid);
    for (Post post = 0; post < laid; ++post)
        for (const Post other : web.linksOf(post))
            parts.join(post, other);
    const std::vector<CrossWall> walls = possibleCrossWalls(web, easel, random);
    std::vector<Post> rootOf; // For each post of a cross wall, a laid one that it is joined to.
    for (const double gapShare : {0.85, wallGapShare, 0.0}) {
        for (const CrossWall& wall : walls) {
            if (!parts.together(wall.from, wall.to) &&
                tryCrossWall(web, wall, gapShare * easel.pitch(web.at(wall.from)))) {
                parts.join(wall.from, wall.to);
                rootOf.resize(web.postCount() - laid, wall.from);
            }
        }
    }
    for (Post post = 0; post < web.postCount(); ++post)
        if (!parts.together(0, post < laid ? post : rootOf[post - laid]))
            web.unlink(post);
}

} // namespace

WallWeb layWalls(const Easel& easel, std::span<const Trace> traces, double passagesBetweenDoors,
                 Random& random) {
    WallWeb web(easel.size);
    // A small board needs doors more often, to offer any choice.
    const double spacing =
        std::min(passagesBetweenDoors, 2 + (easel.size.x + easel.size.y) / easel.meanPitch / 5);
    for (const Trace& trace : traces)
        layAlong(web, easel, trace, spacing, random);
    joinWalls(web, easel, random);
    return web;
}

} // namespace roulis
