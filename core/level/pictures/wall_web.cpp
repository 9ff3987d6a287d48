#include "core/level/pictures/wall_web.h"

#include "core/level/pictures/easel.h"

#include <algorithm>
#include <cassert>

namespace roulis {
namespace {

/// A half circle has 1.57. It must stay below pi - 1, at which the loop could hold the marble.
constexpr double longestKinDetour = 1.8;

} // namespace

WallWeb::WallWeb(Vec2 size) : posts_(size) {
    const std::array<Vec2, 5> corners{{{0, 0}, {size.x, 0}, size, {0, size.y}, {0, 0}}};
    for (std::size_t side = 0; side < 4; ++side) {
        const Vec2 along = corners[side + 1] - corners[side];
        for (int step = 0; step * postSpacing < length(along); ++step)
            add(corners[side] + glm::sign(along) * (step * postSpacing));
    }
    framePosts_ = postCount();
    for (Post post = 0; post < framePosts_; ++post)
        link(post, (post + 1) % framePosts_);
}

Post WallWeb::add(Vec2 point) {
    links_.emplace_back();
    return posts_.add(point);
}

void WallWeb::link(Post one, Post other) {
    assert(links_[one].count < mostLinks && links_[other].count < mostLinks);
    links_[one].to[links_[one].count++] = other;
    links_[other].to[links_[other].count++] = one;
}

void WallWeb::unlink(Post post) {
    for (const Post other : linksOf(post)) {
        Links& back = links_[other];
        *std::ranges::find(back.to, post) = back.to[back.count - 1];
        --back.count;
    }
    links_[post].count = 0;
}

void WallWeb::removeFrom(Post first) {
    while (postCount() > first) {
        unlink(postCount() - 1);
        links_.pop_back();
        posts_.removeLast();
    }
}

std::span<const Post> WallWeb::strangersNear(Post post, double reach) {
    strangers_.clear();
    posts_.forEachNear(at(post), reach, [&](Post other) {
        if (other != post && links_[other].count > 0)
            strangers_.push_back(other);
    });
    strikeKin(post, post, post, 0, reach * longestKinDetour);
    return strangers_;
}

void WallWeb::strikeKin(Post origin, Post post, Post previous, double way, double longestWay) {
    for (const Post next : linksOf(post)) {
        const double farther = way + distance(at(post), at(next));
        if (next == previous || farther > longestWay || strangers_.empty())
            continue;
        if (farther <= longestKinDetour * distance(at(origin), at(next)))
            std::erase(strangers_, next);
        strikeKin(origin, next, post, farther, longestWay);
    }
}

} // namespace roulis
