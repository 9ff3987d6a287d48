// Draws frames with OpenGL 3.3 core. Its context must be current for every call, the destructor's included.
// It holds nothing but caches, and makes them again after the machine has slept.
#pragma once

#include "core/base/result.h"
#include "render/frame.h"
#include "render/quality.h"
#include "render/sleep_watch.h"

#include <map>

namespace roulis {

struct ShaderName;

struct RenderSettings {
    Quality quality;
    /// Shaders found here replace the built-in ones of the same name.
    std::string shaderFolder;
    WallClock wallClock = [] { return std::chrono::system_clock::now(); };
};

/// Totals since the caches were made.
struct RenderCounts {
    std::size_t chunksBuilt = 0;
    int shadeMapsDrawn = 0;
    int backdropsDrawn = 0;
    std::map<std::string, double> passMilliseconds; ///< Since profiling last began.
};

/// Of the current context.
bool isSoftwareRasteriser();

class Renderer {
public:
    /// Fails if the current context is too old, or a shader does not compile.
    static Result<std::unique_ptr<Renderer>> create(const RenderSettings& settings = {});
    ~Renderer();

    /// Fills a framebuffer that has a depth buffer and is this many pixels in size.
    void draw(const Frame& frame, unsigned framebuffer, glm::ivec2 pixels);

    /// False while a large board or an archipelago is still being built, a part each frame.
    bool isPictureComplete() const;
    /// Whether drawing the same frame again, or later, would show more: the caller should ask for another.
    bool wantsAnotherFrame() const;
    /// Since the last frame. That picture may then be gone, and the next one starts from nothing.
    bool hasSlept() const;

    void setQuality(Quality quality);

    /// Recompiles what has changed in the shader folder, and returns whether anything had.
    bool reloadShaders();
    /// "file:line: cause" for each shader that does not compile. Its last good program keeps drawing.
    std::vector<std::string> shaderErrors() const;
    std::vector<ShaderName> shadersUsed() const;

    /// Waits for each pass to finish, so as to time it.
    void setProfiling(bool profiling);
    RenderCounts counts() const;

private:
    struct State;
    explicit Renderer(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace roulis
