// The table of formats that the programs use: core's, and those that need Qt.
#pragma once

#include "app/files/user_files.h"
#include "core/formats/formats.h"

namespace roulis {

extern const Format pdfFormat;
extern const Format pngFormat;
extern const Format bitmapFormat;

Formats allFormats();

/// Writes those that are not there yet beside an export, if that is an ordinary file.
Result<void> saveCompanions(const std::string& path, std::span<const Companion> companions);

/// The user's file, in any of them. It becomes an input, which only that format may replace.
Result<LoadedLevel> openLevelFile(const std::string& path, const ReadOptions& options = {});

} // namespace roulis
