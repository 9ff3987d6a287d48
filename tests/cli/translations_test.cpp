// The check of the translations, on a source tree of one file.
#include "tests/scenes/scratch.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <filesystem>

namespace roulis {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string faultsOfSource(const std::string& source) {
    const scenes::Scratch scratch;
    for (const char* folder : {"app", "core", "render/items", "resources/levels", "resources/translations"})
        std::filesystem::create_directories(scratch.path(folder));
    scratch.write("core/cells.cpp", source);
    scratch.write("resources/levels/campaign.roulispack", "{}");
    scratch.write("resources/translations/roulis_fr.ts",
                  R"(<TS version="2.1" language="fr" sourcelanguage="en">
        <context><name>phrases</name><message>
            <source>cell.shut</source><extracomment>cell %1 is shut</extracomment>
            <translation>la case %1 est fermée</translation>
        </message></context></TS>)");
    return scratch
        .run(fmt::format("'{}' --check --root .", std::filesystem::absolute(".ci/translations.py").string()))
        .err;
}

TEST(Translations, RewordingAPhraseKeepsItsTranslation) {
    const std::string faults =
        faultsOfSource(R"(fail("cell.shut"_id, "no door leads to cell {}", 1); say("cell.new"_id, "new");)");
    EXPECT_THAT(faults, Not(HasSubstr("cell.shut")));
    EXPECT_THAT(faults, HasSubstr("'cell.new' is not translated"));
}

TEST(Translations, TheCheckFindsWhatWouldSpoilATranslation) {
    const std::string faults = faultsOfSource(R"(fail("cell.shut"_id, "cell {} is shut to {:.2f}", 1, 2.0);
        fail("cell.shut"_id, "cell {} is closed", 1);
        fail("cell {} is odd", 1);
        warn(fmt::format("cell {} is odd", 1));
        say("cell.outer"_id, "because {}", other.error().message);)");
    EXPECT_THAT(faults, HasSubstr("'cell.shut' has other placeholders"));
    EXPECT_THAT(faults, HasSubstr("cells.cpp:2: cell.shut is worded in two ways"));
    EXPECT_THAT(faults, HasSubstr("cells.cpp:3: 'cell {} is odd' needs an id"));
    EXPECT_THAT(faults, HasSubstr("cells.cpp:4: 'cell {} is odd' needs an id"));
    EXPECT_THAT(faults, HasSubstr("cells.cpp:5: an error loses its id"));
}

} // namespace
} // namespace roulis
