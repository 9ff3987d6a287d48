#include "app/play/feel/sights.h"
#include "app/viewport/board_view.h"
#include "core/level/items/item_table.h"
#include "tests/app/driver/arcade_visit.h"
#include "tests/scenes/scenes.h"

#include <QRegularExpression>

namespace roulis {

class FeelTest : public QObject {
    Q_OBJECT

    static QRect marbleArea(ArcadeVisit& visit) {
        return areaOnScreen(visit.screen().frame(), marbleInSpace(visit.world()), 0.3, visit.screen().size());
    }

    /// The share of the area that is painted over, solidly enough to hide the board.
    static double hiddenShare(ArcadeVisit& visit, const QRegion& area) {
        QImage painted(visit.screen().size(), QImage::Format_ARGB32_Premultiplied);
        painted.fill(0);
        visit.screen().render(&painted, {}, {}, QWidget::DrawChildren);
        int hidden = 0;
        int all = 0;
        for (const QRect& part : area& painted.rect())
            for (int y = part.top(); y <= part.bottom(); ++y)
                for (int x = part.left(); x <= part.right(); ++x, ++all)
                    hidden += qAlpha(painted.pixel(x, y)) > 110 ? 1 : 0;
        return static_cast<double>(hidden) / std::max(all, 1);
    }

    static bool isHidden(ArcadeVisit& visit, const QRegion& area) { return hiddenShare(visit, area) > 0.25; }

    static Level busyCorridor() {
        Level level = corridor(9);
        level.items = {makeItem(ItemKind::time, {2.5, 0.5}), makeItem(ItemKind::sand, {4.5, 0.5}),
                       makeItem(ItemKind::hole, {6.5, 0.86})};
        return level;
    }

    static void setOffAgainstAGhost(ArcadeVisit& visit) {
        visit.play(corridor(12));
        visit.rollEast();
        VERIFY_SOON(visit.screen().ghost() != nullptr);
        visit.pick("retry");
        visit.screen().setOff();
    }

private slots:
    void nothingHidesTheGoalOrTheMarbleAtTheStartOfAnyClassic() {
        ArcadeVisit visit;
        visit.window().resize(800, 600);
        savePlaySettings({.reducedMotion = true});
        const SharedPack classics = std::make_shared<PlayablePack>(scenes::must(loadClassics()));
        for (std::size_t place = 0; place < classics->levels.size(); ++place) {
            visit.arcade().play(packRound(classics, place));
            for (const bool counting : {false, true}) {
                if (counting)
                    visit.screen().setOff();
                visit.passTicks(1);
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                visit.passTicks(3);
                QVERIFY2(hiddenShare(visit, goalsOnScreen(visit.screen().frame(), visit.screen().size())) ==
                             0,
                         qPrintable(QString::number(place + 1)));
                QVERIFY2(hiddenShare(visit, marbleArea(visit)) == 0, qPrintable(QString::number(place + 1)));
            }
        }
    }

    void thePointersRingGoesRoundAGoalAndAMarbleInTheMiddle() {
        ArcadeVisit visit;
        savePlaySettings({.reducedMotion = true});
        Level level = scenes::openRoom(9, 9);
        level.start = CellId{39};
        level.goals = {CellId{40}};
        visit.play(level);
        visit.passTicks(3);
        QVERIFY(visit.find("centreRing").isVisible());
        const QRegion sights =
            goalsOnScreen(visit.screen().frame(), visit.screen().size()) + marbleArea(visit);
        QVERIFY(sights.contains(visit.screen().rect().center()));
        QCOMPARE(hiddenShare(visit, sights), 0.0);
    }

    void theWordsBeforeARunStayOffABoardThatLeavesThemRoom() {
        ArcadeVisit visit;
        visit.window().resize(1024, 700);
        savePlaySettings({.reducedMotion = true});
        visit.arcade().play(packRound(std::make_shared<PlayablePack>(scenes::must(loadClassics())), 20));
        for (const bool counting : {false, true}) {
            if (counting)
                visit.screen().setOff();
            visit.passTicks(1);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            visit.passTicks(3);
            QVERIFY(!visit.find("banner").accessibleName().isEmpty());
            const Level& level = visit.world().level();
            const auto areaAt = [&](Vec2 place) {
                return areaOnScreen(visit.screen().frame(), {place, 0}, 0.4, visit.screen().size());
            };
            for (const CellId cell : level.graph().cells())
                QVERIFY(!visit.find("banner").geometry().intersects(areaAt(level.graph().anchor(cell))));
            for (const Item& item : level.items)
                QVERIFY(!traitsOf(item).swallows || !isHidden(visit, areaAt(item.position)));
        }
    }

    void noPanelCoversTheFirstSwitchOfTheCampaign() {
        ArcadeVisit visit;
        visit.window().resize(1024, 600);
        savePlaySettings({.reducedMotion = true});
        visit.arcade().play(packRound(std::make_shared<PlayablePack>(scenes::must(loadCampaign())), 3));
        visit.passTicks(1);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        visit.passTicks(3);
        QVERIFY(anyItem(visit.world().level().items, &ItemTraits::powersWire));
        for (const Item& item : visit.world().level().items)
            QVERIFY(!traitsOf(item).powersWire ||
                    !visit.screen().hud().panels().intersects(areaOnScreen(
                        visit.screen().frame(), {item.position, 0}, item.radius, visit.screen().size())));
    }

    void theCountdownTakesThePlaceOfTheWordBeforeIt() {
        QWidget screen;
        Hud hud(&screen);
        hud.resize(1024, 600);
        hud.setBanner("Ready?");
        const QWidget& banner = *hud.findChild<QWidget*>("banner");
        const QRect usual = banner.geometry();
        hud.makeWay({}, usual, {});
        const QRect aside = banner.geometry();
        QVERIFY(!aside.intersects(usual));
        hud.makeWay({}, {}, {});
        hud.setBanner("3");
        QVERIFY(banner.geometry().contains(aside.center()));
    }

    void aPanelFadesWhileTheMarbleIsUnderIt() {
        ArcadeVisit visit;
        visit.window().resize(800, 600);
        Level level = scenes::openRoom(8, 7);
        level.items = {makeItem(ItemKind::pearl, {5.5, 0.5})};
        visit.play(level);
        visit.setKey(Qt::Key_Up, true);
        visit.passTicks(4 * ticksPerSecond);
        visit.setKey(Qt::Key_Up, false);
        catchUp();
        visit.passTicks(ticksPerSecond);
        QVERIFY(visit.screen().hud().panels().intersects(marbleArea(visit)));
        QVERIFY(!isHidden(visit, marbleArea(visit)));
        visit.press(Qt::Key_R);
        visit.passTicks(1);
        QVERIFY(isHidden(visit, QRect(30, 30, 100, 20)));
    }

    void theMarbleLeavesATrailSparksAndTracksUnlessMotionIsReduced() {
        for (const bool reduced : {false, true}) {
            ArcadeVisit visit;
            savePlaySettings({.reducedMotion = reduced});
            visit.play(busyCorridor());
            const auto streaks = [&](auto&& matches) {
                return std::ranges::any_of(visit.screen().frame().streaks, matches);
            };
            const auto rollTo = [&](double x) {
                while (visit.world().ball().position.x < x)
                    visit.passTicks(1);
            };
            visit.setKey(Qt::Key_Right, true);
            rollTo(1.8);
            QCOMPARE(streaks([](const Streak& trail) { return trail.to.place.x > 1.5; }), !reduced);
            rollTo(2.8);
            QCOMPARE(streaks([](const Streak& spark) { return std::abs(spark.to.place.y - 0.5) > 0.1; }),
                     !reduced);
            const QWidget& callouts = visit.find("callouts");
            QVERIFY(callouts.isVisible() && callouts.accessibleName() == "+5 s");
            QVERIFY(callouts.geometry().adjusted(0, -9, 0, 9).intersects(marbleArea(visit)));

            rollTo(6.5);
            QCOMPARE(streaks([](const Streak& track) {
                         return track.to.place.z < 0.1 && std::floor(track.to.place.x) == 4;
                     }),
                     !reduced);
            QCOMPARE(visit.screen().frame().marbles.front().pose.position.z < 0.299, !reduced);
            visit.rollEast();
            QCOMPARE(visit.screen().frame().secondsSinceWin.has_value(), !reduced);
        }
    }

    void aRampLiesFlatUnlessItHasJustThrownTheMarble() {
        for (const double heading : {0, 180}) {
            ArcadeVisit visit;
            Level level = corridor(9);
            level.items = {makeItem(ItemKind::ramp, {2.5, 0.5})};
            level.items[0].headingDegrees = heading;
            visit.play(level);
            visit.setKey(Qt::Key_Right, true);
            double highest = 0;
            while (visit.world().ball().position.x < 5) {
                visit.passTicks(2);
                highest = std::max(highest, visit.screen().frame().items[0].phase);
            }
            visit.setKey(Qt::Key_Right, false);
            QVERIFY(heading == 0 ? highest > 0.9 : highest == 0);
            QCOMPARE(visit.screen().frame().items[0].phase, 0.0);
        }
    }

    void splitsAgainstTheGhostAreCalledAtTheMarble() {
        ArcadeVisit visit;
        setOffAgainstAGhost(visit);
        visit.passTicks(60);
        visit.rollEast();
        QVERIFY2(
            visit.find("callouts").accessibleName().contains(QRegularExpression("^Ghost \\+0.(49|50|51)$")),
            qPrintable(visit.find("callouts").accessibleName()));
    }

    void aGhostFadesWhileItCoversTheMarble() {
        ArcadeVisit visit;
        setOffAgainstAGhost(visit);
        visit.passTicks(2);
        QVERIFY(visit.screen().frame().marbles.at(1).ghost->alpha < 40);
        visit.passTicks(ticksPerSecond);
        QCOMPARE(visit.screen().frame().marbles.at(1).ghost->alpha, 255);
    }

    void theResultsLeaveTheMarbleInSightInASmallWindow() {
        ArcadeVisit visit;
        visit.window().resize(800, 600);
        visit.play(corridor());
        visit.rollEast();
        visit.passTicks(2 * ticksPerSecond);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QVERIFY(!visit.cardText().isEmpty() && visit.screen().rect().contains(marbleArea(visit)));
        QCOMPARE(hiddenShare(visit, marbleArea(visit)), 0.0);
    }

    void aFlyOverRunsFromTheGoalToTheStartAndCanBeSkipped() {
        ArcadeVisit visit;
        const auto level = std::make_shared<Level>(scenes::openRoom(40, 40));
        const auto looksAt = [&](Vec2 point) {
            return distance(Vec2(visit.screen().frame().camera.target), point) < 9;
        };
        const Round round = givenRound(level, Round::Origin::generated, {});
        visit.arcade().play(round);
        QVERIFY(looksAt({39.5, 39.5}));
        visit.passTicks(5 * ticksPerSecond + 2);
        QVERIFY(looksAt({0.5, 0.5}) && visit.world().phase == Phase::ready);

        visit.arcade().play(round);
        visit.press(Qt::Key_Return);
        visit.passTicks(1);
        QVERIFY(looksAt({0.5, 0.5}));
        savePlaySettings({.reducedMotion = true});
        visit.arcade().play(round);
        QVERIFY(looksAt({0.5, 0.5}));
    }

    void playersReadNoTicksCellsOrUntitled() {
        ArcadeVisit visit;
        const auto words = [&] {
            QStringList texts;
            for (const QWidget* part : visit.window().view().mode()->findChildren<QWidget*>())
                texts << part->property("text").toString() << part->toolTip();
            return texts.join('\n');
        };
        const QRegularExpression jargon("\\btick|\\d cells|untitled",
                                        QRegularExpression::CaseInsensitiveOption);
        visit.play(corridor());
        visit.rollEast();
        QVERIFY2(!words().contains(jargon) && words().contains(boardName(visit.level())),
                 qPrintable(words()));
        visit.pick("watch");
        COMPARE_SOON(visit.modeName(), "replayScreen");
        QVERIFY2(!words().contains(jargon), qPrintable(words()));
        visit.arcade().playPack({.levels = {{corridor()}}});
        visit.press(Qt::Key_Escape);
        visit.pick("leave");
        QVERIFY2(!words().contains(jargon), qPrintable(words()));
        QCOMPARE(boardName(scenes::generated({.tiling = "hex"})), "Hexagons 8 × 8");
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::FeelTest)
#include "feel_test.moc"
