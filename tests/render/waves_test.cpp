// The GPU's sea against core's, number by number.
#include "render/gl/versions.h"
#include "render/sea/sea_pass.h"
#include "tests/render/picture.h"
#include "tests/scenes/scratch.h"

#include <cmath>

namespace roulis {
namespace {

using Waves = Pictures;

/// Texels as Texture::download() gives them.
glm::dvec4 texelOf(const std::vector<float>& texels, std::size_t at) {
    return {texels[4 * at], texels[4 * at + 1], texels[4 * at + 2], texels[4 * at + 3]};
}

TEST_F(Waves, TheGpuTransformAgreesWithKissFft) {
    withContext([] {
        Device device{ShaderLibrary()};
        Ripples ripples(device, hasComputeShaders());
        for (const auto& [wind, seconds] : {std::pair(4.0, 0.0), {12.0, 3.7}, {25.0, 100'000.3}}) {
            const Spectrum spectrum(wind, 5);
            ripples.update(spectrum, seconds);
            const std::vector<float> drawn = ripples.displacements().download();
            const std::vector<glm::vec4> expected = CpuRipples(spectrum).displacements(seconds);
            double largest = 0;
            double worst = 0;
            for (std::size_t at = 0; at < expected.size(); ++at) {
                largest = std::max(largest, length(Vec3(expected[at])));
                worst = std::max(worst, distance(Vec3(texelOf(drawn, at)), Vec3(expected[at])));
            }
            EXPECT_GT(largest, 0.01);
            EXPECT_LT(worst, largest * 0.005) << wind;
        }
        EXPECT_THAT(device.shaders.errors(), testing::IsEmpty());
    });
}

TEST_F(Waves, SwellAndRipplesTogetherHaveTheSpectrumsVariance) {
    withContext([] {
        Device device{ShaderLibrary()};
        Ripples ripples(device, hasComputeShaders());
        constexpr int seeds = 12;
        for (const double wind : {5.0, 18.0}) {
            double rippleVariance = 0;
            for (int seed = 0; seed < seeds; ++seed) {
                ripples.update(Spectrum(wind, seed), seed * 1.3);
                const std::vector<float> drawn = ripples.displacements().download();
                for (std::size_t at = 2; at < drawn.size(); at += 4)
                    rippleVariance += drawn[at] * drawn[at] / (rippleSamples * rippleSamples * seeds);
            }
            const Spectrum spectrum(wind, 0);
            const Swell swell(spectrum);
            double swellVariance = 0;
            for (const GerstnerWave& wave : swell.waves())
                swellVariance += wave.amplitude * wave.amplitude / 2;
            EXPECT_NEAR(rippleVariance / (spectrum.variance() - swellVariance), 1, 0.06) << wind;
        }
    });
}

TEST_F(Waves, TheDrawnSwellIsTheOneThatFloatsTheRaft) {
    const scenes::Scratch folder;
    folder.write(
        "probe.frag",
        "#include \"swell.glsl\"\nout vec4 pixel;\nvoid main() {\n"
        "vec3 shape;\npixel = vec4(swellPoint(gl_FragCoord.xy * 23.7 - 200.0, 0.0, shape), 1.0);\n}\n");
    withContext([&] {
        Device device{ShaderLibrary(folder.path(""))};
        ShaderGraph graph(device);
        const NodeId probe = graph.add({"probe", "probe.frag", {{16, 16}, GL_RGBA32F}});
        for (const auto& [wind, seconds] : {std::pair(6.0, -2.4), {20.0, 86'000.0}}) {
            const Swell swell(Spectrum(wind, 9));
            graph.set(probe, swellUniforms(swell, seconds));
            const std::vector<float> drawn = graph.texture(probe).download();
            double highest = 0;
            for (std::size_t at = 0; at < drawn.size() / 4; ++at) {
                const Vec3 point(texelOf(drawn, at));
                highest = std::max(highest, point.z);
                ASSERT_NEAR(point.z, swell.height(point, seconds), 0.002);
            }
            EXPECT_GT(highest, 0.2);
        }
    });
}

TEST_F(Waves, TheDrawnGroundIsTheOneThatTheRaftRunsOn) {
    withContext([] {
        Device device{ShaderLibrary()};
        constexpr int samples = 33;
        constexpr double spacing = 20;
        const Vec2 corner(-250, -190);
        for (const Terrain& terrain : {Terrain{0, 54}, Terrain{UINT64_MAX, 120}}) {
            GroundMaps maps(device, terrain, corner, spacing * (samples - 1), samples);
            const std::vector<float> heights = maps.heights().download();
            const std::vector<float> normals = maps.normals().download();
            for (int y = 0; y < samples; ++y)
                for (int x = 0; x < samples; ++x) {
                    const auto at = [&](int east, int north) {
                        return terrain.height(corner + Vec2(x + east, y + north) * spacing);
                    };
                    ASSERT_NEAR(texelOf(heights, (y + 1) * (samples + 2) + x + 1).x, at(0, 0), 0.01);
                    const Vec3 normal =
                        normalize(Vec3(at(-1, 0) - at(1, 0), at(0, -1) - at(0, 1), 2 * spacing));
                    ASSERT_LT(distance(Vec3(texelOf(normals, y * samples + x)) * 2.0 - 1.0, normal), 0.01);
                }
        }
    });
}

} // namespace
} // namespace roulis
