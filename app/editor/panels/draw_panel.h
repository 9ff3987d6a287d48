// What the drawing tools draw, and the aids that they draw with.
#pragma once

#include "app/editor/drawing/drawing_aids.h"
#include "app/editor/panels/form.h"
#include "core/level/model/parameter_table.h"

namespace roulis {

class DrawPanel : public Form {
    Q_OBJECT

public:
    DrawPanel(Document& document, DrawingAids& aids, const QList<QAction*>& markActions);

signals:
    /// The designer has picked a medium, and will want a tool that draws.
    void toolWanted();
    void tracingBegun();

private:
    using Choices = DrawingAids::Choices;

    void addMedia();
    void addSnapping();
    void addSymmetry();
    void addTracing();
    void chooseTracing();
    /// It shows while `applies` says so.
    template <class Part, class Applies>
    void addNumber(const QString& label, const char* name, NumberRange legal, NumberRange usual, Part part,
                   Applies applies);

    Document& document_;
    DrawingAids& aids_;
};

} // namespace roulis
