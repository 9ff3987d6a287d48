// The way over a bridge is planked, which sets it apart from the ground from any side.
in float plank;

// The share of light that is left, between the planks.
float betweenPlanks() {
    float pixel = fwidth(plank) + 1e-5;
    float gap = 1.0 - smoothstep(0.07 - pixel, 0.07 + pixel, abs(fract(plank + 0.5) - 0.5));
    return 1.0 - 0.55 * mix(gap, 0.2, smoothstep(0.2, 0.5, pixel));
}
