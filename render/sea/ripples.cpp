#include "render/sea/ripples.h"

#include "core/math/portable.h"
#include "core/math/random.h"

#include <kiss_fftnd.h>

namespace roulis {
namespace {

using Complex = std::complex<float>;

constexpr int sampleCount = rippleSamples * rippleSamples;
/// Frequencies are rounded to repeat after this long, so that the time always fits a float.
constexpr double loopSeconds = 240;
constexpr double longestWavesInPatch = 5;

/// For each wave vector, a complex normal deviate whose square has a mean of 1.
std::vector<glm::vec4> deviates(std::uint64_t seed) {
    Random random(mixBits(seed + 3));
    std::vector<glm::vec4> drawn(sampleCount);
    for (glm::vec4& deviate : drawn) {
        const double size = std::sqrt(-std::log(1 - random.unit()));
        deviate = glm::vec4(portable::direction(random.between(0, 2 * pi)) * size, 0, 0);
    }
    return drawn;
}

/// In the FFT's order: 0, the positive ones, then the negative ones.
Vec2 waveVectorOf(int sample, double patchMetres) {
    const glm::ivec2 place(sample % rippleSamples, sample / rippleSamples);
    return Vec2((place + rippleSamples / 2) % rippleSamples - rippleSamples / 2) * (2 * pi / patchMetres);
}

int oppositeOf(int sample) {
    const glm::ivec2 place =
        (rippleSamples - glm::ivec2(sample % rippleSamples, sample / rippleSamples)) % rippleSamples;
    return place.y * rippleSamples + place.x;
}

/// The swell's wavenumbers are left out, and so is the FFT's last, which has no opposite. Twelve wave vectors
/// lie exactly on the split, and with them the ripples would have a seventh too much variance.
Vec2 bandOf(const Spectrum& spectrum) {
    return {wavenumberOf(spectrum.splitFrequency()) * 1.001,
            (rippleSamples - 1) * pi / ripplePatchMetres(spectrum)};
}

std::vector<Complex> inverseFft(const std::vector<Complex>& spectrum) {
    constexpr std::array sides{rippleSamples, rippleSamples};
    const std::unique_ptr<kiss_fftnd_state, decltype(&std::free)> plan(
        kiss_fftnd_alloc(sides.data(), 2, 1, nullptr, nullptr), &std::free);
    std::vector<Complex> samples(spectrum.size());
    kiss_fftnd(plan.get(), reinterpret_cast<const kiss_fft_cpx*>(spectrum.data()),
               reinterpret_cast<kiss_fft_cpx*>(samples.data()));
    return samples;
}

} // namespace

double ripplePatchMetres(const Spectrum& spectrum) {
    return longestWavesInPatch * 2 * pi / wavenumberOf(spectrum.splitFrequency());
}

CpuRipples::CpuRipples(const Spectrum& spectrum) : patchMetres_(ripplePatchMetres(spectrum)) {
    const Vec2 band = bandOf(spectrum);
    for (const glm::vec4 deviate : deviates(spectrum.seed)) {
        const Vec2 wave = waveVectorOf(static_cast<int>(amplitudes_.size()), patchMetres_);
        const bool inBand = length(wave) > band.x && length(wave) < band.y;
        const double size = inBand ? std::sqrt(spectrum.density(wave) / 2) * 2 * pi / patchMetres_ : 0;
        amplitudes_.push_back(Complex(deviate.x, deviate.y) * static_cast<float>(size));
    }
}

std::vector<glm::vec4> CpuRipples::displacements(double seconds) const {
    // All three results are real, so two of them share a transform.
    std::vector<Complex> sideways(sampleCount);
    std::vector<Complex> heights(sampleCount);
    const double loops = seconds / loopSeconds - std::floor(seconds / loopSeconds);
    for (int sample = 1; sample < sampleCount; ++sample) {
        const Vec2 wave = waveVectorOf(sample, patchMetres_);
        const double turns =
            std::floor(std::sqrt(seaGravity * length(wave)) * loopSeconds / (2 * pi)) * loops;
        const Complex turn = std::polar(1.0F, static_cast<float>(-2 * pi * (turns - std::floor(turns))));
        heights[sample] = amplitudes_[sample] * turn + std::conj(amplitudes_[oppositeOf(sample)] * turn);
        const glm::vec2 along(normalize(wave));
        sideways[sample] = heights[sample] * Complex(-along.y, along.x);
    }
    sideways = inverseFft(sideways);
    heights = inverseFft(heights);
    std::vector<glm::vec4> samples;
    for (int sample = 0; sample < sampleCount; ++sample)
        samples.emplace_back(sideways[sample].real(), sideways[sample].imag(), heights[sample].real(), 0);
    return samples;
}

Ripples::Ripples(Device& device, bool useCompute) : device_(device), graph_(device), useCompute_(useCompute) {
    const glm::ivec2 size(rippleSamples);
    const TextureFormat exact{size, GL_RGBA32F, Filter::linear, true};
    if (useCompute) {
        const auto addStep = [&](const char* shader, NodeId input, const char* defines, glm::ivec2 groups) {
            return graph_.add({"ripples", shader, exact, {{"previous", input}}, defines, groups});
        };
        const glm::ivec2 lines(rippleSamples, 1);
        chance_ = graph_.add({.name = "deviates", .format = exact});
        initial_ = addStep("initial_spectrum.comp", chance_, "", lines);
        evolved_ = addStep("evolved_spectrum.comp", initial_, "", lines);
        displacements_ = addStep("fft.comp", addStep("fft.comp", evolved_, "COLUMNS", lines), "ROWS", lines);
    } else {
        displacements_ = graph_.add({.name = "ripples", .format = exact});
    }
    normals_ = graph_.add({"ripples",
                           "ripple_normals.frag",
                           {size, GL_RGBA8, Filter::mipmapped, true},
                           {{"displacements", displacements_}}});
}

void Ripples::update(const Spectrum& spectrum, double seconds) {
    const bool isNew = std::exchange(spectrum_, spectrum) != spectrum;
    if (std::exchange(seconds_, seconds) == seconds && !isNew)
        return;
    const double patchMetres = ripplePatchMetres(spectrum);
    graph_.set(normals_, {{"patchMetres", patchMetres}});
    if (!useCompute_) {
        if (isNew)
            cpu_.emplace(spectrum);
        device_.timed("ripples",
                      [&] { graph_.rewrite(displacements_).upload(cpu_->displacements(seconds).data()); });
        return;
    }
    if (isNew)
        graph_.rewrite(chance_).upload(deviates(spectrum.seed).data());
    graph_.set(initial_, {{"patchMetres", patchMetres},
                          {"band", bandOf(spectrum)},
                          {"strength", spectrum.strength},
                          {"peak", wavenumberOf(spectrum.peakFrequency)},
                          {"downwind", spectrum.downwind}});
    graph_.set(evolved_, {{"patchMetres", patchMetres},
                          {"loopSeconds", loopSeconds},
                          {"loops", seconds / loopSeconds - std::floor(seconds / loopSeconds)}});
}

} // namespace roulis
