// Words for the user that keep their parts, so that a program can tell them apart or put them in another
// language without reading the English.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace roulis {

/// Names a phrase for good, however its English changes.
struct PhraseId {
    std::string_view name;
};

constexpr PhraseId operator""_id(const char* name, std::size_t size) {
    return {{name, size}};
}

class Phrase {
public:
    enum class Kind : std::uint8_t {
        verbatim, ///< The same in every language: a path, a key, the user's own text.
        term,     ///< Fixed English, such as a table's label, which a translator looks up whole.
        number,
        worded, ///< Made by say(): it has an id, and may have arguments.
    };

    /// A value on its way into say(). It only refers to a text or a phrase.
    struct Argument {
        enum class Type : std::uint8_t { phrase, text, whole, natural, single, real };

        Argument(const Phrase& value) : type(Type::phrase), phrase(&value) {}
        Argument(std::string_view value) : type(Type::text), text(value) {}
        Argument(std::int64_t value) : type(Type::whole), whole(value) {}
        Argument(std::uint64_t value) : type(Type::natural), natural(value) {}
        Argument(float value) : type(Type::single), real(value) {}
        Argument(double value) : type(Type::real), real(value) {}

        Type type;
        union {
            const Phrase* phrase;
            std::string_view text;
            std::int64_t whole;
            std::uint64_t natural;
            double real;
        };
    };

    explicit Phrase(std::string_view text, Kind kind = Kind::verbatim);
    /// For say(), whose id and wording are literals: the phrase only refers to them.
    Phrase(PhraseId id, fmt::string_view wording, std::initializer_list<Argument> arguments);

    // Every Result holds a phrase, so these are compiled once instead of wherever one is passed on.
    Phrase();
    Phrase(const Phrase& other);
    Phrase(Phrase&& other) noexcept;
    Phrase& operator=(const Phrase& other);
    Phrase& operator=(Phrase&& other) noexcept;
    ~Phrase();

    Kind kind() const { return kind_; }
    /// Empty unless it is worded.
    std::string_view id() const { return id_; }
    /// In fmt's syntax. Empty unless it is worded.
    std::string_view wording() const { return wording_; }
    /// In the wording's order. A number is as the wording prints it.
    const std::vector<Phrase>& arguments() const { return arguments_; }
    /// What it is about, from the outside in: a file, then a line of it.
    const std::vector<Phrase>& places() const { return places_; }

    /// The English without the places.
    const std::string& text() const { return text_; }
    /// The places first, then the text: "level.txt: line 3: 'abc' is not a number".
    std::string english() const;
    bool isEmpty() const { return text_.empty() && places_.empty(); }

    /// The same, with one more place outside the others.
    [[nodiscard]] Phrase at(Phrase place) const;
    [[nodiscard]] Phrase at(std::string_view place) const;

private:
    Kind kind_ = Kind::verbatim;
    std::string_view id_;
    std::string_view wording_;
    std::string text_;
    std::vector<Phrase> arguments_;
    std::vector<Phrase> places_;
};

using Phrases = std::vector<Phrase>;

namespace detail {

template <class T>
using PhraseText =
    std::conditional_t<std::is_convertible_v<T, std::string_view>, std::string_view, const Phrase&>;
template <class T>
using PhraseWhole = std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>;
template <class T>
using PhraseValue =
    std::conditional_t<std::is_floating_point_v<T>, T,
                       std::conditional_t<std::is_integral_v<T>, PhraseWhole<T>, PhraseText<T>>>;
template <class T>
using PrintedValue = std::conditional_t<std::is_arithmetic_v<T>, PhraseValue<T>, std::string_view>;

} // namespace detail

/// English in fmt's syntax, with one unnumbered field for each argument.
template <class... Args>
using Wording = fmt::format_string<detail::PrintedValue<Args>...>;

/// say("cell.overlaps"_id, "cell {} overlaps cell {}", a, b). An argument is a number, a text, which stays as
/// it is, another phrase or an Error.
template <class... Args>
Phrase say(PhraseId id, Wording<Args...> wording, const Args&... args) {
#if FMT_VERSION >= 100000
    const fmt::string_view english = wording.get();
#else
    const fmt::string_view english = wording;
#endif
    return Phrase(id, english, {Phrase::Argument(static_cast<detail::PhraseValue<Args>>(args))...});
}

inline Phrase term(std::string_view english) {
    return Phrase(english, Phrase::Kind::term);
}

} // namespace roulis
