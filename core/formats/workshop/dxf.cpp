// A laser cutter's sheets as closed polylines in DXF. The version is 2007's: older ones cannot both state
// their unit and hold a title in UTF-8. It needs every table below, however empty.
#include "core/formats/formats.h"
#include "core/formats/workshop/laser_sheets.h"

namespace roulis {
namespace {

struct Group {
    int code;
    std::string_view value;
};

class Writer {
public:
    void put(std::initializer_list<Group> groups) {
        for (const Group& group : groups)
            text_ += fmt::format("{:>3}\n{}\n", group.code, group.value);
    }

    /// Starts an object, and returns its handle.
    std::string open(std::string_view type, std::string_view owner, std::initializer_list<Group> groups) {
        std::string handle = nextHandle();
        ++handles_;
        // In a dimension style, 5 has another meaning.
        put({{0, type}, {type == "DIMSTYLE" ? 105 : 5, handle}, {330, owner}});
        put(groups);
        return handle;
    }

    template <class Fill>
    void section(std::string_view name, Fill fill) {
        put({{0, "SECTION"}, {2, name}});
        fill();
        put({{0, "ENDSEC"}});
    }

    /// `fill` gets a function that starts a record by name.
    template <class Fill>
    void table(std::string_view type, std::string_view subclass, std::size_t count, Fill fill) {
        const std::string table = nextHandle();
        ++handles_;
        put({{0, "TABLE"},
             {2, type},
             {5, table},
             {330, "0"},
             {100, "AcDbSymbolTable"},
             {70, std::to_string(count)}});
        fill([&](std::string_view name) {
            return open(type, table, {{100, "AcDbSymbolTableRecord"}, {100, subclass}, {2, name}, {70, "0"}});
        });
        put({{0, "ENDTAB"}});
    }

    std::string nextHandle() const { return fmt::format("{:X}", handles_ + 1); }
    const std::string& text() const { return text_; }

private:
    std::string text_;
    std::size_t handles_ = 0;
};

struct Space {
    std::string_view name;
    std::string handle;
};

/// AutoCAD's numbers for red, green, blue, and black or white.
std::string_view colourIndex(Ink colour) {
    const auto rgb = static_cast<std::uint32_t>(colour);
    if (rgb == 0)
        return "7";
    return rgb > 0xFFFF ? "1" : rgb > 0xFF ? "3" : "5";
}

void putTables(Writer& dxf, const Drawing& drawing, std::span<Space> spaces) {
    constexpr std::string_view thinnestLine = "0";
    dxf.table("VPORT", {}, 0, [](auto) {});
    dxf.table("LTYPE", "AcDbLinetypeTableRecord", 3, [&](auto record) {
        for (const std::string_view name : {"ByBlock", "ByLayer", "Continuous"}) {
            record(name);
            dxf.put({{3, ""}, {72, "65"}, {73, "0"}, {40, "0"}});
        }
    });
    dxf.table("LAYER", "AcDbLayerTableRecord", drawing.layers.size() + 1, [&](auto record) {
        record("0");
        dxf.put({{62, "7"}, {6, "Continuous"}, {390, "0"}});
        for (const Layer& layer : drawing.layers) {
            record(layer.name);
            dxf.put({{62, colourIndex(layer.colour)}, {6, "Continuous"}, {370, thinnestLine}, {390, "0"}});
        }
    });
    dxf.table("STYLE", "AcDbTextStyleTableRecord", 1, [&](auto record) {
        record("Standard");
        dxf.put({{40, "0"}, {41, "1"}, {50, "0"}, {71, "0"}, {42, "2.5"}, {3, "txt"}, {4, ""}});
    });
    dxf.table("VIEW", {}, 0, [](auto) {});
    dxf.table("UCS", {}, 0, [](auto) {});
    dxf.table("APPID", "AcDbRegAppTableRecord", 1, [](auto record) { record("ACAD"); });
    dxf.table("DIMSTYLE", "AcDbDimStyleTableRecord", 1, [&](auto record) {
        dxf.put({{100, "AcDbDimStyleTable"}});
        record("Standard");
    });
    dxf.table("BLOCK_RECORD", "AcDbBlockTableRecord", spaces.size(), [&](auto record) {
        for (Space& space : spaces)
            space.handle = record(space.name);
    });
}

void putBlock(Writer& dxf, const Space& space) {
    dxf.open("BLOCK", space.handle,
             {{100, "AcDbEntity"}, {8, "0"}, {100, "AcDbBlockBegin"}, {2, space.name}});
    dxf.put({{70, "0"}, {10, "0"}, {20, "0"}, {30, "0"}, {3, space.name}, {1, ""}});
    dxf.open("ENDBLK", space.handle, {{100, "AcDbEntity"}, {8, "0"}, {100, "AcDbBlockEnd"}});
}

void putRings(Writer& dxf, const Layer& layer, const Space& space) {
    constexpr std::string_view closed = "1";
    const auto put = [&](const Chain& ring) {
        dxf.open("LWPOLYLINE", space.handle, {{100, "AcDbEntity"}, {8, layer.name}, {100, "AcDbPolyline"}});
        dxf.put({{90, std::to_string(ring.size())}, {70, closed}});
        for (const Knot& knot : ring) {
            dxf.put({{10, decimalMm(knot.at.x)}, {20, decimalMm(knot.at.y)}});
            if (knot.bulge != 0)
                dxf.put({{42, fmt::format("{:.8f}", knot.bulge)}});
        }
    };
    for (const std::vector<Vec2>& ring : layer.rings)
        put(chainThrough(ring));
    for (const CurvedShape& shape : layer.shapes)
        for (const Chain& outline : shape.outlines)
            put(outline);
}

std::string dxfText(const Drawing& drawing) {
    std::array spaces{Space{"*Model_Space"}, Space{"*Paper_Space"}};
    Writer body;
    body.section("CLASSES", [] {});
    body.section("TABLES", [&] { putTables(body, drawing, spaces); });
    body.section("BLOCKS", [&] {
        for (const Space& space : spaces)
            putBlock(body, space);
    });
    body.section("ENTITIES", [&] {
        for (const Layer& layer : drawing.layers)
            putRings(body, layer, spaces[0]);
    });
    body.section("OBJECTS", [&] {
        const std::string root = body.open("DICTIONARY", "0", {{100, "AcDbDictionary"}, {3, "ACAD_GROUP"}});
        body.put({{350, body.nextHandle()}});
        body.open("DICTIONARY", root, {{100, "AcDbDictionary"}});
    });
    body.put({{0, "EOF"}});

    constexpr std::string_view millimetres = "4";
    constexpr std::string_view metric = "1";
    Writer head;
    head.section("HEADER", [&] {
        head.put({{9, "$ACADVER"}, {1, "AC1021"}, {9, "$HANDSEED"}, {5, body.nextHandle()}});
        head.put({{9, "$INSUNITS"}, {70, millimetres}, {9, "$MEASUREMENT"}, {70, metric}});
        head.put({{9, "$EXTMIN"}, {10, "0"}, {20, "0"}, {30, "0"}});
        head.put({{9, "$EXTMAX"},
                  {10, decimalMm(drawing.sizeMm.x)},
                  {20, decimalMm(drawing.sizeMm.y)},
                  {30, "0"}});
        head.put({{9, "$PROJECTNAME"}, {1, drawing.title}});
    });
    return head.text() + body.text();
}

Result<Exported> writeDxf(const Level& level, const ExportOptions& options) {
    return laserExport(level, options, dxfText);
}

} // namespace

const Format dxfFormat{.name = "dxf",
                       .label = "DXF sheets",
                       .extension = ".dxf",
                       .write = writeDxf,
                       .medium = Medium::laser,
                       .admits = admitsLaser};

} // namespace roulis
