#include "render/gl/versions.h"
#include "render/graph/shader_graph.h"
#include "render/quality.h"
#include "tests/render/picture.h"
#include "tests/scenes/scratch.h"

namespace roulis {
namespace {

using scenes::errorOf;
using scenes::must;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

TEST(GraphPlan, InvalidatingANodeRecomputesItAndItsDependantsAndNothingElse) {
    GraphPlan plan;
    const NodeId source = plan.add("source");
    const NodeId left = plan.add("left");
    const NodeId right = plan.add("right");
    const NodeId sum = plan.add("sum");
    must(plan.setInputs(left, {source}));
    must(plan.setInputs(right, {source}));
    must(plan.setInputs(sum, {left, right}));
    EXPECT_THAT(plan.workFor(sum), ElementsAre(source, left, right, sum));
    for (const NodeId node : plan.workFor(sum))
        plan.markFresh(node);
    EXPECT_THAT(plan.workFor(sum), IsEmpty());

    plan.invalidate(right);
    EXPECT_THAT(plan.workFor(sum), ElementsAre(right, sum));
    EXPECT_THAT(plan.workFor(left), IsEmpty());
}

TEST(GraphPlan, RefusesACycleAndStaysAsItWas) {
    GraphPlan plan;
    const NodeId first = plan.add("first");
    const NodeId second = plan.add("second");
    const NodeId third = plan.add("third");
    must(plan.setInputs(second, {first}));
    must(plan.setInputs(third, {second}));
    EXPECT_EQ(errorOf(plan.setInputs(first, {third})), "first cannot read third: that would make a cycle");
    EXPECT_THAT(errorOf(plan.setInputs(second, {second})), HasSubstr("cycle"));
    EXPECT_THAT(plan.sourcesOf(third), ElementsAre(first, second, third));
}

class Graphs : public Pictures {
protected:
    Graphs() {
        folder.write("gain.glsl", "const float gain = 2.0;\n");
        folder.write("fill.frag",
                     "uniform float value;\nout vec4 pixel;\nvoid main() { pixel = vec4(value); }\n");
        folder.write("amplify.frag",
                     "#include \"gain.glsl\"\nuniform sampler2D given;\nin vec2 uv;\nout vec4 pixel;\n"
                     "void main() { pixel = texture(given, uv) * gain; }\n");
    }

    /// A node that is filled with 3, and one that amplifies it.
    void withChain(const std::function<void(Device&, ShaderGraph&, NodeId, NodeId)>& use) {
        withContext([&] {
            Device device{ShaderLibrary(folder.path(""))};
            ShaderGraph graph(device);
            const NodeId fill = graph.add({"fill", "fill.frag", format});
            const NodeId amplify = graph.add({"amplify", "amplify.frag", format, {{"given", fill}}});
            graph.set(fill, {{"value", 3}});
            use(device, graph, fill, amplify);
        });
    }

    static constexpr TextureFormat format{{4, 4}, GL_RGBA32F, Filter::nearest};
    scenes::Scratch folder;
};

TEST_F(Graphs, TheContextHasTheVersionThatWasAskedFor) {
    const QString asked = qEnvironmentVariable("MESA_GL_VERSION_OVERRIDE");
    if (asked.isEmpty())
        GTEST_SKIP() << "ctest asks for each version in turn";
    withContext([&] { EXPECT_EQ(hasComputeShaders(), asked == "4.5"); });
    // Mesa gives its newest whatever is asked for, so the request is checked too.
    const QSurfaceFormat request = must(withBestOpenGL({}));
    EXPECT_EQ(request.version(), asked == "4.5" ? std::pair(4, 3) : std::pair(3, 3));
}

TEST_F(Graphs, RunsOnlyWhatHasChanged) {
    withChain([](Device& /*device*/, ShaderGraph& graph, NodeId fill, NodeId amplify) {
        EXPECT_EQ(graph.texture(amplify).download()[0], 6);
        graph.set(fill, {{"value", 3}});
        graph.texture(amplify);
        EXPECT_EQ(graph.runCount(fill) + graph.runCount(amplify), 2);

        graph.setFormat(amplify, {{9, 5}, GL_RGBA32F});
        EXPECT_EQ(graph.texture(amplify).download(), std::vector<float>(std::size_t{9} * 5 * 4, 6));
        EXPECT_EQ(graph.runCount(fill), 1);

        graph.set(fill, {{"value", 5}});
        EXPECT_EQ(graph.texture(amplify).download()[0], 10);
        EXPECT_THAT(errorOf(graph.connect(fill, {{"given", amplify}})), HasSubstr("cycle"));
    });
}

TEST_F(Graphs, SavingAnIncludeRecompilesWhatIncludesIt) {
    withChain([&](Device& device, ShaderGraph& graph, NodeId fill, NodeId amplify) {
        graph.texture(amplify);
        EXPECT_FALSE(device.shaders.reload());
        folder.write("gain.glsl", "const float gain = 7.0;\n");
        EXPECT_TRUE(device.shaders.reload());
        EXPECT_EQ(graph.texture(amplify).download()[0], 21);
        EXPECT_EQ(graph.runCount(fill), 1);
    });
}

TEST_F(Graphs, AnErrorNamesItsFileAndLineAndTheLastGoodProgramKeepsDrawing) {
    withChain([&](Device& device, ShaderGraph& graph, NodeId fill, NodeId amplify) {
        graph.texture(amplify);
        folder.write("gain.glsl", "// One.\n// Two.\nconst float gain = nonsense;\n");
        device.shaders.reload();
        EXPECT_THAT(device.shaders.errors(), ElementsAre(StartsWith("gain.glsl:3: ")));
        graph.set(fill, {{"value", 4}});
        EXPECT_EQ(graph.texture(amplify).download()[0], 8);

        folder.write("gain.glsl", "\n#include \"absent.glsl\"\n");
        device.shaders.reload();
        EXPECT_THAT(device.shaders.errors(),
                    ElementsAre(HasSubstr("gain.glsl:2: there is no shader 'absent.glsl'")));

        folder.write("gain.glsl", "const float gain = 1.0;\n");
        device.shaders.reload();
        EXPECT_THAT(device.shaders.errors(), IsEmpty());
        EXPECT_EQ(graph.texture(amplify).download()[0], 4);
    });
}

TEST(ShaderErrors, ArePlacedWhicheverDriverWordsThem) {
    const std::vector<std::string> files{"a.frag", "b.glsl"};
    EXPECT_EQ(placeErrors("0:10017(5): error: oops", files), "b.glsl:17: error: oops");
    EXPECT_EQ(placeErrors("0(17) : error C1008: oops", files), "a.frag:17: error C1008: oops");
    EXPECT_EQ(placeErrors("ERROR: 0:10002: oops", files), "b.glsl:2: oops");
}

/// Where the governor settles on a machine whose frames take this long.
Quality settled(bool software, const std::function<double(Quality)>& milliseconds) {
    QualityGovernor governor(software);
    for (int frame = 0; frame < 1000; ++frame)
        governor.record(milliseconds(governor.quality()));
    const Quality reached = governor.quality();
    for (int frame = 0; frame < 1000; ++frame) {
        governor.record(milliseconds(governor.quality()));
        EXPECT_EQ(governor.quality(), reached);
    }
    return reached;
}

auto machine(double low, double medium, double high) {
    return [=](Quality quality) {
        const double drawing = std::array{low, medium, high}[static_cast<std::size_t>(quality.tier)];
        return std::max(drawing * quality.scale * quality.scale, 16.7);
    };
}

TEST(AutomaticQuality, SettlesOnTheBestPictureThatIsSmooth) {
    EXPECT_EQ(settled(false, machine(1, 1, 2)), Quality{Tier::high});
    EXPECT_EQ(settled(false, machine(8, 14, 40)), Quality{Tier::medium});
    EXPECT_EQ(settled(true, machine(3, 6, 12)), Quality{Tier::high});
    EXPECT_EQ(settled(true, machine(15, 60, 140)), Quality{Tier::low});
    EXPECT_EQ(settled(true, machine(70, 200, 500)), (Quality{Tier::low, 0.75}));
}

TEST(AutomaticQuality, DoesNotBlurThePictureWhenThatGainsNothing) {
    EXPECT_EQ(settled(true, [](Quality /*quality*/) { return 80; }), Quality{Tier::low});
}

TEST(AutomaticQuality, IgnoresAnOddStall) {
    int frame = 0;
    EXPECT_EQ(settled(false, [&](Quality /*quality*/) { return ++frame % 50 == 0 ? 900 : 16.7; }),
              Quality{Tier::high});
}

} // namespace
} // namespace roulis
