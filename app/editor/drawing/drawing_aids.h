// How the designer is drawing at present. None of it is part of the level.
#pragma once

#include "app/editor/document.h"
#include "core/level/making/snapping.h"
#include "core/level/making/strokes.h"
#include "render/frame.h"

#include <QImage>

namespace roulis {

class Glass;

/// A picture to trace over.
struct Tracing {
    QImage image;
    Vec2 centre{0};
    double width = 1;
    double opacity = 0.4;
};

class DrawingAids : public QObject {
    Q_OBJECT

public:
    struct Choices {
        StrokeMedium medium;
        Snapping snapping;
        Symmetry symmetry;
        Tracing tracing;
    };

    explicit DrawingAids(Document& document) : document_(document) {}

    const Choices& choices() const { return choices_; }
    template <class Mutate>
    void change(Mutate mutate) {
        mutate(choices_);
        emit changed();
    }

    /// The symmetry's, about the middle of the board.
    std::vector<Similarity> images() const;
    Snap snap(const SnapRequest& request) const;

    /// That of a blank board. Null on any other.
    std::shared_ptr<const Overlay> grid();

    bool hasAnythingToPaint() const;
    /// The picture, and the lines of the symmetry.
    void paint(Glass& glass) const;

signals:
    void changed();

private:
    Document& document_;
    Choices choices_;
    std::shared_ptr<const Level> gridLevel_;
    double gridStep_ = 0;
    std::shared_ptr<const Overlay> grid_;
};

} // namespace roulis
