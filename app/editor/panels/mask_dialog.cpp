#include "app/editor/panels/mask_dialog.h"

#include "app/common/number_field.h"
#include "app/common/qt_text.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPixmap>
#include <QPushButton>
#include <algorithm>

namespace roulis {
namespace {

constexpr QSize maskPreviewSize{400, 300};
/// A larger image is previewed from a copy of this size, so that the preview keeps up with the slider.
constexpr int longestPreviewedSide = 600;

QPixmap pictureOfMask(const Mask& mask, const QPalette& palette) {
    QImage image(mask.width, mask.height, QImage::Format_Mono);
    image.setColorTable({palette.base().color().rgb(), palette.highlight().color().rgb()});
    for (int y = 0; y < mask.height; ++y)
        for (int x = 0; x < mask.width; ++x)
            image.setPixel(x, mask.height - 1 - y, mask.has(x, y) ? 1 : 0);
    return QPixmap::fromImage(image.scaled(maskPreviewSize, Qt::KeepAspectRatio));
}

class MaskDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(MaskDialog)

public:
    MaskDialog(QWidget* parent, const MaskFile& file)
        : QDialog(parent), file_(file), previewed_(file), preview_(new QLabel),
          threshold_(new NumberField(tr("Threshold"), {0, 1}, {0, 1})), invert_(new QCheckBox(tr("&Invert"))),
          fill_(new QCheckBox(tr("&Fill outlines"))),
          buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
        setWindowTitle(tr("Cut to a Shape"));
        if (std::max(file.image.width(), file.image.height()) > longestPreviewedSide)
            previewed_.image = file.image.scaled(longestPreviewedSide, longestPreviewedSide,
                                                 Qt::KeepAspectRatio, Qt::SmoothTransformation);
        preview_->setObjectName("maskPreview");
        preview_->setAccessibleName(tr("Preview"));
        preview_->setMinimumSize(maskPreviewSize);
        preview_->setAlignment(Qt::AlignCenter);
        preview_->setTextFormat(Qt::PlainText);
        preview_->setWordWrap(true);
        threshold_->setObjectName("threshold");
        threshold_->setToolTip(tr("The shape is what is darker than this, from 0 for black to 1 for white"));
        threshold_->setValue(file.text ? 0 : usualThreshold(file.image));
        invert_->setObjectName("invert");
        fill_->setObjectName("fillOutlines");
        fill_->setChecked(true);

        auto* rows = new QFormLayout(this);
        rows->addRow(preview_);
        rows->addRow(tr("&Threshold"), threshold_);
        rows->addRow(invert_);
        rows->addRow(fill_);
        rows->addRow(buttons_);
        rows->setRowVisible(threshold_, !file.text);
        rows->setRowVisible(fill_, !file.text);

        const auto update = [this] { showReading(previewed_); };
        connect(threshold_, &NumberField::edited, this, update);
        connect(invert_, &QCheckBox::toggled, this, update);
        connect(fill_, &QCheckBox::toggled, this, update);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons_, &QDialogButtonBox::accepted, this, [this] {
            showReading(file_);
            if (mask)
                accept();
        });
        update();
    }

    std::optional<Mask> mask;

private:
    void showReading(const MaskFile& file) {
        Result<Mask> read = maskOf(file, {threshold_->value(), invert_->isChecked(), fill_->isChecked()});
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(read.has_value());
        if (read)
            preview_->setPixmap(pictureOfMask(*read, palette()));
        else
            preview_->setText(asSentence(read.error()));
        mask = read ? std::optional(std::move(*read)) : std::nullopt;
    }

    const MaskFile& file_;
    MaskFile previewed_;
    QLabel* preview_;
    NumberField* threshold_;
    QCheckBox* invert_;
    QCheckBox* fill_;
    QDialogButtonBox* buttons_;
};

} // namespace

std::optional<Mask> tuneMask(QWidget* parent, const MaskFile& file) {
    MaskDialog dialog(parent, file);
    return dialog.exec() == QDialog::Accepted ? dialog.mask : std::nullopt;
}

} // namespace roulis
