// The lists, objects and strings in JSON or in a piece of source code. The languages differ only in their
// punctuation, so one tolerant parser serves them all. Nothing is evaluated.
#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

namespace roulis::textual {

constexpr std::size_t mostLiterals = 8'388'608;

enum class LiteralKind : std::uint8_t { word, string, list };

struct Literal {
    LiteralKind kind = LiteralKind::list;
    bool isClosed = true;
    std::uint16_t keyLength = 0;
    std::uint32_t keyOffset = 0;
    std::uint32_t offset = 0;
    std::uint32_t length = 0; ///< In bytes, within any quotes. For a list, the number of its descendants.
};

/// A literal's place in its tree. The whole file is a list, and comes first.
using LiteralId = std::uint32_t;
using LiteralIds = std::vector<LiteralId>;

class LiteralTree {
public:
    /// The bytes must outlive the tree. It fails only on too many values, or lists that are nested too deep.
    static Result<LiteralTree> parse(std::string_view bytes);

    std::string_view bytes() const { return bytes_; }
    LiteralId size() const { return static_cast<LiteralId>(literals_.size()); }
    const Literal& operator[](LiteralId id) const { return literals_[id]; }
    bool isList(LiteralId id) const { return literals_[id].kind == LiteralKind::list; }
    bool hasKey(LiteralId id) const { return literals_[id].keyLength > 0; }
    /// The first literal that is not within this one.
    LiteralId after(LiteralId id) const { return id + 1 + (isList(id) ? literals_[id].length : 0); }
    LiteralIds children(LiteralId id) const;

    /// The name that it was given, with nothing but its letters and digits, in lower case.
    std::string key(LiteralId id) const;
    std::optional<LiteralId> member(LiteralId id, std::initializer_list<std::string_view> keys) const;
    /// With its escapes undone. Empty for a list.
    std::string text(LiteralId id) const;
    /// If it is there, and is a whole number that could be a place in a grid.
    std::optional<int> count(std::optional<LiteralId> id) const;
    Phrase placeOf(LiteralId id) const;

private:
    std::string_view bytes_;
    std::vector<Literal> literals_;
};

} // namespace roulis::textual
