#include "app/play/widgets/menu_card.h"

#include "app/common/labels.h"

#include <QGridLayout>
#include <QLabel>

namespace roulis {

MenuCard::MenuCard(const QString& name, const QString& title)
    : lines_(new QVBoxLayout), choices_(new QGridLayout) {
    setObjectName(name);
    setProperty("role", "card");
    setFixedWidth(420);
    setAttribute(Qt::WA_NoMousePropagation);
    lines_->setSpacing(6);
    choices_->setSpacing(8);
    choices_->setColumnStretch(0, 1);
    choices_->setColumnStretch(1, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(22, 20, 22, 22);
    column->setSpacing(16);
    column->addLayout(lines_);
    column->addLayout(choices_);
    addLine(title, "title");
}

void MenuCard::addLine(const QString& text, const char* role, const QColor& colour) {
    if (text.isEmpty())
        return;
    QLabel* label = plainParagraph(text, role);
    label->setAlignment(Qt::AlignCenter);
    if (colour.isValid())
        label->setStyleSheet("color: " + colour.name());
    lines_->addWidget(label);
}

void MenuCard::addWidget(QWidget* widget) {
    lines_->addWidget(widget);
}

MenuButton* MenuCard::addChoice(const QString& name, const QString& text, std::function<void()> chosen) {
    auto* button = new MenuButton(name, text, std::move(chosen));
    const int place = choices_->count();
    if (place == 0) {
        choices_->addWidget(button->asPrimary(), 0, 0, 1, 2);
        setFocusProxy(button);
    } else if (place % 2 == 1) {
        choices_->addWidget(button, (place + 1) / 2, 0, 1, 2);
    } else {
        // The one before it had the row to itself.
        QWidget* neighbour = choices_->itemAtPosition(place / 2, 0)->widget();
        choices_->removeWidget(neighbour);
        choices_->addWidget(neighbour, place / 2, 0);
        choices_->addWidget(button, place / 2, 1);
    }
    return button;
}

} // namespace roulis
