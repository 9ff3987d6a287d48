#include "core/base/result.h"

namespace roulis {

Error::operator Phrase() const {
    return phrase.english() == message ? phrase : Phrase(message);
}

Error toError(Phrase phrase) {
    return {phrase.english(), std::move(phrase)};
}

tl::unexpected<Error> fail(Phrase phrase) {
    return tl::unexpected(toError(std::move(phrase)));
}

tl::unexpected<Error> passOn(const Error& error, const Phrase& place) {
    return place.isEmpty() ? tl::unexpected(error) : fail(Phrase(error).at(place));
}

tl::unexpected<Error> passOn(const Error& error, std::string_view place) {
    return passOn(error, Phrase(place));
}

} // namespace roulis
