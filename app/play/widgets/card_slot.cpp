#include "app/play/widgets/card_slot.h"

#include <QEvent>
#include <QGridLayout>

namespace roulis {
namespace {

/// It may be in the middle of handling an event.
void discard(MenuCard* card) {
    if (card == nullptr)
        return;
    card->hide();
    card->setParent(nullptr);
    card->deleteLater();
}

} // namespace

CardSlot::CardSlot(QWidget& screen) : screen_(screen) {
    screen.installEventFilter(this);
}

void CardSlot::show(MenuCard* card, Qt::Alignment place) {
    auto* grid = static_cast<QGridLayout*>(screen_.layout());
    if (grid == nullptr) {
        grid = new QGridLayout(&screen_);
        grid->setContentsMargins(40, 8, 40, 8);
        grid->setSizeConstraint(QLayout::SetNoConstraint);
    }
    grid->addWidget(card, 0, 0, 1, -1, place);
    MenuCard* earlier = std::exchange(card_, card);
    card->show();
    if (screen_.isVisible())
        card->setFocus();
    discard(earlier);
}

void CardSlot::clear() {
    discard(std::exchange(card_, nullptr));
}

QRect CardSlot::area() const {
    if (!card_)
        return {};
    screen_.layout()->activate();
    return card_->geometry();
}

bool CardSlot::eventFilter(QObject* /*screen*/, QEvent* event) {
    if (event->type() != QEvent::FocusIn)
        return false;
    if (card_)
        card_->setFocus();
    return true;
}

} // namespace roulis
