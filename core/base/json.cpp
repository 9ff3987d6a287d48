#include "core/base/json.h"

#include "core/base/json_document.h"
#include "core/base/json_limits.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace roulis {
namespace {

using Node = nlohmann::json;

const JsonDocument& documentAt(const void* root) {
    return *static_cast<const JsonDocument*>(root);
}

JsonDocument::Value valueAt(const void* value) {
    return static_cast<JsonDocument::Value>(value);
}

std::string decodeText(std::string_view quoted) {
    return Node::parse(quoted).get<std::string>();
}

Phrase aList() {
    return say("json.list"_id, "a list");
}

Phrase anObject() {
    return say("json.object"_id, "an object");
}

Phrase describe(const JsonDocument& document, JsonDocument::Value value) {
    if (*value == '"')
        return say("json.the-text"_id, "the text {}", inQuotes(document.text(value)));
    if (*value == '[' || *value == '{')
        return *value == '[' ? aList() : anObject();
    const Node plain = Node::parse(document.spelling(value));
    return Phrase(plain.dump(), plain.is_number() ? Phrase::Kind::number : Phrase::Kind::verbatim);
}

Phrase describeSyntaxError(const Node::exception& error, std::string_view text) {
    const auto* syntax = dynamic_cast<const Node::parse_error*>(&error);
    if (syntax != nullptr && syntax->byte > text.size())
        return say("json.cut-off"_id, "the file is cut off: it ends in the middle of its JSON");
    // The library's message opens with its own identifier, in brackets, and may quote a whole token.
    const std::string_view message = error.what();
    return say("json.syntax"_id, "not valid JSON: {:.200}", message.substr(message.find("] ") + 2));
}

/// Listens to the library's parser, and keeps nothing but its complaint.
struct SyntaxCheck final : Node::json_sax_t {
    std::string_view json;
    Phrase fault;

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*spelling*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return true; }
    bool key(string_t& /*name*/) override { return true; }
    bool end_object() override { return true; }
    bool start_array(std::size_t /*size*/) override { return true; }
    bool end_array() override { return true; }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                     const Node::exception& error) override {
        fault = describeSyntaxError(error, json);
        return false;
    }
};

/// What a list or an object holds: a value that is already JSON, after its key and colon if it has them.
struct Enclosed {
    std::string label;
    std::string_view value;
};

/// A large level's text is allocated once, with room for the line end that a file adds.
std::string enclose(char open, std::span<const Enclosed> items, char close, JsonLayout layout) {
    const bool indented = layout == JsonLayout::indented && !items.empty();
    constexpr std::string_view lineStart = "\n  ";
    std::size_t size = 4;
    for (const auto& [label, value] : items)
        size += 4 + label.size() + value.size() + (indented ? 2 * std::ranges::count(value, '\n') : 0);
    std::string text;
    text.reserve(size);
    text += open;
    for (const auto& [label, value] : items) {
        if (text.size() > 1)
            text += indented ? "," : ", ";
        if (!indented) {
            text.append(label).append(value);
            continue;
        }
        std::string_view before = label;
        for (const std::string_view line : split(value, '\n'))
            text.append(lineStart).append(std::exchange(before, {})).append(line);
    }
    if (indented)
        text += '\n';
    text += close;
    return text;
}

} // namespace

bool Json::isNull() const {
    return *valueAt(value_) == 'n';
}

bool Json::isNumber() const {
    const char first = *valueAt(value_);
    return first == '-' || (first >= '0' && first <= '9');
}

bool Json::isText() const {
    return *valueAt(value_) == '"';
}

bool Json::isArray() const {
    return *valueAt(value_) == '[';
}

bool Json::isObject() const {
    return *valueAt(value_) == '{';
}

bool Json::boolean() const {
    const char first = *valueAt(value_);
    expect(first == 't' || first == 'f', [] { return say("json.boolean"_id, "true or false"); });
    return first == 't';
}

double Json::number() const {
    expect(isNumber(), [] { return say("json.number"_id, "a number"); });
    const std::string_view spelling = documentAt(root_).spelling(valueAt(value_));
    // The library is slower, but has its own way with -0, and with a number that is too small for a double.
    const Result<double> quick = parseNumber(spelling);
    return quick && spelling != "-0" ? *quick : Node::parse(spelling).get<double>();
}

std::int64_t Json::integer(std::int64_t least, std::int64_t most) const {
    const double value = number();
    if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most))
        refuseAsNot(say("json.integer"_id, "a whole number from {} to {}", least, most));
    if (std::abs(value) < 0x1p53) // It has not been rounded.
        return static_cast<std::int64_t>(value);
    return Node::parse(documentAt(root_).spelling(valueAt(value_))).get<std::int64_t>();
}

std::uint64_t Json::unsigned64() const {
    if (isText())
        return require(parseUnsigned(text()));
    const Node parsed = isNumber() ? Node::parse(documentAt(root_).spelling(valueAt(value_))) : Node();
    expect(parsed.is_number_unsigned(),
           [] { return say("json.natural"_id, "a whole number that is not negative"); });
    return parsed.get<std::uint64_t>();
}

const std::string& Json::text() const {
    expect(isText(), [] { return say("json.text"_id, "text"); });
    return documentAt(root_).text(valueAt(value_));
}

std::size_t Json::size() const {
    expect(isArray(), aList);
    return documentAt(root_).size(valueAt(value_));
}

Json Json::at(std::size_t position) const {
    expect(isArray(), aList);
    const JsonDocument::Value element = documentAt(root_).element(valueAt(value_), position);
    if (element == nullptr)
        refuse("json.too-few"_id, "expected at least {} elements, found {}", position + 1, size());
    return {root_, element};
}

std::vector<Json> Json::elements() const {
    const std::size_t count = size();
    std::vector<Json> all;
    all.reserve(count);
    while (all.size() < count)
        all.push_back(at(all.size()));
    return all;
}

Json Json::operator[](std::string_view key) const {
    expect(isObject(), anObject);
    const JsonDocument::Value member = documentAt(root_).member(valueAt(value_), key);
    if (member == nullptr)
        refuse("json.missing"_id, "{} is missing", inQuotes(key));
    return {root_, member};
}

std::optional<Json> Json::find(std::string_view key) const {
    expect(isObject(), anObject);
    const Json member{root_, documentAt(root_).member(valueAt(value_), key)};
    if (member.value_ == nullptr || member.isNull())
        return std::nullopt;
    return member;
}

std::vector<std::string> Json::keys() const {
    expect(isObject(), anObject);
    return documentAt(root_).keys(valueAt(value_));
}

void Json::refuse(const Phrase& cause) const {
    const std::string path = documentAt(root_).pathTo(valueAt(value_));
    throw toError(path.empty() ? cause : cause.at(path));
}

void Json::expect(bool satisfied, Phrase (*wanted)()) const {
    if (!satisfied)
        refuseAsNot(wanted());
}

void Json::refuseAsNot(const Phrase& wanted) const {
    refuse("input.expected"_id, "expected {}, found {}", wanted,
           describe(documentAt(root_), valueAt(value_)));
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
    SyntaxCheck syntax;
    syntax.json = text;
    if (!Node::sax_parse(text, &syntax))
        return fail(syntax.fault);
    try {
        const JsonDocument document(text, decodeText);
        visit(Json{&document, document.root()});
        return {};
    } catch (const Error& error) {
        return tl::unexpected(error);
    }
}

std::string validUtf8(std::string_view text) {
    return decodeText(jsonText(text));
}

std::string jsonText(std::string_view text) {
    return Node(text).dump(-1, ' ', false, Node::error_handler_t::replace);
}

std::string jsonNumber(double number) {
    return fmt::format("{}", number + 0.0); // Adding zero turns -0 into 0.
}

std::string jsonArray(std::span<const std::string> elements, JsonLayout layout) {
    std::vector<Enclosed> items;
    items.reserve(elements.size());
    for (const std::string& element : elements)
        items.push_back({{}, element});
    return enclose('[', items, ']', layout);
}

std::string jsonObject(const std::vector<JsonMember>& members, JsonLayout layout) {
    std::vector<Enclosed> items;
    items.reserve(members.size());
    for (const JsonMember& member : members)
        items.push_back({jsonText(member.key) + ": ", member.value});
    return enclose('{', items, '}', layout);
}

} // namespace roulis
