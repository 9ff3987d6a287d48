// Makes a puzzle book and its cover, and saves and opens its project.
#pragma once

#include "app/books/pages/book.h"
#include "app/workshop/output_dialog.h"

class QComboBox;

namespace roulis {

class BookOptionsForm;
class BookOutline;
class MazePlanForm;

class BookDialog : public OutputDialog {
    Q_OBJECT

public:
    BookDialog(std::shared_ptr<const Level> level, const QString& suggestedPath, QWidget* parent);

    /// A book is several files, so the dialog stays open when one has been saved.
    void accept() override;
    /// Asks first, if that would lose an order or a chapter's name.
    void reject() override;

private:
    /// A project, with what was said as its mazes were chosen.
    struct Draft {
        BookProject project;
        Phrases warnings;
    };
    using Choose = std::function<Result<std::vector<BookChapter>>(Phrases& warnings, Progress&)>;

    void addProjectButtons();
    Choose chooserFor(const BookProject& wanted) const;
    static Result<Output> outputOf(const std::shared_ptr<const Book>& book, bool cover, Progress& progress);
    void refresh();
    void rearrange();
    void showSelectedPage();
    void openProject();
    bool saveProject();
    bool mayLoseArrangement();

    std::shared_ptr<const Level> level_;
    QString pagesPath_;
    QString projectPath_;
    BookOptionsForm* options_;
    MazePlanForm* plan_;
    BookOutline* outline_;
    QComboBox* part_;
    QLabel* status_;
    std::optional<Draft> shown_;
    /// The last that the user opened or put in order. It comes back if the fields ask for its mazes again.
    std::optional<Draft> arranged_;
    bool isUnsaved_ = false;
    bool followsSelection_ = false;
    std::shared_ptr<const Book> book_;
};

} // namespace roulis
