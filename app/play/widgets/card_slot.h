// Room for one card over a screen. While a card is there, it has the keyboard.
#pragma once

#include "app/play/widgets/menu_card.h"

#include <QPointer>

namespace roulis {

class CardSlot : public QObject {
public:
    /// The screen must have a grid for its layout, or none.
    explicit CardSlot(QWidget& screen);

    /// In place of any other.
    void show(MenuCard* card, Qt::Alignment place = Qt::AlignCenter);
    void clear();
    /// It is empty if there is no card.
    QRect area() const;
    explicit operator bool() const { return !card_.isNull(); }

protected:
    bool eventFilter(QObject* screen, QEvent* event) override;

private:
    QWidget& screen_;
    QPointer<MenuCard> card_;
};

} // namespace roulis
