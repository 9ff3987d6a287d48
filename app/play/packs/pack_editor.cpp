#include "app/play/packs/pack_editor.h"

#include "app/common/save_dialog.h"
#include "app/common/wait_for.h"
#include "app/files/user_files.h"
#include "app/play/packs/pack_files.h"
#include "app/play/progress/prizes.h"
#include "app/play/widgets/outcome.h"
#include "app/print/all_formats.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

namespace roulis {
namespace {

constexpr QSize pictureSize{340, 160};

QLineEdit* makeLine(const char* name, int longest, const QString& placeholder = {}) {
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setMaxLength(longest);
    line->setPlaceholderText(placeholder);
    return line;
}

QString packFilter() {
    return PackEditor::tr("Level packs (*%1)").arg(toQt(packExtension));
}

} // namespace

PackEditor::PackEditor(std::function<Level()> openLevel, QWidget* parent)
    : QDialog(parent), openLevel_(std::move(openLevel)), title_(makeLine("packTitle", 200)),
      author_(makeLine("packAuthor", 200)), list_(new QListView), name_(makeLine("levelName", 200)),
      chapter_(makeLine("levelChapter", 200, tr("Neighbours that share one make a chapter"))),
      hint_(makeLine("levelHint", 1000, tr("Shown as the level starts"))),
      verdict_(plainParagraph({}, "quiet")), tally_(plainLabel({}, "quiet")), picture_(plainLabel()) {
    setObjectName("packEditor");
    auto* middle = new QHBoxLayout;
    middle->setSpacing(16);
    middle->addLayout(makeList(), 1);
    middle->addWidget(makeDetails(), 1);
    auto* page = new QVBoxLayout(this);
    page->setSpacing(12);
    page->addLayout(makeHeader());
    page->addLayout(middle, 1);
    page->addLayout(makeFooter());

    connect(&draft_, &PackDraft::changed, this, &PackEditor::showState);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &PackEditor::showLevel);
    start({}, {});
    resize(860, 520);
}

QPushButton* PackEditor::makeButton(const char* name, const QString& text, std::function<void()> pressed) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, std::move(pressed));
    return button;
}

QLayout* PackEditor::makeHeader() {
    auto* header = new QHBoxLayout;
    for (const auto& [label, line] :
         {std::pair(tr("Pack title"), title_), std::pair(tr("Author"), author_)}) {
        line->setAccessibleName(label);
        header->addWidget(plainLabel(label));
        header->addWidget(line);
        connect(line, &QLineEdit::textEdited, this,
                [this] { draft_.setTitleAndAuthor(title_->text(), author_->text()); });
    }
    return header;
}

QLayout* PackEditor::makeList() {
    list_->setObjectName("packLevels");
    list_->setAccessibleName(tr("Levels"));
    list_->setModel(&draft_);
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSpacing(2);

    const QList<QWidget*> arranging{
        makeButton("moveUp", tr("Move Up"), [this] { draft_.moveRow({}, row(), {}, row() - 1); }),
        makeButton("moveDown", tr("Move Down"), [this] { draft_.moveRow({}, row(), {}, row() + 2); }),
        makeButton("removeLevel", tr("Remove"), [this] {
            draft_.remove(row());
            showLevel();
        })};
    needLevel_ += arranging;
    auto* order = new QHBoxLayout;
    for (QWidget* button : arranging)
        order->addWidget(button);
    auto* adding = new QHBoxLayout;
    adding->addWidget(makeButton("addOpenLevel", tr("Add the Open Level"), [this] { add(openLevel_()); }));
    adding->addWidget(makeButton("addFiles", tr("Add Files…"), [this] { addFiles(); }));

    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addLayout(adding);
    column->addWidget(list_);
    column->addLayout(order);
    return column;
}

QWidget* PackEditor::makeDetails() {
    auto* details = new QWidget;
    needLevel_ += details;
    auto* form = new QFormLayout(details);
    form->setContentsMargins({});
    form->addRow(plainLabel(tr("The chosen level"), "heading"));
    form->addRow(tr("Name"), name_);
    form->addRow(tr("Chapter"), chapter_);
    form->addRow(tr("Opened by"), makePrice());
    form->addRow(tr("Hint"), hint_);
    form->addRow(tr("Proof"), verdict_);
    for (const QLineEdit* line : {name_, chapter_, hint_})
        connect(line, &QLineEdit::textEdited, this,
                [this] { draft_.describe(row(), name_->text(), chapter_->text(), hint_->text()); });
    form->addRow(makeButton("editLevel", tr("Edit a Copy"),
                            [this] { emit editRequested(draft_.pack().levels[row()].level); }));
    form->addRow(makeButton("replaceLevel", tr("Replace with the Open Level"), [this] {
        draft_.replaceLevel(row(), openLevel_());
        showLevel();
    }));
    picture_->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
    picture_->setMinimumSize(pictureSize + QSize(0, 8));
    form->addRow(picture_);
    return details;
}

QLayout* PackEditor::makePrice() {
    auto* grid = new QGridLayout;
    for (int at = 0; at < std::ssize(price_); ++at) {
        auto* box = price_[at] = new QSpinBox;
        box->setObjectName(toQt(earningsCounts[at].name));
        box->setAccessibleName(earningsLabel(at));
        box->setToolTip(
            plainToolTip(tr("A chapter with a price is a bonus island, and is shut until that is earned.")));
        box->setMaximum(9999);
        connect(box, &QSpinBox::valueChanged, this, [this, at](int count) {
            Earnings price = draft_.price(row());
            price.*earningsCounts[at].value = count;
            draft_.setPrice(row(), price);
        });
        grid->addWidget(plainLabel(earningsLabel(at), "quiet"), at / 2, at % 2 * 2);
        grid->addWidget(box, at / 2, at % 2 * 2 + 1);
    }
    return grid;
}

QLayout* PackEditor::makeFooter() {
    QPushButton* proveAll = makeButton("proveAll", tr("Prove All"), [this] { draft_.proveAll(); });
    QPushButton* play = makeButton("playPack", tr("Play"), [this] { emit playRequested(draft_.pack()); });
    QPushButton* storeAs = makeButton("savePackAs", tr("Save As…"), [this] { save(true); });
    QPushButton* store = makeButton("savePack", tr("Save"), [this] { save(false); });
    store->setProperty("role", "primary");
    store->setShortcut(QKeySequence::Save);
    needLevel_ += {proveAll, play, storeAs, store};
    tally_->setObjectName("tally");

    auto* footer = new QHBoxLayout;
    footer->setSpacing(6);
    footer->addWidget(proveAll);
    footer->addWidget(tally_, 1);
    footer->addWidget(play);
    footer->addWidget(makeButton("newPack", tr("New"), [this] {
        if (mayDiscard())
            start({}, {});
    }));
    footer->addWidget(makeButton("openPack", tr("Open…"), [this] { chooseAndOpen(); }));
    footer->addWidget(storeAs);
    footer->addWidget(store);
    return footer;
}

int PackEditor::row() const {
    return list_->currentIndex().row();
}

void PackEditor::showLevel() {
    const PackLevel* entry = row() >= 0 ? &draft_.pack().levels[row()] : nullptr;
    name_->setText(entry != nullptr ? toQt(entry->level.parameters.title) : QString());
    chapter_->setText(entry != nullptr ? toQt(entry->chapter) : QString());
    hint_->setText(entry != nullptr ? toQt(entry->hint) : QString());
    hint_->setCursorPosition(0);
    picture_->clear();
    if (entry != nullptr)
        thumbnails_.request(*picture_, std::make_shared<Level>(entry->level), pictureSize,
                            [this](QPixmap drawn) {
                                drawn.setDevicePixelRatio(devicePixelRatioF());
                                picture_->setPixmap(row() >= 0 ? drawn : QPixmap());
                            });
    showState();
}

void PackEditor::showState() {
    const QString file =
        file_.path.isEmpty() ? tr("Untitled") : QFileInfo(file_.path).fileName().replace("[*]", "[*][*]");
    setWindowTitle(tr("%1[*] — Pack Editor").arg(file));
    setWindowModified(draft_.isModified());
    for (QWidget* part : needLevel_)
        part->setEnabled(row() >= 0);
    verdict_->setText(row() >= 0 && draft_.proof(row()) ? asSentence(draft_.proof(row())->phrase)
                                                        : tr("Not tried yet"));
    for (std::size_t at = 0; at < price_.size(); ++at) {
        const QSignalBlocker silence(price_[at]);
        if (const int count = row() >= 0 ? draft_.price(row()).*earningsCounts[at].value : 0;
            count != price_[at]->value())
            price_[at]->setValue(count);
    }
    int proved = 0;
    for (int level = 0; level < draft_.rowCount(); ++level)
        proved += draft_.proof(level) && draft_.proof(level)->isFinished() ? 1 : 0;
    tally_->setText(draft_.rowCount() == 0
                        ? tr("Add some levels to begin")
                        : (draft_.isProving() ? tr("Proving… %1 of %2") : tr("%1 of %2 proved"))
                              .arg(proved)
                              .arg(draft_.rowCount()));
}

bool PackEditor::add(Level level) {
    const int place = row() + 1;
    if (const Result<void> added = draft_.insert(place, std::move(level)); !added) {
        showError(this, tr("The level was not added."), asSentence(added.error()));
        return false;
    }
    list_->setCurrentIndex(draft_.index(place));
    return true;
}

void PackEditor::addFiles() {
    const QStringList paths = QFileDialog::getOpenFileNames(
        this, tr("Add Levels"), QFileInfo(file_.path).path(), tr("Levels (*.roulis);;All files (*)"));
    for (const QString& path : paths) {
        std::optional<LoadedLevel> loaded = valueOrTell(
            this, tr("The level was not added."),
            waitFor(this, tr("Opening %1…").arg(QFileInfo(path).fileName()),
                    [file = nativePath(path)](Progress& /*progress*/) { return openLevelFile(file); }));
        if (!loaded)
            continue;
        if (std::string& title = loaded->level.parameters.title; title.empty())
            title = QFileInfo(path).completeBaseName().left(name_->maxLength()).toStdString();
        if (!add(std::move(loaded->level)))
            return;
    }
}

void PackEditor::start(Pack pack, const QString& path) {
    file_ = DiskCopy::of(path);
    title_->setText(toQt(pack.title));
    author_->setText(toQt(pack.author));
    draft_.replace(std::move(pack));
    list_->setCurrentIndex(draft_.index(0));
    showLevel();
}

void PackEditor::chooseAndOpen() {
    if (!mayDiscard())
        return;
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a Pack"), QFileInfo(file_.path).path(), packFilter());
    if (path.isEmpty())
        return;
    auto loaded =
        waitFor(this, tr("Opening the pack…"), [path](Progress& /*progress*/) { return loadPack(path); });
    if (std::optional<Pack> pack = valueOrTell(this, tr("The pack cannot be opened."), std::move(loaded)))
        start(std::move(*pack), path);
}

bool PackEditor::save(bool askWhere) {
    QString path = file_.path;
    const DiskCopy::Choice choice =
        askWhere || path.isEmpty() ? DiskCopy::Choice::saveElsewhere : file_.askBeforeWriting(this);
    if (choice == DiskCopy::Choice::cancel)
        return false;
    if (choice == DiskCopy::Choice::saveElsewhere)
        path = askWhereToSave(this, tr("Save the Pack"),
                              path.isEmpty() ? tr("levels") + toQt(packExtension) : path, packFilter(),
                              toQt(packExtension));
    if (path.isEmpty())
        return false;
    const auto text = waitFor(this, tr("Saving…"),
                              [pack = draft_.pack()](Progress& /*progress*/) { return packJson(pack); });
    if (!text)
        return false;
    if (const Result<void> written = saveFile(nativePath(path), *text, packKind); !written) {
        showError(this, tr("The pack was not saved."), translated(written.error()));
        return false;
    }
    protectInput(nativePath(path), packKind);
    file_ = DiskCopy::of(path);
    draft_.markSaved();
    return true;
}

bool PackEditor::mayDiscard() {
    if (!draft_.isModified() || draft_.rowCount() == 0)
        return true;
    const int answer = QMessageBox::warning(this, "Roulis", tr("Save the changes to the pack?"),
                                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                                            QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

void PackEditor::reject() {
    if (!mayDiscard())
        return;
    if (draft_.isModified())
        start({}, {});
    QDialog::reject();
}

} // namespace roulis
