// A subcommand as plain data. Only parser.cpp sees the option parser, which is slow to compile.
#pragma once

#include "core/base/result.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace roulis::cli {

enum class ExitStatus {
    done = 0,
    failed = 1, ///< A bad file, or the answer is not yes.
    badUsage = 2,
};

/// Thrown to end the program with a message.
struct Stop {
    ExitStatus status;
    std::string message;
};

struct Option {
    enum class Use { optional, required, repeated, flag };

    std::string name;      ///< "--seed", "-o,--output", or "FILE" for a positional argument.
    std::string valueName; ///< What the help calls its value.
    std::string help;
    Use use = Use::optional;
    std::string heading = "Options"; ///< Under which the help lists it.
};

/// What the user typed, under each option's last name.
class Arguments {
public:
    std::map<std::string, std::vector<std::string>, std::less<>> values;

    bool has(std::string_view name) const { return values.contains(name); }
    std::vector<std::string> all(std::string_view name) const;
    /// The option must have been given.
    const std::string& text(std::string_view name) const { return values.find(name)->second.back(); }

    /// Giving both is a usage error.
    void refuseTogether(std::string_view one, std::string_view other) const;

    /// The option's value as `parse` reads it, if it was given. A bad value is a usage error.
    template <class Parse>
    auto get(std::string_view name, Parse parse) const
        -> std::optional<typename std::invoke_result_t<Parse, std::string>::value_type> {
        if (!has(name))
            return std::nullopt;
        auto parsed = parse(text(name));
        if (!parsed)
            throw Stop{ExitStatus::badUsage, fmt::format("{}: {}", name, parsed.error().message)};
        return std::move(*parsed);
    }
};

struct Command {
    std::string name;
    std::string summary;
    std::string example;
    std::vector<Option> options;
    ExitStatus (*run)(const Arguments& arguments);
};

/// Joins groups of options that several commands share.
std::vector<Option> operator+(std::vector<Option> first, const std::vector<Option>& second);

template <class T>
T orStop(ExitStatus status, Result<T> result) {
    if (!result)
        throw Stop{status, result.error().message};
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

template <class T>
T orFail(Result<T> result) {
    return orStop(ExitStatus::failed, std::move(result));
}

template <class T>
T orBadUsage(Result<T> result) {
    return orStop(ExitStatus::badUsage, std::move(result));
}

/// To standard error.
void warn(std::string_view message);

} // namespace roulis::cli
