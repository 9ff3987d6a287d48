// The open level and its history. Every edit goes through here, so every edit can be undone.
#pragma once

#include "app/common/background_job.h"
#include "app/common/gesture.h"
#include "core/level/making/generate.h"
#include "core/maze/cell_locator.h"

#include <QUndoStack>

namespace roulis {

/// Which part of a board that is not flat is being worked on. It is neither saved nor undone.
struct SheetInHand {
    int floor = 0;
    bool unfolded = false;     ///< The plan is shown: floors side by side, a net, or a strip.
    bool underBridges = false; ///< The pointer goes through decks.

    bool operator==(const SheetInHand&) const = default;
};

class Document : public QObject {
    Q_OBJECT

public:
    /// Makes a new level from the present one, noting what the designer should be told about it.
    using Work = std::function<Result<Level>(const Level&, Progress&, Phrases&)>;

    explicit Document(Level level);
    ~Document() override;

    const Level& level() const { return *level_; }
    const std::shared_ptr<const Level>& sharedLevel() const { return level_; }

    bool hasLattice() const { return !level_->drawn || lattice_ != level_; }
    /// The level as the tools that work on cells see it: see latticeLevel(). With no lattice it is the level
    /// itself, whose cells are only pieces.
    const Level& lattice() const { return *lattice_; }
    /// Of the cells of lattice().
    const CellLocator& locator() const;

    const SheetInHand& inHand() const { return inHand_; }
    /// Takes up the nearest floor that there is.
    void setInHand(SheetInHand wanted);
    void takeFloor(int floor) { setInHand({floor, inHand_.unfolded, inHand_.underBridges}); }
    /// Of the floor in hand, or else of the whole lattice.
    Box boundsInHand() const;

    /// Starts afresh, with no history. The path is empty for a level that has no .roulis file yet.
    void replace(Level level, const QString& path);

    /// Edits of one gesture are undone together, and one that changes nothing is dropped.
    void edit(const QString& label, Level next, Gesture gesture = Gesture::none);

    /// Edits, or else tells the designer why not. Returns whether there was a level.
    bool attempt(const QString& label, Result<Level> next, Gesture gesture = Gesture::none);

    /// Edits by letting `mutate(Level&)` change a copy.
    template <class Mutate>
    void change(const QString& label, Mutate mutate, Gesture gesture = Gesture::none) {
        Level next = *level_;
        mutate(next);
        edit(label, std::move(next), gesture);
    }

    /// Unlike other edits, this leaves background work running: its result takes the new parameters.
    void editParameters(const QString& label, const Parameters& parameters, Gesture gesture);

    /// Any later edit, undo or redo cancels the work, so a stale result never replaces a newer level.
    void editInBackground(const QString& label, Work work, Gesture gesture = Gesture::none);
    BackgroundJob& job() { return job_; }

    /// Tells the designer of core's notices, if there are any.
    void announce(const Phrases& notices);

    QUndoStack& history() { return history_; }
    bool isModified() const { return !history_.isClean(); }
    /// Also counts an edit that is still being worked out.
    bool hasUnsavedWork() const { return isModified() || job_.isRunning(); }
    const QString& path() const { return path_; }
    void markSaved(const QString& path);

signals:
    void levelChanged();
    /// Follows levelChanged() when the level is another one altogether.
    void replaced();
    void pathChanged();
    /// A change that another level brings comes with levelChanged() instead.
    void inHandChanged();
    void noticed(const QString& message);
    /// An edit could not be made, and the level is as it was.
    void refused(const QString& message);

private:
    class Swap;

    void push(const QString& label, Level next, Gesture gesture);
    void show(std::shared_ptr<const Level> level);

    std::shared_ptr<const Level> level_;
    std::shared_ptr<const Level> lattice_;
    mutable std::optional<CellLocator> locator_;
    SheetInHand inHand_;
    QString path_;
    BackgroundJob job_;
    QUndoStack history_;
    bool pushing_ = false;
};

} // namespace roulis
