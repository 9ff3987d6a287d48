// The studio's look: warm and dark on any desktop, so that the board is the brightest thing on screen.
#pragma once

#include <QColor>
#include <QIcon>

class QApplication;

namespace roulis {

namespace colours {

constexpr QColor window{0x26, 0x23, 0x21};
constexpr QColor field{0x1A, 0x18, 0x17};
constexpr QColor button{0x3A, 0x36, 0x32};
constexpr QColor text{0xEC, 0xE6, 0xDC};
constexpr QColor quietText{0xA8, 0xA0, 0x96};
constexpr QColor accent{0xF0, 0xA8, 0x3C};
constexpr QColor good{0x6C, 0xCB, 0x7A};
constexpr QColor danger{0xF0, 0x65, 0x55};

} // namespace colours

/// A widget's "role" property picks a style: "primary" for a button, "heading" or "quiet" for a label, and
/// "card" for a frame that floats over the board.
void applyStudioStyle(QApplication& application);

/// By its name in resources/icons.
QIcon studioIcon(const QString& name);

} // namespace roulis
