#include "app/editor/panels/draw_panel.h"

#include "app/common/labels.h"
#include "app/common/number_field.h"
#include "app/common/qt_text.h"
#include "app/editor/drawing/drawing_dialogs.h"
#include "core/level/items/item_table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

namespace roulis {

template <class Part, class Applies>
void DrawPanel::addNumber(const QString& label, const char* name, NumberRange legal, NumberRange usual,
                          Part part, Applies applies) {
    using Number = std::remove_reference_t<std::invoke_result_t<Part, Choices&>>;
    auto* field =
        new NumberField(label, legal, usual,
                        std::is_integral_v<Number> ? NumberField::Kind::whole : NumberField::Kind::decimal);
    addField(label, field, name);
    connect(field, &NumberField::edited, this, [this, part](double value) {
        aids_.change([&](Choices& choices) { part(choices) = static_cast<Number>(value); });
    });
    connect(&aids_, &DrawingAids::changed, this, [this, field, part, applies] {
        Choices shown = aids_.choices();
        setFieldVisible(field, applies(shown));
        field->setValue(part(shown));
    });
}

DrawPanel::DrawPanel(Document& document, DrawingAids& aids, const QList<QAction*>& markActions)
    : document_(document), aids_(aids) {
    addMedia();
    addSymmetry();
    addSnapping();
    addHeading(tr("Print on the floor"));
    QWidget* buttons = makeRow({});
    for (QAction* command : markActions) {
        QToolButton* button = makeButton(command);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        buttons->layout()->addWidget(button);
    }
    addWide(buttons);
    addTracing();
    emit aids.changed();
}

void DrawPanel::addMedia() {
    addHeading(tr("Stroke"));
    QComboBox* box = makeComboBox();
    std::vector<StrokeMedium> media;
    const auto offer = [&](const QString& label, std::string_view name, const StrokeMedium& medium) {
        box->addItem(label, toQt(name));
        media.push_back(medium);
    };
    offer(tr("Wall"), "wall", {});
    offer(tr("Guide line"), "guide", {StrokeMedium::Kind::guideLine});
    for (const ItemType& type : itemTypes())
        if (type.traits.coversCell)
            offer(translated(type.label), type.name,
                  {.kind = StrokeMedium::Kind::surface, .surface = type.kind});
    offer(tr("Board’s outline"), "outline", {StrokeMedium::Kind::outline});
    addField(tr("Draws"), box, "medium",
             tr("What a line, an arc, a box, a circle or a freehand stroke becomes"));
    connect(box, &QComboBox::activated, this, [this, media](int row) {
        aids_.change([&](Choices& choices) {
            choices.medium = {media[row].kind, choices.medium.extra, media[row].surface};
        });
        emit toolWanted();
    });
    addNumber(
        tr("Thicker by"), "extraWidth", {0, mostExtraWidth}, {0, 0.3},
        [](Choices& choices) -> double& { return choices.medium.extra; },
        [](const Choices& choices) { return choices.medium.kind == StrokeMedium::Kind::wall; });
}

void DrawPanel::addSymmetry() {
    QComboBox* box = makeComboBox();
    // In the order of Symmetry::Kind.
    box->addItem(tr("None"), "none");
    box->addItem(tr("Left and right"), "leftRight");
    box->addItem(tr("Top and bottom"), "topBottom");
    box->addItem(tr("Both mirrors"), "bothMirrors");
    box->addItem(tr("Turns"), "turns");
    addField(tr("Symmetry"), box, "symmetry",
             tr("Repeats walls, items and erasing about the middle of the board"));
    connect(box, &QComboBox::activated, this, [this](int row) {
        aids_.change([&](Choices& choices) { choices.symmetry.kind = static_cast<Symmetry::Kind>(row); });
    });
    addNumber(
        tr("Turns"), "symmetryTurns", {2, 64}, {2, 12},
        [](Choices& choices) -> int& { return choices.symmetry.turns; },
        [](const Choices& choices) { return choices.symmetry.kind == Symmetry::Kind::turns; });
}

void DrawPanel::addSnapping() {
    addHeading(tr("Snap, unless Ctrl is held"));
    const auto addSwitch = [this](const QString& text, const char* name, bool Snapping::* target) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        box->setChecked(aids_.choices().snapping.*target);
        connect(box, &QCheckBox::toggled, this, [this, target](bool on) {
            aids_.change([&](Choices& choices) { choices.snapping.*target = on; });
        });
        addWide(box);
    };
    addSwitch(tr("To walls and their ends"), "snapToEnds", &Snapping::toEnds);
    addSwitch(tr("To angles of %1°").arg(snapDegrees), "snapToAngles", &Snapping::toAngles);
    addSwitch(tr("To the grid"), "snapToGrid", &Snapping::toGrid);
    addNumber(
        tr("Grid step"), "gridStep", {0.05, 100}, {0.05, 2},
        [](Choices& choices) -> double& { return choices.snapping.gridStep; },
        [](const Choices& choices) { return choices.snapping.toGrid; });
}

void DrawPanel::addTracing() {
    addHeading(tr("Trace over a picture"));
    auto* open = new QPushButton(tr("Choose…"));
    open->setObjectName("chooseTracing");
    connect(open, &QPushButton::clicked, this, &DrawPanel::chooseTracing);
    auto* remove = new QPushButton(tr("Remove"));
    remove->setObjectName("removeTracing");
    connect(remove, &QPushButton::clicked, this,
            [this] { aids_.change([](Choices& choices) { choices.tracing = {}; }); });
    addWide(makeRow({open, remove}));

    const auto traces = [](const Choices& choices) { return !choices.tracing.image.isNull(); };
    connect(&aids_, &DrawingAids::changed, remove,
            [this, remove, traces] { remove->setEnabled(traces(aids_.choices())); });
    addNumber(
        tr("Opacity"), "tracingOpacity", {0, 1}, {0, 1},
        [](Choices& choices) -> double& { return choices.tracing.opacity; }, traces);
    addNumber(
        tr("Width"), "tracingWidth", {0.1, widestSketch}, {1, 40},
        [](Choices& choices) -> double& { return choices.tracing.width; }, traces);
    addNumber(
        tr("East"), "tracingEast", {-widestSketch, widestSketch}, {0, 20},
        [](Choices& choices) -> double& { return choices.tracing.centre.x; }, traces);
    addNumber(
        tr("North"), "tracingNorth", {-widestSketch, widestSketch}, {0, 20},
        [](Choices& choices) -> double& { return choices.tracing.centre.y; }, traces);
}

void DrawPanel::chooseTracing() {
    const std::optional<NamedImage> picture = askForImage(this, tr("Picture to Trace"));
    if (!picture)
        return;
    const Box board = document_.level().graph().bounds();
    const double width =
        std::min(board.size().x, board.size().y * picture->image.width() / picture->image.height());
    aids_.change([&](Choices& choices) { choices.tracing = {picture->image, board.centre(), width}; });
    emit tracingBegun();
}

} // namespace roulis
