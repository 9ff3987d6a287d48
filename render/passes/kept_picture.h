// What lies behind the board, kept as a picture for as long as the camera stands still.
#pragma once

#include "render/shot.h"

#include <functional>

namespace roulis {

class KeptPicture {
public:
    /// `look` is all that decides the picture. If it is as in the last frame, and no picture of it is kept,
    /// this has one drawn. So a camera that keeps moving pays nothing.
    void update(const Shot& shot, const Uniforms& look, const std::function<void()>& draw);
    void invalidate();

    /// None unless it is a picture of the latest look.
    std::optional<Viewport> picture() const;
    int timesDrawn() const { return timesDrawn_; }

private:
    Uniforms look_;
    TextureFormat format_;
    bool isDrawn_ = false;
    Texture texture_;
    Framebuffer framebuffer_;
    int timesDrawn_ = 0;
};

} // namespace roulis
