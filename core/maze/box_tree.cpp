#include "core/maze/box_tree.h"

#include <algorithm>

namespace roulis {

BoxTree::BoxTree(const std::vector<Box>& boxes) {
    entries_.reserve(boxes.size());
    for (const Box& box : boxes)
        entries_.push_back({box, box, static_cast<std::uint32_t>(entries_.size())});
    build(0, entries_.size());
}

void BoxTree::build(std::size_t begin, std::size_t end) {
    if (end - begin < 2)
        return;
    Box whole;
    Box centres;
    for (std::size_t at = begin; at < end; ++at) {
        whole.include(entries_[at].own.min);
        whole.include(entries_[at].own.max);
        centres.include(entries_[at].own.centre());
    }
    const int axis = centres.size().x > centres.size().y ? 0 : 1;
    const std::size_t middle = (begin + end) / 2;
    Entry* const entries = entries_.data();
    std::ranges::nth_element(entries + begin, entries + middle, entries + end, {},
                             [&](const Entry& entry) { return entry.own.centre()[axis]; });
    entries_[middle].subtree = whole;
    build(begin, middle);
    build(middle + 1, end);
}

void BoxTree::search(std::size_t begin, std::size_t end, const Box& box,
                     std::vector<std::uint32_t>& found) const {
    const std::size_t middle = (begin + end) / 2;
    if (begin == end || !entries_[middle].subtree.overlaps(box))
        return;
    if (entries_[middle].own.overlaps(box))
        found.push_back(entries_[middle].number);
    search(begin, middle, box, found);
    search(middle + 1, end, box, found);
}

std::vector<std::uint32_t> BoxTree::touching(const Box& box) const {
    std::vector<std::uint32_t> found;
    search(0, entries_.size(), box, found);
    std::ranges::sort(found);
    return found;
}

} // namespace roulis
