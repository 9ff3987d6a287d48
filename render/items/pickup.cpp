#include "render/items/pickup.h"

#include "render/items/fittings.h"
#include "render/passes/marks.h"
#include "render/passes/models.h"

#include <QLocale>

namespace roulis {
namespace {

Vec3 hoverPoint(const ItemView& view) {
    const Item& item = view.item;
    const double bob = std::sin(view.stage.frame.seconds * 2.4 + item.position.x * 3 + item.position.y);
    return {item.position, item.radius * (1.75 + 0.2 * bob)};
}

void drawPickup(const ItemView& view, double leanRadians) {
    const double seconds = view.stage.frame.seconds;
    const double rock = std::sin(seconds * 1.7 + view.item.position.x);
    const Rotation turn = turnAbout({0, 0, 1}, 0.45 * rock) * turnAbout({1, 0, 0}, leanRadians) *
                          turnAbout({0, 0, 1}, seconds * 1.3 + 0.3);
    drawModel(view.stage, view.models[0], glowingMaterial(view.colour * 0.8, 0.22), {hoverPoint(view), turn},
              Vec3(view.item.radius));
}

void markPickup(const ItemView& view, MarkBatch& marks) {
    const bool isBane = hinders(view.item, view.stage.level.parameters);
    marks.addDisc(isBane ? baneMark : boonMark, view.state.position, view.item.radius * (isBane ? 2 : 1.65),
                  {});
    marks.addShadow(view.stage, hoverPoint(view), view.item.radius * 0.7, 0.5);
}

PointLight lightOfPickup(const ItemView& view) {
    return {hoverPoint(view), 0.6 + view.item.radius * 3, view.colour};
}

} // namespace

ItemLook asPickup(ItemLook look, const PickupShape& shape) {
    look.makeModels = [shape] { return std::vector{lathe(shape.profile, shape.sides)}; };
    look.drawBody = [lean = shape.leanRadians](const ItemView& view) { drawPickup(view, lean); };
    look.addMarks = markPickup;
    look.light = lightOfPickup;
    return look;
}

QString amountText(const Item& item) {
    return QLocale().toString(item.amount, 'g', 3);
}

} // namespace roulis
