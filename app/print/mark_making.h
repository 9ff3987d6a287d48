// Words and pictures as marks for the floor. Each is centred on the origin, and one unit high.
#pragma once

#include "core/level/model/floor_mark.h"

#include <optional>

class QFont;
class QImage;
class QString;

namespace roulis {

/// There is none if the words draw nothing.
std::optional<FloorMark> textMark(const QString& words, QFont font);

/// The outlines of what is dark in the picture, or of what is opaque if it is all light.
std::optional<FloorMark> pictureMark(const QImage& picture, const QString& name);

} // namespace roulis
