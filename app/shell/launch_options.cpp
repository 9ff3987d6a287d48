#include "app/shell/launch_options.h"

#include "core/base/text.h"
#include "core/level/parameter_table.h"

#include <QCommandLineParser>
#include <QRegularExpression>

namespace roulis {
namespace {

Result<QSize> parseWindowSize(const QString& text) {
    const QRegularExpressionMatch match = QRegularExpression(R"(^(\d{3,4})[xX](\d{3,4})$)").match(text);
    if (!match.hasMatch())
        return fail("--window: {} is not a size from 100x100 to 9999x9999", quote(text.toStdString()));
    return QSize(match.captured(1).toInt(), match.captured(2).toInt());
}

} // namespace

Result<LaunchOptions> parseLaunchOptions(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription("A studio for tilting-board marble mazes.");
    parser.addOption({{"h", "help"}, "Show this help."});
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", "A level, or a maze in any readable format.", "[FILE]");
    parser.addOptions({
        {"play", "Start playing at once."},
        {"window", "The window's size.", "WxH"},
        {"set", "Change a parameter; may be repeated (see 'roulis-cli list parameters').", "KEY=VALUE"},
        {"screenshot", "Save the whole window once it has drawn, then exit.", "OUT.png"},
    });
    if (!parser.parse(arguments))
        return fail("{} (see --help)", parser.errorText().toStdString());
    if (parser.isSet("help"))
        parser.showHelp();
    if (parser.isSet("version"))
        parser.showVersion();
    if (parser.positionalArguments().size() > 1)
        return fail("only one file can be opened at a time");

    LaunchOptions options;
    options.file = parser.positionalArguments().value(0);
    options.play = parser.isSet("play");
    options.screenshot = parser.value("screenshot");
    if (parser.isSet("window")) {
        const Result<QSize> size = parseWindowSize(parser.value("window"));
        if (!size)
            return size.failure();
        options.windowSize = *size;
    }
    for (const QString& setting : parser.values("set")) {
        Parameters trial;
        if (const auto applied = applySetting(trial, options.settings.emplace_back(setting.toStdString()));
            !applied)
            return applied.failure("--set");
    }
    return options;
}

} // namespace roulis
