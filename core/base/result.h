// How bad input is reported: a value, or a message fit to show to the user.
#pragma once

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace roulis {

/// Names the place first, then the cause: "line 3: 'abc' is not a number".
struct Error {
    std::string message;
};

template <class T>
class [[nodiscard]] Result : public tl::expected<T, Error> {
public:
    using tl::expected<T, Error>::expected;

    /// Passes this error on to the caller, with an outer place such as a file's name in front.
    tl::unexpected<Error> failure(std::string_view place = {}) const {
        const std::string& message = this->error().message;
        return tl::unexpected(Error{place.empty() ? message : fmt::format("{}: {}", place, message)});
    }
};

template <class... Args>
tl::unexpected<Error> fail(fmt::format_string<Args...> format, Args&&... args) {
    return tl::unexpected(Error{fmt::format(format, std::forward<Args>(args)...)});
}

} // namespace roulis
