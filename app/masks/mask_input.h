// Masks from files and from words. They need Qt's image readers and fonts, but no display.
#pragma once

#include "core/maze/mask.h"

namespace roulis {

constexpr int maxWordsLength = 200;
constexpr std::string_view defaultMaskFont = "DejaVu Sans";

/// A text mask, or an image whose dark, opaque pixels are the shape. Errors name the file.
Result<Mask> loadMaskFile(const std::string& path);

/// The words in the bold face of a font. Line breaks stack them.
Result<Mask> wordsMask(const std::string& words, std::string_view fontFamily = defaultMaskFont);

} // namespace roulis
