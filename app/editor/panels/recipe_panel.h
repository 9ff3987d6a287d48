// The recipe's fields. Each change makes the maze again, in the background.
#pragma once

#include "app/editor/document.h"
#include "app/editor/panels/form.h"

class QLineEdit;

namespace roulis {

class NumberField;

class RecipePanel : public Form {
    Q_OBJECT

public:
    explicit RecipePanel(Document& document);

private:
    template <class Row>
    void addChoice(const QString& label, const char* name, std::span<const Row> table,
                   std::string Recipe::* field);
    void addSize(const QString& label, const char* name, int Recipe::* field);
    void addSeed();
    void setSeed(std::uint64_t seed, Gesture gesture = Gesture::none);
    void apply(const QString& label, Gesture gesture);
    void followDocument();

    Document& document_;
    Recipe recipe_; ///< Ahead of the document's while a maze is being made.
    std::vector<std::function<void()>> refreshers_;
};

} // namespace roulis
