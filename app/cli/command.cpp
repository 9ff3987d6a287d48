#include "app/cli/command.h"

namespace roulis::cli {

std::vector<std::string> Arguments::all(std::string_view name) const {
    return has(name) ? values.find(name)->second : std::vector<std::string>{};
}

void Arguments::refuseTogether(std::string_view one, std::string_view other) const {
    if (has(one) && has(other))
        throw Stop{ExitStatus::badUsage, fmt::format("{} and {} cannot be used together", one, other)};
}

std::vector<Option> operator+(std::vector<Option> first, const std::vector<Option>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

void warn(std::string_view message) {
    fmt::print(stderr, "roulis-cli: warning: {}\n", message);
}

} // namespace roulis::cli
