#include "app/workshop/preview_pane.h"

#include "app/common/labels.h"
#include "app/common/style.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

#include <algorithm>
#include <cmath>
#include <utility>

namespace roulis {

PreviewPane::PreviewPane()
    : controls_(new QWidget), hint_(plainParagraph({}, "quiet")), pageLabel_(plainLabel()),
      previous_(new QPushButton(tr("Previous"))), next_(new QPushButton(tr("Next"))) {
    setObjectName("preview");
    setAccessibleName(tr("Preview"));
    setAccessibleDescription(tr(
        "The arrows turn or move it, + and - zoom, Home fits it, and Page Up and Page Down turn the pages"));
    setToolTip(plainToolTip(accessibleDescription()));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    pageLabel_->setObjectName("pageLabel");
    next_->setObjectName("nextPage");
    auto* paging = new QHBoxLayout;
    paging->addWidget(previous_, 1, Qt::AlignRight);
    paging->addWidget(pageLabel_);
    paging->addWidget(next_, 1, Qt::AlignLeft);
    auto* column = new QVBoxLayout(controls_);
    column->setContentsMargins({});
    column->addLayout(paging);
    column->addWidget(hint_);
    for (QPushButton* button : {previous_, next_}) {
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, button] { turnPage(button == next_ ? 1 : -1); });
    }
    setPicture({});
}

void PreviewPane::setPicture(Picture picture) {
    picture_ = std::move(picture);
    hint_->setText(picture_.turns ? tr("Drag to turn, right-drag to move, scroll to zoom")
                                  : tr("Drag to move, scroll to zoom, double-click to fit"));
    hint_->setVisible(picture_.paint != nullptr);
    for (QWidget* paging : std::initializer_list<QWidget*>{previous_, pageLabel_, next_})
        paging->setVisible(picture_.pages > 1);
    job_.cancel();
    turnPage(0);
}

void PreviewPane::resetViewpoint() {
    viewpoint_ = {};
}

void PreviewPane::turnPage(int step) {
    viewpoint_.page = std::clamp(viewpoint_.page + step, 0, picture_.pages - 1);
    pageLabel_->setText(tr("%1 of %2").arg(viewpoint_.page + 1).arg(picture_.pages));
    previous_->setEnabled(viewpoint_.page > 0);
    next_->setEnabled(viewpoint_.page + 1 < picture_.pages);
    repaintPicture();
}

/// A running job is left to finish, or a steady drag would never show a frame.
void PreviewPane::repaintPicture() {
    stale_ = job_.isRunning();
    if (stale_)
        return;
    const auto work = [paint = picture_.paint, viewpoint = viewpoint_,
                       pixels = size() * devicePixelRatioF()](Progress&) {
        QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        if (paint)
            paint(image, viewpoint);
        return image;
    };
    job_.start(work, [this](QImage image) {
        image_ = std::move(image);
        update();
        if (stale_)
            repaintPicture();
    });
}

void PreviewPane::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), studioShades().groove);
    painter.drawImage(rect(), image_);
    if (hasFocus()) {
        painter.setPen(colours::accent);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

void PreviewPane::resizeEvent(QResizeEvent* /*event*/) {
    repaintPicture();
}

void PreviewPane::mousePressEvent(QMouseEvent* event) {
    dragged_ = event->position();
}

void PreviewPane::mouseMoveEvent(QMouseEvent* event) {
    drag(event->position() - std::exchange(dragged_, event->position()), event->buttons() == Qt::LeftButton);
}

void PreviewPane::mouseDoubleClickEvent(QMouseEvent* event) {
    dragged_ = event->position();
    fit();
}

void PreviewPane::wheelEvent(QWheelEvent* event) {
    zoomBy(std::exp2(event->angleDelta().y() / 360.0),
           (event->position() - QRectF(rect()).center()) / height());
}

void PreviewPane::keyPressEvent(QKeyEvent* event) {
    constexpr double stepPixels = 30;
    constexpr double zoomStep = 1.5;
    const int key = event->key();
    const auto axis = [key](Qt::Key less, Qt::Key more) {
        return (key == more ? 1 : 0) - (key == less ? 1 : 0);
    };
    if (const QPointF way(axis(Qt::Key_Left, Qt::Key_Right), axis(Qt::Key_Up, Qt::Key_Down)); !way.isNull())
        drag(way * stepPixels, !event->modifiers().testFlag(Qt::ShiftModifier));
    else if (const int pages = axis(Qt::Key_PageUp, Qt::Key_PageDown); pages != 0)
        turnPage(pages);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomBy(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep, {});
    else if (key == Qt::Key_Home)
        fit();
    else
        QWidget::keyPressEvent(event);
}

void PreviewPane::drag(QPointF moved, bool turning) {
    if (picture_.turns && turning) {
        viewpoint_.turnDegrees += 0.4 * moved;
        viewpoint_.turnDegrees.setY(std::clamp(viewpoint_.turnDegrees.y(), -90.0, 90.0));
    } else {
        viewpoint_.pan += moved / height();
    }
    repaintPicture();
}

void PreviewPane::zoomBy(double factor, QPointF fixed) {
    const double zoom = std::clamp(viewpoint_.zoom * factor, 1.0, 64.0);
    viewpoint_.pan = zoom == 1 ? QPointF() : fixed + (viewpoint_.pan - fixed) * zoom / viewpoint_.zoom;
    viewpoint_.zoom = zoom;
    repaintPicture();
}

void PreviewPane::fit() {
    viewpoint_ = {.page = viewpoint_.page};
    repaintPicture();
}

} // namespace roulis
