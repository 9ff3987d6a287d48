#include "app/cli/level_output.h"

#include "app/print/all_formats.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <cstdio>

namespace roulis::cli {
namespace {

Result<double> parseMillimetres(std::string_view text) {
    Result<double> length = parseNumber(text);
    if (length && (*length < 0.01 || *length > 10000))
        return fail("{} is out of range: it must be from 0.01 to 10000", *length);
    return length;
}

const Format* chooseFormat(const Arguments& arguments, const std::string& path) {
    const auto byName = [](std::string_view name) { return findNamed(allFormats(), name, "format"); };
    if (const auto named = arguments.get("--format", byName))
        return *named;
    if (path == "-")
        throw Stop{ExitStatus::badUsage, "-o - needs --format"};
    const auto format = formatForPath(allFormats(), path);
    if (!format)
        throw Stop{ExitStatus::badUsage,
                   fmt::format("{}: {}, or give --format", path, format.error().message)};
    return *format;
}

} // namespace

std::vector<Option> outputOptions() {
    return {
        {"--format", "NAME", "The output's format, if not its extension's (see 'list formats')"},
        {"--cell-mm", "X", "Millimetres a board unit (default 10)"},
        {"--solution", "", "Draw the shortest route", Option::Use::flag},
        {"-o,--output", "OUT", "The file to write, or - for standard output", Option::Use::required},
    };
}

LevelOutput::LevelOutput(const Arguments& arguments)
    : path_(arguments.text("--output")), format_(chooseFormat(arguments, path_)) {
    options_.cellMm = arguments.get("--cell-mm", parseMillimetres).value_or(options_.cellMm);
    options_.solution = arguments.has("--solution");
}

void LevelOutput::write(const Level& level, const std::string& destination) const {
    const Result<Exported> exported = format_->write(level, options_);
    if (!exported)
        throw Stop{ExitStatus::failed, fmt::format("{}: {}", destination, exported.error().message)};
    for (const std::string& warning : exported->warnings)
        warn(warning);
    writeOutput(destination, exported->bytes);
}

void writeOutput(const std::string& path, std::string_view bytes) {
    if (path != "-")
        orFail(writeFile(path, bytes));
    else if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size())
        throw Stop{ExitStatus::failed, "cannot write to standard output"};
}

} // namespace roulis::cli
