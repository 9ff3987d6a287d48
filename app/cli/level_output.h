// How commands write a level: -o, --format and the export options.
#pragma once

#include "app/cli/command.h"
#include "app/files/user_files.h"
#include "core/formats/format.h"
#include "core/formats/workshop/presets.h"

namespace roulis::cli {

std::vector<Option> outputOptions();

/// Made before the level is, so that bad usage is refused at once.
class LevelOutput {
public:
    explicit LevelOutput(const Arguments& arguments);

    const Format& format() const { return *format_; }
    /// As the user gave it.
    const std::string& path() const { return path_; }

    /// Null if there is none.
    const MakingPreset* preset() const { return preset_; }

    /// Ends the command if the recipe's mazes are too large for the format.
    void admit(const Recipe& recipe, const Parameters& parameters) const;
    void write(const Level& level, const std::string& destination) const;

private:
    /// The error's message, or the preset's fault if it names an option that only the preset set.
    std::string blame(const Error& error, BoardForm form) const;

    std::string path_;
    const Format* format_;
    const MakingPreset* preset_;
    ExportOptions given_; ///< Without the preset.
    ExportOptions options_;
};

/// Atomically to a file, or to standard output if the path is "-".
void writeOutput(const std::string& path, std::string_view bytes, FileKind kind = otherKind);

bool isStandardOutput(const std::string& path);
/// Ends the command if anything that it has printed could not be written.
void flushStandardOutput();

} // namespace roulis::cli
