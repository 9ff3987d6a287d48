#include "app/editor/panels/recipe_panel.h"

#include "app/common/number_field.h"
#include "app/common/qt_text.h"
#include "core/base/text.h"
#include "core/level/generate.h"
#include "core/maze/generators/generators.h"
#include "core/maze/tilings/tilings.h"

namespace roulis {

RecipePanel::RecipePanel(Document& document) : document_(document) {
    addChoice(tr("Tiling"), "tiling", tilings(), &Recipe::tiling);
    addSize(tr("Width"), "width", &Recipe::width);
    addSize(tr("Height"), "height", &Recipe::height);
    addSeed();
    connect(&document, &Document::levelChanged, this, &RecipePanel::followDocument);
    followDocument();
}

template <class Row>
void RecipePanel::addChoice(const QString& label, const char* name, std::span<const Row> table,
                            std::string Recipe::* field) {
    QComboBox* box = makeComboBox();
    for (const Row& row : table)
        box->addItem(toQt(row.label), toQt(row.name));
    addField(label, box, name);
    connect(box, &QComboBox::activated, this, [=, this](int chosen) {
        recipe_.*field = table[chosen].name;
        apply(label, Gesture::none);
    });
    refreshers_.emplace_back([=, this] { box->setCurrentIndex(box->findData(toQt(recipe_.*field))); });
}

void RecipePanel::addSize(const QString& label, const char* name, int Recipe::* field) {
    auto* number = new NumberField(label, {1, maxCells}, {2, 60}, NumberField::Kind::whole);
    addField(label, number, name);
    connect(number, &NumberField::edited, this, [=, this](double value, Gesture gesture) {
        recipe_.*field = static_cast<int>(value);
        apply(label, gesture);
    });
    refreshers_.emplace_back([=, this] { number->setValue(recipe_.*field); });
}

void RecipePanel::addSeed() {
    auto* text = new QLineEdit;
    addField(tr("Seed"), text, "seed");
    connect(text, &QLineEdit::editingFinished, this, [=, this] {
        if (const auto seed = parseUnsigned(text->text().toStdString()))
            setSeed(*seed);
    });
    refreshers_.emplace_back([=, this] { text->setText(QString::number(recipe_.seed)); });
}

void RecipePanel::setSeed(std::uint64_t seed, Gesture gesture) {
    recipe_.seed = seed;
    apply(tr("Seed"), gesture);
}

void RecipePanel::apply(const QString& label, Gesture gesture) {
    document_.editInBackground(
        tr("change %1").arg(label.toLower()),
        [recipe = recipe_](const Level& level, Progress& progress) -> Result<Document::Outcome> {
            Result<Level> made = generateLevel(recipe, level.parameters, &progress);
            if (!made)
                return made.failure();
            return Document::Outcome{std::move(*made)};
        },
        gesture);
}

void RecipePanel::followDocument() {
    if (document_.job().isRunning())
        return;
    recipe_ = document_.level().recipe.value_or(Recipe{});
    for (const auto& refresh : refreshers_)
        refresh();
}

} // namespace roulis
