// The figures, problems and overlays of the open level, worked out in the background after each edit.
#pragma once

#include "app/editor/document.h"
#include "core/level/checks.h"
#include "core/maze/statistics.h"
#include "render/frame.h"

namespace roulis {

class Analysis : public QObject {
    Q_OBJECT

public:
    /// What can be drawn on the board.
    struct Layers {
        bool solution = false;
        bool heatMap = false;
        bool features = false; ///< Dead ends, junctions and unreachable cells.
    };

    struct Findings {
        std::shared_ptr<const Level> level; ///< It may be an edit behind the document's.
        Statistics statistics;
        double timeLimitSeconds = 0;
        std::vector<Problem> problems;
        std::shared_ptr<const Overlay> overlay;
    };

    explicit Analysis(Document& document);

    const Findings& findings() const { return findings_; }
    /// Null while the findings are of a board with other cells.
    std::shared_ptr<const Overlay> overlay() const;

    void setLayer(bool Layers::* layer, bool shown);

signals:
    void updated();

private:
    void restart();

    Document& document_;
    Layers layers_;
    Findings findings_;
    BackgroundJob job_;
};

namespace featureColours {

constexpr Colour deadEnd{226, 74, 60, 170};
constexpr Colour junction{40, 130, 230, 170};
constexpr Colour unreachable{30, 26, 24, 190};

} // namespace featureColours

} // namespace roulis
