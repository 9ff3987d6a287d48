#include "app/editor/panels/recipe_dialogs.h"

#include "app/common/qt_text.h"
#include "app/common/wait_for.h"
#include "app/editor/panels/mask_dialog.h"
#include "app/files/user_files.h"
#include "app/masks/mask_input.h"
#include "app/masks/picture_input.h"
#include "core/level/files/tiling_file.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace roulis {
namespace {

struct RecipeDialogs {
    Q_DECLARE_TR_FUNCTIONS(RecipeDialogs)
};

template <class Load>
auto askForFile(QWidget* parent, const QString& title, const QString& filter, Load load)
    -> std::optional<std::invoke_result_t<Load, std::string>> {
    const QString path =
        QFileDialog::getOpenFileName(parent, title, {}, filter + RecipeDialogs::tr(";;All files (*)"));
    if (path.isEmpty())
        return std::nullopt;
    return waitFor(parent, RecipeDialogs::tr("Reading…"),
                   [load, file = nativePath(path)](Progress& /*progress*/) { return load(file); });
}

Result<CustomTiling> loadTilingFile(const std::string& path) {
    return readInput(path, parseTilingFile);
}

} // namespace

std::optional<Result<CustomTiling>> askForTilingFile(QWidget* parent) {
    return askForFile(parent, RecipeDialogs::tr("Your Own Cells"), RecipeDialogs::tr("Cell graphs (*.json)"),
                      loadTilingFile);
}

std::optional<Result<Mask>> askForMaskFile(QWidget* parent) {
    const std::optional<Result<MaskFile>> file = askForFile(
        parent, RecipeDialogs::tr("Cut to a Shape"),
        RecipeDialogs::tr("Images and text masks (*.png *.jpg *.jpeg *.bmp *.gif *.pbm *.svg *.txt)"),
        readMaskFile);
    if (!file)
        return std::nullopt;
    if (!*file)
        return file->failure();
    return tuneMask(parent, **file);
}

std::optional<Result<GreyPicture>> askForPictureFile(QWidget* parent) {
    return askForFile(
        parent, RecipeDialogs::tr("Make a Maze of a Picture"),
        RecipeDialogs::tr("Photographs and drawings (*.png *.jpg *.jpeg *.bmp *.gif *.pgm *.ppm *.svg)"),
        loadGreyPicture);
}

std::optional<Result<Mask>> askForWordsMask(QWidget* parent, const QString& lastWords) {
    QDialog dialog(parent);
    dialog.setWindowTitle(RecipeDialogs::tr("Cut to Words"));
    auto* words = new QLineEdit(lastWords);
    words->selectAll();
    words->setObjectName("words");
    words->setMinimumWidth(320);
    auto* font = new QFontComboBox;
    font->setFontFilters(QFontComboBox::ScalableFonts);
    font->setEditable(false);
    font->setCurrentFont(QFont(toQt(defaultMaskFont)));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* rows = new QFormLayout(&dialog);
    rows->addRow(RecipeDialogs::tr("&Words"), words);
    rows->addRow(RecipeDialogs::tr("&Font"), font);
    rows->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return wordsMask(words->text().toStdString(), font->currentText().toStdString());
}

} // namespace roulis
