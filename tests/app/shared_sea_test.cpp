// Real windows on one open sea, on loopback and in real time.
#include "tests/app/driver/racer.h"

#include <QProcess>

#include <csignal>

using namespace roulis;

namespace {

class Sailor : public Racer {
public:
    bool isAtSea() {
        return modeName() == "sharedSeaScreen" && club().sea() && club().sea()->client().isPlaying();
    }
    const OnlineSea& session() { return club().sea()->session(); }
    const Roamer* marble(std::size_t seat) { return roamerOf(session().shown(), seat); }
    Vec2 place(std::size_t seat) { return marble(seat)->position(); }

    void hostSea(const QMap<QString, QString>& fields) {
        arcade().showOpenSea();
        pick("hostSea");
        fillIn(fields);
        VERIFY_SOON(isAtSea());
    }
};

} // namespace

class SharedSeaTest : public QObject {
    Q_OBJECT

private slots:
    void aGuestFindsTheHostsSeaAndEachSeesTheOtherRoll() {
        Sailor ada;
        Sailor bob;
        ada.hostSea({{"seaSeed", "7"}, {"seaBots", "1"}, {"racerName", "Ada"}});
        QVERIFY(ada.notes().contains(ada.address()));
        bob.join(ada.address(), "Bob");
        VERIFY_SOON(bob.isAtSea() && ada.marble(1));
        QCOMPARE(bob.session().shown().sea.isles->seed, 7U);
        QCOMPARE(bob.session().seat(), 1U);
        QCOMPARE(bob.session().names()[0], "Ada");
        QCOMPARE(bob.session().names()[7], "Agate (bot)");
        QCOMPARE(ada.session().names()[1], "Bob");

        const Vec2 start = ada.place(1);
        bob.setKey(Qt::Key_Up, true);
        VERIFY_SOON(distance(ada.place(1), start) > 3);
        bob.press(Qt::Key_Escape);
        QVERIFY(bob.shows("sharedSeaMenu") && !bob.shows("invite"));
        const double paused = bob.session().seconds();
        VERIFY_SOON(bob.session().seconds() > paused + 0.5);
        bob.pick("leaveSharedSea");
        COMPARE_SOON(bob.modeName(), "editor");
        VERIFY_SOON(!ada.marble(1));

        ada.press(Qt::Key_Escape);
        ada.pick("leaveSharedSea");
        COMPARE_SOON(ada.modeName(), "homeScreen");
        QCOMPARE(internetSockets(), 0);
    }

    void invitingOthersKeepsTheGameAndTheGuests() {
        Sailor ada;
        Sailor bob;
        ada.hostSea({{"seaSeed", "7"}, {"racerName", "Ada"}});
        const Vec2 start = ada.place(0);
        ada.setKey(Qt::Key_Up, true);
        VERIFY_SOON(distance(ada.place(0), start) > 3);
        ada.press(Qt::Key_Escape);
        bob.join(ada.address(), "Bob");
        VERIFY_SOON(bob.isAtSea() && length(Vec2(ada.marble(0)->body.velocity)) < 0.1);
        const Vec2 rested = ada.place(0);
        const double before = ada.session().seconds();

        ada.pick("invite");
        ada.fillIn({{"password", "open sesame"}, {"racerName", "Captain"}});
        COMPARE_SOON(bob.session().names()[0], "Captain");
        QVERIFY(bob.isAtSea() && ada.isAtSea());
        QVERIFY(ada.session().seconds() > before - 1);
        QVERIFY(distance(ada.place(0), rested) < 1);
        QCOMPARE(ada.club().server()->invitation().password, "open sesame");
    }

    void aCardCoversALostConnectionUntilItIsBack() {
        Sailor ada;
        QProcess server;
        server.start(QCoreApplication::applicationDirPath() + "/../bin/roulis-server",
                     {"--port", "0", "--open-sea", "7", "--results", ""});
        const auto stop = qScopeGuard([&] {
            server.kill();
            server.waitForFinished();
        });
        QVERIFY(server.waitForReadyRead(patienceMilliseconds));
        ada.join(QString("127.0.0.1:%1").arg(QJsonDocument::fromJson(server.readLine())["port"].toInt()),
                 "Ada");
        VERIFY_SOON(ada.isAtSea());

        kill(static_cast<pid_t>(server.processId()), SIGSTOP);
        VERIFY_SOON(ada.shows("seaLostCard"));
        COMPARE_SOON(ada.notes(), "Reconnecting…");
        kill(static_cast<pid_t>(server.processId()), SIGCONT);
        VERIFY_SOON(ada.isAtSea() && !ada.shows("seaLostCard"));
        QCOMPARE(ada.session().seat(), 0U);

        server.terminate();
        VERIFY_SOON(ada.shows("failureCard"));
        QVERIFY(ada.textOf("failureCard").contains("shutting down"));
    }

    void aSeedMustBeANumber() {
        Sailor ada;
        ada.arcade().showOpenSea();
        ada.pick("hostSea");
        ada.fillIn({{"seaSeed", "seven"}});
        QCOMPARE(ada.find<QLabel>("complaint").text(), "A seed is a whole number.");
        QCOMPARE(internetSockets(), 0);
    }
};

ROULIS_STUDIO_TEST(SharedSeaTest)
#include "shared_sea_test.moc"
