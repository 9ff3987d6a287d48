// A card that floats over the board: some lines, one main choice, and lesser ones in two columns.
#pragma once

#include "app/play/widgets/menu_button.h"

#include <QFrame>

class QGridLayout;
class QVBoxLayout;

namespace roulis {

class MenuCard : public QFrame {
    Q_OBJECT

public:
    MenuCard(const QString& name, const QString& title);

    /// `role` is one of those in resources/play.qss.
    void addLine(const QString& text, const char* role = "body", const QColor& colour = {});
    void addWidget(QWidget* widget);
    /// The first is the main one, and has the focus.
    MenuButton* addChoice(const QString& name, const QString& text, std::function<void()> chosen);

private:
    QVBoxLayout* lines_;
    QGridLayout* choices_;
};

} // namespace roulis
