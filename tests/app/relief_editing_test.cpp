// Relief and open edges, made with the mouse.
#include "core/level/model/walls.h"
#include "tests/app/driver/studio.h"
#include "tests/scenes/scenes.h"

namespace roulis {

class ReliefEditingTest : public QObject {
    Q_OBJECT

private slots:
    void aBowlAndASlopeAreSizedByTheirHandles() {
        Studio studio;
        studio.load(scenes::openRoom(8, 6));
        studio.press(Qt::Key_6);
        studio.click(studio.find("place.bowl"));
        studio.dragOver({{2.5, 2.5}});
        studio.dragOver({{4, 2.5}, {4.2, 2.5}, {4.5, 2.5}});
        QCOMPARE(studio.level().items.size(), 1U);
        QVERIFY(std::abs(studio.level().items[0].radius - 2) < 0.06);

        studio.click(studio.find("place.slope"));
        studio.dragOver({{5.5, 3.5}});
        studio.dragOver({{6.5, 3.5}, {6, 4.5}, {5.5, 5}});
        QCOMPARE(studio.level().items.size(), 2U);
        QCOMPARE(studio.level().items[1].headingDegrees, 90.0);
        QVERIFY(std::abs(studio.level().items[1].length - 3) < 0.11);
        QTest::qWait(500);

        studio.click(studio.find("place.hole"));
        studio.dragOver({{2.5, 2.5}});
        QCOMPARE(studio.level().items.size(), 3U);
    }

    void aDragOpensEdgesAndAClickShutsOne() {
        Studio studio;
        studio.load(scenes::openRoom(8, 6));
        studio.press(Qt::Key_O, Qt::ShiftModifier);
        studio.dragOver({{2.5, 0.1}, {4.5, 0.1}});
        QVERIFY(studio.level().openEdges == OpenEdges({{2.5, 0}, {3.5, 0}, {4.5, 0}}));
        studio.dragOver({{3.5, 0.1}});
        QCOMPARE(Walls(studio.level()).brinks().size(), 2U);
        QTest::qWait(500);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(studio.level().openEdges.empty());
    }
};

} // namespace roulis

ROULIS_STUDIO_TEST(roulis::ReliefEditingTest)
#include "relief_editing_test.moc"
