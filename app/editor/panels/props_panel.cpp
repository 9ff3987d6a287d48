#include "app/editor/panels/props_panel.h"

#include "app/common/labels.h"
#include "app/common/number_field.h"
#include "app/common/qt_text.h"
#include "app/common/wait_for.h"
#include "app/files/user_files.h"
#include "core/level/files/props_placing.h"
#include "core/level/model/mesh.h"

#include <QFileDialog>
#include <QListWidget>
#include <QPushButton>

namespace roulis {

PropsPanel::PropsPanel(Document& document) : document_(document), list_(new QListWidget) {
    addWide(plainParagraph(tr("Decorate the level with your own models. The Roulis add-on exports them from "
                              "Blender, and they are saved inside the level."),
                           "quiet"));
    list_->setObjectName("props");
    list_->setAccessibleName(tr("Props"));
    list_->setFixedHeight(84);
    addWide(list_);
    addButtons();

    const std::array places{tr("East"), tr("North"), tr("Up")};
    const std::array turns{tr("Tip"), tr("Lean"), tr("Turn")};
    constexpr std::array placeNames{"prop.x", "prop.y", "prop.z"};
    constexpr std::array turnNames{"prop.tip", "prop.lean", "prop.turn"};
    for (int axis = 0; axis < 3; ++axis)
        addNumber(places[axis], placeNames[axis], -maxMeshCoordinate, maxMeshCoordinate,
                  {-3, axis == 2 ? 3 : 23}, [axis](Prop& prop) -> double& { return prop.position[axis]; });
    for (int axis = 0; axis < 3; ++axis)
        addNumber(turns[axis], turnNames[axis], -360, 360, {-180, 180},
                  [axis](Prop& prop) -> double& { return prop.rotationDegrees[axis]; });
    addNumber(tr("Scale"), "prop.scale", leastPropScale, mostPropScale, {0.01, 3},
              [](Prop& prop) -> double& { return prop.scale; });

    connect(list_, &QListWidget::currentRowChanged, this, &PropsPanel::followLevel);
    connect(&document, &Document::levelChanged, this, &PropsPanel::followLevel);
    followLevel();
}

void PropsPanel::addButtons() {
    const auto button = [this](const QString& text, const char* name, auto clicked) {
        auto* made = new QPushButton(text);
        made->setObjectName(name);
        connect(made, &QPushButton::clicked, this, clicked);
        return made;
    };
    QPushButton* open = button(tr("Add…"), "addProp", [this] { chooseFile(); });
    QPushButton* copy = button(tr("Copy"), "copyProp", [this] {
        Prop prop = *chosen();
        prop.position.x = std::min(prop.position.x + 1, maxMeshCoordinate);
        add(std::move(prop));
    });
    QPushButton* remove = button(tr("Remove"), "removeProp", [this] {
        document_.change(tr("remove prop"),
                         [this](Level& next) { next.props.erase(next.props.begin() + list_->currentRow()); });
    });
    addWide(makeRow({open, copy, remove}));
    followers_.emplace_back([this, copy, remove] {
        copy->setEnabled(chosen() != nullptr);
        remove->setEnabled(chosen() != nullptr);
    });
}

void PropsPanel::addNumber(const QString& label, const char* name, double least, double most,
                           std::pair<double, double> usual, const std::function<double&(Prop&)>& part) {
    auto* field = new NumberField(label, {least, most}, {usual.first, usual.second});
    addField(label, field, name);
    connect(field, &NumberField::edited, this, [this, part](double value, Gesture gesture) {
        if (chosen() != nullptr)
            document_.change(
                tr("place prop"), [&](Level& next) { part(next.props[list_->currentRow()]) = value; },
                gesture);
    });
    followers_.emplace_back([this, field, part] {
        setFieldVisible(field, chosen() != nullptr);
        if (chosen() == nullptr)
            return;
        Prop shown = *chosen();
        field->setValue(part(shown));
    });
}

void PropsPanel::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Add a Model"), {},
                                                      tr("Roulis meshes (*.gmesh);;All files (*)"));
    if (path.isEmpty())
        return;
    auto loaded = waitFor(this, tr("Reading the model…"), [file = nativePath(path)](Progress& /*progress*/) {
        return asInput(file, loadProp(file));
    });
    if (!loaded)
        return;
    if (!*loaded)
        return showError(this, tr("The model cannot be added."), translated(loaded->error()));
    standOnFrame(**loaded, document_.level());
    add(std::move(**loaded));
}

void PropsPanel::add(Prop prop) {
    Level next = document_.level();
    if (const Result<void> added = addProp(next, std::move(prop)); !added)
        return showError(this, tr("The model cannot be added."), asSentence(added.error()));
    document_.edit(tr("add prop"), std::move(next));
    list_->setCurrentRow(list_->count() - 1);
}

void PropsPanel::followLevel() {
    const std::vector<Prop>& props = document_.level().props;
    const int count = static_cast<int>(props.size());
    const QSignalBlocker quiet(list_);
    const int row = std::min(std::max(list_->currentRow(), 0), count - 1);
    while (list_->count() > count)
        delete list_->takeItem(list_->count() - 1);
    while (list_->count() < count)
        list_->addItem(QString());
    for (int at = 0; at < count; ++at)
        list_->item(at)->setText(props[at].name.empty() ? tr("Unnamed") : toQt(props[at].name));
    list_->setCurrentRow(row);
    for (const std::function<void()>& follow : followers_)
        follow();
}

const Prop* PropsPanel::chosen() const {
    const std::vector<Prop>& props = document_.level().props;
    const auto row = static_cast<std::size_t>(list_->currentRow());
    return row < props.size() ? &props[row] : nullptr;
}

} // namespace roulis
