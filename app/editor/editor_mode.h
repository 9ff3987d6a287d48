// The board view while designing: it routes input to the camera, the tool in hand and the preview.
#pragma once

#include "app/editor/analysis.h"
#include "app/editor/orbit_camera.h"
#include "app/editor/pen.h"
#include "app/editor/preview.h"
#include "app/editor/tools/tool.h"
#include "app/viewport/mode.h"

#include <QElapsedTimer>

class QInputEvent;

namespace roulis {

class TiltDisplay;

class EditorMode : public Mode {
    Q_OBJECT

public:
    /// Something drawn over the board, asked for on each frame. It may answer null.
    using OverlaySource = std::function<std::shared_ptr<const Overlay>()>;

    EditorMode(Document& document, const DrawingAids& aids);

    bool advance(std::chrono::nanoseconds elapsed) override;
    Frame frame() override;

    /// With no tool, the left button orbits.
    void setTool(Tool* tool);
    void addOverlaySource(OverlaySource source) { overlaySources_.push_back(std::move(source)); }
    /// Shows another level in the document's place, and puts the tools aside. Null ends that.
    void showStandIn(std::shared_ptr<const Level> level, std::shared_ptr<const Overlay> overlay);

    void setPreviewing(bool previewing);
    Preview* preview() { return preview_ ? &*preview_ : nullptr; }

    void fitBoard();
    void setTopView(bool top);
    /// Glides to the place, and rings it until the next edit.
    void flyTo(Vec2 place);
    /// About the middle of the view.
    void zoom(double factor);

    const SheetView& sheetView() const { return orbit_.space().view; }
    /// Whether the board is on show as a cube or a drum, which a drag turns.
    bool showsSolid() const { return orbit_.space().isSolid(); }
    /// Whether the plan must be on show: the pen and the glass work only on what lies flat.
    bool needsPlan() const;

    /// Where the mouse or the pen is, if either is over the view.
    std::optional<Pointer> pointer();

    void takePen();
    /// Whether the keyboard is working the tool.
    bool hasPen() const { return pen_ && isToolActive(); }

signals:
    void penChanged();
    /// The board may have been folded or unfolded, or another floor taken up.
    void sceneChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    enum class Drag { none, orbit, turn, pan, stroke };

    void followLevel();
    void followInHand();
    void updateScene(bool newCells = false);
    bool isToolActive() const { return tool_ != nullptr && !preview_ && !standIn_; }
    Drag cameraDrag(Qt::MouseButton button) const;
    Pointer pointerAlong(const Ray& ray);
    Pointer pointerAt(QPointF position);
    Pointer pointerOver(Vec2 place);
    void beginStroke(const Pointer& pointer);
    /// `pointerAtShare` gives the pointer at each share of the way, from 0 to 1.
    void continueStroke(const std::function<Pointer(double)>& pointerAtShare);
    void endDrag();
    void updateHighlight();
    void updateGlass();
    bool usesGlass() const;
    bool toolWants(const QKeyEvent& event) const;
    /// Under some layouts, a key that tilts has the letter of a command.
    bool previewWants(const QKeyEvent& event) const;
    bool steerCamera(const QKeyEvent& event);
    bool steerPen(const QKeyEvent& event);
    void movePen(Vec2 screenWay, bool fine);
    void putPenAway();
    void holdShift(bool held);
    void noteModifiers(const QInputEvent& event);

    Document& document_;
    const DrawingAids& aids_;
    OrbitCamera orbit_;
    Picker picker_;
    Tool* tool_ = nullptr;
    std::optional<Preview> preview_;
    TiltDisplay* tiltDisplay_;
    std::vector<OverlaySource> overlaySources_;
    std::shared_ptr<const Level> standIn_;
    std::shared_ptr<const Overlay> standInOverlay_;
    std::shared_ptr<const Overlay> highlight_;
    std::shared_ptr<const Overlay> beacon_;
    const CellGraph* knownGraph_ = nullptr;
    bool hasLattice_ = true;
    Drag drag_ = Drag::none;
    std::optional<QPointF> cursor_; ///< Absent while the pointer is elsewhere.
    std::optional<Pen> pen_;
    bool shiftHeld_ = false;
    bool controlHeld_ = false;
    bool glassInUse_ = false;
    QElapsedTimer clock_;
};

} // namespace roulis
