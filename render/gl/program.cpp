#include "render/gl/program.h"

#include <QRegularExpression>

namespace roulis {
namespace {

template <class Fetch>
std::string readLog(Fetch fetch) {
    std::string log(4096, '\0');
    GLsizei length = 0;
    fetch(static_cast<GLsizei>(log.size()), &length, log.data());
    log.resize(length);
    return log;
}

void setNumbers(GLint location, GLenum type, const std::vector<float>& numbers) {
    const auto count = static_cast<GLsizei>(numbers.size());
    switch (type) {
    case GL_INT:
        return gl().glUniform1i(location, static_cast<GLint>(numbers[0]));
    case GL_FLOAT:
        return gl().glUniform1fv(location, count, numbers.data());
    case GL_FLOAT_VEC2:
        return gl().glUniform2fv(location, count / 2, numbers.data());
    case GL_FLOAT_VEC3:
        return gl().glUniform3fv(location, count / 3, numbers.data());
    case GL_FLOAT_VEC4:
        return gl().glUniform4fv(location, count / 4, numbers.data());
    case GL_FLOAT_MAT3:
        return gl().glUniformMatrix3fv(location, count / 9, GL_FALSE, numbers.data());
    case GL_FLOAT_MAT4:
        return gl().glUniformMatrix4fv(location, count / 16, GL_FALSE, numbers.data());
    default:
        return;
    }
}

} // namespace

Uniform::Uniform(const std::vector<glm::vec4>& array) {
    for (const glm::vec4& vector : array)
        numbers.insert(numbers.end(), {vector.x, vector.y, vector.z, vector.w});
}

std::string placeErrors(const std::string& log, std::span<const std::string> files) {
    static const QRegularExpression place(R"(^(?:ERROR: )?\d+[:(](\d+)(?:\(\d+\)|\))?\s*:\s*(.*)$)");
    QStringList lines = QString::fromStdString(log).split('\n', Qt::SkipEmptyParts);
    for (QString& line : lines) {
        const QRegularExpressionMatch match = place.match(line);
        const std::size_t number = match.captured(1).toULong();
        if (match.hasMatch() && number / linesPerFile < files.size())
            line = QString::fromStdString(
                       fmt::format("{}:{}: ", files[number / linesPerFile], number % linesPerFile)) +
                   match.captured(2);
    }
    return lines.join('\n').toStdString();
}

Result<std::unique_ptr<Program>> Program::link(std::span<const ShaderText> stages) {
    std::unique_ptr<Program> program(new Program);
    GLint succeeded = 0;
    for (const ShaderText& stage : stages) {
        const GLuint shader = gl().glCreateShader(stage.stage);
        const char* text = stage.text.c_str();
        gl().glShaderSource(shader, 1, &text, nullptr);
        gl().glCompileShader(shader);
        gl().glAttachShader(program->name_, shader);
        gl().glDeleteShader(shader); // It lasts as long as the program.
        gl().glGetShaderiv(shader, GL_COMPILE_STATUS, &succeeded);
        if (succeeded == 0)
            return fail(Phrase(placeErrors(
                readLog([&](auto... log) { gl().glGetShaderInfoLog(shader, log...); }), stage.files)));
    }
    gl().glLinkProgram(program->name_);
    gl().glGetProgramiv(program->name_, GL_LINK_STATUS, &succeeded);
    if (succeeded == 0)
        return fail(Phrase(readLog([&](auto... log) {
                        gl().glGetProgramInfoLog(program->name_, log...);
                    })).at(stages.back().files.front()));
    program->findSlots();
    return program;
}

Program::~Program() {
    if (QOpenGLContext::currentContext() != nullptr)
        gl().glDeleteProgram(name_);
}

void Program::findSlots() {
    gl().glUseProgram(name_);
    GLint count = 0;
    gl().glGetProgramiv(name_, GL_ACTIVE_UNIFORMS, &count);
    int units = 0;
    for (GLint uniform = 0; uniform < count; ++uniform) {
        std::array<char, 128> letters{};
        GLint length = 0;
        Slot slot{};
        gl().glGetActiveUniform(name_, uniform, letters.size(), nullptr, &length, &slot.type, letters.data());
        slot.location = gl().glGetUniformLocation(name_, letters.data());
        if (slot.type == GL_SAMPLER_2D) {
            slot.unit = ++units;
            gl().glUniform1i(slot.location, slot.unit);
        }
        const std::string name = letters.data();
        slots_[name.substr(0, name.find('['))] = slot;
    }
}

void Program::use(const Uniforms& uniforms) const {
    gl().glUseProgram(name_);
    for (const auto& [name, value] : uniforms) {
        const auto found = slots_.find(name);
        if (found == slots_.end())
            continue;
        const Slot& slot = found->second;
        if (slot.type == GL_SAMPLER_2D) {
            gl().glActiveTexture(GL_TEXTURE0 + slot.unit);
            gl().glBindTexture(GL_TEXTURE_2D, value.texture);
        } else if (!value.numbers.empty()) {
            setNumbers(slot.location, slot.type, value.numbers);
        }
    }
}

} // namespace roulis
