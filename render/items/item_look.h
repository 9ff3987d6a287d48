// How a kind of item looks, on the board and on the gauges. Each has a file in kinds/, and a row in
// item_look.cpp.
#pragma once

#include "core/level/items/item.h"
#include "core/level/model/parameters.h"

#include <QCoreApplication>

#include <functional>
#include <optional>
#include <span>
#include <string_view>

namespace roulis {

class Geometry;
class MarkBatch;
struct Stage;
struct Triangles;

/// An item that is in view.
struct ItemView {
    const Stage& stage;
    const Item& item;
    ItemState state;
    Vec3 colour;                      ///< Its kind's, made linear.
    std::span<const Geometry> models; ///< Its kind's.
};

struct PointLight {
    Vec3 position;
    double range;
    Vec3 colour;
};

/// A kind leaves out what it does not have.
struct ItemLook {
    ItemKind kind;
    std::uint32_t colour = 0;           ///< As 0xRRGGBB.
    std::uint32_t gaugeColour = colour; ///< It must be legible on a dark plate.

    /// Made once for each renderer, for drawBody() to draw.
    std::function<std::vector<Triangles>()> makeModels;
    std::function<void(const ItemView&)> drawBody;
    /// Its paint and its shadow on the floor.
    std::function<void(const ItemView&, MarkBatch&)> addMarks;
    std::function<PointLight(const ItemView&)> light;
    /// The fragment shader that paints its cell, if it covers one.
    std::string_view cellShader;

    /// What the gauges call one that has been met, such as "Heavy ×3", if its kind's label says too little.
    QString (*caption)(const Item& item, const Parameters& parameters) = nullptr;
    /// Whether the player is better off without this one.
    bool (*hinders)(const Item& item, const Parameters& parameters) = nullptr;
};

/// In the order of ItemKind.
std::span<const ItemLook> itemLooks();
const ItemLook& lookOf(ItemKind kind);

bool hinders(const Item& item, const Parameters& parameters);

/// Linear. Each kind of pickup also has a shape of its own.
Vec3 colourOf(ItemKind kind);

/// Translates the captions.
struct GaugeWords {
    Q_DECLARE_TR_FUNCTIONS(Gauges)
};

} // namespace roulis
