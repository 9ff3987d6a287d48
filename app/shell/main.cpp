#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/common/style.h"
#include "app/files/user_files.h"
#include "app/play/arcade.h"
#include "app/print/all_formats.h"
#include "app/race/race_club.h"
#include "app/shell/file_actions.h"
#include "app/shell/language.h"
#include "app/shell/launch_options.h"
#include "app/shell/main_window.h"
#include "app/shell/play_actions.h"
#include "app/shell/race_actions.h"
#include "app/viewport/board_view.h"
#include "core/base/system.h"
#include "core/level/model/parameter_table.h"

#include <QApplication>
#include <QBuffer>
#include <QDir>
#include <QMessageBox>

namespace roulis {
namespace {

enum ExitStatus { done = 0, failed = 1, badUsage = 2 };

ExitStatus report(ExitStatus status, std::string_view message) {
    std::fputs(fmt::format("roulis: {}\n", message).c_str(), stderr); // fmt::print() may throw.
    return status;
}

/// Read under a core application, so that help and usage errors need no display.
Result<LaunchOptions> readCommandLine(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return parseLaunchOptions(QCoreApplication::arguments());
}

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

ExitStatus explainMissingOpenGL(const Error& cause, const LaunchOptions& options) {
    const QString advice =
        QApplication::tr(
            "Roulis needs OpenGL 3.3, but %1. Update the graphics driver, or install libgl1-mesa-dri "
            "and set LIBGL_ALWAYS_SOFTWARE=1. roulis-cli works without OpenGL.")
            .arg(translated(cause));
    report(failed, advice.toStdString());
    if (!options.isUnattended())
        QMessageBox::critical(nullptr, "Roulis", advice);
    return failed;
}

Result<void> loadDocument(MainWindow& window, const LaunchOptions& options) {
    const auto withSettings = [&](Level level) {
        for (const std::string& setting : options.settings)
            std::ignore = applySetting(level.parameters, setting); // The parser has tried it.
        return level;
    };
    if (options.file.isEmpty()) {
        window.document().replace(withSettings(options.benchmark ? *generateLevel({.width = 20, .height = 20})
                                                                 : window.document().level()),
                                  {});
        return {};
    }
    if (PlayActions::isPlayable(options.file))
        return window.play().open(options.file);
    Result<LoadedLevel> loaded = openLevelFile(nativePath(options.file));
    if (!loaded)
        return loaded.failure();
    if (needsReview(*loaded) && !options.isUnattended() && !options.play && options.settings.empty()) {
        QTimer::singleShot(0, &window, [&window, path = options.file] { window.files().open(path); });
        return {};
    }
    loaded->level = withSettings(std::move(loaded->level));
    window.files().adopt(std::move(*loaded), options.file);
    return {};
}

void useShaderFolder(MainWindow& window, const QString& folder) {
    window.view().watchShaders(folder);
    for (const QFileInfo& shader : QDir(folder).entryInfoList({"*.vert", "*.frag", "*.comp", "*.glsl"}))
        protectInput(nativePath(shader.filePath()));
}

void chooseFirstScreen(MainWindow& window, const LaunchOptions& options) {
    if (options.join)
        window.race().club().join(*options.join);
    else if (options.openSea)
        window.play().arcade().openSea().play(options.seaSeed);
    else if (options.play && !PlayActions::isPlayable(options.file))
        window.play().playDocument();
    else if (options.file.isEmpty() && options.settings.empty())
        window.play().greet();
}

ExitStatus saveScreenshot(MainWindow& window, const QString& path) {
    QBuffer png;
    window.grab().save(&png, "PNG");
    const Result<void> written = saveFile(nativePath(path), png.data().toStdString());
    return written ? done : report(failed, written.error().message);
}

void screenshotWhenDrawn(MainWindow& window, const QString& path) {
    auto* poll = new QTimer(&window);
    QObject::connect(poll, &QTimer::timeout, &window, [&window, poll, path] {
        if (!window.view().isPictureComplete())
            return;
        poll->stop();
        QCoreApplication::exit(saveScreenshot(window, path));
    });
    poll->start(300);
}

ExitStatus printBenchmark(MainWindow& window, const BenchmarkOptions& options) {
    const Result<std::string> figures = runBenchmark(window, options);
    if (!figures)
        return report(failed, figures.error().message);
    const Result<void> printed = writeFile("/dev/stdout", *figures + '\n');
    return printed ? done : report(failed, printed.error().message);
}

int launch(int argc, char** argv) {
    QCoreApplication::setOrganizationName("roulis");
    QCoreApplication::setApplicationName("roulis");
    QCoreApplication::setApplicationVersion(ROULIS_VERSION);
    const Result<LaunchOptions> options = readCommandLine(argc, argv);
    if (!options)
        return report(badUsage, options.error().message);
    if (!hasDisplay())
        return report(failed, "there is no display to open a window on; roulis-cli needs none");

    keepFreedMemory();
    requestOpenGL(!options->benchmark);
    QApplication application(argc, argv);
    installLanguage();
    applyStudioStyle(application);
    if (const Result<void> usable = checkOpenGL(); !usable)
        return explainMissingOpenGL(usable.error(), *options);

    MainWindow window(options->windowSize);
    if (options->overridesQuality)
        window.view().setQuality(options->quality);
    if (!options->shaderFolder.isEmpty())
        useShaderFolder(window, options->shaderFolder);
    const Result<void> loaded = loadDocument(window, *options);
    if (!loaded) {
        report(failed, loaded.error().message);
        if (options->isUnattended())
            return failed;
    }
    if (loaded && !options->benchmark)
        chooseFirstScreen(window, *options);
    window.show();
    if (options->benchmark)
        return printBenchmark(window, *options->benchmark);
    if (!loaded)
        showError(&window, FileActions::tr("The file cannot be opened."), translated(loaded.error()));
    if (!options->screenshot.isEmpty())
        screenshotWhenDrawn(window, options->screenshot);
    else
        QTimer::singleShot(0, &window, [&window] { window.files().autosave().offerRecovery(); });
    return QApplication::exec();
}

} // namespace
} // namespace roulis

int main(int argc, char** argv) {
    roulis::surviveFileSizeLimit();
    return roulis::launch(argc, argv);
}
