// The table of formats, and reading and writing levels through it.
#pragma once

#include "core/formats/format.h"

namespace roulis {

extern const Format roulisFormat;
extern const Format graphFormat;
extern const Format wallsFormat;
extern const Format svgFormat;
extern const Format laserSvgFormat;
extern const Format dxfFormat;
extern const Format stlFormat;
extern const Format threeMfFormat;
extern const Format glbFormat;
extern const Format gmeshFormat;
extern const Format objFormat;
extern const Format tmxFormat;
extern const Format tmjFormat;
extern const Format tscnFormat;
extern const Format csvFormat;
extern const Format blocksFormat;
extern const Format micromouseFormat;
extern const Format mazFormat;
extern const Format numFormat;
extern const Format movingAiFormat;
extern const Format pointMazeFormat;
extern const Format npyFormat;
extern const Format tiledFormat;
extern const Format arrayFormat;
extern const Format textFormat;

/// Those that need no Qt. Of the formats that share an extension, the first is the one that it asks for, and
/// of those that recognise a file, the first reads it.
Formats coreFormats();

/// The format that a path's extension asks to be written in.
Result<const Format*> formatForPath(Formats formats, const std::string& path);

/// The format that ReadOptions::readAs names. Null if it only says how to read, and leaves the format to be
/// recognised.
Result<const Format*> readerNamed(Formats formats, std::string_view name);
Result<const Format*> writerNamed(Formats formats, std::string_view name);

/// "a maze on a cube", for any form but flat.
Phrase describeForm(BoardForm form);

/// If the format cannot hold such a board, the error names those of `formats` that can.
Result<void> checkFormatHolds(Formats formats, const Format& format, BoardForm form);

/// Writes the level, unless checkFormatHolds() refuses its board.
Result<Exported> exportLevel(Formats formats, const Format& format, const Level& level,
                             const ExportOptions& options);

struct LoadedLevel : Imported {
    const Format* format;
};

/// Errors name the file.
Result<LoadedLevel> loadLevel(Formats formats, const std::string& path);
Result<LoadedLevel> loadLevel(Formats formats, const std::string& path, const ReadOptions& options);

/// The same for bytes from anywhere. Errors name no file. The extension, with its dot, may be empty.
Result<LoadedLevel> readMaze(Formats formats, std::string_view bytes, std::string_view extension,
                             const ReadOptions& options);

} // namespace roulis
