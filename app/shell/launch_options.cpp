#include "app/shell/launch_options.h"

#include "core/base/text.h"
#include "core/level/model/parameter_table.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>

namespace roulis {
namespace {

Result<QSize> parseWindowSize(const QString& text) {
    const QRegularExpressionMatch match = QRegularExpression(R"(^(\d{3,4})[xX](\d{3,4})$)").match(text);
    if (!match.hasMatch())
        return fail("--window: {} is not a size from 100x100 to 9999x9999", quote(text.toStdString()));
    return QSize(match.captured(1).toInt(), match.captured(2).toInt());
}

Result<void> readPictureOptions(const QCommandLineParser& parser, LaunchOptions& options) {
    options.overridesQuality = parser.isSet("quality");
    const Result<QualityChoice> quality = parseQuality(parser.value("quality").toStdString());
    if (!quality)
        return quality.failure("--quality");
    options.quality = *quality;

    options.shaderFolder = parser.value("shader-dir");
    if (parser.isSet("shader-dir") && !QFileInfo(options.shaderFolder).isDir())
        return fail("--shader-dir: {} is not a folder", quote(options.shaderFolder.toStdString()));

    if (!parser.isSet("benchmark"))
        return parser.isSet("chase") ? fail("--chase needs --benchmark") : Result<void>();
    const int frames = parser.value("benchmark").toInt();
    if (frames < 1 || frames > mostBenchmarkFrames)
        return fail("--benchmark: {} is not a number of frames from 1 to {}",
                    quote(parser.value("benchmark").toStdString()), mostBenchmarkFrames);
    if (parser.isSet("screenshot"))
        return fail("--benchmark and --screenshot cannot be used together");
    options.benchmark = {frames, parser.isSet("chase")};
    options.windowSize = {1280, 720};
    return {};
}

/// Qt has no option whose value may be left out, so the seed comes as the file would.
Result<void> readSeaOptions(const QCommandLineParser& parser, LaunchOptions& options) {
    options.openSea = parser.isSet("open-sea");
    if (!options.openSea)
        return {};
    for (const char* other : {"play", "join", "set"})
        if (parser.isSet(other))
            return fail("--open-sea and --{} cannot be used together", other);
    if (!parser.positionalArguments().isEmpty()) {
        const Result<std::uint64_t> seed = parseUnsigned(std::exchange(options.file, {}).toStdString());
        if (!seed)
            return seed.failure("--open-sea");
        options.seaSeed = *seed;
    }
    if (options.benchmark) {
        options.benchmark->seaSeed = options.seaSeed.value_or(1);
        options.settings = {"scene=sea"};
    }
    return {};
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
        {"open-sea", "Play the open sea: resume the latest game, or, with a SEED in place of FILE, resume or "
                     "start the game on that archipelago."},
        {"join", "Join the race, or the open sea, on this server.", "HOST:PORT"},
        {"window", "The window's size.", "WxH"},
        {"set", "Change a parameter; may be repeated (see 'roulis-cli list parameters').", "KEY=VALUE"},
        {"screenshot", "Save the whole window once it has drawn, then exit.", "OUT.png"},
        {"quality", "auto, low, medium or high.", "TIER", "auto"},
        {"shader-dir", "Use the shaders in this folder, and reload them when they are saved.", "DIR"},
        {"benchmark",
         "Time play in FILE or in a 20x20 maze against an empty frame, print JSON, then exit. With "
         "--open-sea, time that against the maze at sea.",
         "FRAMES"},
        {"chase", "Use the chase camera in the benchmark."},
    });
    QStringList words = arguments;
    for (qsizetype at = 1; at < words.size() && words[at] != "--"; ++at)
        if (words[at].startsWith("--open-sea="))
            words =
                words.first(at) + QStringList{"--open-sea", words[at].section('=', 1)} + words.sliced(at + 1);
    if (!parser.parse(words))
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
    if (const Result<void> read = readPictureOptions(parser, options); !read)
        return read.failure();
    if (const Result<void> read = readSeaOptions(parser, options); !read)
        return read.failure();
    if (parser.isSet("join")) {
        const Result<Endpoint> server = parseEndpoint(parser.value("join").toStdString());
        if (!server)
            return server.failure("--join");
        if (options.play || options.benchmark)
            return fail("--join and {} cannot be used together", options.play ? "--play" : "--benchmark");
        options.join = *server;
    }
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
