// Walls as rows of closely set posts, inside a rectangular frame of them.
//
// Two posts are kin if the way from one to the other along the walls is not much longer than the straight
// line. A marble that cannot pass between kin has only met a corner: the loop that they close is too short to
// hold it. So if the walls form a tree on the frame, and the marble fits between every two strangers, then it
// can roll everywhere, and by one way only.
#pragma once

#include "core/level/pictures/point_bins.h"

#include <array>
#include <span>

namespace roulis {

using Post = std::uint32_t;

class WallWeb {
public:
    static constexpr std::size_t mostLinks = 3;

    /// Its first posts are the frame.
    explicit WallWeb(Vec2 size);

    Post postCount() const { return posts_.count(); }
    Vec2 at(Post post) const { return posts_[post]; }
    bool isOnFrame(Post post) const { return post < framePosts_; }
    /// A post with none is no part of any wall.
    std::span<const Post> linksOf(Post post) const { return {links_[post].to.data(), links_[post].count}; }
    const PointBins& posts() const { return posts_; }

    Post add(Vec2 point);
    void link(Post one, Post other);
    void unlink(Post post);
    /// Removes this post and all later ones.
    void removeFrom(Post first);

    /// Those that are less than `reach` away and are not its kin. The list lasts until the next call.
    std::span<const Post> strangersNear(Post post, double reach);

private:
    struct Links {
        std::array<Post, mostLinks> to{};
        std::size_t count = 0;
    };

    void strikeKin(Post origin, Post post, Post previous, double way, double longestWay);

    PointBins posts_;
    std::vector<Links> links_;
    Post framePosts_ = 0;
    std::vector<Post> strangers_;
};

} // namespace roulis
