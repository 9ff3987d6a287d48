#include "core/level/files/level_json.h"
#include "core/level/files/props_placing.h"
#include "core/level/model/mesh.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/scratch.h"

#include <gmock/gmock.h>

namespace roulis {
namespace {

using namespace std::string_literals;
using scenes::errorOf;
using scenes::must;
using testing::HasSubstr;

Mesh oneTriangle() {
    return {{{.name = "sail",
              .material = {.colour = {1, 0.5, 0}, .metallic = 0.25, .roughness = 1, .emission = {2, 0, 0}},
              .positions = {{0, 0, -1}, {10, 0, -1}, {0, 0, 4}},
              .triangles = {{0, 1, 2}}}}};
}

std::string damaged(std::size_t at, const std::string& bytes) {
    return must(meshFile(oneTriangle())).replace(at, bytes.size(), bytes);
}

TEST(Gmesh, HasTheDocumentedLayoutAndReadsBack) {
    const std::string bytes = must(meshFile(oneTriangle()));
    EXPECT_EQ(bytes.size(), 12 + 48 + 4 + 3 * 12 + 12);
    EXPECT_EQ(bytes.substr(0, 32), "GMSH\1\0\0\0\1\0\0\0\4\0\0\0\3\0\0\0\0\0\0\0\1\0\0\0\0\0\x80\x3f"s);
    EXPECT_EQ(must(parseMesh(bytes)), oneTriangle());
}

TEST(Gmesh, ADamagedFileIsRefusedWithItsCause) {
    EXPECT_EQ(errorOf(parseMesh("")), "the file is empty");
    EXPECT_THAT(errorOf(parseMesh("solid teapot")), HasSubstr("not a gmesh file"));
    EXPECT_THAT(errorOf(parseMesh(damaged(4, "\2"))), HasSubstr("byte 4: this is version 2"));
    EXPECT_THAT(errorOf(parseMesh(damaged(8, "\xff\xff"))), HasSubstr("65535 parts, and the limit is 1000"));
    EXPECT_THAT(errorOf(parseMesh(damaged(16, "\xff\xff\xff\xff"))), HasSubstr("cut off in the positions"));
    EXPECT_THAT(errorOf(parseMesh(damaged(20, "\2"))), HasSubstr("2 normals for 3 positions"));
    EXPECT_THAT(errorOf(parseMesh(damaged(24, "\xff\xff\xff\xff"))), HasSubstr("the limit is 4000000"));
    EXPECT_THAT(errorOf(parseMesh(damaged(64, "\0\0\xc0\x7f"s))), HasSubstr("byte 64: nan in the positions"));
    EXPECT_THAT(errorOf(parseMesh(damaged(104, "\3"))), HasSubstr("byte 104: there is no vertex 3"));
    EXPECT_THAT(errorOf(parseMesh(damaged(112, "more"))), HasSubstr("4 bytes follow the last part"));
}

TEST(Gmesh, NoCutOrChangedFileGivesAMeshThatCannotBeDrawn) {
    const std::string whole = must(meshFile(oneTriangle()));
    for (std::size_t length = 4; length < whole.size(); ++length)
        EXPECT_THAT(errorOf(parseMesh(whole.substr(0, length))), HasSubstr("cut off"));
    for (std::size_t at = 0; at < whole.size(); ++at)
        for (const char byte : {'\0', '\1', '\x7f', '\xff'})
            if (const Result<Mesh> mesh = parseMesh(damaged(at, {byte}))) {
                EXPECT_TRUE(readJson(meshJson(*mesh), readMesh)) << at;
            }
}

TEST(Props, StandOnTheFrameAndTravelInsideTheLevel) {
    const scenes::Scratch scratch;
    Level level = scenes::generated({});
    Prop prop = must(loadProp(scratch.write("flag.gmesh", must(meshFile(oneTriangle())))));
    standOnFrame(prop, level);
    EXPECT_EQ(prop.name, "flag");
    EXPECT_EQ(prop.scale, 0.25);
    EXPECT_NEAR(prop.position.z - prop.scale, level.parameters.wallHeight + 0.05, 1e-9);
    EXPECT_GT(prop.position.y, 8);
    must(addProp(level, prop));
    must(addProp(level, prop));
    EXPECT_EQ(must(parseLevel(levelJson(level))), level);
}

TEST(Props, PastTheirLimitAreRefusedAndTheLevelIsKept) {
    Level level = scenes::generated({});
    level.props.assign(maxProps, {.mesh = std::make_shared<Mesh>(oneTriangle())});
    EXPECT_THAT(errorOf(addProp(level, level.props[0])), HasSubstr("the limit is 1000"));
    EXPECT_EQ(level.props.size(), maxProps);
}

} // namespace
} // namespace roulis
