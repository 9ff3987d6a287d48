// test-app NAME [ARGUMENT...] runs one Qt Test class, in an application that is set up as the studio's is.
// Its font is DejaVu Sans, whatever the machine prefers, unless ROULIS_TEST_FONT names another.
#include "app/common/style.h"
#include "app/viewport/board_view.h"
#include "tests/app/driver/studio.h"

namespace roulis {
namespace {

QMap<QString, MakeTest>& studioTests() {
    static QMap<QString, MakeTest> tests;
    return tests;
}

int runStudioTest(QObject& test, int argc, char** argv) {
    QCoreApplication::setOrganizationName("roulis");
    QCoreApplication::setApplicationName("roulis");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale::c());
    requestOpenGL();
    QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    const QString family = qEnvironmentVariable("ROULIS_TEST_FONT", "DejaVu Sans");
    QApplication::setFont(QFont(family, QApplication::font().pointSize()));
    if (QFontInfo(QApplication::font()).family() != family)
        qFatal("the font '%s' is not installed", qPrintable(family));
    applyStudioStyle(application);
    return QTest::qExec(&test, argc, argv);
}

} // namespace

bool addStudioTest(const char* file, MakeTest make) {
    studioTests().insert(QFileInfo(file).fileName().remove("_test.cpp"), make);
    return true;
}

} // namespace roulis

int main(int argc, char** argv) {
    const roulis::MakeTest make = roulis::studioTests().value(argc > 1 ? argv[1] : "");
    if (make == nullptr) {
        qCritical("Usage: test-app %s [ARGUMENT...]", qPrintable(roulis::studioTests().keys().join('|')));
        return 2;
    }
    argv[1] = argv[0];
    return roulis::runStudioTest(*make(), argc - 1, argv + 1);
}
