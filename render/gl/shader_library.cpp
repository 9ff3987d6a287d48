#include "render/gl/shader_library.h"

#include "core/base/text.h"

#include <QFile>

namespace roulis {
namespace {

using Sources = std::map<std::string, std::optional<std::string>>;

std::optional<std::string> readSource(const std::string& folder, const std::string& name) {
    QFile file(QString::fromStdString(folder + '/' + name));
    if (folder.empty() || !file.exists())
        file.setFileName(QString::fromStdString(":/shaders/" + name));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return file.readAll().toStdString();
}

/// Appends a file, with each #include "name" replaced by that file the first time that it is met.
Result<void> append(ShaderText& shader, const std::string& name, const std::string& folder,
                    Sources& sources) {
    const std::optional<std::string>& source = sources[name] = readSource(folder, name);
    if (!source)
        return fail("shader.missing"_id, "there is no shader {}", inQuotes(name));
    const std::size_t lineZero = shader.files.size() * linesPerFile;
    shader.files.push_back(name);
    std::size_t number = 0;
    shader.text += fmt::format("#line {}\n", lineZero + 1);
    for (const std::string_view line : splitLines(*source)) {
        ++number;
        if (!trim(line).starts_with("#include")) {
            shader.text.append(line) += '\n';
            continue;
        }
        const std::vector<std::string_view> parts = split(line, '"');
        if (parts.size() < 3)
            return fail(say("shader.include"_id, "the name of an included file goes in double quotes")
                            .at(fmt::format("{}:{}", name, number)));
        if (const std::string included(parts[1]); std::ranges::count(shader.files, included) == 0)
            if (const auto appended = append(shader, included, folder, sources); !appended)
                return appended.failure(fmt::format("{}:{}", name, number));
        shader.text += fmt::format("#line {}\n", lineZero + number + 1);
    }
    return {};
}

Result<std::vector<ShaderText>> assemble(const ShaderName& name, const std::string& folder,
                                         Sources& sources) {
    std::vector<ShaderText> stages;
    for (const std::string_view file : split(name.files, ' ')) {
        ShaderText& shader = stages.emplace_back(ShaderText{GL_FRAGMENT_SHADER, "#version 330 core\n"});
        if (file.ends_with(".vert"))
            shader.stage = GL_VERTEX_SHADER;
        else if (file.ends_with(".comp"))
            shader = {GL_COMPUTE_SHADER, "#version 430 core\n"};
        for (const std::string_view define : split(name.defines, ' '))
            if (!define.empty())
                shader.text += fmt::format("#define {}\n", define);
        if (const auto appended = append(shader, std::string(file), folder, sources); !appended)
            return appended.failure();
    }
    return stages;
}

Result<std::unique_ptr<Program>> build(const ShaderName& name, const std::string& folder, Sources& sources) {
    const Result<std::vector<ShaderText>> stages = assemble(name, folder, sources);
    if (!stages)
        return stages.failure();
    return Program::link(*stages);
}

} // namespace

Result<std::vector<ShaderText>> builtInText(const ShaderName& name) {
    Sources sources;
    return assemble(name, {}, sources);
}

ShaderLibrary::ShaderLibrary(std::string folder) : folder_(std::move(folder)), square_(unitGrid(2, 2)) {}

void ShaderLibrary::compile(const ShaderName& name, Entry& entry) const {
    entry.sources.clear();
    auto program = build(name, folder_, entry.sources);
    entry.error = program ? "" : program.error().message;
    if (Sources builtIn; !program && !entry.program)
        program = build(name, {}, builtIn);
    if (program) {
        entry.program = std::move(*program);
        ++entry.version;
    }
}

ShaderLibrary::Entry& ShaderLibrary::entry(const ShaderName& name) {
    const auto [found, isNew] = entries_.try_emplace(name);
    if (isNew)
        compile(name, found->second);
    return found->second;
}

const Program* ShaderLibrary::find(const ShaderName& name) {
    return entry(name).program.get();
}

int ShaderLibrary::version(const ShaderName& name) {
    return entry(name).version;
}

void ShaderLibrary::draw(const ShaderName& name, const Uniforms& uniforms, const Geometry& geometry) {
    if (const Program* program = find(name)) {
        program->use(uniforms);
        geometry.draw();
    }
}

bool ShaderLibrary::reload() {
    Sources now;
    const auto hasChanged = [&](const auto& source) {
        if (!now.contains(source.first))
            now[source.first] = readSource(folder_, source.first);
        return now[source.first] != source.second;
    };
    bool any = false;
    for (auto& [name, known] : entries_)
        if (std::ranges::any_of(known.sources, hasChanged)) {
            compile(name, known);
            any = true;
        }
    return any;
}

std::vector<ShaderName> ShaderLibrary::names() const {
    std::vector<ShaderName> names;
    names.reserve(entries_.size());
    for (const auto& [name, known] : entries_)
        names.push_back(name);
    return names;
}

std::vector<std::string> ShaderLibrary::errors() const {
    std::vector<std::string> errors;
    for (const auto& [name, known] : entries_)
        if (!known.error.empty() && std::ranges::count(errors, known.error) == 0)
            errors.push_back(known.error);
    return errors;
}

} // namespace roulis
