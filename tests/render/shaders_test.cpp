// The shaders' text, for what works on this driver only by luck.
#include "tests/render/glslang.h"
#include "tests/render/picture.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <set>

namespace roulis {
namespace {

/// Without their comments, by name.
std::map<std::string, QString> everyShaderFile() {
    std::map<std::string, QString> texts;
    for (QDirIterator files(":/shaders", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile file(files.next());
        if (file.open(QIODevice::ReadOnly))
            texts[file.fileName().section('/', 2).toStdString()] =
                QString(file.readAll()).remove(QRegularExpression("//.*"));
    }
    return texts;
}

/// Those that a stage asks about, in its own file or in one that it includes.
std::set<std::string> definesOf(const std::string& file) {
    static const QRegularExpression asked(R"((?:#ifn?def |defined\()(\w+))");
    const QString text = QString::fromStdString(scenes::must(builtInText({file})).front().text);
    std::set<std::string> defines;
    for (const QRegularExpressionMatch& match : asked.globalMatch(text))
        defines.insert(match.captured(1).toStdString());
    return defines;
}

/// The combinations that are drawn with are checked after each suite of pictures.
TEST(Shaders, EachPassesTheReferenceCompilerPlainAndWithEachOfItsDefines) {
    std::vector<ShaderName> variants;
    for (const auto& [file, text] : everyShaderFile()) {
        if (file.ends_with(".glsl"))
            continue;
        variants.push_back({file});
        for (const std::string& define : definesOf(file))
            variants.push_back({file, define});
    }
    ASSERT_GT(variants.size(), 200U);
    EXPECT_EQ(glslangComplaints(variants), "");
}

TEST(Shaders, NoneCallsWhatIsUndefinedAtValuesThatComeUp) {
    const QRegularExpression edges(R"(smoothstep\((-?[\d.]+), (-?[\d.]+),)");
    int steps = 0;
    for (const auto& [file, text] : everyShaderFile()) {
        EXPECT_TRUE(file == "defined.glsl" || !text.contains(QRegularExpression(R"(\b(mod|atan)\()")))
            << file << " should use defined.glsl";
        for (const QRegularExpressionMatch& match : edges.globalMatch(text)) {
            EXPECT_LT(match.captured(1).toDouble(), match.captured(2).toDouble()) << file;
            ++steps;
        }
    }
    EXPECT_GT(steps, 50);
}

} // namespace
} // namespace roulis
