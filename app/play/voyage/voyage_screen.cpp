#include "app/play/voyage/voyage_screen.h"

#include "app/play/open_sea/solo_sea.h"

#include <QGridLayout>

namespace roulis {

VoyageScreen::VoyageScreen(Speaker& speaker, const Gamepad& gamepad)
    : OpenSeaScreen(speaker, gamepad), skip_(new MenuButton("skip", {}, [this] { skip(); })) {
    setObjectName("voyageScreen");
    skip_->setFocusPolicy(Qt::NoFocus); // The arrows must go on steering. Enter does the same as a click.
    auto* places = new QGridLayout(this);
    places->setContentsMargins(16, 16, 16, 16);
    places->setSizeConstraint(QLayout::SetNoConstraint);
    places->addWidget(skip_, 0, 0, Qt::AlignTop | Qt::AlignHCenter);
    connect(this, &OpenSeaScreen::won, this, &VoyageScreen::skip);
}

void VoyageScreen::setSailFor(std::shared_ptr<const Archipelago> crossing, const QString& destination) {
    begin(std::make_shared<SoloSea>(SeaGame{openSeaWorld(std::move(crossing))}));
    hud().setHeading(tr("Sailing to"), destination);
}

void VoyageScreen::takeControls() {
    OpenSeaScreen::takeControls();
    unsetCursor(); // There is a button to click.
}

bool VoyageScreen::advance(std::chrono::nanoseconds elapsed) {
    skip_->setText(hasPad() ? tr("Skip (RB)") : tr("Skip (Enter)"));
    return OpenSeaScreen::advance(elapsed);
}

void VoyageScreen::obey(Command command) {
    if (command == Command::proceed)
        skip();
    else
        OpenSeaScreen::obey(command);
}

void VoyageScreen::skip() {
    if (!isUnderWay())
        return;
    end();
    emit ended();
}

} // namespace roulis
