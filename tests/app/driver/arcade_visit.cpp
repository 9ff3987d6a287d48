#include "tests/app/driver/arcade_visit.h"

#include "app/shell/play_actions.h"
#include "app/viewport/board_view.h"
#include "tests/scenes/scenes.h"

namespace roulis {

Level corridor(int length) {
    return scenes::openRoom(length, 1);
}

ArcadeVisit::ArcadeVisit() : Studio({1000, 620}) {
    if (!qEnvironmentVariableIsSet("SDL_AUDIODRIVER"))
        qputenv("SDL_AUDIODRIVER", "dummy");
    BoardView& view = window().view();
    QObject::disconnect(&view, &BoardView::frameSwapped, &view, nullptr);
    QObject::connect(&view, &BoardView::modeChanged, [&view] { view.mode()->disconnect(&view); });
}

Arcade& ArcadeVisit::arcade() {
    return window().play().arcade();
}

QString ArcadeVisit::modeName() {
    return qobject_cast<GameScreen*>(window().view().mode()) != nullptr ? window().view().mode()->objectName()
                                                                        : "editor";
}

void ArcadeVisit::play(Level level) {
    load(std::move(level));
    clickAction("playButton");
    catchUp();
    passCountdown();
}

void ArcadeVisit::passCountdown() {
    screen().skipFlyOver();
    const int ticks = world().countdownTicksLeft;
    passTicks(ticks);
    if (ticks > 0 && world().phase == Phase::playing)
        screen().setOff();
}

void ArcadeVisit::passTicks(std::int64_t ticks) {
    // A tick is not a whole number of nanoseconds, so this is rounded up.
    constexpr std::chrono::nanoseconds tick(1'000'000'000 / ticksPerSecond + 1);
    for (; ticks > 0; --ticks)
        window().view().mode()->advance(tick);
}

void ArcadeVisit::setKey(Qt::Key key, bool down) {
    QTest::keyEvent(down ? QTest::Press : QTest::Release, window().windowHandle(), key);
}

void ArcadeVisit::point(Vec2 lean) {
    const QSizeF size = window().view().size();
    const Vec2 offset = lean * (TiltControl::reachShare * std::min(size.width(), size.height()));
    const QPointF place =
        window().view().mapTo(&window(), QPointF(size.width() / 2 + offset.x, size.height() / 2 - offset.y));
    QMouseEvent move(QEvent::MouseMove, place, window().mapToGlobal(place), Qt::NoButton, {}, {});
    QApplication::sendEvent(window().windowHandle(), &move);
}

void ArcadeVisit::passFinish() {
    while (screen().state() == PlayScreen::State::running || screen().state() == PlayScreen::State::finishing)
        passTicks(1);
}

void ArcadeVisit::rollEast() {
    setKey(Qt::Key_Right, true);
    passTicks(1);
    passFinish();
    setKey(Qt::Key_Right, false);
}

void ArcadeVisit::steerToTheGoal(const std::function<void()>& afterEachTick) {
    point({0.01, 0});
    point({0, 0});
    screen().advance({});
    passCountdown();
    // The pointer moves by whole pixels, so the marble strays a little, and is steered back as by a hand.
    World guide(world().course);
    for (const Input& input : prove(guide.level()).inputs) {
        const Ball& ball = world().ball();
        const Vec2 stray = guide.ball().position - ball.position;
        const bool isOverSeam = !guide.level().graph().isFlat() && length(stray) > 0.4;
        const Vec2 correction = quarterTurned(
            isOverSeam ? Vec2(0) : 40.0 * stray + 20.0 * (guide.ball().velocity - ball.velocity),
            -ball.quarterTurns);
        point((input.tilt.degrees() + correction) / guide.level().parameters.maxTiltDegrees);
        passTicks(1);
        step(guide, input);
        if (afterEachTick)
            afterEachTick();
    }
    passFinish();
}

void ArcadeVisit::pick(const QString& name) {
    catchUp();
    auto* button = window().view().mode()->findChild<QAbstractButton*>(name);
    if (button == nullptr || !button->isVisible())
        qFatal("no '%s' is showing", qPrintable(name));
    click(*button);
    catchUp();
}

QString ArcadeVisit::cardText() {
    QStringList lines;
    if (const auto* card = window().view().mode()->findChild<MenuCard*>())
        for (const QLabel* label : card->findChildren<QLabel*>())
            lines += label->text();
    return lines.join('\n');
}

QString ArcadeVisit::notes() {
    return window().view().mode()->findChild<QLabel*>("notes")->text();
}

} // namespace roulis
