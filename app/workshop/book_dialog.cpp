#include "app/workshop/book_dialog.h"

#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/print/all_formats.h"
#include "app/print/book_pages.h"
#include "app/workshop/form_fields.h"
#include "core/formats/drawing.h"
#include "core/level/making/seed_search.h"
#include "core/maze/ends.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace roulis {

BookDialog::BookDialog(std::shared_ptr<const Level> level, const QString& suggestedPath, QWidget* parent)
    : OutputDialog(tr("Puzzle Book"), tr("&Save PDF…"), suggestedPath, parent), level_(std::move(level)),
      folder_(QFileInfo(suggestedPath).path()) {
    addMazeFields();
    addPageFields();
    for (QComboBox* choice : {source_, ends_, paper_})
        connect(choice, &QComboBox::currentIndexChanged, this, &BookDialog::refresh);
    connect(title_, &QLineEdit::textChanged, this, &BookDialog::refresh);
    connect(codes_, &QCheckBox::toggled, this, &BookDialog::refresh);
    connect(files_, &QPushButton::clicked, this, &BookDialog::chooseFiles);
    refresh();
    source_->setFocus();
}

QDoubleSpinBox* BookDialog::makeNumber(double least, double most, int decimals, const QString& unit,
                                       double value) const {
    QDoubleSpinBox* box = makeNumberBox(least, most, decimals, unit, value);
    connect(box, &QDoubleSpinBox::valueChanged, this, &BookDialog::refresh);
    return box;
}

void BookDialog::addMazeFields() {
    const Recipe model = level_->recipe.value_or(Recipe{});
    source_ = new QComboBox;
    source_->addItems({level_->recipe ? tr("New mazes like this one") : tr("New square mazes"),
                       tr("This maze alone"), tr("Level files or packs")});
    files_ = new QPushButton(tr("Choose…"));
    files_->setAutoDefault(false);
    count_ = makeNumber(1, maxBookMazes, 0, {}, defaultBookMazes);
    width_ = makeNumber(1, 1000, 0, {}, model.width);
    height_ = makeNumber(1, 1000, 0, {}, model.height);
    width_->setAccessibleName(tr("Width"));
    height_->setAccessibleName(tr("Height"));
    ends_ = new QComboBox;
    for (const auto& rule : endRules())
        ends_->addItem(translated(rule.label), toQt(rule.name));
    ends_->setCurrentIndex(ends_->findData("opposite"));

    form().addRow(plainLabel(tr("Mazes"), "heading"));
    addFormRow(form(), tr("From"), source_, "source");
    addFormRow(form(), tr("Files"), files_, "files");
    addFormRow(form(), tr("How many"), count_, "count",
               tr("Seeds count up from this level's, and no maze appears twice"));
    addFormRow(form(), tr("Size"), sideBySide({width_, plainLabel("×"), height_}), "size");
    addFormRow(form(), tr("Ends"), ends_, "ends", tr("Where the start and the finish go"));
}

void BookDialog::addPageFields() {
    const BookOptions defaults;
    title_ = new QLineEdit(toQt(level_->parameters.title));
    title_->setPlaceholderText(tr("Mazes"));
    paper_ = new QComboBox;
    for (const Paper& paper : papers())
        paper_->addItem(translated(paper.label));
    paper_->addItem(tr("Another size"));
    paperWidth_ = makeNumber(70, 5000, 1, {}, defaults.paperMm.x);
    paperHeight_ = makeNumber(70, 5000, 1, {}, defaults.paperMm.y);
    paperWidth_->setAccessibleName(tr("Page width"));
    paperHeight_->setAccessibleName(tr("Page height"));
    perPage_ = makeNumber(1, mostMazesPerPage, 0, {}, defaults.perPage);
    gutter_ = makeNumber(0, mostGutterMm, 1, tr("mm"), defaults.gutterMm);
    codes_ = new QCheckBox;

    form().addRow(plainLabel(tr("Pages"), "heading"));
    addFormRow(form(), tr("Title"), title_, "bookTitle");
    addFormRow(form(), tr("Paper"), paper_, "paper");
    addFormRow(form(), tr("Page size"),
               sideBySide({paperWidth_, plainLabel("×"), paperHeight_, plainLabel(tr("mm"))}), "paperSize");
    addFormRow(form(), tr("Mazes a page"), perPage_, "perPage");
    addFormRow(form(), tr("Gutter"), gutter_, "gutter", tr("Extra margin on the side of the binding"));
    addFormRow(form(), tr("Share codes"), codes_, "codes",
               tr("Print a code under each maze, to play it in Roulis"));
}

void BookDialog::chooseFiles() {
    const QStringList chosen = QFileDialog::getOpenFileNames(this, tr("Levels and Packs"), folder_);
    if (chosen.isEmpty())
        return;
    paths_.clear();
    for (const QString& path : chosen)
        paths_.push_back(nativePath(path));
    files_->setText(chosen.size() == 1 ? withoutMnemonics(QFileInfo(chosen[0]).fileName())
                                       : tr("%1 files").arg(chosen.size()));
    refresh();
}

BookDialog::Gather BookDialog::gatherLevels() const {
    using Levels = Result<std::vector<Level>>;
    if (source_->currentIndex() == openLevel)
        return [level = level_](auto& /*warnings*/, Progress&) -> Levels { return std::vector{*level}; };
    if (source_->currentIndex() == files) {
        return [paths = paths_, hint = tr("Choose some levels or a pack").toStdString()](
                   auto& warnings, Progress&) -> Levels {
            return paths.empty() ? fail(Phrase(hint)) : loadBookLevels(paths, warnings);
        };
    }
    Recipe model = level_->recipe.value_or(Recipe{});
    model.width = qRound(width_->value());
    model.height = qRound(height_->value());
    model.ends = ends_->currentData().toString().toStdString();
    Parameters parameters = level_->parameters;
    parameters.title.clear();
    return [model, parameters, count = qRound(count_->value())](auto& /*warnings*/, Progress& progress) {
        SeedSearch search(model, parameters);
        return differentMazes(count, [&] { return search.next(); }, &progress);
    };
}

void BookDialog::refresh() {
    const bool namedPaper = paper_->currentIndex() < std::ssize(papers());
    form().setRowVisible(files_, source_->currentIndex() == files);
    for (QWidget* field : std::initializer_list<QWidget*>{count_, width_->parentWidget(), ends_})
        form().setRowVisible(field, source_->currentIndex() == recipe);
    form().setRowVisible(paperWidth_->parentWidget(), !namedPaper);

    const BookOptions options{title_->text().toStdString(),
                              namedPaper ? papers()[paper_->currentIndex()].sizeMm
                                         : Vec2(paperWidth_->value(), paperHeight_->value()),
                              qRound(perPage_->value()), gutter_->value(), codes_->isChecked()};
    prepare(pdfFormat, [gather = gatherLevels(), options](Progress& progress) -> Result<Output> {
        Phrases warnings;
        Result<std::vector<Level>> levels = gather(warnings, progress);
        if (!levels)
            return levels.failure();
        Result<Book> made = makeBook(std::move(*levels), options, &progress);
        if (!made)
            return made.failure();
        const auto book = std::make_shared<const Book>(std::move(*made));
        Result<std::string> bytes = bookPdf(*book, &progress);
        if (!bytes)
            return bytes.failure();
        warnings.insert(warnings.begin(), book->warnings.begin(), book->warnings.end());
        const QString summary = tr("The book has %1 pages of %2, with the solutions from page %3")
                                    .arg(book->pageCount())
                                    .arg(translated(describeMm(options.paperMm)))
                                    .arg(book->puzzlePages() + 1);
        return Output{{std::move(*bytes), warnings, Phrase(summary.toStdString())},
                      pagesPicture(options.paperMm, book->pageCount(), Qt::white,
                                   [book](QPainter& painter, int page, double) {
                                       paintBookPage(painter, *book, page);
                                   })};
    });
}

} // namespace roulis
