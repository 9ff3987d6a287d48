#include "app/editor/panels/recipe_panel.h"

#include "app/common/actions.h"
#include "app/common/labels.h"
#include "app/common/number_field.h"
#include "app/common/qt_text.h"
#include "app/common/style.h"
#include "app/editor/panels/difficulty_search.h"
#include "app/editor/panels/recipe_dialogs.h"
#include "core/base/text.h"
#include "core/level/making/recipe_forms.h"
#include "core/level/pictures/picture_maze.h"
#include "core/maze/ends.h"
#include "core/maze/generators/generators.h"
#include "core/maze/outlines.h"
#include "core/maze/sheets.h"
#include "core/maze/tilings/tilings.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QStandardItemModel>
#include <QToolButton>

namespace roulis {
namespace {

// Entries that ask for something. No table has a name like these.
const QString fileChoice = "?file";
const QString askForWords = "?words";

template <class Row>
void addRows(QComboBox& box, std::span<const Row> table) {
    for (const Row& row : table) {
        box.addItem(translated(row.label), toQt(row.name));
        if constexpr (requires { row.help; })
            box.setItemData(box.count() - 1, plainToolTip(translated(row.help)), Qt::ToolTipRole);
    }
}

/// A name that is not in the list shows as `otherwise`.
void showChoice(QComboBox& box, const QString& name, const QString& otherwise) {
    box.setPlaceholderText(otherwise);
    box.setCurrentIndex(box.findData(name));
}

QString describeMask(const Mask& mask) {
    if (mask.source == MaskSource::words)
        return RecipePanel::tr("“%1”").arg(toQt(mask.label).simplified());
    return mask.source == MaskSource::painted || mask.label.empty() ? RecipePanel::tr("Painted")
                                                                    : toQt(mask.label);
}

} // namespace

template <class Mutate>
void RecipePanel::change(const QString& field, Mutate mutate, Gesture gesture) {
    Recipe recipe = remaker_.recipe();
    mutate(recipe);
    if (formOf(recipe) == BoardForm::cube)
        recipe.height = recipe.width;
    remaker_.remake(RecipePanel::tr("change %1").arg(field.toLower()), recipe, gesture);
}

template <class Row>
QComboBox* RecipePanel::addChoice(const QString& label, const char* name, std::span<const Row> table,
                                  std::string Recipe::* field) {
    QComboBox* box = makeComboBox();
    addRows(*box, table);
    addField(label, box, name);
    connect(box, &QComboBox::activated, this, [=, this](int chosen) {
        change(label, [&](Recipe& recipe) { recipe.*field = table[chosen].name; });
    });
    follow([=](const Recipe& recipe) { showChoice(*box, toQt(recipe.*field), toQt(recipe.*field)); });
    return box;
}

template <class Number>
QWidget* RecipePanel::addNumber(const QString& label, const char* name, const QString& help,
                                NumberRange legal, NumberRange usual, Number Recipe::* field) {
    auto* number =
        new NumberField(label, legal, usual,
                        std::is_integral_v<Number> ? NumberField::Kind::whole : NumberField::Kind::decimal);
    addField(label, number, name, help);
    connect(number, &NumberField::edited, this, [=, this](double value, Gesture gesture) {
        change(label, [&](Recipe& recipe) { recipe.*field = static_cast<Number>(value); }, gesture);
    });
    follow([=](const Recipe& recipe) { number->setValue(recipe.*field); });
    return number;
}

RecipePanel::RecipePanel(Document& document, Remaker& remaker, const Analysis& analysis,
                         const QList<QAction*>& commands)
    : document_(document), remaker_(remaker) {
    addHeading(tr("Board"));
    addForm();
    addPicture();
    addTiling();
    addShape();
    addChoice(tr("Outline"), "outline", outlineStyles(), &Recipe::outline);
    addSize();

    addHeading(tr("Passages"));
    addSeed();
    addChoice(tr("Algorithm"), "algorithm", generators(), &Recipe::algorithm);
    addNumber(tr("Braid"), "braid", tr("The share of dead ends to open up into loops"), {0, 1}, {0, 1},
              &Recipe::braid);
    addNumber(tr("Bias"), "bias", tr("Long runs north and south at -1, or east and west at 1"), {-1, 1},
              {-1, 1}, &Recipe::bias);
    addChoice(tr("Ends"), "ends", endRules(), &Recipe::ends);

    QWidget* searchHeading = addHeading(tr("Find a seed by difficulty"));
    QWidget* search = new DifficultySearch(document, remaker, analysis);
    addWide(search);
    for (QWidget* row : {searchHeading, search})
        follow([=, this](const Recipe& recipe) { setFieldVisible(row, !recipe.picture); });

    QWidget* buttons = makeRow({});
    buttons->layout()->setContentsMargins(0, 8, 0, 0);
    for (QAction* command : commands) {
        QToolButton* button = makeButton(command);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setPopupMode(QToolButton::InstantPopup);
        buttons->layout()->addWidget(button);
    }
    addWide(buttons);
    hideWhatAPictureReplaces();
    disableWhatTheFormExcludes();
}

void RecipePanel::addForm() {
    QComboBox* box = makeComboBox();
    const std::array labels{tr("Flat"), tr("Weave"), tr("Floors"), tr("Cube"), tr("Cylinder")};
    for (std::size_t form = 0; form < labels.size(); ++form)
        box->addItem(labels[form], toQt(boardFormNames[form]));
    addField(tr("Form"), box, "form", tr("One flat tray, or bridges, floors, a cube or a cylinder"));
    connect(box, &QComboBox::activated, this, [this](int chosen) {
        change(tr("Form"),
               [&](Recipe& recipe) { recipe = withForm(recipe, static_cast<BoardForm>(chosen)); });
    });
    QWidget* weave = addNumber(tr("Bridges"), "weave", tr("The share of the bridges that would fit"),
                               {0.01, 1}, {0.05, 1}, &Recipe::weave);
    QWidget* floors = addNumber(tr("Floors"), "floors", tr("How many floors are stacked"), {2, maxFloors},
                                {2, 8}, &Recipe::floors);
    follow([=, this](const Recipe& recipe) {
        box->setCurrentIndex(static_cast<int>(formOf(recipe)));
        setFieldVisible(weave, formOf(recipe) == BoardForm::weave);
        setFieldVisible(floors, formOf(recipe) == BoardForm::floors);
    });
}

void RecipePanel::addSize() {
    // Sizes that are refused can still be typed, so that the refusal can say why.
    QWidget* width = addNumber(tr("Width"), "width", tr("Cells across"), {0, 1e8}, {2, 60}, &Recipe::width);
    QWidget* height = addNumber(tr("Height"), "height", tr("Cells up"), {0, 1e8}, {2, 60}, &Recipe::height);
    follow([=, this](const Recipe& recipe) {
        setFieldEnabled(width, recipe.tiling != customTilingName);
        setFieldEnabled(height, recipe.tiling != customTilingName && formOf(recipe) != BoardForm::cube);
    });
}

void RecipePanel::disableWhatTheFormExcludes() {
    const auto field = [this](const char* name) {
        return findChild<QComboBox*>(name, Qt::FindDirectChildrenOnly);
    };
    follow([=, this](const Recipe& recipe) {
        const BoardForm form = formOf(recipe);
        setFieldVisible(field("picture"), form == BoardForm::flat);
        setFieldEnabled(field("shape"), takesShape(form));
        setFieldEnabled(field("outline"), takesSmoothOutline(form));
        QComboBox* tilings = field("tiling");
        setFieldEnabled(tilings, form != BoardForm::cube);
        for (int row = 0; row < tilings->count(); ++row)
            if (const QString name = tilings->itemData(row).toString(); !name.isEmpty())
                qobject_cast<QStandardItemModel*>(tilings->model())
                    ->item(row)
                    ->setEnabled(takesTiling(form, name.toStdString()));
    });
}

void RecipePanel::addTiling() {
    QComboBox* box = makeComboBox();
    addRows(*box, allTilings());
    box->insertSeparator(box->count());
    box->addItem(tr("From a File…"), fileChoice);
    addField(tr("Tiling"), box, "tiling");
    follow([box](const Recipe& recipe) { showChoice(*box, toQt(recipe.tiling), tr("Your own cells")); });

    connect(box, &QComboBox::activated, this, [this, box] {
        const QString name = box->currentData().toString();
        const std::optional<Result<CustomTiling>> own =
            name == fileChoice ? askForTilingFile(this) : std::nullopt;
        if (own && !*own)
            showError(this, tr("The cells cannot be used."), translated(own->error()));
        else if (own || name != fileChoice)
            change(tr("Tiling"), [&](Recipe& recipe) {
                recipe.tiling = own ? std::string(customTilingName) : name.toStdString();
                recipe.customTiling = own ? **own : CustomTiling{};
            });
        emit remaker_.recipeChanged();
    });
}

void RecipePanel::addShape() {
    QComboBox* box = makeComboBox();
    box->addItem(tr("Whole board"), "");
    addRows(*box, outlines());
    box->insertSeparator(box->count());
    box->addItem(tr("Words…"), askForWords);
    box->addItem(tr("Image or Text Mask…"), fileChoice);
    addField(tr("Shape"), box, "shape");
    follow([box](const Recipe& recipe) {
        showChoice(*box, recipe.mask ? "?" : toQt(recipe.shape),
                   recipe.mask ? describeMask(*recipe.mask) : QString());
    });

    connect(box, &QComboBox::activated, this, [this, box] {
        const QString name = box->currentData().toString();
        const std::optional<Mask>& mask = remaker_.recipe().mask;
        if (name == askForWords)
            useMask(askForWordsMask(this, mask && mask->source == MaskSource::words ? toQt(mask->label)
                                                                                    : QString()));
        else if (name == fileChoice)
            useMask(askForMaskFile(this));
        else
            change(tr("Shape"), [&](Recipe& recipe) {
                recipe.shape = name.toStdString();
                recipe.mask.reset();
                if (recipe.width == Recipe{}.width && recipe.height == Recipe{}.height)
                    fitSizeToMask(recipe); // No size was chosen, and the first is too small to show a shape.
            });
        emit remaker_.recipeChanged();
    });
}

void RecipePanel::useMask(const std::optional<Result<Mask>>& mask) {
    if (mask && !*mask)
        showError(this, tr("The shape cannot be used."), translated(mask->error()));
    else if (mask)
        change(tr("Shape"), [&](Recipe& recipe) {
            recipe.shape.clear();
            recipe.mask = **mask;
            fitSizeToMask(recipe);
        });
}

void RecipePanel::addPicture() {
    QComboBox* box = makeComboBox();
    box->addItem(tr("No picture"), "");
    box->addItem(tr("From a File…"), fileChoice);
    addField(tr("Picture"), box, "picture", tr("A photograph or a drawing for the maze to look like"));
    QComboBox* style = addChoice(tr("Style"), "pictureStyle", pictureStyles(), &Recipe::pictureStyle);
    follow([=, this](const Recipe& recipe) {
        showChoice(*box, recipe.picture ? "?" : "", recipe.picture ? toQt(recipe.picture->label) : QString());
        setFieldVisible(style, recipe.picture.has_value());
    });

    connect(box, &QComboBox::activated, this, [this, box] {
        if (box->currentData() == fileChoice)
            usePicture(askForPictureFile(this));
        else if (remaker_.recipe().picture)
            change(tr("Picture"),
                   [](Recipe& recipe) { recipe = {.seed = recipe.seed, .ends = recipe.ends}; });
        emit remaker_.recipeChanged();
    });
}

void RecipePanel::usePicture(const std::optional<Result<GreyPicture>>& picture) {
    if (picture && !*picture)
        showError(this, tr("The picture cannot be used."), translated(picture->error()));
    else if (picture)
        change(tr("Picture"), [&](Recipe& recipe) {
            if (!recipe.picture)
                recipe = {.width = defaultPassages,
                          .height = defaultPassages,
                          .seed = recipe.seed,
                          .ends = recipe.ends};
            recipe.picture = **picture;
        });
}

void RecipePanel::hideWhatAPictureReplaces() {
    for (const char* name : {"form", "tiling", "shape", "outline", "algorithm", "braid", "bias"})
        if (auto* field = findChild<QWidget*>(name, Qt::FindDirectChildrenOnly))
            follow([=, this](const Recipe& recipe) { setFieldVisible(field, !recipe.picture); });
}

void RecipePanel::addSeed() {
    auto* text = new QLineEdit;
    text->setObjectName("seed");
    text->setAccessibleName(tr("Seed"));
    connect(text, &QLineEdit::editingFinished, this, [this, text] {
        text->setModified(false);
        if (const auto seed = parseUnsigned(text->text().toStdString()))
            remaker_.setSeed(*seed);
        else
            emit document_.refused(tr("Seed: %1").arg(translated(seed.error())));
        emit remaker_.recipeChanged();
    });
    follow([text](const Recipe& recipe) {
        if (!text->isModified())
            text->setText(QString::number(recipe.seed));
    });

    const auto button = [this](const ActionLook& look, auto nextSeed) {
        QAction* action =
            makeAction(this, look, [this, nextSeed] { remaker_.setSeed(nextSeed(remaker_.recipe().seed)); });
        addAction(action);
        return makeButton(action);
    };
    addField(tr("Seed"),
             makeRow({text,
                      button({"previousSeed", tr("Previous Seed"), "previous", Qt::Key_BracketLeft},
                             [](std::uint64_t seed) { return seed - std::min<std::uint64_t>(seed, 1); }),
                      button({"nextSeed", tr("Next Seed"), "next", Qt::Key_BracketRight},
                             [](std::uint64_t seed) { return seed + 1; }),
                      button({"randomSeed", tr("Random Seed"), "dice", Qt::Key_N},
                             [](std::uint64_t /*seed*/) {
                                 return QRandomGenerator::global()->bounded(1'000'000U);
                             })}),
             "seedRow");
}

void RecipePanel::follow(const std::function<void(const Recipe&)>& show) {
    connect(&remaker_, &Remaker::recipeChanged, this, [this, show] { show(remaker_.recipe()); });
    show(remaker_.recipe());
}

} // namespace roulis
