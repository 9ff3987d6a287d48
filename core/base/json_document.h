// Finds values in the text of a JSON document, which is never turned into a tree: that would take ten times
// the room. Short lists and objects are scanned when they are asked for, and long ones are indexed once.
#pragma once

#include <cstddef>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace roulis {

/// Where a text that starts at `at` ends, or at least the size if it never does.
std::size_t closingQuote(std::string_view json, std::size_t at);

/// A value is named by the address of its first character. Threads may share a document.
class JsonDocument {
public:
    using Value = const char*;

    /// The text must be valid JSON, and outlive the document. `decode` reads a quoted text that has escapes.
    JsonDocument(std::string_view json, std::string (*decode)(std::string_view quoted))
        : json_(json), decode_(decode) {}

    Value root() const;
    /// As it is written.
    std::string_view spelling(Value value) const;
    /// It lasts as long as the document.
    const std::string& text(Value quoted) const;

    std::size_t size(Value list) const;
    /// Null past the end.
    Value element(Value list, std::size_t position) const;

    /// The last of that name, or null.
    Value member(Value object, std::string_view key) const;
    /// Sorted, and each given once.
    std::vector<std::string> keys(Value object) const;

    /// Such as "board.cells[3][0]". It is worked out only on failure, so that reading carries no paths.
    std::string pathTo(Value value) const;

private:
    struct Member {
        std::string_view key;
        Value value;
    };

    /// The children of every long container so far, and of the latest short one.
    template <class Child>
    struct Index {
        std::unordered_map<Value, std::vector<Child>> ofLong;
        Value latest = nullptr;
        std::vector<Child> ofLatest;

        /// `scan` fills a vector, and returns the container's end.
        template <class Scan>
        const std::vector<Child>& childrenOf(Value container, Scan scan);
    };

    // These are called with the lock held, and their results last until the next call.
    const std::vector<Value>& elementsOf(Value list) const;
    const std::vector<Member>& membersOf(Value object) const;
    const std::string& decoded(Value quoted) const;

    std::string_view json_;
    std::string (*decode_)(std::string_view);
    mutable std::mutex mutex_;
    mutable Index<Value> lists_;
    mutable Index<Member> objects_;
    mutable std::unordered_map<Value, std::string> texts_;
};

} // namespace roulis
