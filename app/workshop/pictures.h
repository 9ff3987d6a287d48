// What a preview can show. A picture owns what it draws, so it can be painted on any thread.
#pragma once

#include "core/formats/format.h"

#include <QImage>

#include <functional>

class QPainter;

namespace roulis {

struct Viewpoint {
    int page = 0;
    double zoom = 1;
    QPointF pan;                  ///< Of the middle, as a share of the view's height.
    QPointF turnDegrees{-18, 50}; ///< About the vertical, and above the horizon.
};

struct Picture {
    /// Into a transparent image.
    std::function<void(QImage& image, const Viewpoint& viewpoint)> paint;
    int pages = 1;
    bool turns = false;
};

/// `paintPage` works in millimetres from the page's top left corner. Its last argument is a pixel's size.
Picture pagesPicture(Vec2 pageMm, int pages, const QColor& paper,
                     std::function<void(QPainter& painter, int page, double pixelMm)> paintPage);

Picture solidPicture(std::shared_ptr<const Solid> solid, std::vector<Tint> tints = {});

/// Its drawing or its solid, or else the start of the file itself.
Picture exportPicture(const Exported& exported);

} // namespace roulis
