#include "app/editor/generator_show.h"

#include "app/common/actions.h"
#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/common/style.h"
#include "app/common/wait_for.h"
#include "app/editor/tools/tool.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QWidgetAction>

namespace roulis {
namespace {

/// The speed slider counts tenths of a doubling, from one step a second.
constexpr double notchesPerDoubling = 10;
constexpr double usualSeconds = 25;
/// Walls of the usual height would hide the walk, when seen at a slant.
constexpr double lowWallHeight = 0.12;
constexpr std::uint32_t mostShadedCells = 40'000;

void addLine(Overlay& overlay, const std::vector<Segment>& strides, double width, Colour colour) {
    for (const Segment& stride : strides) {
        if (!overlay.ribbons.empty() && overlay.ribbons.back().colour == colour &&
            overlay.ribbons.back().points.back() == stride.from)
            overlay.ribbons.back().points.push_back(stride.to);
        else
            overlay.ribbons.push_back({{stride.from, stride.to}, width, colour});
    }
}

} // namespace

GeneratorShow::GeneratorShow(Document& document, QObject* parent)
    : QObject(parent), document_(document),
      playPause_(makeAction(this, {"playSteps", tr("Pause"), "pause", Qt::Key_Space},
                            [this] { setPlaying(!frames_.isActive()); })),
      speed_(new QSlider(Qt::Horizontal)) {
    const auto stepBy = [this](int steps) {
        return [this, steps] {
            setPlaying(false);
            seek(static_cast<std::size_t>(
                std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(animation_->position()) + steps, 0)));
        };
    };
    speed_->setRange(0, 170);
    speed_->setFixedWidth(90);
    speed_->setAccessibleName(tr("Speed"));
    speed_->setFocusPolicy(Qt::TabFocus);
    auto* labelled = new QWidget;
    auto* row = new QHBoxLayout(labelled);
    row->setContentsMargins(6, 0, 6, 0);
    row->addWidget(plainLabel(tr("Speed"), "quiet"));
    row->addWidget(speed_);
    auto* speedAction = new QWidgetAction(this);
    speedAction->setDefaultWidget(labelled);
    controls_ = {makeAction(this, {"stepBack", tr("Step Back"), "previous", Qt::Key_Comma}, stepBy(-1)),
                 playPause_, makeAction(this, {"stepOn", tr("Step"), "next", Qt::Key_Period}, stepBy(1)),
                 speedAction,
                 makeAction(this, {"stopSteps", tr("Close"), "close", Qt::Key_Escape}, &GeneratorShow::stop)};
    for (QAction* control : controls_)
        control->setPriority(QAction::LowPriority); // Icons alone, to leave room for the caption.

    frames_.setInterval(25);
    connect(&frames_, &QTimer::timeout, this, &GeneratorShow::playDueSteps);
    connect(&document, &Document::levelChanged, this, &GeneratorShow::stop);
}

void GeneratorShow::start(const Recipe& recipe) {
    auto recorded =
        waitFor(QApplication::activeWindow(), tr("Recording the generator…"),
                [recipe](Progress& progress) { return GeneratorAnimation::record(recipe, &progress); });
    if (!recorded)
        return;
    if (!*recorded) {
        emit document_.refused(asSentence(recorded->error()));
        return;
    }
    animation_ = std::make_unique<GeneratorAnimation>(std::move(**recorded));
    const double stepsPerSecond = std::max(static_cast<double>(animation_->stepCount()) / usualSeconds, 5.0);
    speed_->setValue(qRound(std::log2(stepsPerSecond) * notchesPerDoubling));
    seek(0);
    setPlaying(true);
}

void GeneratorShow::stop() {
    if (!isOn())
        return;
    frames_.stop();
    animation_ = nullptr;
    emit pictureChanged(nullptr, nullptr);
}

QString GeneratorShow::caption() const {
    using Kind = GeneratorStep::Kind;
    static const std::map<Kind, const char*> captions{
        {Kind::cleared, QT_TR_NOOP("the board is cleared, and walls will grow")},
        {Kind::joined, QT_TR_NOOP("the first cell is chosen")},
        {Kind::began, QT_TR_NOOP("a new walk begins")},
        {Kind::walked, QT_TR_NOOP("the walk takes a random step")},
        {Kind::erased, QT_TR_NOOP("the walk meets itself, and erases its loop")},
        {Kind::moved, QT_TR_NOOP("the walker moves on")},
        {Kind::opened, QT_TR_NOOP("a door opens")},
        {Kind::closed, QT_TR_NOOP("a wall is built")},
    };
    if (animation_->isFinished())
        return tr("Finished, in %L1 steps.").arg(animation_->stepCount());
    const QString count = tr("Step %L1 of %L2").arg(animation_->position()).arg(animation_->stepCount());
    const std::optional<Kind> last = animation_->lastStep();
    return last ? tr("%1: %2").arg(count, tr(captions.at(*last))) : count;
}

void GeneratorShow::setPlaying(bool playing) {
    playing ? frames_.start() : frames_.stop();
    playPause_->setIcon(studioIcon(playing ? "pause" : "play"));
    playPause_->setText(playing ? tr("Pause") : tr("Play"));
    playPause_->setToolTip(playPause_->text());
    sinceFrame_.start();
    stepsOwed_ = 0;
    if (playing && animation_->isFinished())
        seek(0);
}

void GeneratorShow::playDueSteps() {
    stepsOwed_ +=
        static_cast<double>(sinceFrame_.restart()) / 1000 * std::exp2(speed_->value() / notchesPerDoubling);
    const auto due = static_cast<std::size_t>(stepsOwed_);
    stepsOwed_ -= static_cast<double>(due);
    if (due > 0)
        seek(animation_->position() + due);
    if (animation_->isFinished())
        setPlaying(false);
}

void GeneratorShow::seek(std::size_t position) {
    animation_->seek(std::min(position, animation_->stepCount()));
    const Level& level = document_.lattice();
    Level shown = animation_->level(level.parameters);
    if (!animation_->isFinished())
        shown.parameters.wallHeight = std::min(shown.parameters.wallHeight, lowWallHeight);
    if (!shown.drawn && shown.graph().cellCount() == level.graph().cellCount()) {
        shown.start = level.start;
        if (animation_->isFinished())
            shown.goals = level.goals;
    }
    if (shown.drawn && animation_->isFinished() && animation_->maze() == level.maze)
        shown = document_.level();
    Overlay overlay = describe();
    if (shown.drawn || shown.graph().hasRooms())
        tintsToPatches(animation_->maze().graph(), overlay);
    emit pictureChanged(std::make_shared<Level>(std::move(shown)),
                        std::make_shared<Overlay>(std::move(overlay)));
}

Overlay GeneratorShow::describe() const {
    Overlay overlay;
    if (animation_->isFinished())
        return overlay;
    const CellGraph& graph = animation_->maze().graph();
    if (graph.cellCount() <= mostShadedCells)
        for (const CellId cell : graph.cells())
            if (!animation_->joined().contains(cell))
                overlay.cells.push_back({cell, {45, 35, 30, 150}});
    addLine(overlay, animation_->trail(), 0.22, {60, 170, 255});
    addLine(overlay, animation_->erasedLoop(), 0.09, {245, 60, 45});
    if (const std::optional<Vec2> walker = animation_->walker()) {
        overlay.ribbons.push_back(ringAround(*walker, 0.12, {255, 225, 80}));
        overlay.ribbons.back().width = 0.26;
    }
    return overlay;
}

} // namespace roulis
