// A button on one of the game's screens. The arrows move to its neighbours, and Enter presses it.
#pragma once

#include <QPushButton>

#include <functional>

namespace roulis {

class MenuButton : public QPushButton {
    Q_OBJECT

public:
    /// `name` is the object's, by which tests find it. The text is shown as it is.
    MenuButton(const QString& name, const QString& text, std::function<void()> chosen);

    MenuButton* asPrimary();

protected:
    /// For a button that paints itself.
    void setPictureHeight(int height);

    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveFocus(QPoint direction);
};

} // namespace roulis
