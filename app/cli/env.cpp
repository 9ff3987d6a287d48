#include "app/cli/commands.h"
#include "app/cli/environment.h"
#include "app/cli/level_input.h"
#include "core/base/text.h"

#include <iostream>
#include <limits>

namespace roulis::cli {
namespace {

constexpr std::streamsize maxRequestBytes = 4096;

ExitStatus runEnv(const Arguments& arguments) {
    Environment environment(loadLevelFile(arguments.text("FILE"), arguments),
                            {.sandbox = arguments.has("--sandbox")});
    std::array<char, maxRequestBytes + 1> line{};
    while (std::cout && std::cin.peek() != EOF) {
        if (!std::cin.getline(line.data(), line.size())) {
            std::cin.clear();
            std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
            const std::string message = fmt::format("a request has at most {} bytes", maxRequestBytes);
            std::cout << jsonObject({{"error", jsonText(message)}}) << std::endl;
        } else if (!trim(line.data()).empty()) {
            std::cout << environment.answer(line.data()) << std::endl;
        }
    }
    return ExitStatus::done;
}

} // namespace

Command envCommand() {
    const std::vector<Option> options{
        {"--sandbox", "", "Let neither the goal nor the clock end the run", Option::Use::flag}};
    return {"env", "Let another program steer the marble, in lines of JSON",
            R"(env maze.roulis <<< '{"op": "step", "tilt": [10, 0], "ticks": 120}')",
            levelFileOptions() + options, runEnv};
}

} // namespace roulis::cli
