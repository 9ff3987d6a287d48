// The open sea's front door: go on with a saved game or start another, while a raft rides off a lighthouse.
#pragma once

#include "app/play/open_sea/saved_seas.h"
#include "app/play/widgets/card_slot.h"
#include "app/play/widgets/game_screen.h"

class QGridLayout;
class QLabel;

namespace roulis {

/// How many bots crew for the player in a new game.
std::size_t storedBotCrew();

class SeaMenu : public GameScreen {
    Q_OBJECT

public:
    SeaMenu();

    /// The latest few get a button each. `best` is a line about the player's record, or empty.
    void offer(std::span<const SavedSeas::Summary> saved, const QString& best);
    /// A choice that is always there, in the two columns above the way back.
    void addChoice(const QString& name, const QString& text, std::function<void()> chosen);
    /// Over the menu, until the next offer() or Escape.
    void ask(MenuCard* question);
    void dropQuestion();

    bool advance(std::chrono::nanoseconds elapsed) override;
    Frame frame() override;

signals:
    void resumeChosen(std::uint64_t seed);
    void newChosen();
    void seedChosen();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void cycleCrew();
    void describeCrew();

    SoloSea scenery_;
    QWidget* menu_;
    QLabel* best_;
    QGridLayout* games_;
    QGridLayout* choices_;
    MenuButton* crew_;
    CardSlot question_{*this};
};

} // namespace roulis
