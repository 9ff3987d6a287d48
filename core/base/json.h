// JSON for every file that we read or write. The library stays behind this header, since it costs seconds
// for each file that includes it, and every value knows its place, so that messages can name it.
#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace roulis {

/// A value in a document, valid inside readJson(). Asking for the wrong type, a missing member or a number
/// out of range abandons the read, with a message such as "cells[3][0]: expected a number, found text".
class Json {
public:
    bool isNull() const;
    bool isNumber() const;
    bool isText() const;
    bool isArray() const;
    bool isObject() const;

    bool boolean() const;
    double number() const;
    std::int64_t integer(std::int64_t least, std::int64_t most) const;
    /// Also accepts digits in a string, which is how we write seeds: JavaScript rounds large numbers.
    std::uint64_t unsigned64() const;
    const std::string& text() const;

    /// The number of elements of an array.
    std::size_t size() const;
    Json at(std::size_t position) const;
    std::vector<Json> elements() const;

    Json operator[](std::string_view key) const;
    /// A member that may be absent or null.
    std::optional<Json> find(std::string_view key) const;
    std::vector<std::string> keys() const;

    /// Abandons the read, blaming this value.
    [[noreturn]] void refuse(const Phrase& cause) const;
    [[noreturn]] void refuse(std::string_view cause) const { refuse(Phrase(cause)); }
    template <class... Args>
    [[noreturn]] void refuse(PhraseId id, Wording<Args...> wording, const Args&... args) const {
        refuse(say(id, wording, args...));
    }

    /// The result's value, or its error blamed on this value.
    template <class T>
    T require(Result<T> result) const {
        if (!result)
            refuse(result.error());
        if constexpr (!std::is_void_v<T>)
            return std::move(*result);
    }

    /// Checks the "format" and "version" members that open each of our files, and returns the version.
    int formatVersion(std::string_view format, int newest) const;

private:
    friend Result<void> visitJson(std::string_view text, const std::function<void(Json)>& visit);

    Json(const void* root, const void* value) : root_(root), value_(value) {}
    /// `wanted` is called only on failure, since a large level has millions of values.
    void expect(bool satisfied, Phrase (*wanted)()) const;
    [[noreturn]] void refuseAsNot(const Phrase& wanted) const;

    const void* root_;
    const void* value_;
};

Result<void> visitJson(std::string_view text, const std::function<void(Json)>& visit);

/// Parses the text, and returns what `read` makes of it.
template <class Read>
auto readJson(std::string_view text, Read read) -> Result<std::invoke_result_t<Read, Json>> {
    std::optional<std::invoke_result_t<Read, Json>> value;
    if (const Result<void> visited = visitJson(text, [&](Json root) { value = read(root); }); !visited)
        return visited.failure();
    return std::move(*value);
}

// Writing composes text, which keeps a million-cell level from becoming a tree of nodes first.

enum class JsonLayout { oneLine, indented };

struct JsonMember {
    std::string_view key;
    std::string value; ///< Already JSON.
};

/// The text as it will read back: U+FFFD stands for each run of bytes that is not UTF-8.
std::string validUtf8(std::string_view text);

std::string jsonText(std::string_view text);
std::string jsonNumber(double number);
std::string jsonArray(std::span<const std::string> elements, JsonLayout layout = JsonLayout::oneLine);
std::string jsonObject(const std::vector<JsonMember>& members, JsonLayout layout = JsonLayout::oneLine);

/// A one-line array of what `write` returns for each item.
template <class Range, class Write>
std::string jsonArrayOf(const Range& items, Write write) {
    std::string text = "[";
    for (const auto& item : items) {
        if (text.size() > 1)
            text += ',';
        text += write(item);
    }
    text += ']';
    return text;
}

} // namespace roulis
