#include "core/base/json_document.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace roulis {
namespace {

constexpr std::ptrdiff_t longestUnindexedBytes = 512;

bool isJsonGap(char letter) {
    return static_cast<unsigned char>(letter) <= ' ' || letter == ',' || letter == ':';
}

/// Inside a list or an object: the next key or value, or else the closing bracket.
const char* nextToken(const char* at) {
    while (isJsonGap(*at))
        ++at;
    return at;
}

bool isClosing(char letter) {
    return letter == ']' || letter == '}';
}

bool isOpening(char letter) {
    return letter == '[' || letter == '{';
}

std::string_view withoutQuotes(std::string_view quoted) {
    return quoted.substr(1, quoted.size() - 2);
}

} // namespace

std::size_t closingQuote(std::string_view json, std::size_t at) {
    do
        at += json[at] == '\\' ? 2 : 1;
    while (at < json.size() && json[at] != '"');
    return at;
}

template <class Child>
template <class Scan>
const std::vector<Child>& JsonDocument::Index<Child>::childrenOf(Value container, Scan scan) {
    if (container == latest)
        return ofLatest;
    if (const auto known = ofLong.find(container); known != ofLong.end())
        return known->second;
    latest = nullptr;
    ofLatest.clear();
    if (scan(ofLatest) - container > longestUnindexedBytes) {
        ofLatest.shrink_to_fit();
        return ofLong[container] = std::exchange(ofLatest, {});
    }
    latest = container;
    return ofLatest;
}

JsonDocument::Value JsonDocument::root() const {
    return json_.data() + json_.find_first_not_of("\xEF\xBB\xBF \t\r\n"); // A byte order mark may come first.
}

std::string_view JsonDocument::spelling(Value value) const {
    const std::string_view rest = json_.substr(value - json_.data());
    if (*value == '"')
        return rest.substr(0, closingQuote(rest, 0) + 1);
    if (!isOpening(*value))
        return {rest.begin(),
                std::ranges::find_if(rest, [](char c) { return isJsonGap(c) || isClosing(c); })};
    std::size_t at = 1;
    for (int depth = 1; depth > 0; ++at) {
        if (rest[at] == '"')
            at = closingQuote(rest, at);
        else
            depth += (isOpening(rest[at]) ? 1 : 0) - (isClosing(rest[at]) ? 1 : 0);
    }
    return rest.substr(0, at);
}

const std::string& JsonDocument::decoded(Value quoted) const {
    if (const auto known = texts_.find(quoted); known != texts_.end())
        return known->second;
    const std::string_view written = spelling(quoted);
    const bool isPlain = written.find('\\') == std::string_view::npos;
    return texts_[quoted] = isPlain ? std::string(withoutQuotes(written)) : decode_(written);
}

const std::vector<JsonDocument::Value>& JsonDocument::elementsOf(Value list) const {
    return lists_.childrenOf(list, [&](std::vector<Value>& elements) {
        Value at = nextToken(list + 1);
        for (; !isClosing(*at); at = nextToken(at + spelling(at).size()))
            elements.push_back(at);
        return at;
    });
}

const std::vector<JsonDocument::Member>& JsonDocument::membersOf(Value object) const {
    return objects_.childrenOf(object, [&](std::vector<Member>& members) {
        Value at = nextToken(object + 1);
        while (!isClosing(*at)) {
            const std::string_view key = spelling(at);
            const bool isPlain = key.find('\\') == std::string_view::npos;
            const Value value = nextToken(at + key.size());
            members.push_back({isPlain ? withoutQuotes(key) : decoded(at), value});
            at = nextToken(value + spelling(value).size());
        }
        std::ranges::sort(members, [](const Member& a, const Member& b) {
            const int order = a.key.compare(b.key);
            return order != 0 ? order < 0 : a.value > b.value;
        });
        const auto overruled = std::ranges::unique(members, {}, &Member::key);
        members.erase(overruled.begin(), overruled.end());
        return at;
    });
}

const std::string& JsonDocument::text(Value quoted) const {
    const std::scoped_lock lock(mutex_);
    return decoded(quoted);
}

std::size_t JsonDocument::size(Value list) const {
    const std::scoped_lock lock(mutex_);
    return elementsOf(list).size();
}

JsonDocument::Value JsonDocument::element(Value list, std::size_t position) const {
    const std::scoped_lock lock(mutex_);
    const std::vector<Value>& elements = elementsOf(list);
    return position < elements.size() ? elements[position] : nullptr;
}

JsonDocument::Value JsonDocument::member(Value object, std::string_view key) const {
    const std::scoped_lock lock(mutex_);
    const std::vector<Member>& members = membersOf(object);
    const auto found = std::ranges::lower_bound(members, key, {}, &Member::key);
    return found != members.end() && found->key == key ? found->value : nullptr;
}

std::vector<std::string> JsonDocument::keys(Value object) const {
    const std::scoped_lock lock(mutex_);
    std::vector<std::string> all;
    for (const Member& listed : membersOf(object))
        all.emplace_back(listed.key);
    return all;
}

// A value lies within the last child that starts no later than it does.
std::string JsonDocument::pathTo(Value value) const {
    const std::scoped_lock lock(mutex_);
    std::string path;
    for (Value at = root(); at != value;) {
        if (*at == '[') {
            const std::vector<Value>& elements = elementsOf(at);
            const auto holder = std::prev(std::ranges::upper_bound(elements, value));
            path += fmt::format("[{}]", holder - elements.begin());
            at = *holder;
        } else {
            const Member holder = std::ranges::max(membersOf(at), {}, [&](const Member& listed) {
                return listed.value <= value ? listed.value : at;
            });
            path.append(at == root() ? "" : ".").append(holder.key);
            at = holder.value;
        }
    }
    return path;
}

} // namespace roulis
