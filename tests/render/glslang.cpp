#include "tests/render/glslang.h"

#include "core/base/text.h"
#include "tests/scenes/scenes.h"
#include "tests/scenes/scratch.h"

#include <algorithm>
#include <set>

namespace roulis {

std::string glslangComplaints(const std::vector<ShaderName>& programs) {
    static std::set<std::string> seen;
    const scenes::Scratch folder;
    bool any = false;
    for (const ShaderName& program : programs)
        for (const ShaderText& stage : scenes::must(builtInText(program))) {
            if (!seen.insert(stage.text).second)
                continue;
            std::string name = program.defines + ' ' + stage.files.front();
            std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '/'; }, '+');
            folder.write(name, stage.text);
            any = true;
        }
    if (!any)
        return {};
    const scenes::Outcome outcome =
        folder.run("glslangValidator *+* >log; s=$?; grep -B1 ERROR log; exit $s");
    return outcome.status == 0 ? ""
                               : fmt::format("status {}\n{}{}", outcome.status, outcome.out, outcome.err);
}

} // namespace roulis
