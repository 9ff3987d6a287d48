// The waves that are too short for the swell: Tessendorf's inverse FFT of the same spectrum, over one square
// patch that repeats. It runs in compute shaders where there are any, and otherwise through KISS FFT.
#pragma once

#include "core/sea/spectrum.h"
#include "render/graph/shader_graph.h"

#include <complex>

namespace roulis {

constexpr int rippleSamples = 128; ///< Each way. As in ripples.glsl.

double ripplePatchMetres(const Spectrum& spectrum);

class CpuRipples {
public:
    explicit CpuRipples(const Spectrum& spectrum);

    /// For each sample, row by row: the sideways displacement in x and y, and the height in z.
    std::vector<glm::vec4> displacements(double seconds) const;

private:
    double patchMetres_;
    std::vector<std::complex<float>> amplitudes_;
};

class Ripples {
public:
    Ripples(Device& device, bool useCompute);

    void update(const Spectrum& spectrum, double seconds);

    /// As CpuRipples::displacements().
    const Texture& displacements() { return graph_.texture(displacements_); }
    /// The slope in x and y, and how far the surface is squeezed in z, each as a half plus the value.
    const Texture& normals() { return graph_.texture(normals_); }

private:
    Device& device_;
    ShaderGraph graph_;
    bool useCompute_;
    NodeId chance_{};
    NodeId initial_{};
    NodeId evolved_{};
    NodeId displacements_{};
    NodeId normals_{};
    std::optional<Spectrum> spectrum_;
    double seconds_ = 0;
    std::optional<CpuRipples> cpu_;
};

} // namespace roulis
