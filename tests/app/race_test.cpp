// Real windows racing on loopback, in real time.
#include "app/common/qt_text.h"
#include "app/play/feel/sights.h"
#include "app/race/race_club.h"
#include "app/race/racer_list.h"
#include "app/shell/race_actions.h"
#include "app/viewport/board_view.h"
#include "core/base/files.h"
#include "core/game/world/scenarios.h"
#include "core/level/files/level_json.h"
#include "core/level/making/generate.h"
#include "render/sea_scene.h"
#include "tests/app/driver/racer.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QScopeGuard>

using namespace roulis;
using namespace std::chrono_literals;

class RaceTest : public QObject {
    Q_OBJECT

private slots:
    void theLobbysButtonsAreWholeInAShortWindow() {
        Racer ada;
        ada.host(leisurely());
        VERIFY_SOON(ada.shows("ready"));
        ada.window().resize(smallWindow);
        VERIFY_SOON(ada.find("lobbyScreen").height() < 600);
        catchUp();
        const QWidget& ready = ada.find("ready");
        QCOMPARE(ready.height(), ready.sizeHint().height());
    }

    void twoWindowsRaceAndAgreeOnTheResult() {
        Racer ada;
        Racer bob;
        keepRacerName("Ada");
        ada.load(leisurely());
        ada.press(Qt::Key_F2);
        QCOMPARE(internetSockets(), 0);
        ada.pick("host");
        VERIFY_SOON(ada.shows("ready"));
        QCOMPARE(internetSockets(), 2);
        bob.join(ada.address(), "Bob");
        bob.pickSoon("ready");
        COMPARE_SOON(ada.column("lineUp", &RacerRow::status), QStringList({"Not ready", "✓ Ready"}));
        QVERIFY(!bob.find("addBot").isEnabled());
        QCOMPARE(bob.window().view().mode()->frame().level->maze, ada.level().maze);
        ada.pick("ready");

        VERIFY_SOON(ada.isUnderWay() && bob.isUnderWay());
        bob.setKey(Qt::Key_Right, true);
        COMPARE_SOON(ada.column("standings", &RacerRow::name), QStringList({"Bob", "Ada"}));
        VERIFY_SOON(ada.window().view().mode()->frame().marbles[1].pose.position.x > 3);
        QCOMPARE(ada.window().view().mode()->frame().marbles[0].pose.position.x, 0.5);
        ada.setKey(Qt::Key_Right, true);
        VERIFY_SOON(ada.shows("raceResults") && bob.shows("raceResults"));
        QVERIFY(ada.textOf("raceResults").startsWith("Bob wins"));
        QVERIFY(bob.textOf("raceResults").startsWith("You win!"));
        QCOMPARE(ada.column("results", &RacerRow::status), bob.column("results", &RacerRow::status));

        const QDir races(playerFolder().filePath("races"));
        VERIFY_SOON(races.entryList({"*.replay"}).size() == 1);
        const scenes::Outcome verified =
            ada.scratch.run("roulis-cli verify --json " + nativePath(races.path()) + "/*.replay");
        const QJsonDocument report = QJsonDocument::fromJson(verified.out.c_str());
        QCOMPARE(report["results"][0]["name"].toString(), "Bob");
        QCOMPARE(report["results"][0]["ticks"].toInt(), *bob.race()->results()->finishTicks[1]);

        ada.pick("rematch");
        QCOMPARE(ada.modeName(), "lobbyScreen");
        bob.pick("rematch");
        VERIFY_SOON(ada.isUnderWay() && bob.isUnderWay());
        QCOMPARE(ada.modeName(), "raceScreen");
        bob.press(Qt::Key_Escape);
        bob.pick("leaveRace");
        QCOMPARE(bob.modeName(), "editor");
        VERIFY_SOON(ada.column("standings", &RacerRow::status).contains("Gone"));
        ada.press(Qt::Key_Escape);
        ada.pick("giveUp");
        VERIFY_SOON(ada.shows("raceResults"));
        QVERIFY(ada.textOf("raceResults").startsWith("Nobody finished"));
        ada.pick("leaveRace");
        QCOMPARE(ada.modeName(), "homeScreen");
        QCOMPARE(internetSockets(), 0);
        QCOMPARE(recentAddresses().size(), 1);
    }

    void aContactRaceStartsWithEachRacerApartAndNamed() {
        Racer ada;
        keepRacerName("Ada");
        ada.host(leisurely());
        ada.pickSoon("addBot");
        ada.club().link().request(Arrange{.kind = RaceKind::contact, .bots = 3});
        VERIFY_SOON(ada.lobby().kind == RaceKind::contact && ada.lobby().bots == 3);
        ada.pick("ready");
        VERIFY_SOON(ada.modeName() == "raceScreen" && ada.race()->countdownTicksLeft() > ticksPerSecond &&
                    ada.shows("nameTag"));
        const std::vector<MarbleView> marbles = ada.window().view().mode()->frame().marbles;
        QCOMPARE(marbles.size(), 4U);
        for (std::size_t first = 0; first < marbles.size(); ++first)
            for (std::size_t second = 0; second < first; ++second)
                QVERIFY(distance(marbles[first].pose.position, marbles[second].pose.position) > 0.6);
        const auto tags = ada.window().view().mode()->findChildren<QLabel*>("nameTag");
        QVERIFY(std::ranges::any_of(
            tags, [](const QLabel* tag) { return tag->isVisible() && tag->text() == "Ada"; }));

        // From the start on, no rival is painted over Ada's marble.
        for (const QDeadlineTimer deadline(20s); ada.race()->confirmed().race().tick() < 30;) {
            QVERIFY(!deadline.hasExpired());
            const Frame frame = ada.window().view().mode()->frame();
            for (const MarbleView& rival : std::span(frame.marbles).subspan(1))
                QVERIFY(rival.ghost || distance(rival.pose.position, frame.marbles[0].pose.position) > 0.4);
            catchUp();
        }
    }

    void theCountdownCoversNoRivalAndOneWhoHasFinishedIsNotNamed() {
        Racer ada;
        ada.host(leisurely());
        ada.pickSoon("addBot");
        ada.club().link().request(Arrange{.bots = 3});
        VERIFY_SOON(ada.lobby().bots == 3);
        ada.pick("ready");
        VERIFY_SOON(ada.modeName() == "raceScreen" && ada.shows("nameTag"));
        RaceScreen& screen = ada.club().raceScreen();
        if (ada.race()->countdownTicksLeft() > ticksPerSecond)
            QVERIFY(!rivalsOnScreen(screen.frame(), screen.size())
                         .intersects(screen.findChild<QWidget*>("banner")->geometry()));
        VERIFY_SOON(std::ranges::all_of(std::array{1, 2, 3}, [&](std::size_t seat) {
            return ada.race()->confirmed().race().finishTicks(seat).has_value();
        }));
        VERIFY_SOON(std::ranges::none_of(screen.findChildren<QLabel*>("nameTag"), &QLabel::isVisible));
    }

    void theBoardTiltsBeforeTheServerHasHeard() {
        Racer ada;
        ada.host(leisurely());
        ada.pickSoon("addBot");
        ada.pick("ready");
        VERIFY_SOON(ada.isUnderWay());
        ada.setKey(Qt::Key_Right, true);
        const Prediction& prediction = *ada.race()->prediction();
        for (const std::int64_t tick = prediction.race().tick(); prediction.race().tick() < tick + 2;)
            ada.window().view().mode()->advance(1ms);
        const Frame frame = ada.window().view().mode()->frame();
        QVERIFY(frame.board.apply({1, 0, 0}).z < frame.board.apply({0, 0, 0}).z);
        QVERIFY(prediction.unconfirmed().back().tilt.x > 0);
    }

    void aDroppedPlayerComesBackToTheirMarble() {
        Racer ada;
        Racer bob;
        ada.host(leisurely());
        ada.pickSoon("ready");
        bob.join(ada.address(), "Bob");
        bob.pickSoon("ready");
        VERIFY_SOON(bob.isUnderWay());
        // To the client, it has now heard nothing for five seconds.
        while (bob.club().link().state() == RaceClient::State::inRoom)
            bob.club().link().pass(5 * ticksPerSecond);
        bob.passTicks(1);
        QCOMPARE(bob.banner(), "Reconnecting…");
        VERIFY_SOON(bob.banner() != "Reconnecting…");
        QCOMPARE(bob.race()->seat(), 1);
        bob.setKey(Qt::Key_Right, true);
        VERIFY_SOON(ada.race()->confirmed().race().finishTicks(1).has_value());
    }

    void aSpectatorFollowsARegatta() {
        Racer ada;
        Racer bob;
        ada.host(leisurely());
        ada.pickSoon("addBot");
        for (const QString kind : {"Kind: Contact", "Kind: Regatta"}) {
            ada.pick("kind");
            COMPARE_SOON(ada.find<QPushButton>("kind").text(), kind);
        }
        ada.pick("ready");
        VERIFY_SOON(ada.isUnderWay());
        ada.setKey(Qt::Key_Left, true);
        VERIFY_SOON(RaftUnderSail(ada.race()->confirmed().race().world(), 0).raft.rudder < -0.9);
        QVERIFY(ada.shows("mooringPin"));

        bob.join(ada.address(), "Bob");
        VERIFY_SOON(bob.isUnderWay());
        QVERIFY(!bob.race()->seat());
        const Colour first = bob.window().view().mode()->frame().sea->rafts[0].stripes;
        bob.press(Qt::Key_Right);
        bob.passTicks(1);
        QCOMPARE(bob.club().raceScreen().watchedSeat(), 1);
        QCOMPARE(bob.window().view().mode()->frame().sea->rafts[1].stripes, first);
    }

    void theOwnerChangesTheLevelFromTheEditor() {
        Racer ada;
        ada.host(leisurely());
        ada.pickSoon("ready");
        VERIFY_SOON(ada.lobby().racers[0].ready);
        ada.press(Qt::Key_F4);
        VERIFY_SOON(!ada.lobby().racers[0].ready);
        ada.load(leisurely(9));
        ada.press(Qt::Key_F8);
        ada.find<QAction>("raceOpenLevel").trigger();
        COMPARE_SOON(ada.window().view().mode()->frame().level->graph().cellCount(), 9);

        ada.load(*generateLevel({.width = 130, .height = 130}));
        ada.press(Qt::Key_F8);
        ada.find<QAction>("raceOpenLevel").trigger();
        QVERIFY(ada.takeMessage().contains("16900 cells"));
        QCOMPARE(ada.window().view().mode()->frame().level->graph().cellCount(), 9);
    }

    void aPasswordIsAskedForAndNeverStored() {
        Racer ada;
        Racer bob;
        ada.host(leisurely());
        ada.pickSoon("addBot");
        COMPARE_SOON(ada.lobby().bots, 1);
        ada.pick("invite");
        ada.fillIn({{"password", "open sesame"}, {"racerName", "Host"}});
        COMPARE_SOON(ada.column("lineUp", &RacerRow::name), QStringList({"Host", "Agate"}));

        bob.join(ada.address(), "Bob");
        bob.fillIn({{"password", "open barley"}});
        VERIFY_SOON(QApplication::activeModalWidget() != nullptr);
        QCOMPARE(QApplication::activeModalWidget()->findChild<QLabel*>("complaint")->text(),
                 "The password is wrong.");
        bob.fillIn({{"password", "open sesame"}});
        VERIFY_SOON(bob.shows("ready"));
        QSettings().sync();
        QVERIFY(readFile(nativePath(QSettings().fileName()), 1 << 20)->find("sesame") == std::string::npos);

        COMPARE_SOON(ada.lobby().racers.size(), 3);
        ada.onNextDialog([](QWidget& question) {
            for (QPushButton* button : question.findChildren<QPushButton*>())
                if (button->text() == "Stop Hosting")
                    button->click();
        });
        ada.pick("leaveRoom");
        VERIFY_SOON(bob.shows("failureCard"));
        QVERIFY(bob.textOf("failureCard").startsWith("The server has closed"));
    }

    void aNewPortKeepsTheGuestsAndOneThatIsTakenChangesNothing() {
        Racer ada;
        Racer bob;
        ada.host(leisurely());
        ada.pickSoon("addBot");
        const QString first = ada.address();
        bob.join(first, "Bob");
        bob.pickSoon("ready");
        VERIFY_SOON(ada.lobby().racers.size() == 3 && ada.lobby().racers[1].ready);

        std::optional<Socket> other(std::in_place);
        QVERIFY(other->listen(*resolveHost("127.0.0.1"), 0, 1, 1).has_value());
        const QString port = QString::number(other->port());
        ada.pick("invite");
        ada.fillIn({{"port", port}});
        QVERIFY(ada.takeMessage().startsWith("That port cannot be used."));
        QCOMPARE(ada.address(), first);

        other.reset();
        ada.pick("invite");
        ada.fillIn({{"port", port}, {"password", "open sesame"}});
        VERIFY_SOON(ada.find<QLabel>("whereabouts").text().contains("127.0.0.1:" + port));
        ada.pick("ready");
        VERIFY_SOON(bob.isUnderWay());
        // The host, too, can come back through the new port and password.
        while (ada.club().link().state() == RaceClient::State::inRoom)
            ada.club().link().pass(5 * ticksPerSecond);
        VERIFY_SOON(ada.club().link().state() == RaceClient::State::inRoom);
    }

    void aRivalWhoFallsSilentIsShownAsAway() {
        Racer ada;
        ada.host(leisurely());
        ada.pickSoon("ready");
        Connection<RaceClient> bob(ada.club().server()->endpoint(),
                                   ClientSettings{{.room = "main", .name = "Bob"}});
        QTimer pulse;
        connect(&pulse, &QTimer::timeout, [&] {
            bob.receive();
            bob.client().request(Choose{.readyFor = bob.client().lobby().terms});
            bob.client().advance(1, [](const Race& /*race*/, std::size_t /*seat*/) { return Input{}; });
            bob.flush();
        });
        pulse.start(50);
        VERIFY_SOON(ada.isUnderWay());
        const auto isTagged = [&](const QString& text) {
            return std::ranges::count(ada.club().raceScreen().findChildren<QLabel*>("nameTag"), text,
                                      &QLabel::text) == 1;
        };
        QVERIFY(isTagged("Bob"));
        pulse.stop();
        VERIFY_SOON(isTagged("Bob · Away"));
        QVERIFY(ada.column("standings", &RacerRow::status).contains("Away"));
        pulse.start(50);
        VERIFY_SOON(isTagged("Bob"));
        ada.press(Qt::Key_Escape);
        ada.pick("giveUp");
        pulse.stop();
        COMPARE_SOON(ada.club().raceScreen().findChild<QLabel*>("hint")->text(),
                     "Waiting for Bob to reconnect…");
    }

    void namesStayPlainText() {
        const QString name = "<img src=x>&A %1 %2";
        Racer ada;
        Racer bob;
        Level level = leisurely();
        level.parameters.title = "<h1>Big</h1>";
        ada.host(level);
        ada.pickSoon("ready");
        bob.join(ada.address(), name);
        COMPARE_SOON(ada.find<QLabel>("lobbyNews").text(), name + " has joined");
        bob.pickSoon("ready");
        VERIFY_SOON(bob.isUnderWay());
        bob.setKey(Qt::Key_Right, true);
        VERIFY_SOON(ada.race()->confirmed().race().finishTicks(1).has_value());
        ada.press(Qt::Key_Escape);
        ada.pick("giveUp");
        VERIFY_SOON(ada.shows("raceResults"));
        QCOMPARE(ada.textOf("raceResults"), name + " wins\n<h1>Big</h1>");
        QCOMPARE(ada.column("results", &RacerRow::name).first(), name);
        for (Racer* racer : {&ada, &bob})
            for (const QLabel* label : racer->window().view().findChildren<QLabel*>())
                QVERIFY2(!label->text().contains('<') || label->textFormat() == Qt::PlainText,
                         qPrintable(label->text()));
    }

    void aMistypedFormStaysOpen() {
        Racer bob;
        bob.join("127.0.0.1:99999", "Bob");
        QVERIFY(bob.find<QLabel>("complaint").text().contains("65535"));
        bob.fillIn({{"address", "127.0.0.1"}, {"racerName", "  "}});
        QVERIFY(bob.find<QLabel>("complaint").text().contains("24"));
        QVERIFY(!bob.club().isInRoom());
    }

    void aServerThatNeverAnswersTimesOut() {
        Socket deaf;
        QVERIFY(deaf.listen(*resolveHost("127.0.0.1"), 0, 1, 1).has_value());
        Racer bob;
        bob.join(QString("127.0.0.1:%1").arg(deaf.port()), "Bob");
        VERIFY_SOON(bob.shows("connectingCard"));
        bob.club().link().pass(handshakeTicks);
        VERIFY_SOON(bob.shows("failureCard"));
        QVERIFY(bob.textOf("failureCard").contains("no answer in 8 s"));
        QCOMPARE(internetSockets(), 1);

        bob.pick("tryAgain");
        VERIFY_SOON(bob.shows("connectingCard"));
        bob.pick("cancel");
        QCOMPARE(bob.modeName(), "editor");
        QVERIFY(!bob.club().isInRoom());
    }

    void aServerKilledInMidRaceIsGivenUp() {
        Racer bob;
        QProcess server;
        const auto reap = qScopeGuard([&] {
            server.kill();
            server.waitForFinished();
        });
        server.start(QCoreApplication::applicationDirPath() + "/../bin/roulis-server",
                     {"--port", "0", "--players", "1", "--results", toQt(bob.scratch.path("races")),
                      "--level", toQt(bob.scratch.write("level.roulis", levelJson(leisurely())))});
        VERIFY_SOON(server.canReadLine());
        bob.join(QString("127.0.0.1:%1").arg(QJsonDocument::fromJson(server.readLine())["port"].toInt()),
                 "Bob");
        VERIFY_SOON(bob.isUnderWay());
        server.kill();
        COMPARE_SOON(bob.banner(), "Reconnecting…");
        bob.club().link().pass(rejoinTicks);
        VERIFY_SOON(bob.shows("failureCard"));
        QVERIFY(bob.textOf("failureCard").contains("stopped answering"));
        bob.press(Qt::Key_Escape);
        COMPARE_SOON(bob.modeName(), "editor");
    }
};

ROULIS_STUDIO_TEST(RaceTest)
#include "race_test.moc"
