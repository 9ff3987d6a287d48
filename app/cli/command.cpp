#include "app/cli/command.h"

namespace roulis::cli {

std::vector<std::string> Arguments::all(std::string_view name) const {
    return has(name) ? values.find(name)->second : std::vector<std::string>{};
}

std::vector<Option> operator+(std::vector<Option> first, const std::vector<Option>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

void warn(std::string_view message) {
    fmt::print(stderr, "roulis-cli: warning: {}\n", message);
}

} // namespace roulis::cli
