// Masks from files and from words. They need Qt's image readers and fonts, but no display.
#pragma once

#include "app/masks/image_mask.h"
#include "core/maze/mask.h"

#include <QImage>
#include <optional>

namespace roulis {

constexpr int maxWordsLength = 200;
constexpr std::string_view defaultMaskFont = "DejaVu Sans";

/// What a mask file holds: a text mask, or else an image.
struct MaskFile {
    std::optional<Mask> text;
    QImage image;
    std::string label;
};

/// Errors name the file.
Result<MaskFile> readMaskFile(const std::string& path);
/// If the mask would be empty, the error says what was looked for.
Result<Mask> maskOf(const MaskFile& file, const MaskReading& reading);
/// Both at once.
Result<Mask> loadMaskFile(const std::string& path, const MaskReading& reading = {});

/// The words in the bold face of a font. Line breaks stack them, and struts join them.
Result<Mask> wordsMask(const std::string& words, std::string_view fontFamily = defaultMaskFont);

} // namespace roulis
