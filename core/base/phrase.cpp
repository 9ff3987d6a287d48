#include "core/base/phrase.h"

namespace roulis {
namespace {

/// `field` is the wording's own, such as "{:.2f}".
Phrase printed(const Phrase::Argument& argument, std::string_view field) {
    using Type = Phrase::Argument::Type;
    const auto print = [&](auto value) { return fmt::format(fmt::runtime(field), value); };
    switch (argument.type) {
    case Type::phrase:
        return *argument.phrase;
    case Type::text:
        return Phrase(print(argument.text));
    case Type::whole:
        return Phrase(print(argument.whole), Phrase::Kind::number);
    case Type::natural:
        return Phrase(print(argument.natural), Phrase::Kind::number);
    case Type::single:
        return Phrase(print(static_cast<float>(argument.real)), Phrase::Kind::number);
    case Type::real:
        break;
    }
    return Phrase(print(argument.real), Phrase::Kind::number);
}

} // namespace

Phrase::Phrase(std::string_view text, Kind kind) : kind_(kind), text_(text) {}

Phrase::Phrase(PhraseId id, fmt::string_view wording, std::initializer_list<Argument> arguments)
    : kind_(Kind::worded), id_(id.name), wording_(wording.data(), wording.size()) {
    std::string_view left = wording_;
    for (const Argument& argument : arguments) {
        const std::size_t open = left.find('{');
        const std::size_t close = left.find('}', open);
        if (close == std::string_view::npos)
            break;
        arguments_.push_back(printed(argument, left.substr(open, close + 1 - open)));
        text_.append(left.substr(0, open)).append(arguments_.back().english());
        left.remove_prefix(close + 1);
    }
    text_ += left;
}

Phrase::Phrase() = default;
Phrase::Phrase(const Phrase& other) = default;
Phrase::Phrase(Phrase&& other) noexcept = default;
Phrase& Phrase::operator=(const Phrase& other) = default;
Phrase& Phrase::operator=(Phrase&& other) noexcept = default;
Phrase::~Phrase() = default;

std::string Phrase::english() const {
    std::string whole;
    for (const Phrase& place : places_)
        whole += place.english() + ": ";
    return whole + text_;
}

Phrase Phrase::at(Phrase place) const {
    Phrase placed = *this;
    placed.places_.insert(placed.places_.begin(), std::move(place));
    return placed;
}

Phrase Phrase::at(std::string_view place) const {
    return at(Phrase(place));
}

} // namespace roulis
