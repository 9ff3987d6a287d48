// How bad input is reported: a value, or a message fit to show to the user.
#pragma once

#include "core/base/phrase.h"

#include <tl/expected.hpp>

#include <utility>

namespace roulis {

struct Error {
    /// Names the place first, then the cause: "line 3: 'abc' is not a number".
    std::string message;
    /// The same in parts: an id, arguments and places.
    Phrase phrase = {};

    /// For use within another phrase. A message that was given or changed by hand counts as verbatim text.
    operator Phrase() const;
};

Error toError(Phrase phrase);

tl::unexpected<Error> fail(Phrase phrase);

/// fail("path.too-short"_id, "a path needs at least {} cells", 2), with the arguments of say().
template <class... Args>
tl::unexpected<Error> fail(PhraseId id, Wording<Args...> wording, const Args&... args) {
    return fail(say(id, wording, args...));
}

/// An error with no id, which cannot be translated.
template <class... Args>
tl::unexpected<Error> fail(fmt::format_string<Args...> format, Args&&... args) {
    return fail(Phrase(fmt::format(format, std::forward<Args>(args)...)));
}

tl::unexpected<Error> passOn(const Error& error, const Phrase& place);
tl::unexpected<Error> passOn(const Error& error, std::string_view place);

template <class T>
class [[nodiscard]] Result : public tl::expected<T, Error> {
public:
    using tl::expected<T, Error>::expected;

    /// Passes this error on to the caller, with an outer place such as a file's name in front.
    tl::unexpected<Error> failure(std::string_view place = {}) const { return passOn(this->error(), place); }
    tl::unexpected<Error> failure(const Phrase& place) const { return passOn(this->error(), place); }
};

} // namespace roulis
