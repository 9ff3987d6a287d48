#include "app/workshop/book/book_options_form.h"

#include "app/books/settings/papers.h"
#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/workshop/book/book_fields.h"
#include "app/workshop/form_fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>
#include <cmath>

namespace roulis {

BookOptionsForm::BookOptionsForm(QWidget* dialog, QFormLayout& form, QString folder)
    : QObject(dialog), dialog_(dialog), form_(form), folder_(std::move(folder)) {}

template <class Value>
Value& BookOptionsForm::valueOf(const BookOption& row) {
    return options_.*std::get<Value BookOptions::*>(row.field);
}

template <class Value>
void BookOptionsForm::store(const BookOption& row, Value value) {
    if (showing_ || valueOf<Value>(row) == value)
        return;
    valueOf<Value>(row) = std::move(value);
    emit changed();
}

std::size_t BookOptionsForm::addGroup(std::size_t first) {
    const std::span<const BookOption> table = bookOptionTable();
    form_.addRow(plainLabel(translated(table[first].group), "heading"));
    std::size_t at = first;
    for (; at < table.size() && table[at].group == table[first].group; ++at) {
        const BookOption& row = table[at];
        if (row.kind == BookOption::Kind::paper)
            addPaperRows(row);
        else
            addFormRow(form_, translated(row.label), makeField(row), toQt(row.name), translated(row.help));
    }
    return at;
}

void BookOptionsForm::setOptions(const BookOptions& options) {
    options_ = options;
    showing_ = true;
    for (const std::function<void()>& show : showers_)
        show();
    showing_ = false;
}

QWidget* BookOptionsForm::makeField(const BookOption& row) {
    switch (row.kind) {
    case BookOption::Kind::choice:
        return makeChoice(row);
    case BookOption::Kind::number:
        return makeNumber(row);
    case BookOption::Kind::font:
        return makeFont(row);
    case BookOption::Kind::pictures:
        return makePictures(row);
    case BookOption::Kind::flag:
        break;
    default:
        return makeWords(row);
    }
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::toggled, this, [this, &row](bool on) { store(row, on); });
    showers_.emplace_back([this, &row, box] { box->setChecked(valueOf<bool>(row)); });
    return box;
}

QWidget* BookOptionsForm::makeWords(const BookOption& row) {
    if (row.kind == BookOption::Kind::words) {
        auto* line = new QLineEdit;
        connect(line, &QLineEdit::textChanged, this,
                [this, &row](const QString& text) { store(row, text.toStdString()); });
        showers_.emplace_back([this, &row, line] { line->setText(toQt(valueOf<std::string>(row))); });
        return line;
    }
    auto* lines = new QPlainTextEdit;
    lines->setTabChangesFocus(true);
    lines->setPlaceholderText(tr("The usual words"));
    lines->setFixedHeight(4 * lines->fontMetrics().height());
    lines->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(lines, &QPlainTextEdit::textChanged, this,
            [this, &row, lines] { store(row, lines->toPlainText().toStdString()); });
    showers_.emplace_back([this, &row, lines] { lines->setPlainText(toQt(valueOf<std::string>(row))); });
    return lines;
}

QWidget* BookOptionsForm::makeChoice(const BookOption& row) {
    QComboBox* box = makeChoiceBox();
    for (const BookOption::Choice& choice : row.choices)
        box->addItem(translated(choice.label), toQt(choice.name));
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, &row, box] { store(row, box->currentData().toString().toStdString()); });
    showers_.emplace_back(
        [this, &row, box] { box->setCurrentIndex(box->findData(toQt(valueOf<std::string>(row)))); });
    return box;
}

QWidget* BookOptionsForm::makeNumber(const BookOption& row) {
    const bool whole = std::holds_alternative<int BookOptions::*>(row.field);
    QDoubleSpinBox* box = makeNumberBox(0, row.most, whole ? 0 : 1, whole ? QString() : tr("mm"), row.most);
    if (whole)
        box->setSpecialValueText(row.field == BookOption::Field(&BookOptions::year) ? tr("None")
                                                                                    : tr("Automatic"));
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [this, &row, whole](double value) { whole ? store(row, qRound(value)) : store(row, value); });
    showers_.emplace_back(
        [this, &row, box, whole] { box->setValue(whole ? valueOf<int>(row) : valueOf<double>(row)); });
    return box;
}

QWidget* BookOptionsForm::makeFont(const BookOption& row) {
    auto* button = new QPushButton;
    button->setAutoDefault(false);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setMenu(new QMenu(button));
    const auto show = [this, &row, button] {
        const QString font = toQt(valueOf<std::string>(row));
        button->setText(font.isEmpty() ? tr("The theme’s") : withoutMnemonics(QFileInfo(font).fileName()));
    };
    const auto take = [this, &row, show](std::string font) {
        store(row, std::move(font));
        show();
    };
    button->menu()->addAction(tr("An installed font…"), this, [this, &row, take] {
        const QStringList families = QFontDatabase::families();
        const auto current =
            static_cast<int>(std::max<qsizetype>(0, families.indexOf(toQt(valueOf<std::string>(row)))));
        bool chosen = false;
        const QString family = QInputDialog::getItem(dialog_, translated(row.label), tr("Fonts"), families,
                                                     current, false, &chosen);
        if (chosen)
            take(family.toStdString());
    });
    button->menu()->addAction(tr("From a file…"), this, [this, &row, take] {
        const QString path = QFileDialog::getOpenFileName(dialog_, translated(row.label), folder_,
                                                          tr("Fonts") + " (*.ttf *.otf *.ttc)");
        if (!path.isEmpty())
            take(nativePath(path));
    });
    button->menu()->addAction(tr("The theme’s"), this, [take] { take({}); });
    showers_.emplace_back(show);
    return button;
}

QWidget* BookOptionsForm::makePictures(const BookOption& row) {
    using Paths = std::vector<std::string>;
    auto* button =
        new PathsButton(translated(row.label), tr("The theme’s"), folder_, PathsButton::pictureFilter());
    connect(button, &PathsButton::changed, this, [this, &row, button] { store(row, button->paths()); });
    showers_.emplace_back([this, &row, button] { button->setPaths(valueOf<Paths>(row)); });
    return button;
}

void BookOptionsForm::addPaperRows(const BookOption& row) {
    QComboBox* preset = makeChoiceBox();
    for (const Paper& paper : papers())
        preset->addItem(translated(paper.label), toQt(paper.name));
    preset->addItem(tr("Another size, in millimetres"), "mm");
    preset->addItem(tr("Another size, in inches"), "in");
    QDoubleSpinBox* width = makeNumberBox(0, 1, 2, {}, 5);
    QDoubleSpinBox* height = makeNumberBox(0, 1, 2, {}, 5);
    width->setAccessibleName(tr("Page width"));
    height->setAccessibleName(tr("Page height"));
    QWidget* size = sideBySide({width, plainLabel("×"), height});
    addFormRow(form_, translated(row.label), preset, toQt(row.name));
    addFormRow(form_, tr("Page size"), size, "paperSize");

    const auto isOwn = [preset] { return preset->currentIndex() >= std::ssize(papers()); };
    const auto showSize = [=, this] {
        const double unit = preset->currentData() == "in" ? mmPerInch : 1;
        for (const auto& [box, mm] :
             {std::pair{width, options_.paperMm().x}, {height, options_.paperMm().y}}) {
            const QSignalBlocker quiet(box);
            box->setRange(unit > 1 ? 2.76 : shortestPaperMm, std::floor(longestPaperMm / unit));
            box->setValue(mm / unit);
        }
        form_.setRowVisible(size, isOwn());
    };
    const auto read = [=, this, &row] {
        const std::string choice = preset->currentData().toString().toStdString();
        store(row, isOwn() ? fmt::format("{}x{}{}", width->value(), height->value(), choice) : choice);
    };
    connect(preset, &QComboBox::currentIndexChanged, this, [=] {
        showSize();
        read();
    });
    for (QDoubleSpinBox* box : {width, height})
        connect(box, &QDoubleSpinBox::valueChanged, this, read);
    showers_.emplace_back([=, this] {
        const QString paper = toQt(options_.paper).toLower();
        const int named = preset->findData(paper);
        preset->setCurrentIndex(named >= 0 ? named : preset->findData(paper.endsWith("in") ? "in" : "mm"));
        showSize();
    });
}

} // namespace roulis
