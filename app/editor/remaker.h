// Makes the maze again when its recipe changes, keeping as much of the designer's own work as it can.
#pragma once

#include "app/editor/document.h"
#include "core/level/making/seed_search.h"

namespace roulis {

class RegionTool;

class Remaker : public QObject {
    Q_OBJECT

public:
    /// While `locks` has cells, a new seed or algorithm regenerates around them.
    Remaker(Document& document, const RegionTool& locks);

    /// Ahead of the document's while a maze is being made. An imported maze has one for its size.
    const Recipe& recipe() const { return recipe_; }

    void remake(const QString& label, const Recipe& recipe, Gesture gesture = Gesture::none);
    void setSeed(std::uint64_t seed);
    /// Takes the next seed whose maze is in the range.
    void search(DifficultyRange range);

    /// Work that gives the maze that setSeed() would, and edits nothing. It can run on any thread.
    std::function<Result<Level>(Progress&)> trial(std::uint64_t seed) const;

signals:
    void recipeChanged();
    /// The trials would come out otherwise, though the recipe is the same.
    void lockedCellsChanged();

private:
    void followDocument();

    Document& document_;
    const RegionTool& locks_;
    Recipe recipe_;
    /// The level when the gesture began, so that dragging a size down and up again loses nothing.
    std::shared_ptr<const Level> base_;
    std::shared_ptr<const CellGraph> baseCells_; ///< Of its lattice.
    Gesture gesture_ = Gesture::none;
};

/// Scattered items follow the route, so they are scattered again over a maze that has been regenerated.
Result<Level> rescattered(Result<Level> level);

} // namespace roulis
