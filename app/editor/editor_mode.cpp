#include "app/editor/editor_mode.h"

#include "app/editor/drawing/glass.h"
#include "app/viewport/tilt_display.h"
#include "core/maze/sheets.h"
#include "render/folding.h"
#include "render/staging.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace roulis {
namespace {

constexpr double orbitDegreesPerPixel = 0.3;
constexpr double zoomPerWheelNotch = 0.83;
constexpr double reachPixels = 9;

} // namespace

EditorMode::EditorMode(Document& document, const DrawingAids& aids)
    : document_(document), aids_(aids), tiltDisplay_(new TiltDisplay(this)) {
    clock_.start();
    setObjectName("editorMode");
    setAccessibleName(tr("Board"));
    setAccessibleDescription(tr("With a tool in hand, press Enter to work it from the keyboard."));
    connect(&document, &Document::levelChanged, this, &EditorMode::followLevel);
    connect(&document, &Document::inHandChanged, this, &EditorMode::followInHand);
    connect(&aids, &DrawingAids::changed, this, &EditorMode::updateHighlight);
    connect(&document, &Document::replaced, this, [this] {
        orbit_.flyTo(startPoint(document_.level()));
        orbit_.fit();
        orbit_.settle();
    });
    followLevel();
}

bool EditorMode::advance(std::chrono::nanoseconds elapsed) {
    const double seconds = std::chrono::duration<double>(elapsed).count();
    if (preview_) {
        preview_->advance(elapsed, orbit_.camera().yawDegrees);
        const World& world = preview_->run().world();
        document_.takeFloor(floorAt(world.level().graph(), world.ball().position));
        orbit_.keepInView({world.ball().position, 0});
        tiltDisplay_->show(preview_->control());
    }
    updateGlass();
    return orbit_.advance(seconds) || preview_;
}

bool EditorMode::usesGlass() const {
    return !preview_ && !standIn_ && !showsSolid() &&
           (aids_.hasAnythingToPaint() || (tool_ != nullptr && tool_->paints()));
}

bool EditorMode::needsPlan() const {
    if (standIn_) // A generator works all over the board.
        return true;
    return isRound(document_.level()) && isToolActive() && (pen_ || tool_->paints());
}

/// Painting a widget over the board slows each frame, so it is done only while there is something to show.
void EditorMode::updateGlass() {
    if (std::exchange(glassInUse_, usesGlass()) || usesGlass())
        update();
}

void EditorMode::paintEvent(QPaintEvent* /*event*/) {
    if (!usesGlass())
        return;
    Glass glass(*this, orbit_.camera());
    aids_.paint(glass);
    if (tool_ != nullptr)
        tool_->paint(glass, highlight_ != nullptr);
}

Frame EditorMode::frame() {
    Frame frame;
    frame.seconds = static_cast<double>(clock_.elapsed()) / 1000;
    if (standIn_) {
        frame.level = standIn_;
        frame.overlays = {standInOverlay_};
    } else if (preview_) {
        preview_->show(frame);
    } else {
        showLevel(frame, document_.sharedLevel());
    }
    if (!preview_) // There the marble decides.
        frame.sheets = sheetView();
    frame.camera = orbit_.space().inScene(orbit_.camera());
    if (standIn_)
        return frame;
    for (const OverlaySource& source : overlaySources_)
        frame.overlays.push_back(source());
    frame.overlays.insert(frame.overlays.end(),
                          {isToolActive() ? tool_->marks() : nullptr, beacon_, highlight_});
    std::erase(frame.overlays, nullptr);
    return frame;
}

void EditorMode::setTool(Tool* tool) {
    if (tool_ != nullptr)
        tool_->disconnect(this);
    tool_ = tool;
    drag_ = Drag::none;
    if (tool != nullptr)
        connect(tool, &Tool::marksChanged, this, &EditorMode::updateHighlight);
    updateScene();
    updateHighlight();
}

void EditorMode::showStandIn(std::shared_ptr<const Level> level, std::shared_ptr<const Overlay> overlay) {
    standIn_ = std::move(level);
    standInOverlay_ = std::move(overlay);
    updateScene();
    updateHighlight();
}

void EditorMode::setPreviewing(bool previewing) {
    preview_.reset();
    drag_ = Drag::none;
    tiltDisplay_->hide();
    if (previewing) {
        preview_.emplace(document_.level());
        setFocus();
    }
    updateScene();
    updateHighlight();
}

void EditorMode::fitBoard() {
    orbit_.fit();
    emit changed();
}

void EditorMode::setTopView(bool top) {
    orbit_.setTopView(top);
    emit changed();
}

void EditorMode::flyTo(Vec2 place) {
    document_.takeFloor(floorAt(document_.level().graph(), place));
    orbit_.flyTo(place);
    Overlay beacon;
    beacon.ribbons = {ringAround(place, 0.4, {240, 50, 40}), ringAround(place, 0.75, {240, 50, 40})};
    beacon_ = std::make_shared<Overlay>(std::move(beacon));
    emit changed();
}

void EditorMode::zoom(double factor) {
    orbit_.zoom(Vec2(0), factor);
    updateHighlight();
}

void EditorMode::followLevel() {
    beacon_ = nullptr;
    if (preview_)
        preview_->setLevel(document_.level());
    const CellGraph* const oldGraph = std::exchange(knownGraph_, &document_.lattice().graph());
    const bool hadLattice = std::exchange(hasLattice_, document_.hasLattice());
    // An undo in mid-stroke could leave the tool holding cells of another board.
    if (oldGraph != knownGraph_ && drag_ == Drag::stroke)
        drag_ = Drag::none;
    updateScene(oldGraph != knownGraph_ && (hadLattice || hasLattice_));
    if (pen_ && !pen_->isNear(*knownGraph_))
        pen_.emplace(*knownGraph_, orbit_.camera());
    updateHighlight();
}

void EditorMode::followInHand() {
    updateScene();
    if (pen_)
        pen_->goToFloor(*knownGraph_, document_.inHand().floor);
    updateHighlight();
}

void EditorMode::updateScene(bool newCells) {
    const std::shared_ptr<const Level>& level = standIn_ ? standIn_ : document_.sharedLevel();
    const SheetInHand& inHand = document_.inHand();
    orbit_.setLevel(level, inHand.floor, isFolded(*level) && !preview_ && (inHand.unfolded || needsPlan()),
                    isToolActive() && tool_->holdsCamera(newCells));
    emit sceneChanged();
}

EditorMode::Drag EditorMode::cameraDrag(Qt::MouseButton button) const {
    const bool turns = showsSolid() && !preview_;
    if (button == Qt::MiddleButton || shiftHeld_ != (orbit_.camera().orthographic && !turns))
        return Drag::pan;
    return turns && !controlHeld_ ? Drag::turn : Drag::orbit;
}

Pointer EditorMode::pointerAlong(const Ray& ray) {
    Pointer pointer = picker_.pick(document_, orbit_.space(), ray);
    pointer.unsnapped = controlHeld_ && !pen_;
    pointer.reach = reachPixels * 2 * orbit_.camera().halfHeight() / std::max(height(), 1);
    pointer.yawDegrees = orbit_.camera().yawDegrees;
    pointer.reversed = shiftHeld_;
    pointer.pressed = drag_ == Drag::stroke;
    return pointer;
}

Pointer EditorMode::pointerAt(QPointF position) {
    return pointerAlong(orbit_.camera().rayThrough(screenPoint(position), aspect()));
}

Pointer EditorMode::pointerOver(Vec2 place) {
    return pointerAlong({{place, 1}, {0, 0, -1}});
}

std::optional<Pointer> EditorMode::pointer() {
    if (!pen_ && !cursor_)
        return std::nullopt;
    return pen_ ? pointerOver(pen_->place()) : pointerAt(*cursor_);
}

void EditorMode::beginStroke(const Pointer& pointer) {
    drag_ = Drag::stroke;
    tool_->beginStroke(pointer);
}

void EditorMode::continueStroke(const std::function<Pointer(double)>& pointerAtShare) {
    constexpr double spacing = 0.08;
    const double apart = distance(pointerAtShare(0).at, pointerAtShare(1).at);
    const int count = static_cast<int>(std::clamp(std::ceil(apart / spacing), 1.0, 4000.0));
    std::vector<Pointer> trail;
    for (int at = 1; at <= count; ++at)
        trail.push_back(pointerAtShare(static_cast<double>(at) / count));
    tool_->drag(trail);
}

void EditorMode::endDrag() {
    if (std::exchange(drag_, Drag::none) == Drag::stroke && isToolActive())
        tool_->release();
}

void EditorMode::updateHighlight() {
    highlight_ = nullptr;
    if (isToolActive() && (pen_ || cursor_) && (drag_ == Drag::none || drag_ == Drag::stroke)) {
        Overlay overlay;
        tool_->highlight(*pointer(), overlay);
        if (pen_)
            pen_->draw(drag_ == Drag::stroke, overlay);
        highlight_ = std::make_shared<Overlay>(std::move(overlay));
    }
    // Qt would merge the moves that come during a slow frame, and a stroke would cut through its corners.
    QCoreApplication::setAttribute(Qt::AA_CompressHighFrequencyEvents, !(isToolActive() && cursor_));
    setCursor(isToolActive() ? Qt::CrossCursor : Qt::ArrowCursor);
    emit changed();
}

bool EditorMode::toolWants(const QKeyEvent& event) const {
    return isToolActive() && tool_->wantsKey(event, hasPen());
}

void EditorMode::noteModifiers(const QInputEvent& event) {
    shiftHeld_ = event.modifiers().testFlag(Qt::ShiftModifier);
    controlHeld_ = event.modifiers().testFlag(Qt::ControlModifier);
}

bool EditorMode::event(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        orbit_.setAspect(aspect());
    } else if (event->type() == QEvent::Leave || event->type() == QEvent::Hide) {
        cursor_.reset();
        if (preview_ && drag_ == Drag::none)
            preview_->control().pointerMoved(QRectF(rect()).center(), size()); // The marble coasts.
        updateHighlight();
    } else if (event->type() == QEvent::FocusOut && preview_) {
        preview_->control().releaseKeys();
    } else if (event->type() == QEvent::ShortcutOverride) {
        // Putting the pen away must not also clear a selection.
        if (const auto& key = *static_cast<QKeyEvent*>(event);
            toolWants(key) || previewWants(key) || (hasPen() && key.key() == Qt::Key_Escape))
            event->accept();
    }
    return Mode::event(event);
}

void EditorMode::mousePressEvent(QMouseEvent* event) {
    putPenAway();
    if (drag_ != Drag::none)
        return;
    cursor_ = event->position();
    noteModifiers(*event);
    if (event->button() == Qt::LeftButton && isToolActive())
        beginStroke(pointerAt(*cursor_));
    else
        drag_ = cameraDrag(event->button());
    updateHighlight();
}

void EditorMode::mouseMoveEvent(QMouseEvent* event) {
    putPenAway();
    const QPointF to = event->position();
    const QPointF from = std::exchange(cursor_, to).value_or(to);
    noteModifiers(*event);
    if (event->buttons() == Qt::NoButton)
        drag_ = Drag::none;
    if (drag_ == Drag::orbit)
        orbit_.orbit(Vec2(from.x() - to.x(), to.y() - from.y()) * orbitDegreesPerPixel);
    else if (drag_ == Drag::turn)
        orbit_.turnSolid(Vec2(to.x() - from.x(), from.y() - to.y()) * orbitDegreesPerPixel);
    else if (drag_ == Drag::pan)
        orbit_.pan(screenPoint(from), screenPoint(to));
    else if (drag_ == Drag::stroke && isToolActive())
        continueStroke([&](double share) { return pointerAt(from + (to - from) * share); });
    else if (preview_)
        preview_->control().pointerMoved(to, size());
    if (drag_ != Drag::none || isToolActive())
        updateHighlight();
}

void EditorMode::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ == Drag::stroke && event->button() != Qt::LeftButton)
        return;
    endDrag();
    updateHighlight();
}

void EditorMode::wheelEvent(QWheelEvent* event) {
    orbit_.zoom(screenPoint(event->position()), std::pow(zoomPerWheelNotch, event->angleDelta().y() / 120.0));
    updateHighlight();
}

} // namespace roulis
