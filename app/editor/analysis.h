// The figures, problems and overlays of the open level, worked out in the background after each edit.
#pragma once

#include "app/editor/document.h"
#include "app/editor/symbols.h"
#include "core/level/reach/checks.h"
#include "core/maze/routes.h"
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
        bool features = false; ///< Dead ends, junctions, loops and unreachable cells.
    };

    struct Findings {
        std::shared_ptr<const Level> level; ///< It may be an edit behind the document's.
        Statistics statistics;
        std::vector<LineRun> solution;
        double timeLimitSeconds = 0;
        std::vector<Problem> problems;
        std::shared_ptr<const Overlay> overlay;
    };

    explicit Analysis(Document& document);

    const Findings& findings() const { return findings_; }
    /// Null while the findings are of a board with other cells.
    std::shared_ptr<const Overlay> overlay() const;

    Layers layers() const { return layers_; }
    void setLayer(bool Layers::* layer, bool shown);

signals:
    void updated();
    /// The level has changed, and is so large that the old findings would be on show for a while.
    void outdated();

private:
    void restart();

    Document& document_;
    Layers layers_;
    Findings findings_;
    BackgroundJob job_;
};

/// How a feature is marked on the board.
struct FeatureLook {
    Colour tint;
    Symbol symbol;
    Colour ink{255, 255, 255};
};

namespace features {

constexpr FeatureLook deadEnd{{210, 55, 45, 190}, Symbol::square};
constexpr FeatureLook junction{{120, 200, 255, 170}, Symbol::triangle, {15, 60, 125}};
constexpr FeatureLook unreachable{{30, 26, 24, 190}, Symbol::cross};
/// In one doorway of each loop.
constexpr FeatureLook loop{{0, 0, 0, 0}, Symbol::diamond, {10, 100, 50}};

} // namespace features

/// For a share of the greatest distance. From pale to dark, so that it reads without colour vision too.
Colour heatColour(double share);

} // namespace roulis
