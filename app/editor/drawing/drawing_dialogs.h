// What drawing has to ask for. Each gives nothing if it is cancelled, or has shown an error.
#pragma once

#include "core/level/model/floor_mark.h"

#include <QImage>

#include <optional>

class QWidget;

namespace roulis {

struct NamedImage {
    QImage image; ///< At most 2048 pixels across.
    QString name;
};

std::optional<NamedImage> askForImage(QWidget* parent, const QString& title);
std::optional<FloorMark> askForTextMark(QWidget* parent);
std::optional<FloorMark> askForPictureMark(QWidget* parent);
/// The outline of a new board. It offers this size.
std::optional<Chain> askForBlankOutline(QWidget* parent, Vec2 size);

} // namespace roulis
