// Compiles programs when they are first wanted, and again when one of their files changes.
#pragma once

#include "render/gl/geometry.h"
#include "render/gl/program.h"

namespace roulis {

struct ShaderName {
    std::string files;   ///< With spaces between: "model.vert surface.frag", or "fft.comp".
    std::string defines; ///< Likewise: "TEXTURED SHADOWED".

    auto operator<=>(const ShaderName&) const = default;
};

/// Each stage, as the driver is given it.
Result<std::vector<ShaderText>> builtInText(const ShaderName& name);

class ShaderLibrary {
public:
    /// A file in the folder, if one is given, replaces the built-in file of the same name.
    explicit ShaderLibrary(std::string folder = {});

    /// The last version that compiled, or the built-in one if none has. Null if that fails too.
    const Program* find(const ShaderName& name);
    /// Counts the times that the program has been replaced.
    int version(const ShaderName& name);

    /// Draws with the program, which keeps the values that it was given before.
    void draw(const ShaderName& name, const Uniforms& uniforms, const Geometry& geometry);
    /// Covers the unit square.
    const Geometry& square() const { return square_; }

    /// Returns whether any file had changed.
    bool reload();
    std::vector<std::string> errors() const;
    /// Of all the programs that have been wanted.
    std::vector<ShaderName> names() const;

private:
    struct Entry {
        std::unique_ptr<Program> program;
        std::map<std::string, std::optional<std::string>> sources; ///< As they were last read.
        std::string error;
        int version = 0;
    };

    Entry& entry(const ShaderName& name);
    void compile(const ShaderName& name, Entry& entry) const;

    std::string folder_;
    std::map<ShaderName, Entry> entries_;
    Geometry square_;
};

} // namespace roulis
