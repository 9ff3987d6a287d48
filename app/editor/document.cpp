#include "app/editor/document.h"

#include "app/common/qt_text.h"
#include "app/editor/board_space.h"
#include "app/files/user_files.h"
#include "core/level/model/sketched_level.h"
#include "core/maze/sheets.h"

#include <QScopedValueRollback>

namespace roulis {
namespace {

std::shared_ptr<const Level> sharedLattice(const std::shared_ptr<const Level>& level) {
    std::optional<Level> lattice = level->drawn ? latticeLevel(*level) : std::nullopt;
    return lattice ? std::make_shared<const Level>(std::move(*lattice)) : level;
}

SheetInHand firstInHand(const Level& level) {
    return {floorAt(level.graph(), startPoint(level))};
}

} // namespace

/// The only command: levels share what they have in common, so keeping whole ones is cheap.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& label, std::shared_ptr<const Level> after, Gesture gesture)
        : QUndoCommand(label), document_(document), before_(document.level_), after_(std::move(after)),
          gesture_(gesture) {}

    void undo() override { document_.show(before_); }
    void redo() override { document_.show(after_); }
    int id() const override { return gesture_ == Gesture::none ? -1 : static_cast<int>(gesture_); }

    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const Swap*>(later)->after_;
        setObsolete(*after_ == *before_);
        return true;
    }

private:
    Document& document_;
    std::shared_ptr<const Level> before_;
    std::shared_ptr<const Level> after_;
    Gesture gesture_;
};

Document::Document(Level level)
    : level_(std::make_shared<Level>(std::move(level))), lattice_(sharedLattice(level_)),
      inHand_(firstInHand(*level_)) {}

Document::~Document() {
    history_.disconnect(); // A dying stack announces that it is clean.
}

const CellLocator& Document::locator() const {
    if (!locator_ || &locator_->graph() != &lattice_->graph())
        locator_.emplace(lattice_->maze.sharedGraph());
    return *locator_;
}

void Document::setInHand(SheetInHand wanted) {
    wanted.floor = std::clamp(wanted.floor, 0, level_->graph().sheets().floors - 1);
    if (std::exchange(inHand_, wanted) != wanted)
        emit inHandChanged();
}

Box Document::boundsInHand() const {
    return boundsOfFloor(lattice_->graph(), inHand_.floor);
}

void Document::replace(Level level, const QString& path) {
    history_.clear();
    inHand_ = firstInHand(level);
    show(std::make_shared<Level>(std::move(level)));
    markSaved(path);
    emit replaced();
}

void Document::edit(const QString& label, Level next, Gesture gesture) {
    if (next == *level_)
        return;
    job_.cancel();
    push(label, std::move(next), gesture);
}

bool Document::attempt(const QString& label, Result<Level> next, Gesture gesture) {
    if (!next) {
        emit refused(asSentence(next.error()));
        return false;
    }
    edit(label, std::move(*next), gesture);
    return true;
}

void Document::editParameters(const QString& label, const Parameters& parameters, Gesture gesture) {
    Level next = *level_;
    next.parameters = parameters;
    push(label, std::move(next), gesture);
}

void Document::editInBackground(const QString& label, Work work, Gesture gesture) {
    const auto notices = std::make_shared<Phrases>();
    job_.start([work = std::move(work), level = level_,
                notices](Progress& progress) { return work(*level, progress, *notices); },
               [this, label, gesture, notices](Result<Level> next) {
                   if (!next) {
                       emit refused(asSentence(next.error()));
                       return;
                   }
                   next->parameters = level_->parameters;
                   push(label, std::move(*next), gesture);
                   announce(*notices);
               });
}

void Document::announce(const Phrases& notices) {
    QStringList sentences;
    for (const Phrase& notice : notices)
        sentences += asSentence(notice);
    if (!sentences.empty())
        emit noticed(sentences.join('\n'));
}

void Document::markSaved(const QString& path) {
    path_ = path;
    protectInput(nativePath(path), levelKind);
    history_.setClean();
    emit pathChanged();
}

void Document::push(const QString& label, Level next, Gesture gesture) {
    // A new seed rebuilds the same cells. Sharing them keeps the history small, and the view's caches good.
    if (!next.drawn && !level_->drawn && next.maze.sharedGraph() != level_->maze.sharedGraph() &&
        next.graph() == level_->graph()) {
        Maze shared(level_->maze.sharedGraph(), next.maze.doors());
        shared.setLinks(next.maze.links());
        next.maze = std::move(shared);
    }
    if (next == *level_)
        return;
    const QScopedValueRollback pushing(pushing_, true);
    history_.push(new Swap(*this, label, std::make_shared<Level>(std::move(next)), gesture));
}

void Document::show(std::shared_ptr<const Level> level) {
    if (!pushing_)
        job_.cancel();
    const Sheets& sheets = level->graph().sheets();
    if (sheets.form != level_->graph().form())
        inHand_ = firstInHand(*level);
    else if (sheets.floors != level_->graph().sheets().floors)
        inHand_.floor = firstInHand(*level).floor;
    level_ = std::move(level);
    lattice_ = sharedLattice(level_);
    emit levelChanged();
}

} // namespace roulis
