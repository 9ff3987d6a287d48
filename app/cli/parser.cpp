#include "app/cli/parser.h"

#include "core/base/text.h"

#include <CLI/CLI.hpp>

namespace roulis::cli {
namespace {

void declare(CLI::App& parser, const Option& option) {
    if (option.use == Option::Use::flag) {
        parser.add_flag(option.name, option.help)->group(option.heading);
        return;
    }
    CLI::Option* added = parser.add_option(option.name, option.help)->type_name(option.valueName);
    added->required(option.use == Option::Use::required)->group(option.heading);
    if (option.use != Option::Use::repeated)
        return;
    added->take_all();
    if (added->get_positional())
        added->expected(0, -1)->allow_extra_args();
}

Arguments collect(const CLI::App& parser, const Command& command) {
    Arguments arguments;
    for (const Option& option : command.options) {
        const std::string name(split(option.name, ',').back());
        if (const CLI::Option* given = parser.get_option(name); given->count() > 0)
            arguments.values[name] = given->results();
    }
    return arguments;
}

/// The parser would only say that it did not expect the word.
void checkOptionNames(const Command& command, const std::vector<std::string>& words) {
    std::vector<std::string_view> names{"--help"};
    for (const Option& option : command.options)
        if (const std::string_view name = split(option.name, ',').back(); name.starts_with("--"))
            names.push_back(name);
    for (const std::string_view word : words)
        if (const std::string_view name = split(word, '=').front();
            name.starts_with("--") && name.size() > 2 && std::ranges::count(names, name) == 0)
            throw Stop{ExitStatus::badUsage, unknownName("option", name, names).value().message};
}

} // namespace

ExitStatus dispatch(const std::vector<Command>& commands, int argc, const char* const* argv) {
    CLI::App parser("Makes, converts, inspects and simulates marble mazes.", "roulis-cli");
    parser.set_version_flag("--version", "roulis-cli " ROULIS_VERSION);
    parser.require_subcommand(1);
    for (const Command& command : commands) {
        CLI::App* subcommand = parser.add_subcommand(command.name, command.summary);
        subcommand->footer("Example:\n  roulis-cli " + command.example);
        for (const Option& option : command.options)
            declare(*subcommand, option);
    }

    if (argc > 1 && argv[1][0] != '-')
        orBadUsage(findNamed(std::span(commands), argv[1], "command"));
    try {
        parser.parse(argc, argv);
    } catch (const CLI::Success& request) {
        parser.exit(request);
        return ExitStatus::done;
    } catch (const CLI::ParseError& error) {
        for (const CLI::App* used : parser.get_subcommands())
            checkOptionNames(**findNamed(std::span(commands), used->get_name(), "command"),
                             used->remaining());
        throw Stop{ExitStatus::badUsage, fmt::format("{} (see --help)", error.what())};
    }
    const CLI::App& chosen = *parser.get_subcommands().front();
    const Command& command = **findNamed(std::span(commands), chosen.get_name(), "command");
    return command.run(collect(chosen, command));
}

} // namespace roulis::cli
