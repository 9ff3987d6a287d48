// The part of EditorMode that answers the keyboard: it steers the camera, or the pen.
#include "app/editor/editor_mode.h"

#include "app/desktop/keyboard.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace roulis {
namespace {

/// Commands have Latin letters, which a Russian or a Greek layout lacks. There they go by place.
bool pressAsLatin(QWidget& focused, const QKeyEvent& event) {
    const QChar letter = event.text().isEmpty() ? QChar() : event.text().front();
    if (!letter.isLetter() || letter.script() == QChar::Script_Latin || placeOf(event) == event.key())
        return false;
    QCoreApplication::postEvent(&focused, new QKeyEvent(QEvent::KeyPress, placeOf(event), event.modifiers()));
    return true;
}

} // namespace

bool EditorMode::previewWants(const QKeyEvent& event) const {
    if (!preview_ || event.modifiers() != Qt::NoModifier)
        return false;
    const std::optional<KeyCommand> command = preview_->control().settings().commandOf(placeOf(event));
    return command && *command <= KeyCommand::right;
}

bool EditorMode::steerCamera(const QKeyEvent& event) {
    const Vec2 way = wayOfKey(event.key());
    if (way == Vec2(0))
        return false;
    if (event.modifiers().testFlag(Qt::ShiftModifier))
        orbit_.orbit(way * 5.0);
    else if (!orbit_.stepSolid(way))
        orbit_.pan(way * 0.1, Vec2(0));
    return true;
}

bool EditorMode::steerPen(const QKeyEvent& event) {
    const int key = event.key();
    const bool clicks = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!isToolActive() || (!pen_ && drag_ != Drag::none))
        return false;
    if (pen_ && wayOfKey(key) != Vec2(0)) {
        movePen(wayOfKey(key), event.modifiers().testFlag(Qt::ControlModifier));
    } else if (pen_ && key == Qt::Key_Escape) {
        putPenAway();
    } else if ((!clicks && key != Qt::Key_Space) || event.isAutoRepeat()) {
        return false;
    } else if (!pen_) {
        takePen();
    } else if (drag_ == Drag::stroke) {
        endDrag();
        shiftHeld_ = event.modifiers().testFlag(Qt::ShiftModifier);
    } else {
        shiftHeld_ = event.modifiers().testFlag(Qt::ShiftModifier);
        beginStroke(pointerOver(pen_->place()));
        if (clicks)
            endDrag();
    }
    return true;
}

void EditorMode::takePen() {
    if (!pen_) {
        pen_.emplace(*knownGraph_, orbit_.camera());
        if (showsSolid()) { // It unfolds, and the pen begins in the middle of the new view.
            updateScene();
            pen_.emplace(*knownGraph_, orbit_.camera());
        }
    }
    setFocus();
    updateHighlight();
    emit penChanged();
}

void EditorMode::movePen(Vec2 screenWay, bool fine) {
    const Vec2 from = pen_->place();
    pen_->step(screenWay, fine, document_.lattice().graph(), orbit_.camera());
    const Vec2 to = pen_->place();
    orbit_.keepInView({to, 0});
    if (drag_ == Drag::stroke)
        continueStroke([&](double share) { return pointerOver(glm::mix(from, to, share)); });
}

void EditorMode::putPenAway() {
    if (!pen_)
        return;
    endDrag();
    pen_.reset();
    updateScene();
    emit penChanged();
}

void EditorMode::holdShift(bool held) {
    // The pen keeps to what its stroke began with, so that no key need be held down.
    if (!pen_ || drag_ != Drag::stroke)
        shiftHeld_ = held;
}

void EditorMode::keyPressEvent(QKeyEvent* event) {
    if (preview_ && preview_->control().keyChanged(placeOf(*event), true))
        return;
    if (event->key() == Qt::Key_Shift)
        holdShift(true);
    else if (toolWants(*event))
        tool_->takeKey(*event);
    else if (!steerPen(*event) && !steerCamera(*event) && !pressAsLatin(*this, *event))
        event->ignore();
    updateHighlight();
}

void EditorMode::keyReleaseEvent(QKeyEvent* event) {
    if (preview_ && !event->isAutoRepeat())
        preview_->control().keyChanged(placeOf(*event), false);
    if (event->key() == Qt::Key_Shift) {
        holdShift(false);
        updateHighlight();
    }
}

} // namespace roulis
