// A window that plays with others on loopback, in real time.
#pragma once

#include "app/common/qt_text.h"
#include "app/race/race_club.h"
#include "app/race/racer_list.h"
#include "app/shell/race_actions.h"
#include "app/viewport/board_view.h"
#include "tests/app/driver/arcade_visit.h"

#include <sys/socket.h>

namespace roulis {

/// With time to spare, however busy the machine.
inline Level leisurely(int length = 6) {
    Level level = corridor(length);
    level.parameters.timePace = 30;
    return level;
}

inline int internetSockets() {
    int count = 0;
    for (const QString& descriptor : QDir("/proc/self/fd").entryList(QDir::System | QDir::Files)) {
        int family = 0;
        socklen_t size = sizeof family;
        count +=
            getsockopt(descriptor.toInt(), SOL_SOCKET, SO_DOMAIN, &family, &size) == 0 && family == AF_INET;
    }
    return count;
}

/// Windows in one process share their settings.
class Racer : public ArcadeVisit {
public:
    Racer() {
        using namespace std::chrono_literals;
        keepHostingPort(0);
        QObject::connect(&frames_, &QTimer::timeout, [this] { window().view().mode()->advance(20ms); });
        frames_.start(20ms);
    }

    RaceClub& club() { return window().race().club(); }
    const Lobby& lobby() { return club().link().lobby(); }
    const JoinedRace* race() { return club().raceScreen().race(); }
    QString address() { return toQt(club().server()->endpoint().text()); }
    QString banner() { return club().raceScreen().findChild<QWidget*>("banner")->accessibleName(); }
    bool isUnderWay() {
        return race() != nullptr && !race()->results() && race()->confirmed().race().tick() > 0;
    }

    bool shows(const QString& name) {
        const auto* widget = window().view().mode()->findChild<QWidget*>(name);
        return widget != nullptr && widget->isVisible();
    }

    QString textOf(const QString& card) {
        QStringList lines;
        for (const QLabel* label : find(card).findChildren<QLabel*>())
            lines += label->text();
        return lines.join('\n');
    }

    /// One member of each row of a list of racers.
    QStringList column(const QString& list, QString RacerRow::* member) {
        QStringList texts;
        for (const RacerRow& row : static_cast<RacerList&>(find(list)).rows())
            texts += row.*member;
        return texts;
    }

    void host(Level level) {
        load(std::move(level));
        press(Qt::Key_F8);
    }

    /// Fills in the form that is open, and presses Enter.
    void fillIn(const QMap<QString, QString>& fields) {
        QWidget* form = nullptr;
        VERIFY_SOON((form = QApplication::activeModalWidget()) != nullptr);
        for (const auto [name, text] : fields.asKeyValueRange()) {
            auto* field = form->findChild<QWidget*>(name);
            auto* line = qobject_cast<QLineEdit*>(field);
            (line != nullptr ? line : field->findChild<QLineEdit*>())->setText(text);
        }
        QTest::keyClick(form, Qt::Key_Return);
        catchUp();
    }

    void join(const QString& address, const QString& name) {
        press(Qt::Key_F9);
        fillIn({{"address", address}, {"racerName", name}});
    }

    void pickSoon(const QString& name) {
        VERIFY_SOON(shows(name));
        pick(name);
    }

    /// Hosts this kind of race against a bot, and waits for the start.
    void raceABot(Level level, RaceKind kind) {
        host(std::move(level));
        pickSoon("addBot");
        club().link().request(Arrange{.kind = kind});
        VERIFY_SOON(lobby().kind == kind && lobby().bots == 1);
        pick("ready");
        VERIFY_SOON(isUnderWay());
    }

private:
    QTimer frames_;
};

} // namespace roulis
