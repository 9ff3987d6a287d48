#include "core/base/json.h"

#include "core/base/json_limits.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace roulis {
namespace {

using Node = nlohmann::json;

const Node& node(const void* value) {
    return *static_cast<const Node*>(value);
}

/// Places are worked out only on failure, by searching for the value, so that reading carries no paths.
std::optional<std::string> pathTo(const Node& from, const Node& wanted, int depthLeft = 16) {
    if (&from == &wanted)
        return "";
    if (!from.is_structured() || depthLeft == 0)
        return std::nullopt;
    std::size_t position = 0;
    for (auto child = from.begin(); child != from.end(); ++child, ++position)
        if (const auto rest = pathTo(*child, wanted, depthLeft - 1))
            return from.is_array() ? fmt::format("[{}]{}", position, *rest) : "." + child.key() + *rest;
    return std::nullopt;
}

Phrase aList() {
    return say("json.list"_id, "a list");
}

Phrase anObject() {
    return say("json.object"_id, "an object");
}

Phrase describe(const Node& value) {
    if (value.is_string())
        return say("json.the-text"_id, "the text {}", inQuotes(value.get_ref<const std::string&>()));
    if (value.is_structured())
        return value.is_array() ? aList() : anObject();
    return Phrase(value.dump(), value.is_number() ? Phrase::Kind::number : Phrase::Kind::verbatim);
}

Phrase describeSyntaxError(const Node::exception& error, std::string_view text) {
    const auto* syntax = dynamic_cast<const Node::parse_error*>(&error);
    if (syntax != nullptr && syntax->byte > text.size())
        return say("json.cut-off"_id, "the file is cut off: it ends in the middle of its JSON");
    // The library's message opens with its own identifier, in brackets, and may quote a whole token.
    const std::string_view message = error.what();
    return say("json.syntax"_id, "not valid JSON: {:.200}", message.substr(message.find("] ") + 2));
}

std::string enclose(char open, std::span<const std::string> items, char close, JsonLayout layout) {
    const bool indented = layout == JsonLayout::indented && !items.empty();
    std::string text(1, open);
    for (const std::string& item : items) {
        if (text.size() > 1)
            text += indented ? "," : ", ";
        if (!indented) {
            text += item;
            continue;
        }
        for (const std::string_view line : split(item, '\n'))
            text.append("\n  ").append(line);
    }
    if (indented)
        text += '\n';
    return text += close;
}

} // namespace

bool Json::isNull() const {
    return node(value_).is_null();
}

bool Json::isNumber() const {
    return node(value_).is_number();
}

bool Json::isText() const {
    return node(value_).is_string();
}

bool Json::isArray() const {
    return node(value_).is_array();
}

bool Json::isObject() const {
    return node(value_).is_object();
}

bool Json::boolean() const {
    expect(node(value_).is_boolean(), [] { return say("json.boolean"_id, "true or false"); });
    return node(value_).get<bool>();
}

double Json::number() const {
    expect(isNumber(), [] { return say("json.number"_id, "a number"); });
    return node(value_).get<double>();
}

std::int64_t Json::integer(std::int64_t least, std::int64_t most) const {
    const double value = number();
    if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most))
        refuseAsNot(say("json.integer"_id, "a whole number from {} to {}", least, most));
    return node(value_).get<std::int64_t>();
}

std::uint64_t Json::unsigned64() const {
    if (isText())
        return require(parseUnsigned(text()));
    expect(node(value_).is_number_unsigned(),
           [] { return say("json.natural"_id, "a whole number that is not negative"); });
    return node(value_).get<std::uint64_t>();
}

const std::string& Json::text() const {
    expect(isText(), [] { return say("json.text"_id, "text"); });
    return node(value_).get_ref<const std::string&>();
}

std::size_t Json::size() const {
    expect(isArray(), aList);
    return node(value_).size();
}

Json Json::at(std::size_t position) const {
    if (position >= size())
        refuse("json.too-few"_id, "expected at least {} elements, found {}", position + 1, size());
    return {root_, &node(value_)[position]};
}

std::vector<Json> Json::elements() const {
    std::vector<Json> all;
    all.reserve(size());
    for (const Node& element : node(value_))
        all.push_back({root_, &element});
    return all;
}

Json Json::operator[](std::string_view key) const {
    expect(isObject(), anObject);
    const auto member = node(value_).find(key);
    if (member == node(value_).end())
        refuse("json.missing"_id, "{} is missing", inQuotes(key));
    return {root_, &*member};
}

std::optional<Json> Json::find(std::string_view key) const {
    expect(isObject(), anObject);
    const auto member = node(value_).find(key);
    if (member == node(value_).end() || member->is_null())
        return std::nullopt;
    return Json{root_, &*member};
}

std::vector<std::string> Json::keys() const {
    expect(isObject(), anObject);
    std::vector<std::string> all;
    for (auto member = node(value_).begin(); member != node(value_).end(); ++member)
        all.push_back(member.key());
    return all;
}

void Json::refuse(const Phrase& cause) const {
    std::string path = pathTo(node(root_), node(value_)).value_or("");
    if (path.starts_with('.'))
        path.erase(0, 1);
    throw toError(path.empty() ? cause : cause.at(path));
}

void Json::expect(bool satisfied, Phrase (*wanted)()) const {
    if (!satisfied)
        refuseAsNot(wanted());
}

void Json::refuseAsNot(const Phrase& wanted) const {
    refuse("input.expected"_id, "expected {}, found {}", wanted, describe(node(value_)));
}

int Json::formatVersion(std::string_view format, int newest) const {
    const Json name = (*this)["format"];
    if (name.text() != format)
        name.refuseAsNot(inQuotes(format));
    const auto version = static_cast<int>((*this)["version"].integer(1, INT32_MAX));
    if (version > newest)
        refuse("file.newer"_id,
               "written by a newer Roulis: its format is version {}, and this program reads up to version {}",
               version, newest);
    return version;
}

Result<void> visitJson(std::string_view text, const std::function<void(Json)>& visit) {
    if (trim(text).empty())
        return fail("file.empty"_id, "the file is empty");
    if (const Result<void> bounded = checkJsonLimits(text); !bounded)
        return bounded.failure();
    try {
        const Node root = Node::parse(text);
        visit(Json{&root, &root});
        return {};
    } catch (const Node::exception& error) {
        return fail(describeSyntaxError(error, text));
    } catch (const Error& error) {
        return tl::unexpected(error);
    }
}

std::string validUtf8(std::string_view text) {
    return Node::parse(jsonText(text)).get<std::string>();
}

std::string jsonText(std::string_view text) {
    return Node(text).dump(-1, ' ', false, Node::error_handler_t::replace);
}

std::string jsonNumber(double number) {
    return fmt::format("{}", number + 0.0); // Adding zero turns -0 into 0.
}

std::string jsonArray(std::span<const std::string> elements, JsonLayout layout) {
    return enclose('[', elements, ']', layout);
}

std::string jsonObject(const std::vector<JsonMember>& members, JsonLayout layout) {
    std::vector<std::string> items;
    items.reserve(members.size());
    for (const JsonMember& member : members)
        items.push_back(jsonText(member.key) + ": " + member.value);
    return enclose('{', items, '}', layout);
}

} // namespace roulis
