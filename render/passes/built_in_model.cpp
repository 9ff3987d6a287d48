#include "render/passes/built_in_model.h"

#include <QFile>

namespace roulis {

Result<Mesh> builtInModel(std::string_view name) {
    QFile file(QString::fromStdString(fmt::format(":/models/{}.gmesh", name)));
    if (!file.open(QIODevice::ReadOnly))
        return fail("model.missing"_id, "there is no model {}", name);
    return parseMesh(file.readAll().toStdString());
}

} // namespace roulis
