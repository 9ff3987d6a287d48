// The marbles, each traced as a true sphere on one quad, the streaks that they leave, and the confetti of a
// win.
#pragma once

#include "render/passes/marks.h"

namespace roulis {

struct ShownMarble {
    MarbleView view;        ///< Its pose is where it is drawn, in the stage's frame.
    double seenThrough = 0; ///< How clearly it shows through whatever hides it.
};

void addMarbleShadows(const Stage& stage, MarkBatch& marks);
/// Rings that show where marbles are when they are too small to see.
void addMarbleLocators(const Stage& stage, MarkBatch& marks, bool always);

void drawMarbles(const Stage& stage, std::span<const ShownMarble> marbles);
void drawHiddenMarbles(const Stage& stage, std::span<const ShownMarble> marbles);
void drawStreaks(const Stage& stage);
/// What shows of a marble through the water, which hides the marble itself.
void drawSubmergedMarble(const Stage& stage, MarbleView marble, double clearness);

/// Quads that a vertex shader throws about. Each has its corner and number, then four random numbers.
Triangles particles(int count);

class Confetti {
public:
    static constexpr double lastsSeconds = 4;

    Confetti();
    /// From the first marble, if the frame is of a win.
    void draw(const Stage& stage) const;
    void draw(const Shot& shot, Vec3 source, double ageSeconds, double size) const;

private:
    Geometry pieces_;
};

} // namespace roulis
