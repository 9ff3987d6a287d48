#include "render/theme.h"

#include "core/base/text.h"
#include "core/level/model/mesh.h"
#include "core/level/model/parameter_table.h"

#include <QColor>
#include <QFile>

namespace roulis {
namespace {

constexpr int themeFormatVersion = 1;

struct PatternRow {
    std::string_view name;
    SurfacePattern pattern;
};

constexpr std::array<PatternRow, 4> patterns{{{"wood", SurfacePattern::wood},
                                              {"planks", SurfacePattern::planks},
                                              {"stone", SurfacePattern::stone},
                                              {"brushed", SurfacePattern::brushed}}};

struct PropertyRow {
    std::string_view name;
    bool MaterialProperties::* flag;
};

constexpr std::array<PropertyRow, 5> properties{{{"textured", &MaterialProperties::textured},
                                                 {"point-lit", &MaterialProperties::pointLit},
                                                 {"emissive", &MaterialProperties::emissive},
                                                 {"reflective", &MaterialProperties::reflective},
                                                 {"shadowed", &MaterialProperties::shadowed}}};

Vec3 readColour(Json json) {
    const QColor colour = QColor::fromString(QString::fromStdString(json.text()));
    if (!colour.isValid())
        json.refuse("theme.colour"_id, "{} is not a colour such as #c08040", inQuotes(json.text()));
    return linearColour(colour.rgb());
}

Material readMaterial(Json json) {
    Material material{.properties = {false, false, false, false, false},
                      .colour = readColour(json["colour"])};
    for (const Json name : json["properties"].elements())
        material.properties.*name.require(findNamed<PropertyRow>(properties, name.text(), "property"))->flag =
            true;
    material.veinColour = json.find("veins") ? readColour(json["veins"]) : material.colour;
    if (material.properties.textured) {
        const Json name = json["pattern"];
        material.pattern = name.require(findNamed<PatternRow>(patterns, name.text(), "pattern"))->pattern;
        material.patternUnits = readNumber(json["pattern_units"], 0.01, 1000);
    }
    if (material.properties.emissive)
        material.emission = readColour(json["emission"]);
    material.roughness = readNumber(json["roughness"], 0, 1);
    if (const auto metallic = json.find("metallic"))
        material.metallic = readNumber(*metallic, 0, 1);
    if (const auto opacity = json.find("opacity"))
        material.opacity = readNumber(*opacity, 0, 1);
    return material;
}

} // namespace

Vec3 linearColour(std::uint32_t rgb) {
    return glm::pow(Vec3(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255) / 255.0, Vec3(2.2));
}

Result<Theme> parseTheme(std::string_view text) {
    return readJson(text, [](Json json) {
        json.formatVersion("roulis-theme", themeFormatVersion);
        return Theme{readMaterial(json["floor"]),     readMaterial(json["walls"]),
                     readMaterial(json["wall_tops"]), readMaterial(json["frame"]),
                     readMaterial(json["table"]),     readMaterial(json["marble"])};
    });
}

Result<Theme> loadTheme(const Parameters& parameters) {
    const std::string name = describeValue(findParameter("theme").value()->get(parameters)) + ".json";
    QFile file(QString::fromStdString(":/themes/" + name));
    if (!file.open(QIODevice::ReadOnly))
        return fail("theme.missing"_id, "there is no theme {}", name);
    Result<Theme> theme = parseTheme(file.readAll().toStdString());
    if (!theme)
        return theme.failure(name);
    return theme;
}

} // namespace roulis
