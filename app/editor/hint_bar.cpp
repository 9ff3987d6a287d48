#include "app/editor/hint_bar.h"

#include "app/common/labels.h"
#include "app/common/style.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QStyle>
#include <QToolBar>

#include <algorithm>

namespace roulis {
namespace {

constexpr int longHintLetters = 135;
constexpr int hintButtonPixels = 36; ///< Without its name.
constexpr int hintBarPadding = 4;

} // namespace

HintBar::HintBar(QWidget* parent)
    : QFrame(parent), icon_(new QLabel), text_(plainParagraph()), buttons_(new QToolBar) {
    setObjectName("hintBar");
    text_->setObjectName("hint");
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    buttons_->setIconSize({16, 16});
    buttons_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    icon_->hide();
    setFixedHeight(2 * (fontMetrics().lineSpacing() + hintBarPadding));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 0, 2, 0);
    row->addWidget(icon_);
    row->addWidget(text_, 1);
    row->addWidget(buttons_);

    noticeTimer_.setSingleShot(true);
    connect(&noticeTimer_, &QTimer::timeout, this, &HintBar::clearNotice);
}

void HintBar::setHint(const QString& hint, const QList<QAction*>& actions) {
    hint_ = hint;
    if (actions != buttons_->actions()) {
        buttons_->clear();
        buttons_->addActions(actions);
    }
    shareWidth();
    clearNotice();
}

void HintBar::resizeEvent(QResizeEvent* /*event*/) {
    // The height follows the width alone, so that the board does not jump when the tool changes.
    const int length = longHintLetters * fontMetrics().averageCharWidth();
    const int lines = std::clamp(length / std::max(width() - 3 * hintButtonPixels, 1) + 1, 2, 5);
    setFixedHeight(lines * fontMetrics().lineSpacing() + 2 * hintBarPadding);
    shareWidth();
}

void HintBar::shareWidth() {
    int room = width() - hintButtonPixels;
    for (const QAction* action : buttons_->actions())
        room -= hintButtonPixels + 8 + fontMetrics().horizontalAdvance(action->iconText());
    const QRect needed = fontMetrics().boundingRect(0, 0, std::max(room, 1), 0, Qt::TextWordWrap, hint_);
    const bool fits = needed.width() <= room && needed.height() <= height();
    buttons_->setToolButtonStyle(fits ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    // A tool bar that is laid out before it has grown keeps the button that shows what does not fit.
    buttons_->resize(buttons_->sizeHint().width(), buttons_->height());
}

void HintBar::notify(const QString& message, const QString& icon) {
    icon_->setPixmap(studioIcon(icon).pixmap(18));
    icon_->show();
    showText(message, "notice");
    noticeTimer_.start(5000 + 60 * static_cast<int>(message.size()));
}

void HintBar::clearNotice() {
    noticeTimer_.stop();
    icon_->hide();
    showText(hint_, "quiet");
}

void HintBar::showText(const QString& text, const char* role) {
    text_->setText(text);
    text_->setToolTip(plainToolTip(text));
    text_->setProperty("role", role);
    text_->style()->polish(text_);
}

} // namespace roulis
