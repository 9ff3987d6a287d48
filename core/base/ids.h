// Containers indexed by a distinct id type, so that a cell's number cannot be mistaken for an edge's.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace roulis {

template <class T>
concept IdType = std::is_enum_v<T> && std::is_same_v<std::underlying_type_t<T>, std::uint32_t>;

constexpr std::uint32_t index(IdType auto id) {
    return static_cast<std::uint32_t>(id);
}

/// The ids 0 to count - 1, for range-based loops.
template <IdType Id>
struct IdRange {
    struct Iterator {
        std::uint32_t at;
        Id operator*() const { return Id{at}; }
        void operator++() { ++at; }
        bool operator==(const Iterator&) const = default;
    };

    std::uint32_t count;
    Iterator begin() const { return {0}; }
    Iterator end() const { return {count}; }
};

/// One value for each id.
template <IdType Id, class T>
class IdVector : public std::vector<T> {
public:
    using std::vector<T>::vector;

    decltype(auto) operator[](Id id) { return std::vector<T>::operator[](index(id)); }
    decltype(auto) operator[](Id id) const { return std::vector<T>::operator[](index(id)); }

    Id add(const T& value) {
        this->push_back(value);
        return static_cast<Id>(this->size() - 1);
    }
};

/// A set of ids below a fixed capacity, at one bit each.
template <IdType Id>
class IdSet {
public:
    IdSet() = default;
    explicit IdSet(std::size_t capacity) : words_((capacity + 63) / 64) {}

    /// Every id below the capacity.
    static IdSet full(std::size_t capacity) {
        IdSet all;
        all.words_.assign((capacity + 63) / 64, UINT64_MAX);
        if (capacity % 64 != 0)
            all.words_.back() >>= 64 - capacity % 64;
        return all;
    }

    bool contains(Id id) const { return (words_[index(id) / 64] & bit(id)) != 0; }
    void insert(Id id) { words_[index(id) / 64] |= bit(id); }
    void erase(Id id) { words_[index(id) / 64] &= ~bit(id); }
    void set(Id id, bool member) { member ? insert(id) : erase(id); }

    /// From 1 to 64 ids in a row, as bits, lowest first.
    std::uint64_t run(Id first, unsigned length) const {
        const unsigned shift = index(first) % 64;
        const std::uint64_t* const word = &words_[index(first) / 64];
        const std::uint64_t beyond = shift + length > 64 ? word[1] << (64 - shift) : 0;
        return (word[0] >> shift | beyond) & UINT64_MAX >> (64 - length);
    }
    /// The other bits of `members` must be 0.
    void setRun(Id first, unsigned length, std::uint64_t members) {
        const std::uint64_t all = UINT64_MAX >> (64 - length);
        const unsigned shift = index(first) % 64;
        std::uint64_t* const word = &words_[index(first) / 64];
        word[0] = (word[0] & ~(all << shift)) | members << shift;
        if (shift + length > 64)
            word[1] = (word[1] & ~(all >> (64 - shift))) | members >> (64 - shift);
    }

    std::size_t count() const {
        std::size_t total = 0;
        for (const std::uint64_t word : words_)
            total += std::popcount(word);
        return total;
    }

    /// The members, in rising order.
    std::vector<Id> members() const {
        std::vector<Id> ids;
        for (std::size_t at = 0; at < words_.size(); ++at)
            for (std::uint64_t word = words_[at]; word != 0; word &= word - 1)
                ids.push_back(static_cast<Id>(at * 64 + std::countr_zero(word)));
        return ids;
    }

    /// The ids that are in exactly one of two sets of the same capacity.
    friend IdSet operator^(IdSet a, const IdSet& b) {
        for (std::size_t at = 0; at < a.words_.size(); ++at)
            a.words_[at] ^= b.words_[at];
        return a;
    }

    bool operator==(const IdSet&) const = default;

private:
    static std::uint64_t bit(Id id) { return std::uint64_t{1} << (index(id) % 64); }

    std::vector<std::uint64_t> words_;
};

} // namespace roulis
