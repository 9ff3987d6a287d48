#include "app/editor/selection_commands.h"

#include "app/common/actions.h"
#include "app/common/qt_text.h"
#include "app/editor/drawing/drawing_dialogs.h"
#include "app/editor/editor_mode.h"
#include "app/editor/tools/move_tool.h"
#include "core/base/files.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace roulis {
namespace {

constexpr auto scrapMimeType = "application/x-roulis-selection";

} // namespace

SelectionCommands::SelectionCommands(Document& document, Toolbox& toolbox, EditorMode& mode)
    : QObject(&toolbox), document_(document), toolbox_(toolbox), mode_(mode),
      mover_(toolbox.tool<MoveTool>()) {
    forAnyTool_ = {
        makeAction(this, {"cut", tr("Cu&t"), {}, Qt::CTRL | Qt::Key_X},
                   [this] {
                       copy();
                       remove(tr("cut"));
                   }),
        makeAction(this, {"copy", tr("&Copy"), {}, Qt::CTRL | Qt::Key_C}, &SelectionCommands::copy)};
    const QList<QAction*> changes{
        makeAction(this, {"rotateRight", tr("Rotate R&ight"), "rotate-right", Qt::Key_R},
                   [this] { mover_.turn(-90); }),
        makeAction(this, {"rotateLeft", tr("Rotate &Left"), "rotate-left", Qt::SHIFT | Qt::Key_R},
                   [this] { mover_.turn(90); }),
        makeAction(this, {"mirrorAcross", tr("&Mirror Left to Right"), "mirror-across", Qt::Key_X},
                   [this] { mover_.mirror({0, 1}); }),
        makeAction(this, {"mirrorDown", tr("Mirror T&op to Bottom"), "mirror-down", Qt::Key_Y},
                   [this] { mover_.mirror({1, 0}); })};
    forMoveTool_ = {makeAction(this, {"duplicate", tr("&Duplicate"), "copy", Qt::CTRL | Qt::Key_D},
                               [this] { mover_.duplicate(); }),
                    makeAction(this, {"delete", tr("D&elete"), "close", QKeySequence::Delete},
                               [this] { remove(tr("delete")); })};
    const auto separator = [this] {
        auto* line = new QAction(this);
        line->setSeparator(true);
        return line;
    };
    actions_ << separator() << forAnyTool_
             << makeAction(this, {"paste", tr("&Paste"), {}, Qt::CTRL | Qt::Key_V}, &SelectionCommands::paste)
             << forMoveTool_
             << makeAction(this, {"selectAll", tr("&Select All"), {}, Qt::CTRL | Qt::Key_A},
                           [this] { takeMoveTool().selectAll(); })
             << separator() << changes;
    forMoveTool_ += changes;
    for (QAction* command : changes)
        command->setPriority(QAction::LowPriority); // Icons alone, to leave room for the hint.
    mover_.setCommands(changes);
    addMarkActions();

    for (const Tool* tool : toolbox.findChildren<Tool*>())
        connect(tool, &Tool::marksChanged, this, &SelectionCommands::refresh);
    connect(&toolbox, &Toolbox::chosen, this, &SelectionCommands::refresh);
    refresh();
}

void SelectionCommands::addMarkActions() {
    markActions_ = {
        makeAction(this, {"addText", tr("Add Te&xt…"), "text", {}, tr("Print words on the floor")},
                   [this] { placeMark(tr("add text"), askForTextMark(mode_.window())); }),
        makeAction(this,
                   {"addPicture",
                    tr("Add a &Picture…"),
                    "picture",
                    {},
                    tr("Print the dark parts of a picture on the floor")},
                   [this] { placeMark(tr("add a picture"), askForPictureMark(mode_.window())); })};
    markActions_[0]->setIconText(tr("Text…"));
    markActions_[1]->setIconText(tr("Picture…"));
}

Selection SelectionCommands::selection() const {
    return toolbox_.current() != nullptr ? toolbox_.current()->selection() : Selection();
}

void SelectionCommands::refresh() {
    const bool any = toolbox_.current() != nullptr && toolbox_.current()->hasSelection();
    for (QAction* command : forAnyTool_)
        command->setEnabled(any);
    for (QAction* command : forMoveTool_)
        command->setEnabled(any && toolbox_.current() == &mover_);
}

MoveTool& SelectionCommands::takeMoveTool() {
    toolbox_.choose(&mover_);
    mode_.setFocus();
    return mover_;
}

void SelectionCommands::copy() {
    const QByteArray json = QByteArray::fromStdString(scrapJson(scrapOf(document_.level(), selection())));
    auto* data = new QMimeData;
    data->setData(scrapMimeType, json);
    data->setText(json);
    QGuiApplication::clipboard()->setMimeData(data);
}

void SelectionCommands::remove(const QString& label) {
    Draft draft(document_.level());
    removeSelection(draft, selection());
    toolbox_.current()->dropSelection();
    document_.attempt(label, finishDraft(std::move(draft)));
}

void SelectionCommands::paste() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QByteArray json = data == nullptr                  ? QByteArray()
                            : data->hasFormat(scrapMimeType) ? data->data(scrapMimeType)
                                                             : data->text().toUtf8();
    const bool mayBeOurs =
        json.contains("roulis-selection") && static_cast<std::uintmax_t>(json.size()) <= maxFileBytes;
    if (!mayBeOurs && data != nullptr && (!json.isEmpty() || data->hasImage() || data->hasUrls())) {
        emit otherDataPasted();
        return;
    }
    const Result<Scrap> scrap = mayBeOurs ? parseScrap(json.toStdString()) : Scrap();
    if (!scrap) {
        emit document_.refused(tr("That cannot be pasted: %1").arg(translated(scrap.error())));
        return;
    }
    const Box box = boundsOf(*scrap);
    if (!box.overlaps(box)) {
        emit document_.refused(tr("The clipboard holds no walls, items or marks."));
        return;
    }
    const Box board = document_.boundsInHand();
    Vec2 target = board.overlaps({box.centre(), box.centre()}) ? box.centre() : board.centre();
    if (const std::optional<Pointer> pointer = mode_.pointer(); pointer && pointer->onBoard)
        target = pointer->at;
    const double stride = mover_.strideFor(*scrap);
    const Similarity move = Similarity::moveBy(glm::round((target - box.centre()) / stride) * stride);
    takeMoveTool().insert(tr("paste"), changedScrap(*scrap, move));
}

void SelectionCommands::placeMark(const QString& label, const std::optional<FloorMark>& mark) {
    if (!mark)
        return;
    const Scrap scrap{.marks = {*mark}};
    const Box board = document_.boundsInHand();
    const double height = mark->kind == FloorMark::Kind::text ? board.size().y / 12 : board.size().y / 3;
    const double scale = std::min(height, 0.8 * board.size().x / boundsOf(scrap).size().x);
    takeMoveTool().insert(label, changedScrap(scrap, {{scale, 0}, false, board.centre()}));
}

} // namespace roulis
