// The small pictures at a maze's start and goal: the themes' own, and the user's.
#pragma once

#include "app/reading/vector/vector_art.h"
#include "core/level/model/recipe.h"

class QPainter;

namespace roulis {

/// Printers refuse transparency, so every colour is as it shows on white paper.
class Illustration {
public:
    /// From resources/books.
    static Illustration builtIn(std::string_view name);
    /// SVG stays as shapes. Errors name the file.
    static Result<Illustration> load(const std::string& path);

    /// For black ink.
    Illustration inGreys() const;
    /// Along the longer side. 0 for shapes.
    int pixels() const { return std::max(image_.width(), image_.height()); }

    /// As large as fits, in the middle of the box.
    void paint(QPainter& painter, const QRectF& box) const;
    /// The same with a white edge, to stand on a colour.
    void paintSticker(QPainter& painter, const QRectF& box) const;

    /// On white, for a picture maze.
    GreyPicture tones() const;
    /// All that it covers, in black.
    GreyPicture silhouette() const;

private:
    static Result<Illustration> parse(const std::string& bytes);
    QTransform into(const QRectF& box) const;
    void paintEdge(QPainter& painter, const QRectF& box, const QColor& colour, double share) const;

    std::vector<VectorShape> shapes_;
    QImage image_;
    QImage cover_; ///< The image before it was laid on white.
    QRectF bounds_;
};

} // namespace roulis
