#include "app/editor/panels/items_panel.h"

#include "app/common/labels.h"
#include "app/common/number_field.h"
#include "app/common/qt_text.h"
#include "app/common/style.h"
#include "core/level/making/hole_numbers.h"
#include "core/level/making/lock_and_key.h"
#include "core/level/making/scatter.h"
#include "render/items/mechanism_parts.h"

#include <QComboBox>
#include <QGridLayout>
#include <QPainter>
#include <QPushButton>
#include <algorithm>

namespace roulis {
namespace {

QIcon wireIcon(int wire) {
    const WireLook& look = lookOfWire(wire);
    QPixmap picture(32, 32);
    picture.fill(QColor::fromRgb(look.colour));
    QPainter painter(&picture);
    QFont font = painter.font();
    font.setPixelSize(24);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(picture.rect(), Qt::AlignCenter, QChar(look.symbol));
    return picture;
}

} // namespace

ItemsPanel::ItemsPanel(Document& document, ItemTool& tool) : document_(document), tool_(tool) {
    addPalette();
    for (const ItemType& type : itemTypes())
        addFields(type);
    addHoleNumbers();
    addScatter();
    emit tool.subjectChanged();
}

void ItemsPanel::addPalette() {
    auto* palette = new QWidget;
    auto* grid = new QGridLayout(palette);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    auto* more = new QPushButton(studioIcon("next"), tr("Mechanisms"));
    more->setObjectName("showMechanisms");
    more->setToolTip(tr("Show the switches, gates and other things that move"));
    more->setCheckable(true);
    connect(more, &QPushButton::toggled, this,
            [more](bool shown) { more->setIcon(studioIcon(shown ? "down" : "next")); });
    int place = 0;
    std::vector<std::reference_wrapper<const ItemType>> types(itemTypes().begin(), itemTypes().end());
    std::ranges::stable_partition(types, [](const ItemType& type) { return !type.traits.isMechanism; });
    for (const ItemType& type : types) {
        auto* button = new QPushButton(studioIcon(toQt(type.name)), translated(type.label), palette);
        if (type.traits.isMechanism) {
            if (more->parent() == nullptr) {
                grid->addWidget(more, (place + 1) / 2, 0, 1, 2);
                place += 2 + place % 2;
            }
            button->hide();
            connect(more, &QPushButton::toggled, button, &QWidget::setVisible);
        }
        button->setObjectName("place." + toQt(type.name));
        button->setToolTip(plainToolTip(translated(type.help)));
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(type.kind == tool_.kind());
        button->setFocusPolicy(button->isChecked() ? Qt::TabFocus : Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const auto choose = [this, &type] {
            tool_.setKind(type.kind);
            emit toolWanted();
        };
        connect(button, &QPushButton::clicked, this, choose);
        // Tab stops at the checked button, and the arrow keys check another without clicking it.
        connect(button, &QPushButton::toggled, this, [button, choose](bool checked) {
            button->setFocusPolicy(checked ? Qt::TabFocus : Qt::NoFocus);
            if (checked)
                choose();
        });
        grid->addWidget(button, place / 2, place % 2);
        ++place;
    }
    addWide(palette);

    QLabel* heading = plainLabel({}, "heading");
    QLabel* help = plainParagraph({}, "quiet");
    addWide(heading);
    addWide(help);
    connect(&tool_, &ItemTool::subjectChanged, this, [this, heading, help] {
        const ItemType& type = itemType(tool_.subject().kind);
        heading->setText((tool_.hasSelection() ? tr("Selected: %1") : tr("To place: %1"))
                             .arg(translated(type.label).toLower()));
        help->setText(translated(type.help));
    });
}

void ItemsPanel::addFields(const ItemType& type) {
    for (const ItemField& row : type.fields) {
        if (row.isWhole) {
            addChoice(type, row);
            continue;
        }
        const NumberRange usual{std::max(row.least, -3 * std::abs(row.initial)),
                                row.initial == 0 ? row.most
                                                 : std::min(row.most, std::max(3 * row.initial, 1.0))};
        auto* field = new NumberField(translated(row.label), {row.least, row.most}, usual);
        addField(translated(row.label), field, toQt(type.name) + "." + toQt(row.name), translated(row.unit));
        connect(field, &NumberField::edited, this,
                [this, &row](double value, Gesture gesture) { tool_.setField(row.value, value, gesture); });
        connect(&tool_, &ItemTool::subjectChanged, this, [this, &type, &row, field] {
            const bool shown = tool_.subject().kind == type.kind;
            setFieldVisible(field, shown);
            if (shown)
                field->setValue(tool_.subject().*row.value);
        });
    }
}

void ItemsPanel::addChoice(const ItemType& type, const ItemField& row) {
    QComboBox* box = makeComboBox();
    for (auto value = static_cast<int>(row.least); value <= row.most; ++value)
        if (!row.choices.empty())
            box->addItem(translated(row.choices[static_cast<std::size_t>(value)].label));
        else if (value == 0)
            box->addItem(tr("None"));
        else
            box->addItem(row.value == &Item::wire ? wireIcon(value) : QIcon(), QString::number(value));
    addField(translated(row.label), box, toQt(type.name) + "." + toQt(row.name));
    connect(box, &QComboBox::activated, this,
            [this, &row](int chosen) { tool_.setField(row.value, row.least + chosen, Gesture::none); });
    connect(&tool_, &ItemTool::subjectChanged, this, [this, &type, &row, box] {
        const bool shown = tool_.subject().kind == type.kind;
        setFieldVisible(box, shown);
        if (shown)
            box->setCurrentIndex(static_cast<int>(tool_.subject().*row.value - row.least));
    });
}

void ItemsPanel::addHoleNumbers() {
    auto* field = new NumberField(tr("Number"), {0, maxHoleNumber}, {0, 60}, NumberField::Kind::whole);
    addField(tr("Number"), field, "hole.number", tr("Printed beside the hole, unless it is 0"));
    connect(field, &NumberField::edited, this,
            [this](double value, Gesture gesture) { tool_.setNumber(static_cast<int>(value), gesture); });
    auto* all = new QPushButton(tr("Number the Holes"));
    all->setObjectName("numberHoles");
    all->setToolTip(tr("Number every hole in the order in which the guide line passes it"));
    connect(all, &QPushButton::clicked, this,
            [this] { document_.attempt(tr("number the holes"), numberedAlongGuideLine(document_.level())); });
    addWide(all);
    connect(&tool_, &ItemTool::subjectChanged, this, [this, field, all] {
        const bool hole = traitsOf(tool_.subject()).swallows;
        setFieldVisible(field, hole && tool_.hasSelection());
        setFieldVisible(all, hole && anyItem(document_.level().items, &ItemTraits::swallows));
        field->setValue(tool_.subject().number);
    });
}

void ItemsPanel::addScatter() {
    addHeading(tr("Scatter"));
    const auto follow = [this](auto show) {
        show();
        connect(&document_, &Document::levelChanged, this, [this, show] {
            if (document_.job().isRunning())
                return;
            scatter_ = document_.level().scatter.value_or(scatter_);
            show();
        });
    };

    auto* again = new QPushButton(tr("Scatter"));
    again->setObjectName("scatter");
    again->setToolTip(tr("Replace every item, with a new seed each time"));
    connect(again, &QPushButton::clicked, this, [this] {
        scatter_.seed += document_.level().scatter ? 1 : 0;
        scatter(Gesture::none);
    });
    auto* clear = new QPushButton(tr("Remove All"));
    clear->setObjectName("clearItems");
    follow([this, clear] { clear->setEnabled(!document_.level().items.empty()); });
    connect(clear, &QPushButton::clicked, this, [this] {
        document_.change(tr("remove all items"), [](Level& next) {
            next.items.clear();
            next.scatter.reset();
        });
    });
    addWide(makeRow({again, clear}));

    for (const ScatterShare& share : scatterShares()) {
        auto* field = new NumberField(translated(share.label), {0, 1}, {0, 1});
        addField(translated(share.label), field, "scatter." + toQt(share.name),
                 tr("From 0 for none to 1 for many"));
        follow([this, field, &share] { field->setValue(scatter_.*share.value); });
        connect(field, &NumberField::edited, this, [this, &share](double value, Gesture gesture) {
            scatter_.*share.value = value;
            // A slider does not sweep away items that were placed by hand: only the button does.
            if (document_.level().scatter || document_.level().items.empty())
                scatter(gesture);
        });
    }
}

void ItemsPanel::scatter(Gesture gesture) {
    tool_.setKind(tool_.kind());
    document_.editInBackground(
        tr("scatter items"),
        [recipe = scatter_](const Level& level, Progress& /*progress*/, Phrases& notices) {
            Level next = level;
            scatterItems(next, recipe);
            if (const std::optional<Phrase> reason = whyNoLocks(next))
                notices.push_back(*reason);
            return next;
        },
        gesture);
}

} // namespace roulis
