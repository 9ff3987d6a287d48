#include "app/cli/level_output.h"

#include "app/cli/progress_meter.h"
#include "app/print/all_formats.h"
#include "core/base/system.h"
#include "core/base/text.h"
#include "core/formats/export_option_table.h"
#include "core/formats/formats.h"
#include "core/formats/maze_extent.h"
#include "core/formats/sheets/sheet_print.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace roulis::cli {
namespace {

const Format* chooseFormat(const Arguments& arguments, const std::string& path) {
    const auto byName = [](std::string_view name) { return writerNamed(allFormats(), name); };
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

std::string flagOf(const ExportOption& row) {
    return fmt::format("--{}", row.name);
}

struct ValueName {
    const ExportOption& row;

    std::string operator()(ExportChoice auto /*choice*/) const {
        std::string names;
        for (const ExportOption::Choice& choice : row.choices)
            names += fmt::format("{}{}", names.empty() ? "" : "|", choice.name);
        return names;
    }
    std::string operator()(bool /*on*/) const { return ""; }
    std::string operator()(Ink /*colour*/) const { return "RRGGBB"; }
    std::string operator()(std::optional<double> /*number*/) const { return "X"; }
    std::string operator()(double /*number*/) const { return "X"; }
    std::string operator()(std::optional<Vec2> /*size*/) const { return "WxH"; }
};

std::string headingOf(const ExportOption& row) {
    const bool drawn = row.appliesTo(Medium::paper) || row.appliesTo(Medium::pixels);
    const bool cut = row.appliesTo(Medium::laser);
    const bool printed = row.appliesTo(Medium::print);
    if (drawn)
        return cut ? "Scale" : "On paper";
    if (!cut && !printed)
        return "For a game engine";
    if (cut == printed)
        return "For a real board";
    return cut ? "For a laser" : "For a 3D printer";
}

Option optionOf(const ExportOption& row) {
    const ExportOptions defaults;
    const std::string value =
        std::visit([&](auto member) { return ValueName{row}(defaults.*member); }, row.field);
    const std::string fallback = describeExportOption(defaults, row);
    return {flagOf(row), value,
            fallback.empty() ? std::string(row.help) : fmt::format("{} (default {})", row.help, fallback),
            value.empty() ? Option::Use::flag : Option::Use::optional, headingOf(row)};
}

bool isForMaking(const Format& format) {
    return format.medium == Medium::laser || format.medium == Medium::print;
}

const MakingPreset* presetFrom(const Arguments& arguments, const Format& format) {
    const auto byName = [](std::string_view name) { return findNamed(makingPresets(), name, "preset"); };
    const MakingPreset* preset = arguments.get("--preset", byName).value_or(nullptr);
    if (preset != nullptr && !isForMaking(format))
        warn(
            fmt::format("--preset has no effect on the format {}, except to choose a new maze", format.name));
    return preset;
}

ExportOptions withGivenOptions(ExportOptions options, const Arguments& arguments) {
    for (const ExportOption& row : exportOptionTable()) {
        const std::string flag = flagOf(row);
        if (!arguments.has(flag))
            continue;
        if (const Result<void> set = setExportOption(options, row, arguments.text(flag)); !set)
            throw Stop{ExitStatus::badUsage, set.failure(flag).value().message};
    }
    for (const char* rival : {"--ball-mm", "--across-mm"})
        if (arguments.has("--cell-mm") && arguments.has(rival))
            throw Stop{ExitStatus::badUsage,
                       fmt::format("--cell-mm and {} each set the scale: give only one", rival)};
    options.lid = options.lid || arguments.has("--lid-style");
    return options;
}

[[noreturn]] void stopForStandardOutput() {
    throw Stop{ExitStatus::failed,
               "cannot write to standard output: " + std::generic_category().message(errno)};
}

} // namespace

std::vector<Option> outputOptions() {
    std::vector<Option> options{
        {"-o,--output", "OUT", "The file to write, or - for standard output", Option::Use::required},
        {"--format", "NAME", "The output's format, if not its extension's (see 'list formats')"},
        {"--preset", "pocket|coaster|tabletop", "A thing to make, which needs no other option",
         Option::Use::optional, "For a real board"},
    };
    for (const ExportOption& row : exportOptionTable())
        options.push_back(optionOf(row));
    return options;
}

LevelOutput::LevelOutput(const Arguments& arguments)
    : path_(arguments.text("--output")), format_(chooseFormat(arguments, path_)),
      preset_(presetFrom(arguments, *format_)), given_(withGivenOptions({}, arguments)),
      options_(preset_ != nullptr && isForMaking(*format_) ? withGivenOptions(preset_->options, arguments)
                                                           : given_) {
    for (const ExportOption& row : exportOptionTable())
        if (arguments.has(flagOf(row)) && !row.appliesTo(*format_))
            warn(fmt::format("{} has no effect on the format {}", flagOf(row), format_->name));
}

std::string LevelOutput::blame(const Error& error, BoardForm form) const {
    if (preset_ == nullptr || error.phrase.id() != "print.flat-option")
        return error.message;
    if (const Result<void> suit = checkOptionsSuit(form, given_, format_->medium); !suit)
        return suit.error().message;
    return fmt::format(
        "--preset {} is only for flat boards, and cannot make {}: leave it out, and set the size "
        "with --ball-mm",
        preset_->name, describeForm(form).english());
}

void LevelOutput::admit(const Recipe& recipe, const Parameters& parameters) const {
    Result<void> admitted = checkFormOfRecipe(allFormats(), *format_, recipe);
    if (admitted)
        admitted = checkExportOfRecipe(*format_, recipe, options_, parameters.ballRadius);
    if (!admitted)
        throw Stop{ExitStatus::failed, fmt::format("{}: {}", path_, admitted.error().message)};
}

void LevelOutput::write(const Level& level, const std::string& destination) const {
    const Result<Exported> exported = withProgress(destination, [&](Progress* progress) {
        ExportOptions options = options_;
        options.progress = progress;
        return exportLevel(allFormats(), *format_, level, options);
    });
    if (!exported)
        throw Stop{ExitStatus::failed,
                   fmt::format("{}: {}", destination, blame(exported.error(), level.graph().form()))};
    for (const Phrase& warning : exported->warnings)
        warn(fmt::format("{}: {}", destination, warning.english()));
    writeOutput(destination, exported->bytes, format_->name);
    if (!isStandardOutput(destination))
        orFail(saveCompanions(destination, exported->companions));
    else
        for (const Companion& companion : exported->companions)
            warn(fmt::format("{} goes with this file, and is written only beside a file", companion.name));
    if (isForMaking(*format_))
        fmt::print(stderr, "{}: {}\n", destination, exported->dimensions.english());
}

void writeOutput(const std::string& path, std::string_view bytes, FileKind kind) {
    if (path != "-")
        orFail(saveFile(path, bytes, kind));
    else if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size())
        stopForStandardOutput();
}

bool isStandardOutput(const std::string& path) {
    return path == "-" || destinationOf(path).is(StandardStream::output);
}

void flushStandardOutput() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        stopForStandardOutput();
}

} // namespace roulis::cli
