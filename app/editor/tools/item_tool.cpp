#include "app/editor/tools/item_tool.h"

#include "app/common/actions.h"
#include "app/common/qt_text.h"
#include "app/editor/tools/mechanism_placing.h"
#include "core/level/items/item_table.h"
#include "core/level/making/crossing_edits.h"
#include "core/level/reach/leaps.h"
#include "core/maze/sheets.h"

#include <cmath>

namespace roulis {
namespace {

constexpr double smallestTarget = 0.22;
constexpr double aimStepDegrees = 15;
constexpr double turnDegrees = 45;
constexpr Colour placingColour{20, 160, 90};
constexpr Colour selectionColour{20, 110, 235};

/// What a designer most often places first.
ItemKind firstHazard() {
    return std::ranges::find_if(itemTypes(), &ItemTraits::swallows, &ItemType::traits)->kind;
}

double targetRadius(const Item& item) {
    if (traitsOf(item).bendsFloor)
        return 0.3;
    return traitsOf(item).coversCell                               ? 0.38
           : traitsOf(item).isMechanism && !traitsOf(item).isPlate ? 0.3
                                                                   : std::max(item.radius, smallestTarget);
}

/// Items that were touched by hand are no longer the scatter's, and must outlive a new seed.
void claimItems(Level& level) {
    level.scatter.reset();
}

bool liesUnder(const Item& surface, const CellGraph& graph, const Pointer& pointer) {
    return surface.shape.empty() ? pointer.cell != outside && graph.contains(pointer.cell, surface.position)
                                 : encloses(surface.shape, pointer.at - surface.position);
}

/// Whether one is on a deck and the other is on the ground under it.
bool isOverOrUnder(const Item& item, const CellGraph& graph, const Pointer& pointer) {
    return item.onBridge ? isUnderBridge(graph, pointer.cell)
                         : isDeck(graph, pointer.cell) && graph.contains(pointer.cell, item.position);
}

/// The line of a ramp's throw, and a ring where the marble comes down.
void showThrow(const Item& ramp, const Parameters& parameters, Colour colour, Overlay& overlay) {
    if (!traitsOf(ramp).throws)
        return;
    const Vec2 landing = rampLanding(ramp, parameters);
    overlay.ribbons.push_back({{ramp.position, landing}, 0.06, colour});
    overlay.ribbons.push_back(ringAround(landing, smallestTarget, colour));
}

} // namespace

ItemTool::ItemTool(Document& document, DrawingAids& aids)
    : Tool(document, aids), brush_(makeItem(firstHazard(), Vec2(0))),
      patrolling_(makeSwitch(this,
                             {"patrol", tr("Patrol"), "path", Qt::Key_P,
                              tr("Click to add points to the path that it follows; Shift-click removes one")},
                             [this](bool /*on*/) { emit marksChanged(); })),
      turn_(makeAction(
          this,
          {"turnItem", tr("Turn"), "restart", Qt::Key_R,
           tr("Turn it; for a ramp or a cannon, you can also drag the ring where the marble lands")},
          &ItemTool::turn)),
      duplicate_(makeAction(this, {"duplicateItem", tr("Copy"), "copy", Qt::CTRL | Qt::Key_D},
                            &ItemTool::duplicate)),
      delete_(makeAction(this, {"deleteItem", tr("Delete"), "close", QKeySequence::Delete},
                         &ItemTool::deleteSelected)) {
    connect(&document, &Document::levelChanged, this, &ItemTool::refresh);
    connect(&document, &Document::replaced, this, [this] { select({}); });
    refresh();
}

void ItemTool::setKind(ItemKind kind) {
    if (kind != brush_.kind)
        brush_ = makeItem(kind, Vec2(0));
    select({});
}

void ItemTool::setField(double Item::* field, double value, Gesture gesture) {
    if (subject().kind == brush_.kind)
        brush_.*field = value;
    if (!selected_)
        return;
    document().change(
        tr("change an item"),
        [&](Level& next) {
            next.items[*selected_].*field = value;
            claimItems(next);
        },
        gesture);
}

void ItemTool::setNumber(int number, Gesture gesture) {
    if (!selected_)
        return;
    document().change(
        tr("number a hole"),
        [&](Level& next) {
            next.items[*selected_].number = number;
            claimItems(next);
        },
        gesture);
}

void ItemTool::press(const Pointer& pointer) {
    pressedAt_ = pointer.at;
    moved_ = false;
    grip_ = Grip::none;
    std::optional<std::size_t> hit = itemAt(level(), pointer);
    // A surface fills its cell, so it is in the way only of another surface of its kind.
    if (hit && traitsOf(level().items[*hit]).coversCell && level().items[*hit].kind != brush_.kind &&
        !pointer.reversed)
        hit.reset();
    // Other things can be placed in the very middle of a bowl.
    if (hit && traitsOf(level().items[*hit]).bendsFloor && !traitsOf(brush_).bendsFloor && !pointer.reversed)
        hit.reset();

    if (const std::optional<std::size_t> point = patrolPointAt(pointer)) {
        grippedPoint_ = *point;
        grip_ = pointer.reversed ? Grip::none : Grip::patrolPoint;
        if (pointer.reversed)
            document().change(tr("shorten a patrol"), [&](Level& next) {
                std::vector<Vec2>& patrol = next.items[*selected_].patrol;
                patrol.erase(patrol.begin() + static_cast<std::ptrdiff_t>(*point));
                claimItems(next);
            });
    } else if (const auto handle = reliefHandleAt(subject(), pointer.at);
               handle && selected_ && !pointer.reversed) {
        handle_ = *handle;
        grip_ = Grip::handle;
    } else if (isOnLanding(pointer)) {
        grip_ = Grip::aim;
    } else if (patrolling_->isChecked()) {
        extendPatrol(pointer);
    } else if (pointer.reversed) {
        select({});
        grip_ = Grip::erasing;
        Tool::press(pointer);
    } else if (hit) {
        select(hit);
        grip_ = Grip::item;
    } else {
        place(pointer);
    }
}

void ItemTool::place(const Pointer& pointer) {
    select({});
    if (!pointer.onBoard)
        return;
    if (level().items.size() >= maxItems) {
        emit document().refused(tr("A level has at most %L1 items.").arg(maxItems));
        return;
    }
    if (traitsOf(brush_).coversCell) {
        grip_ = Grip::painting;
        Tool::press(pointer);
        return;
    }
    document().change(
        tr("place: %1").arg(translated(itemType(brush_.kind).label).toLower()),
        [&](Level& next) {
            const Item placed = brushAt(pointer);
            const std::vector<Similarity> images = aids().images();
            for (const Similarity& image : images)
                if (distance(image(placed.position), placed.position) > std::max(placed.radius, 0.05) &&
                    next.items.size() + 1 < maxItems)
                    next.items.push_back(image(placed));
            next.items.push_back(placed);
            groundLooseItems(next);
            claimItems(next);
        },
        stroke());
    select(level().items.size() - 1);
    grip_ = isAimed(brush_) ? Grip::aim : Grip::item;
}

Item ItemTool::brushAt(const Pointer& pointer) const {
    Item placed = brush_;
    placed.position = snapped(brush_.kind, pointer);
    placed.onBridge = isDeck(lattice().graph(), pointer.cell);
    if (document().hasLattice() && pointer.cell != outside)
        fitToDoor(placed, lattice().maze, pointer.cell, pointer.at);
    if (traitsOf(placed).slides)
        placed.patrol = {firstTrackOf(placed, document().boundsInHand())};
    return placed;
}

void ItemTool::aimAt(Vec2 target) {
    const Vec2 way = target - subject().position;
    if (length(way) < targetRadius(subject()))
        return;
    const double degrees =
        std::round(glm::degrees(std::atan2(way.y, way.x)) / aimStepDegrees) * aimStepDegrees;
    setField(&Item::headingDegrees, std::fmod(degrees + 360, 360), stroke());
}

void ItemTool::turn() {
    const double degrees = traitsOf(subject()).isOneWay ? 180 : turnDegrees; // A flap stays in its door.
    setField(&Item::headingDegrees, std::fmod(subject().headingDegrees + degrees + 360, 360), Gesture::none);
    refresh();
}

void ItemTool::extendPatrol(const Pointer& pointer) {
    if (!pointer.onBoard || subject().patrol.size() >= maxPatrolPoints)
        return;
    grippedPoint_ = subject().patrol.size();
    grip_ = Grip::patrolPoint;
    document().change(
        tr("extend a patrol"),
        [&](Level& next) {
            Item& item = next.items[*selected_];
            item.patrol.push_back(snapped(item.kind, pointer) - item.position);
            claimItems(next);
        },
        stroke());
}

void ItemTool::drag(std::span<const Pointer> trail) {
    Level next = level();
    const Pointer& last = trail.back();
    moved_ = moved_ || distance(last.at, pressedAt_) > 0.1; // A click that selects must not nudge.
    const bool carrying = selected_ && moved_ && last.onBoard;
    QString label = tr("move an item");
    if (grip_ == Grip::aim && selected_ && moved_) {
        aimAt(last.at);
        return;
    }
    if (grip_ == Grip::item && carrying) {
        next.items[*selected_].position = snapped(subject().kind, last);
        next.items[*selected_].onBridge = isDeck(lattice().graph(), last.cell);
        if (document().hasLattice() && last.cell != outside)
            fitToDoor(next.items[*selected_], lattice().maze, last.cell, last.at);
    } else if (grip_ == Grip::patrolPoint && carrying && grippedPoint_ < subject().patrol.size()) {
        next.items[*selected_].patrol[grippedPoint_] = snapped(subject().kind, last) - subject().position;
    } else if (grip_ == Grip::handle && selected_ && moved_) {
        label = tr("change an item");
        dragReliefHandle(next.items[*selected_], handle_, last.at);
    } else if (grip_ == Grip::erasing) {
        label = tr("delete items");
        for (const Pointer& pointer : trail)
            if (const std::optional<std::size_t> hit = itemAt(next, pointer))
                next.items.erase(next.items.begin() + static_cast<std::ptrdiff_t>(*hit));
    } else if (grip_ == Grip::painting) {
        label = tr("paint the floor");
        for (const Pointer& pointer : trail)
            paintTile(next, pointer);
    }
    if (next.items == level().items)
        return;
    claimItems(next);
    document().edit(label, std::move(next), stroke());
}

void ItemTool::highlight(const Pointer& pointer, Overlay& overlay) {
    if (!pointer.onBoard)
        return;
    if (patrolling_->isChecked()) {
        overlay.ribbons.push_back(
            {{patrolLine(subject()).back(), snapped(subject().kind, pointer)}, 0.06, toolColours::point});
    } else if (selected_ && !pointer.reversed && reliefHandleAt(subject(), pointer.at)) {
        showRelief(subject(), {255, 255, 255}, overlay);
    } else if (isOnLanding(pointer)) {
        showThrow(subject(), level().parameters, {255, 255, 255}, overlay);
    } else if (const std::optional<std::size_t> hit = itemAt(level(), pointer);
               hit && (pointer.reversed || !traitsOf(level().items[*hit]).coversCell)) {
        const Item& item = level().items[*hit];
        overlay.ribbons.push_back(ringAround(item.position, targetRadius(item) + 0.06,
                                             pointer.reversed ? Colour{240, 70, 55} : Colour{255, 255, 255}));
    } else if (pointer.reversed) {
        return;
    } else if (traitsOf(brush_).coversCell) {
        overlay.patches.push_back({tileAt(pointer), toolColours::add});
    } else {
        const Item placed = brushAt(pointer);
        showOutline(placed, placingColour, overlay);
        if (!selected_)
            showThrow(placed, level().parameters, placingColour, overlay);
    }
}

void ItemTool::paintTile(Level& next, const Pointer& pointer) const {
    if (!pointer.onBoard)
        return;
    Item tile = brush_;
    tile.position = snapped(brush_.kind, pointer);
    tile.onBridge = isDeck(lattice().graph(), pointer.cell);
    const Chain shape = Similarity::moveBy(-tile.position)(chainThrough(tileAt(pointer)));
    if (next.drawn)
        tile.shape = shape;
    std::erase_if(next.items, [&](const Item& item) {
        return traitsOf(item).coversCell && (item.shape.empty() || item.shape == shape) &&
               item.onBridge == tile.onBridge && liesUnder(item, lattice().graph(), pointer);
    });
    if (next.items.size() < maxItems)
        next.items.push_back(std::move(tile));
}

/// In a neighbouring cell, one with a door to it if there is one.
Vec2 ItemTool::placeBeside() const {
    const Vec2 from = subject().position;
    const CellGraph& graph = lattice().graph();
    if (!document().hasLattice())
        return from + Vec2(from.x < graph.bounds().centre().x ? 1 : -1, 0);
    const CellId cell =
        subject().onBridge ? document().locator().topCellAt(from) : document().locator().cellAt(from);
    if (cell == outside)
        return from;
    const Border exit = std::ranges::max(graph.borders(cell), {}, [&](Border border) {
        return std::pair(lattice().maze.isOpen(border.edge), border.across != outside);
    });
    if (exit.across == outside)
        return from;
    const Vec2 alike = from + graph.anchor(exit.across) - graph.anchor(cell);
    return graph.contains(exit.across, alike) ? alike : graph.anchor(exit.across);
}

void ItemTool::duplicate() {
    if (level().items.size() >= maxItems)
        return;
    Item copy = subject();
    copy.position = placeBeside();
    copy.onBridge = false;
    document().change(tr("copy an item"), [&](Level& next) {
        next.items.push_back(copy);
        claimItems(next);
    });
    select(level().items.size() - 1);
}

void ItemTool::deleteSelected() {
    const auto doomed = static_cast<std::ptrdiff_t>(*selected_);
    select({});
    document().change(tr("delete an item"), [&](Level& next) {
        next.items.erase(next.items.begin() + doomed);
        claimItems(next);
    });
}

void ItemTool::select(std::optional<std::size_t> item) {
    selected_ = item;
    patrolling_->setChecked(false);
    refresh();
}

void ItemTool::refresh() {
    if (selected_ >= level().items.size())
        selected_.reset();
    marks_ = nullptr;
    if (selected_) {
        Overlay overlay;
        overlay.ribbons.push_back(
            ringAround(subject().position, targetRadius(subject()) + 0.08, selectionColour));
        for (const Vec2 offset : subject().patrol)
            overlay.ribbons.push_back(ringAround(subject().position + offset, 0.12, selectionColour));
        showThrow(subject(), level().parameters, selectionColour, overlay);
        showRelief(subject(), selectionColour, overlay);
        showWiring(level(), subject(), overlay);
        marks_ = std::make_shared<Overlay>(std::move(overlay));
    }
    turn_->setVisible(isAimed(subject()));
    duplicate_->setEnabled(selected_.has_value());
    delete_->setEnabled(selected_.has_value());
    const bool patrols = selected_ && itemType(subject().kind).patrols;
    patrolling_->setChecked(patrols && patrolling_->isChecked());
    patrolling_->setVisible(patrols);
    emit subjectChanged();
    emit marksChanged();
}

std::optional<std::size_t> ItemTool::itemAt(const Level& within, const Pointer& pointer) const {
    std::optional<std::size_t> found;
    double nearest = infinity;
    for (std::size_t at = 0; at < within.items.size(); ++at) {
        const Item& item = within.items[at];
        const bool surface = traitsOf(item).coversCell;
        const double away =
            surface ? 1e9 : distance(item.position, pointer.at); // What stands on one comes first.
        const double rank = traitsOf(item).bendsFloor ? away + 1e6 : away;
        if (rank < nearest && !isOverOrUnder(item, lattice().graph(), pointer) &&
            (surface ? liesUnder(item, lattice().graph(), pointer) : away < targetRadius(item))) {
            nearest = rank;
            found = at;
        }
    }
    return found;
}

std::optional<std::size_t> ItemTool::patrolPointAt(const Pointer& pointer) const {
    const std::vector<Vec2>& patrol = subject().patrol;
    for (std::size_t at = patrol.size(); at-- > 0;)
        if (distance(subject().position + patrol[at], pointer.at) < smallestTarget)
            return at;
    return std::nullopt;
}

bool ItemTool::isOnLanding(const Pointer& pointer) const {
    return selected_ && traitsOf(subject()).throws && !pointer.reversed &&
           distance(rampLanding(subject(), level().parameters), pointer.at) < smallestTarget + 0.05;
}

Vec2 ItemTool::snapped(ItemKind itemKind, const Pointer& pointer) const {
    if (!traitsOf(itemKind).coversCell)
        return placeFor(pointer);
    return document().hasLattice() && pointer.cell != outside ? lattice().graph().anchor(pointer.cell)
                                                              : glm::floor(pointer.at) + 0.5;
}

std::vector<Vec2> ItemTool::tileAt(const Pointer& pointer) const {
    if (document().hasLattice() && pointer.cell != outside)
        return lattice().graph().polygon(pointer.cell);
    return flattened(boxChain({glm::floor(pointer.at), glm::floor(pointer.at) + 1.0}), Closure::closed);
}

} // namespace roulis
