// What floats over the board, where there is little room for it all.
#include "app/play/feel/sights.h"
#include "app/play/widgets/side_menu.h"
#include "app/viewport/tilt_display.h"
#include "render/open_sea/open_sea_scene.h"
#include "tests/app/driver/racer.h"
#include "tests/app/driver/sea_visit.h"
#include "tests/scenes/scenes.h"

namespace roulis {

class CrowdingTest : public QObject {
    Q_OBJECT

    static void resize(ArcadeVisit& visit, QSize size) {
        visit.window().resize(size);
        COMPARE_SOON(visit.window().view().mode()->width(), size.width());
    }

    /// The panels, gauges and names that the card covers, once the screen has been laid out.
    static QString underTheCard(ArcadeVisit& visit) {
        visit.passTicks(1);
        catchUp();
        visit.passTicks(1);
        const QWidget& screen = *visit.window().view().mode();
        const auto* card = screen.findChild<MenuCard*>();
        if (card == nullptr)
            return "there is no card";
        QStringList covered;
        for (const QWidget* part : screen.findChildren<QWidget*>())
            if (part->isVisible() && !card->isAncestorOf(part) && part->size() != screen.size() &&
                part->objectName() != "banner" &&
                card->geometry().intersects({part->mapTo(&screen, QPoint()), part->size()}))
                covered += part->metaObject()->className() + part->objectName();
        return covered.join(", ");
    }

    static QRegion paintedBy(QWidget& widget) {
        QImage painted(widget.size(), QImage::Format_ARGB32_Premultiplied);
        painted.fill(0);
        widget.render(&painted, {}, {}, QWidget::DrawChildren);
        return QBitmap::fromImage(painted.createAlphaMask());
    }

private slots:
    void theDisplayGivesWayToACardInANarrowWindow() {
        ArcadeVisit visit;
        visit.play(scenes::generated({.width = 30, .height = 30}));
        resize(visit, {800, 600});
        visit.press(Qt::Key_Escape);
        QCOMPARE(underTheCard(visit), "");
        QVERIFY(!visit.screen().frame().minimap);
        resize(visit, {1024, 600});
        QCOMPARE(underTheCard(visit), "");
        QVERIFY(visit.screen().hud().isVisible() && visit.screen().frame().minimap);
        resize(visit, {800, 600});
        QCOMPARE(underTheCard(visit), "");
        visit.pick("resume");
        QVERIFY(visit.screen().hud().isVisible());
    }

    void soDoTheOpenSeasGauges() {
        SeaVisit visit;
        visit.resume(botsGameUntil([](const World& world) { return isAtHelm(world, 0); }, 3));
        resize(visit, {800, 600});
        visit.press(Qt::Key_Escape);
        QCOMPARE(underTheCard(visit), "");
        visit.pick("resume");
        visit.passTicks(1);
        for (const char* gauge : {"roulis::IslesChart", "roulis::WindVane", "roulis::Hud"})
            QVERIFY(std::ranges::any_of(visit.seaScreen().findChildren<QWidget*>(), [&](const QWidget* part) {
                return part->inherits(gauge) && part->isVisible();
            }));
    }

    void soDoARacesStandingsAndNames() {
        Racer ada;
        const Level level = leisurely();
        ada.raceABot(level, RaceKind::ghosts);
        resize(ada, {800, 600});
        ada.press(Qt::Key_Escape);
        QCOMPARE(underTheCard(ada), "");
    }

    void aRacesResultsLeaveTheFinishInSight() {
        Racer ada;
        const Level level = leisurely();
        ada.raceABot(level, RaceKind::ghosts);
        resize(ada, {800, 600});
        ada.setKey(Qt::Key_Right, true);
        VERIFY_SOON(ada.shows("raceResults"));
        ada.passTicks(5 * ticksPerSecond);
        RaceScreen& screen = ada.club().raceScreen();
        const QRect marble = areaOnScreen(screen.frame(), screen.frame().marbles.front().pose.position,
                                          level.parameters.ballRadius, screen.size());
        QVERIFY(screen.rect().contains(marble) && !ada.find("raceResults").geometry().intersects(marble));
    }

    void theRingPassesBehindWhatIsTooLargeToGoRound() {
        QWidget screen;
        screen.resize(1024, 575);
        TiltDisplay display(&screen);
        TiltControl control;
        control.hold();
        display.showRing(control);
        const QRegion sights = QRegion(390, 290, 100, 100) + QRect(290, 380, 90, 90);
        const QRect taken = display.makeWay(sights).boundingRect();
        QVERIFY(screen.rect().contains(taken));
        const QRegion painted = paintedBy(*screen.findChild<QWidget*>("centreRing"));
        QVERIFY(!painted.intersects(sights));
        QVERIFY(painted.intersects(QRect(512, 287, 50, 2)));
        const QRect name(500, 278, 96, 19);
        display.makeWay({}, {}, name);
        QVERIFY(!paintedBy(*screen.findChild<QWidget*>("centreRing")).intersects(name));
    }

    void theRingCrossesNoRivalsName() {
        Racer ada;
        savePlaySettings({.reducedMotion = true});
        Level level = scenes::openRoom(9, 9);
        level.start = CellId{40};
        level.parameters.timePace = 30;
        ada.host(level);
        ada.pickSoon("addBot");
        ada.club().link().request(Arrange{.bots = maxRacers - 1});
        VERIFY_SOON(ada.lobby().bots == maxRacers - 1);
        RaceScreen& screen = ada.club().raceScreen();
        QWidget& ring = *screen.findChild<QWidget*>("centreRing");
        ada.pick("ready");
        VERIFY_SOON(ada.modeName() == "raceScreen" && ring.isVisible());
        for (int frame = 0; frame < 5; ++frame, ada.passTicks(1)) {
            const QRegion painted = paintedBy(ring);
            for (const QLabel* name : screen.findChildren<QLabel*>("nameTag"))
                QVERIFY2(name->isHidden() || !painted.intersects(name->geometry()), qPrintable(name->text()));
        }
    }

    void theViewersVerdictKeepsOffItsControls() {
        ArcadeVisit visit;
        visit.play(corridor());
        visit.rollEast();
        visit.pick("watch");
        resize(visit, {1024, 600});
        visit.press(Qt::Key_End);
        visit.passTicks(1);
        const QWidget& screen = *visit.window().view().mode();
        QWidget& banner = *screen.findChild<QWidget*>("banner");
        const QRect controls = screen.findChild<QWidget*>("timeline")->parentWidget()->geometry();
        banner.move(banner.x(), screen.height() - banner.height() - 16);
        visit.passTicks(1);
        QVERIFY(!banner.accessibleName().isEmpty() && !banner.geometry().intersects(controls));
    }

    void theRaftOfTheSeasMenuLiesBesideItsButtons() {
        SeaVisit visit;
        visit.arcade().showOpenSea();
        for (const QSize size : {QSize(800, 600), QSize(1024, 600), QSize(1400, 800)}) {
            resize(visit, size);
            const QSizeF view = visit.games().menu().size();
            const Frame frame = visit.games().menu().frame();
            const Camera& camera = frame.camera;
            const Vec3 side = focusOf(frame) - camera.right() * 2.0;
            QVERIFY((1 + camera.project(side, view.width() / view.height()).x) * view.width() / 2 >
                    sideMenuMargin + sideMenuWidth);
        }
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::CrowdingTest)
#include "crowding_test.moc"
