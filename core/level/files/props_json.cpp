#include "core/level/files/props_json.h"

#include "core/level/model/mesh.h"

#include <algorithm>

namespace roulis {

Result<void> checkProps(std::span<const Prop> props) {
    if (props.size() > maxProps)
        return fail("props.too-many"_id, "there are {} props, and the limit is {}", props.size(), maxProps);
    std::size_t triangles = 0;
    for (const Prop& prop : props)
        triangles += prop.mesh->triangleCount();
    if (triangles > maxPropTriangles)
        return fail("props.triangles"_id, "the props have {} triangles in all, and the limit is {}",
                    triangles, maxPropTriangles);
    return {};
}

std::string propsJson(std::span<const Prop> props) {
    std::vector<const Mesh*> meshes;
    std::vector<std::string> models;
    std::vector<std::string> placed;
    for (const Prop& prop : props) {
        const auto known = std::ranges::find_if(
            meshes, [&](const Mesh* mesh) { return mesh == prop.mesh.get() || *mesh == *prop.mesh; });
        const auto model = known - meshes.begin();
        if (known == meshes.end()) {
            meshes.push_back(prop.mesh.get());
            models.push_back(meshJson(*prop.mesh));
        }
        placed.push_back(jsonObject({{"name", jsonText(prop.name)},
                                     {"model", std::to_string(model)},
                                     {"position", vectorJson(prop.position)},
                                     {"rotation", vectorJson(prop.rotationDegrees)},
                                     {"scale", jsonNumber(prop.scale)}}));
    }
    return jsonObject({{"placed", jsonArray(placed, JsonLayout::indented)},
                       {"models", jsonArray(models, JsonLayout::indented)}},
                      JsonLayout::indented);
}

std::vector<Prop> readProps(Json json) {
    std::vector<std::shared_ptr<const Mesh>> models;
    for (const Json model : json["models"].elements())
        models.push_back(std::make_shared<Mesh>(readMesh(model)));
    std::vector<Prop> props;
    for (const Json placed : json["placed"].elements()) {
        const std::int64_t model = placed["model"].integer(0, UINT32_MAX);
        if (std::cmp_greater_equal(model, models.size()))
            placed["model"].refuse("props.no-model"_id, "there is no model {}: the level has {}", model,
                                   models.size());
        Prop& prop = props.emplace_back(Prop{.mesh = models[model]});
        prop.position = readVector(placed["position"], -maxMeshCoordinate, maxMeshCoordinate);
        if (const auto name = placed.find("name"))
            prop.name = name->text();
        if (const auto rotation = placed.find("rotation"))
            prop.rotationDegrees = readVector(*rotation, -360, 360);
        if (const auto scale = placed.find("scale"))
            prop.scale = readNumber(*scale, leastPropScale, mostPropScale);
    }
    json["placed"].require(checkProps(props));
    return props;
}

} // namespace roulis
