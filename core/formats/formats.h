// The table of formats, and reading and writing levels through it.
#pragma once

#include "core/formats/format.h"

namespace roulis {

extern const Format roulisFormat;
extern const Format graphFormat;
extern const Format svgFormat;

/// Those that need no Qt.
Formats coreFormats();

/// The format that a path's extension asks to be written in.
Result<const Format*> formatForPath(Formats formats, const std::string& path);

struct LoadedLevel : Imported {
    const Format* format;
};

/// Errors name the file.
Result<LoadedLevel> loadLevel(Formats formats, const std::string& path);

} // namespace roulis
