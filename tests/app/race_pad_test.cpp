// A race with a gamepad alone, from the lobby to the rematch.
#include "app/play/packs/pack_files.h"
#include "app/race/race_club.h"
#include "app/viewport/board_view.h"
#include "core/game/world/scenarios.h"
#include "core/level/items/item_table.h"
#include "tests/app/driver/racer.h"
#include "tests/app/driver/virtual_pad.h"

namespace roulis {

class RacePadTest : public QObject {
    Q_OBJECT

    static QString focusName() { return QApplication::focusWidget()->objectName(); }

private slots:
    void aPadTiltsHopsAndChangesTheCamera_data() {
        QTest::addColumn<RaceKind>("kind");
        QTest::newRow("ghosts") << RaceKind::ghosts;
        QTest::newRow("contact") << RaceKind::contact;
    }
    void aPadTiltsHopsAndChangesTheCamera() {
        QFETCH(const RaceKind, kind);
        Racer ada;
        Level level = leisurely(30);
        level.items = {makeItem(ItemKind::hop, level.graph().anchor(level.start))};
        std::optional<VirtualPad> pad(std::in_place);
        VERIFY_SOON(ada.arcade().gamepad().isConnected());
        ada.raceABot(level, kind);
        const auto world = [&] { return soloWorld(ada.race()->confirmed().race().seat(0)); };

        pad->set(SDL_CONTROLLER_BUTTON_A, true);
        VERIFY_SOON(world().has<Airborne>(world().marble));
        pad->set(SDL_CONTROLLER_BUTTON_A, false);
        VERIFY_SOON(!world().player().wantsHop);

        pad->press(SDL_CONTROLLER_BUTTON_X);
        VERIFY_SOON(ada.club().raceScreen().frame().camera.distance < 8.5);

        pad->push({0, 0.575}); // Halfway from the dead zone to the rim.
        VERIFY_SOON((world().player().tilt == Tilt{0, 750}));
        pad.reset();
        VERIFY_SOON(world().player().tilt == Tilt{});
        QVERIFY(!ada.shows("raceMenu"));
    }

    void aPadSailsARegattaAndWorksItsCards() {
        Racer ada;
        VirtualPad pad;
        VERIFY_SOON(ada.arcade().gamepad().isConnected());
        ada.raceABot(leisurely(), RaceKind::regatta);
        const auto race = [&]() -> const Race& { return ada.race()->confirmed().race(); };
        pad.push({-1, 0});
        VERIFY_SOON(RaftUnderSail(race().world(), 0).raft.rudder < -0.9);
        pad.push({0, -1});
        VERIFY_SOON(RaftUnderSail(race().world(), 0).raft.canvas < 0.1);
        pad.push({0, 0});

        pad.press(SDL_CONTROLLER_BUTTON_START);
        COMPARE_SOON(focusName(), "resume");
        const std::int64_t opened = race().tick();
        VERIFY_SOON(race().tick() > opened + ticksPerSecond / 2);
        pad.press(SDL_CONTROLLER_BUTTON_B);
        COMPARE_SOON(focusName(), "raceScreen");

        pad.press(SDL_CONTROLLER_BUTTON_B);
        pad.press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        pad.press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        COMPARE_SOON(focusName(), "giveUp");
        pad.press(SDL_CONTROLLER_BUTTON_A);
        COMPARE_SOON(focusName(), "rematch");
        pad.press(SDL_CONTROLLER_BUTTON_A);
        VERIFY_SOON(ada.isUnderWay());
    }

    void aPadWorksTheLobbyAndItsMenus() {
        Racer ada;
        VirtualPad pad;
        VERIFY_SOON(ada.arcade().gamepad().isConnected());
        ada.host(leisurely());
        VERIFY_SOON(ada.shows("ready"));
        const auto pressAll = [&](std::initializer_list<SDL_GameControllerButton> buttons) {
            for (const SDL_GameControllerButton button : buttons)
                pad.press(button);
        };
        constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
        constexpr auto up = SDL_CONTROLLER_BUTTON_DPAD_UP;
        constexpr auto accept = SDL_CONTROLLER_BUTTON_A;

        pressAll({down, accept});
        VERIFY_SOON(ada.find("trackMenu").isVisible());
        pad.press(SDL_CONTROLLER_BUTTON_B);
        VERIFY_SOON(!ada.find("trackMenu").isVisible());
        QVERIFY(ada.club().isInRoom());

        // The classics are the last entry. Their first chapter, then its second level.
        pad.press(accept);
        VERIFY_SOON(ada.find("trackMenu").isVisible());
        pressAll({up, accept, accept, down, accept});
        COMPARE_SOON(ada.window().view().mode()->frame().level->maze, loadClassics()->levels[1].level.maze);

        COMPARE_SOON(focusName(), "track");
        pressAll({down, accept});
        COMPARE_SOON(ada.lobby().bots, 1);
        pressAll({down, accept});
        VERIFY_SOON(QApplication::activePopupWidget() != nullptr);
        pressAll({up, accept});
        COMPARE_SOON(ada.club().link().self()->colour, static_cast<RacerColour>(maxRacers - 1));

        pressAll({up, up, up, accept});
        COMPARE_SOON(ada.modeName(), "raceScreen");
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::RacePadTest)
#include "race_pad_test.moc"
