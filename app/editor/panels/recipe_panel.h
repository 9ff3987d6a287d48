// The recipe's fields. Each change makes the maze again, in the background.
#pragma once

#include "app/editor/panels/form.h"
#include "app/editor/remaker.h"
#include "core/level/model/parameter_table.h"

namespace roulis {

class Analysis;

class RecipePanel : public Form {
    Q_OBJECT

public:
    /// Each of the `commands` becomes a button. The panel's own actions() step the seed.
    RecipePanel(Document& document, Remaker& remaker, const Analysis& analysis,
                const QList<QAction*>& commands);

private:
    template <class Row>
    QComboBox* addChoice(const QString& label, const char* name, std::span<const Row> table,
                         std::string Recipe::* field);
    template <class Number>
    QWidget* addNumber(const QString& label, const char* name, const QString& help, NumberRange legal,
                       NumberRange usual, Number Recipe::* field);
    void addForm();
    void addSize();
    void addTiling();
    void addShape();
    void addSeed();
    void addPicture();
    void usePicture(const std::optional<Result<GreyPicture>>& picture);
    void hideWhatAPictureReplaces();
    void disableWhatTheFormExcludes();

    /// Remakes the maze after `mutate(Recipe&)` has changed a copy of its recipe.
    template <class Mutate>
    void change(const QString& field, Mutate mutate, Gesture gesture = Gesture::none);
    void useMask(const std::optional<Result<Mask>>& mask);
    /// Calls `show` now, and whenever the recipe may have changed.
    void follow(const std::function<void(const Recipe&)>& show);

    Document& document_;
    Remaker& remaker_;
};

} // namespace roulis
