// Finds which of many boxes a box touches, however unevenly they are sized and spread.
#pragma once

#include "core/math/vec.h"

#include <cstdint>
#include <vector>

namespace roulis {

class BoxTree {
public:
    explicit BoxTree(const std::vector<Box>& boxes);

    /// Their positions in the list, in rising order.
    std::vector<std::uint32_t> touching(const Box& box) const;

private:
    /// The entry in the middle of a range is the root of that range's tree.
    struct Entry {
        Box own;
        Box subtree;
        std::uint32_t number;
    };

    void build(std::size_t begin, std::size_t end);
    void search(std::size_t begin, std::size_t end, const Box& box, std::vector<std::uint32_t>& found) const;

    std::vector<Entry> entries_;
};

} // namespace roulis
