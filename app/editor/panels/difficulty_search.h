// A range of difficulty, and the button that finds a seed within it.
#pragma once

#include "app/editor/analysis.h"
#include "app/editor/remaker.h"

#include <QWidget>

class QLineEdit;

namespace roulis {

class DifficultySearch : public QWidget {
    Q_OBJECT

public:
    DifficultySearch(Document& document, Remaker& remaker, const Analysis& analysis);

private:
    /// Scores grow with the board, so until a range is typed it stays around what this recipe gives.
    void suggest(const Analysis::Findings& findings);
    void search();

    Document& document_;
    Remaker& remaker_;
    QLineEdit* least_;
    QLineEdit* most_;
    std::optional<Recipe> suggestedFor_;
};

} // namespace roulis
