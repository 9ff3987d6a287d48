// Union-find over the numbers from 0 up.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace roulis {

class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parent_(count, -1) {}

    /// The member that stands for this one's set.
    std::uint32_t find(std::uint32_t member) {
        while (parent_[member] >= 0) {
            if (const std::int32_t grandparent = parent_[parent_[member]]; grandparent >= 0)
                parent_[member] = grandparent;
            member = parent_[member];
        }
        return member;
    }

    /// Returns false if they were already in one set.
    bool join(std::uint32_t a, std::uint32_t b) {
        a = find(a);
        b = find(b);
        if (a == b)
            return false;
        if (parent_[a] > parent_[b])
            std::swap(a, b);
        parent_[a] += parent_[b];
        parent_[b] = static_cast<std::int32_t>(a);
        return true;
    }

    bool together(std::uint32_t a, std::uint32_t b) { return find(a) == find(b); }
    std::uint32_t sizeOf(std::uint32_t member) { return -parent_[find(member)]; }

private:
    std::vector<std::int32_t> parent_; ///< For the member that stands for a set, minus its size.
};

} // namespace roulis
