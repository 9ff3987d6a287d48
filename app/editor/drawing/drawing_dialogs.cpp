#include "app/editor/drawing/drawing_dialogs.h"

#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/common/wait_for.h"
#include "app/files/user_files.h"
#include "app/masks/mask_input.h"
#include "app/print/mark_making.h"
#include "core/level/model/sketch.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontComboBox>
#include <QFormLayout>
#include <QImageReader>
#include <QLineEdit>
#include <QSpinBox>

namespace roulis {
namespace {

struct DrawingDialogs {
    Q_DECLARE_TR_FUNCTIONS(DrawingDialogs)
};

bool isAccepted(QDialog& dialog, QFormLayout& rows) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    rows.addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted;
}

/// Null if it cannot be read. Qt refuses one that would take too much memory.
QImage readSmallImage(const QString& path) {
    constexpr int widest = 2048;
    if (!QFileInfo(path).isFile())
        return {};
    QImageReader reader(path);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    QImage image = reader.read();
    if (std::max(image.width(), image.height()) > widest)
        image = image.scaled(widest, widest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return image.convertToFormat(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                                         : QImage::Format_RGB32);
}

} // namespace

std::optional<NamedImage> askForImage(QWidget* parent, const QString& title) {
    const QString path = QFileDialog::getOpenFileName(
        parent, title, {},
        DrawingDialogs::tr("Images (*.png *.jpg *.jpeg *.bmp *.gif *.svg);;All files (*)"));
    if (path.isEmpty())
        return std::nullopt;
    const std::optional<QImage> image =
        waitFor(parent, DrawingDialogs::tr("Reading the picture…"),
                [path](Progress& /*progress*/) { return readSmallImage(path); });
    if (!image)
        return std::nullopt;
    if (image->isNull()) {
        showError(parent, DrawingDialogs::tr("The picture cannot be used."),
                  DrawingDialogs::tr("%1 is not an image that can be read, or it is too large.").arg(path));
        return std::nullopt;
    }
    protectInput(nativePath(path));
    return NamedImage{*image, QFileInfo(path).fileName()};
}

std::optional<FloorMark> askForTextMark(QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(DrawingDialogs::tr("Text on the Floor"));
    auto* words = new QLineEdit;
    words->setObjectName("markWords");
    words->setMaxLength(maxWordsLength);
    words->setMinimumWidth(320);
    auto* font = new QFontComboBox;
    font->setFontFilters(QFontComboBox::ScalableFonts);
    font->setEditable(false);
    font->setCurrentFont(QFont(toQt(defaultMaskFont)));
    auto* rows = new QFormLayout(&dialog);
    rows->addRow(DrawingDialogs::tr("&Words"), words);
    rows->addRow(DrawingDialogs::tr("&Font"), font);
    return isAccepted(dialog, *rows) ? textMark(words->text(), font->currentFont()) : std::nullopt;
}

std::optional<FloorMark> askForPictureMark(QWidget* parent) {
    const std::optional<NamedImage> picture = askForImage(parent, DrawingDialogs::tr("Picture on the Floor"));
    if (!picture)
        return std::nullopt;
    std::optional<FloorMark> mark = pictureMark(picture->image, picture->name);
    if (!mark)
        showError(parent, DrawingDialogs::tr("The picture cannot be used."),
                  DrawingDialogs::tr("It has no dark shape to print."));
    return mark;
}

std::optional<Chain> askForBlankOutline(QWidget* parent, Vec2 size) {
    QDialog dialog(parent);
    dialog.setWindowTitle(DrawingDialogs::tr("Board to Draw On"));
    auto* rows = new QFormLayout(&dialog);
    auto* shape = new QComboBox;
    shape->setObjectName("blankShape");
    shape->addItems({DrawingDialogs::tr("Rectangle"), DrawingDialogs::tr("Circle")});
    rows->addRow(DrawingDialogs::tr("&Shape"), shape);
    const auto addSize = [&](const QString& label, const char* name, double value) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(3, static_cast<int>(widestSketch));
        box->setValue(qRound(value));
        rows->addRow(label, box);
        return box;
    };
    const QSpinBox* width = addSize(DrawingDialogs::tr("&Width"), "blankWidth", size.x);
    QSpinBox* height = addSize(DrawingDialogs::tr("&Height"), "blankHeight", size.y);
    QObject::connect(shape, &QComboBox::currentIndexChanged, height,
                     [rows, height](int round) { rows->setRowVisible(height, round == 0); });
    rows->addRow(
        plainLabel(DrawingDialogs::tr("You can reshape its outline later, or draw another."), "quiet"));
    if (!isAccepted(dialog, *rows))
        return std::nullopt;
    const double radius = width->value() / 2.0;
    return shape->currentIndex() == 0 ? boxChain({Vec2(0), Vec2(width->value(), height->value())})
                                      : circleChain(Vec2(radius), radius);
}

} // namespace roulis
