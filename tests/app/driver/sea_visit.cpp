#include "tests/app/driver/sea_visit.h"

#include "app/viewport/board_view.h"
#include "core/game/pilot/proven_archipelago.h"

namespace roulis {

SeaGame botsGameUntil(const SeaMoment& moment, std::size_t crew) {
    static const std::shared_ptr<const Archipelago> isles = provenArchipelago(SeaVisit::seed);
    SeaGame game{openSeaWorld(isles, crew), SeaReplay{SeaVisit::seed, crew}};
    std::vector<CrewBot> bots;
    while (bots.size() < crew)
        bots.emplace_back(bots.size());
    std::vector<Input> inputs(crew);
    while (!moment(game.world)) {
        if (game.world.tick > 45 * 60 * ticksPerSecond)
            qFatal("the bots never came to that moment");
        for (std::size_t seat = 0; seat < crew; ++seat)
            inputs[seat] = bots[seat].next(game.world);
        step(game.world, inputs);
        game.replay->record(game.world, inputs);
    }
    return game;
}

OpenSeaScreen& SeaVisit::seaScreen() {
    auto* shown = qobject_cast<OpenSeaScreen*>(window().view().mode());
    if (shown == nullptr)
        qFatal("the view shows '%s', and not the open sea", qPrintable(modeName()));
    return *shown;
}

void SeaVisit::awaitGame() {
    COMPARE_SOON(modeName(), "openSeaScreen");
    // With no window manager, a dialog of progress takes the focus for good, and that pauses the game.
    QTest::qWait(100);
    focusWindow();
    seaScreen().resume();
}

void SeaVisit::resume(SeaGame game) {
    games().play(std::move(game));
    press(Qt::Key_Shift);
}

void SeaVisit::passFrame(std::int64_t ticks) {
    window().view().mode()->advance(std::chrono::nanoseconds(ticks * 1'000'000'000 / ticksPerSecond + 1));
}

void SeaVisit::lean(Vec2 wanted, InputDevice device) {
    if (device == InputDevice::pointer) {
        point(wanted);
        return;
    }
    owedLean_ = wanted == Vec2(0) ? wanted : owedLean_ + wanted;
    const Vec2 keys = glm::clamp(glm::round(owedLean_), -1.0, 1.0);
    owedLean_ = glm::clamp(owedLean_ - limitLength(keys, 1), -1.0, 1.0);
    const QSet<Qt::Key> before = keysDown_;
    keysDown_.clear();
    for (const auto& [key, down] : {std::pair(Qt::Key_Right, keys.x > 0),
                                    {Qt::Key_Left, keys.x < 0},
                                    {Qt::Key_Up, keys.y > 0},
                                    {Qt::Key_Down, keys.y < 0}}) {
        if (down)
            keysDown_ += key;
        if (down != before.contains(key))
            setKey(key, down);
    }
}

bool SeaVisit::playUntil(const std::function<bool()>& moment, int seconds, InputDevice device) {
    constexpr int ticksPerFrame = 4; // A bot thinks on every fourth.
    CrewBot bot(0);
    window().setUpdatesEnabled(false); // Each event would otherwise draw a frame.
    lean(Vec2(0), device);
    for (const std::int64_t end = sea().tick + seconds * ticksPerSecond; !moment() && sea().tick < end;) {
        const Input wanted = bot.next(sea());
        if (isAtHelm(sea(), 0)) {
            const double more = wanted.sail / double{fullHelm} - raftCalledBy(sea(), marble().deck)->canvas;
            lean({0.8 * wanted.rudder / fullHelm, std::abs(more) < 0.15 ? 0 : std::copysign(0.6, more)},
                 device);
        } else {
            const Vec2 right = seaScreen().frame().camera.right();
            const Vec2 way = wanted.tilt.degrees() / roamerTiltDegrees;
            lean({dot(right, way), cross(right, way)}, device);
        }
        if (wanted.hop)
            QTest::keyClick(window().windowHandle(), Qt::Key_Space);
        if (wanted.order != Order::none)
            QTest::keyClick(window().windowHandle(), wanted.order == Order::callRaft ? Qt::Key_F : Qt::Key_R);
        passFrame(ticksPerFrame - sea().tick % ticksPerFrame);
    }
    lean(Vec2(0), device);
    window().setUpdatesEnabled(true);
    return moment();
}

void SeaVisit::typeSeed(const QString& text) {
    pick("chooseSeed");
    auto& dialog = *window().findChild<QInputDialog*>();
    QTest::keyClicks(dialog.findChild<QLineEdit*>(), text);
    QTest::keyClick(&dialog, Qt::Key_Return);
    catchUp();
}

void SeaVisit::tour(const std::function<void()>& look) {
    const auto await = [](const std::function<bool()>& condition) {
        if (!QTest::qWaitFor(condition, patienceMilliseconds))
            qFatal("the tour of the open sea went astray");
    };
    const auto show = [&] {
        passFrame(2);
        catchUp();
        look();
    };
    SeaGame ending = botsGameUntil([](const World& world) { return world.isOver(); });
    games().play(std::move(ending));
    passFrame(ticksPerSecond);
    for (int second = 0; second < 5; ++second)
        passFrame(ticksPerSecond);
    show();

    SeaGame underSail = botsGameUntil(
        [](const World& world) { return isAtHelm(world, 0) && raftCalledBy(world, 0)->canvas == 1; },
        maxCrew);
    scratch.write("crew.replay", seaReplayText(*underSail.replay));
    arcade().watchSea(loadSeaFilm(scratch.path("crew.replay").c_str()).value());
    show();
    resume(std::move(underSail));
    show();
    press(Qt::Key_Escape);
    show();
    pick("leave");
    await([&] { return modeName() == "seaMenu"; });
    show();
    typeSeed(QString::number(seed));
    await([&] { return window().findChild<QWidget*>("savedSeaCard") != nullptr; });
    show();
    pick("keepSaved");
}

} // namespace roulis
