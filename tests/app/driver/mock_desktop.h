// A session bus of the test's own, with a screen saver and a settings portal on it.
#pragma once

#include <QDBusConnection>
#include <QDBusVirtualObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <atomic>

namespace roulis {

class MockDesktop : public QDBusVirtualObject {
public:
    enum Scheme : uint { noPreference, dark, light };

    MockDesktop();
    ~MockDesktop() override;

    void setScheme(Scheme scheme);
    /// Those that have begun, and have not been ended by their own number.
    int inhibitions() const { return inhibitions_; }

    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override;

private:
    QTemporaryDir folder_;
    QProcess daemon_;
    QThread thread_; ///< It answers while the window waits.
    QDBusConnection bus_{QString()};
    QByteArray earlierAddress_ = qgetenv("DBUS_SESSION_BUS_ADDRESS");
    std::atomic<uint> scheme_ = noPreference;
    std::atomic<int> inhibitions_ = 0;
};

} // namespace roulis
