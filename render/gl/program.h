// A linked shader program, and the named values that it is given.
#pragma once

#include "core/base/result.h"
#include "render/gl/objects.h"

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <map>

namespace roulis {

/// Numbers or a texture. The shader's own declaration says what shape the numbers have.
struct Uniform {
    Uniform() = default;
    Uniform(double number) : numbers{static_cast<float>(number)} {}
    template <int length, class T>
    Uniform(const glm::vec<length, T>& vector) : numbers(&vector[0], &vector[0] + length) {}
    template <int side, class T>
    Uniform(const glm::mat<side, side, T>& matrix) : numbers(&matrix[0][0], &matrix[0][0] + side * side) {}
    Uniform(const std::vector<glm::vec4>& array);
    Uniform(const Texture& given) : texture(given.name()) {}

    std::vector<float> numbers;
    GLuint texture = 0;

    bool operator==(const Uniform&) const = default;
};

/// The names are literals.
using Uniforms = std::map<std::string_view, Uniform>;

/// Some drivers' messages give a line but always call the file 0, so the line's number holds the file's too.
constexpr std::size_t linesPerFile = 10'000;

/// One stage's text, in which line n of `files[f]` is numbered f * linesPerFile + n.
struct ShaderText {
    GLenum stage;
    std::string text;
    std::vector<std::string> files;
};

class Program {
public:
    static Result<std::unique_ptr<Program>> link(std::span<const ShaderText> stages);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    /// Makes it current, and gives it those of the values that it declares.
    void use(const Uniforms& uniforms) const;

private:
    struct Slot {
        GLint location;
        GLenum type;
        int unit; ///< Of a sampler.
    };

    Program() : name_(gl().glCreateProgram()) {}
    void findSlots();

    GLuint name_;
    std::map<std::string, Slot, std::less<>> slots_;
};

/// Rewrites a driver's log as "file:line: cause". Mesa says "0:17(5): cause", NVIDIA "0(17) : cause" and
/// others "ERROR: 0:17: cause".
std::string placeErrors(const std::string& log, std::span<const std::string> files);

} // namespace roulis
