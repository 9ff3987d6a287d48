#include "app/workshop/book/book_dialog.h"

#include "app/books/pages/book_pdf.h"
#include "app/books/pages/cover.h"
#include "app/books/project/level_sources.h"
#include "app/books/project/maze_choice.h"
#include "app/books/project/project_file.h"
#include "app/books/settings/printers.h"
#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/common/save_dialog.h"
#include "app/common/wait_for.h"
#include "app/print/all_formats.h"
#include "app/workshop/book/book_options_form.h"
#include "app/workshop/book/book_outline.h"
#include "app/workshop/book/maze_plan_form.h"
#include "app/workshop/preview_pane.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDate>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>

#include <algorithm>

namespace roulis {

BookDialog::BookDialog(std::shared_ptr<const Level> level, const QString& suggestedPath, QWidget* parent)
    : OutputDialog(tr("Puzzle Book"), tr("&Save PDF…"), suggestedPath, parent), level_(std::move(level)),
      pagesPath_(suggestedPath), outline_(new BookOutline), part_(new QComboBox),
      status_(plainLabel({}, "quiet")) {
    const QFileInfo suggestion(suggestedPath);
    projectPath_ = suggestion.dir().filePath(suggestion.completeBaseName() + ".json");
    options_ = new BookOptionsForm(this, form(), suggestion.path());
    std::size_t row = options_->addGroup(0);
    plan_ = new MazePlanForm(this, form(), *level_, suggestion.path());
    while (row < bookOptionTable().size())
        row = options_->addGroup(row);
    options_->setOptions({.title = level_->parameters.title, .year = QDate::currentDate().year()});
    columns().addWidget(outline_);
    addProjectButtons();

    connect(options_, &BookOptionsForm::changed, this, &BookDialog::refresh);
    connect(plan_, &MazePlanForm::changed, this, &BookDialog::refresh);
    connect(plan_, &MazePlanForm::sourceChanged, this, [this] { shown_.reset(); });
    connect(part_, &QComboBox::currentIndexChanged, this, &BookDialog::refresh);
    connect(outline_, &BookOutline::edited, this, &BookDialog::rearrange, Qt::QueuedConnection);
    connect(outline_, &BookOutline::selected, this, &BookDialog::showSelectedPage);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() * 0.92));
    refresh();
    findChild<QWidget*>("title")->setFocus();
}

void BookDialog::addProjectButtons() {
    auto* open = new QPushButton(tr("&Open Project…"));
    auto* keep = new QPushButton(tr("Save &Project…"));
    open->setObjectName("openProject");
    keep->setObjectName("saveProject");
    open->setAutoDefault(false);
    keep->setAutoDefault(false);
    connect(open, &QPushButton::clicked, this, &BookDialog::openProject);
    connect(keep, &QPushButton::clicked, this, &BookDialog::saveProject);
    part_->setObjectName("part");
    part_->setAccessibleName(tr("What is shown and saved"));
    part_->setToolTip(plainToolTip(part_->accessibleName()));
    part_->addItems({tr("The pages"), tr("The cover")});
    status_->setObjectName("status");
    buttons().insertWidget(0, open);
    buttons().insertWidget(1, keep);
    buttons().insertWidget(2, status_);
    buttons().insertWidget(buttons().count() - 1, part_);
}

BookDialog::Choose BookDialog::chooserFor(const BookProject& wanted) const {
    using Chapters = Result<std::vector<BookChapter>>;
    for (const std::optional<Draft>& draft : {arranged_, shown_}) {
        if (draft && asksForSameMazes(draft->project, wanted)) {
            return [draft = *draft](Phrases& warnings, Progress&) -> Chapters {
                warnings = draft.warnings;
                return draft.project.chapters;
            };
        }
    }
    if (plan_->source() == MazePlanForm::openLevel)
        return [wanted, level = level_](Phrases& warnings, Progress&) {
            return arrangeLevels(wanted.options, {*level}, warnings);
        };
    if (plan_->source() == MazePlanForm::files) {
        return [wanted, hint = tr("Choose some levels or a pack").toStdString()](Phrases& warnings,
                                                                                 Progress&) -> Chapters {
            Result<std::vector<Level>> levels =
                wanted.plan.files.empty() ? fail(Phrase(hint)) : loadBookLevels(wanted.plan.files, warnings);
            return levels ? arrangeLevels(wanted.options, std::move(*levels), warnings) : levels.failure();
        };
    }
    return [wanted](Phrases& warnings, Progress& progress) -> Chapters {
        const Result<void> printable = checkPlannedBook(wanted.options, wanted.plan);
        return printable ? chooseMazes(wanted.options, wanted.plan, warnings, &progress)
                         : printable.failure();
    };
}

Result<OutputDialog::Output> BookDialog::outputOf(const std::shared_ptr<const Book>& book, bool cover,
                                                  Progress& progress) {
    Result<std::string> bytes = cover ? coverPdf(*book) : bookPdf(*book, &progress);
    if (!bytes)
        return bytes.failure();
    const Vec2 size = cover ? coverSizeMm(*book) : book->options.paperMm();
    const QString summary = cover ? tr("The cover is %1 with its bleed, and its spine is %L2 mm wide")
                                        .arg(translated(describeMm(size)))
                                        .arg(spineMm(book->options, book->pageCount()), 0, 'f', 2)
                                  : tr("The book has %1 pages of %2, with the solutions from page %3")
                                        .arg(book->pageCount())
                                        .arg(translated(describeMm(size)))
                                        .arg(book->firstKeyPage() + 1);
    const QColor paper = book->options.isCream() ? QColor(0xFBF5E4) : Qt::white;
    return Output{
        {std::move(*bytes), cover ? coverWarnings(*book) : book->warnings, Phrase(summary.toStdString())},
        pagesPicture(size, cover ? 1 : book->pageCount(), paper,
                     [book, cover](QPainter& painter, int page, double) {
                         cover ? paintCover(painter, *book) : paintBookPage(painter, *book, page);
                     })};
}

void BookDialog::refresh() {
    plan_->suitTo(options_->options());
    const BookProject wanted{options_->options(), plan_->plan()};
    const bool cover = part_->currentIndex() == 1;
    const QFileInfo pages(pagesPath_);
    suggestPath(cover ? pages.dir().filePath(pages.completeBaseName() + tr("-cover") + ".pdf") : pagesPath_);
    status_->clear();
    outline_->setEnabled(shown_ && asksForSameMazes(shown_->project, wanted));
    prepare(pdfFormat,
            [this, wanted, cover, choose = chooserFor(wanted)](Progress& progress) -> Result<Output> {
                Draft draft{wanted};
                Result<std::vector<BookChapter>> chapters = choose(draft.warnings, progress);
                if (!chapters)
                    return chapters.failure();
                draft.project.chapters = std::move(*chapters);
                Result<Book> made = makeBook(draft.project, &progress);
                if (!made)
                    return made.failure();
                made->warnings.insert(made->warnings.end(), draft.warnings.begin(), draft.warnings.end());
                const auto book = std::make_shared<const Book>(std::move(*made));
                Result<Output> output = outputOf(book, cover, progress);
                if (output) {
                    output->whenShown = [this, draft, book] {
                        shown_ = draft;
                        book_ = book;
                        outline_->setChapters(draft.project.chapters);
                        outline_->setEnabled(true);
                        if (std::exchange(followsSelection_, false))
                            showSelectedPage();
                    };
                }
                return output;
            });
}

void BookDialog::rearrange() {
    if (!shown_)
        return;
    shown_->project.chapters = outline_->chapters();
    arranged_ = shown_;
    isUnsaved_ = followsSelection_ = true;
    refresh();
}

void BookDialog::showSelectedPage() {
    const auto [chapter, maze] = outline_->selection();
    if (!book_ || chapter < 0)
        return;
    const auto first = std::ranges::find(book_->mazes, chapter, &NumberedMaze::chapter);
    if (book_->mazes.end() - first > std::max(maze, 0))
        preview().showPage(maze >= 0 ? first[maze].page
                                     : first->page - (book_->options.isWorksheets() ? 0 : 1));
}

void BookDialog::openProject() {
    if (!mayLoseArrangement())
        return;
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Open Project"), QFileInfo(projectPath_).path(), tr("Book projects") + " (*.json)");
    if (path.isEmpty())
        return;
    const auto opened = waitFor(this, tr("Opening…"), [file = nativePath(path)](Progress& progress) {
        return openBookProject(file, &progress);
    });
    if (opened && !*opened)
        showError(this, tr("The project was not opened."), translated(opened->error()));
    if (!opened || !*opened)
        return;
    const QFileInfo file(path);
    projectPath_ = path;
    pagesPath_ = file.dir().filePath(file.completeBaseName() + ".pdf");
    options_->setOptions((*opened)->options);
    plan_->setPlan((*opened)->plan);
    arranged_ = {{options_->options(), plan_->plan(), (*opened)->chapters}};
    shown_.reset();
    isUnsaved_ = false;
    preview().resetViewpoint();
    refresh();
}

bool BookDialog::saveProject() {
    waitForWork();
    // If the fields ask for mazes that cannot be made, the user's own order is still worth saving.
    BookProject project{options_->options(), plan_->plan()};
    const std::optional<Draft>& draft =
        shown_ && asksForSameMazes(shown_->project, project) ? shown_ : arranged_;
    if (!draft) {
        showError(this, tr("The project was not saved."), tr("The book has no mazes yet."));
        return false;
    }
    project.plan = draft->project.plan;
    project.chapters = draft->project.chapters;
    const QString path =
        askWhereToSave(this, tr("Save Project"), projectPath_, tr("Book projects") + " (*.json)", ".json");
    if (path.isEmpty())
        return false;
    const auto saved = waitFor(this, tr("Writing…"), [project, file = nativePath(path)](Progress&) {
        return saveBookProject(file, project);
    });
    if (saved && !*saved)
        showError(this, tr("The project was not saved."), translated(saved->error()));
    if (!saved || !*saved)
        return false;
    projectPath_ = path;
    isUnsaved_ = false;
    status_->setText(tr("The project was saved."));
    return true;
}

bool BookDialog::mayLoseArrangement() {
    if (!isUnsaved_)
        return true;
    const auto answer =
        QMessageBox::question(this, windowTitle(), tr("You have rearranged the book. Save it as a project?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveProject());
}

void BookDialog::accept() {
    status_->setText(part_->currentIndex() == 1 ? tr("The cover was saved.") : tr("The pages were saved."));
}

void BookDialog::reject() {
    if (mayLoseArrangement())
        OutputDialog::reject();
}

} // namespace roulis
