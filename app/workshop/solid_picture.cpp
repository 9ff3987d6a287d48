// The very triangles that go into the file, drawn without OpenGL so that any thread can do it.
#include "app/print/drawing_painter.h"
#include "app/workshop/pictures.h"
#include "core/shape/solid.h"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace roulis {
namespace {

/// From the board's frame to the image's: x to the right, y down, and z towards the eye.
glm::dmat3 viewMatrix(QPointF turnDegrees) {
    const double yaw = glm::radians(turnDegrees.x());
    const double pitch = glm::radians(turnDegrees.y());
    const Vec3 right(std::cos(yaw), -std::sin(yaw), 0);
    const Vec3 toEye(Vec2(right.y, -right.x) * std::cos(pitch), std::sin(pitch));
    return transpose(glm::dmat3(right, glm::cross(right, toEye), toEye));
}

/// Higher faces are paler, so that the walls stand out even from straight above.
QRgb shade(Vec3 normal, double heightShare, const Tint* tint) {
    const QColor own = tint != nullptr ? toQColor(tint->colour) : QColor();
    const Vec3 base = tint != nullptr ? Vec3(own.red(), own.green(), own.blue())
                                      : glm::mix(Vec3(150, 92, 36), Vec3(255, 214, 140), heightShare);
    const double light = 0.55 + 0.5 * dot(normal, normalize(Vec3(-0.45, -0.3, 0.84)));
    const glm::ivec3 rgb = glm::clamp(base * std::max(light, 0.35), 0.0, 255.0);
    return qRgb(rgb.r, rgb.g, rgb.b);
}

class Canvas {
public:
    explicit Canvas(QSize size)
        : image_(size, QImage::Format_ARGB32_Premultiplied),
          depths_(static_cast<std::size_t>(size.width()) * size.height(),
                  -std::numeric_limits<float>::infinity()) {
        image_.fill(Qt::transparent);
    }

    const QImage& image() const { return image_; }

    void fill(std::array<Vec3, 3> corners, QRgb colour) {
        std::ranges::sort(corners, {}, [](Vec3 corner) { return corner.y; });
        const auto [top, middle, bottom] = corners;
        const auto pixelAfter = [](double place, int count) {
            return static_cast<int>(std::clamp<double>(std::ceil(place), 0, count));
        };
        for (int y = pixelAfter(top.y, image_.height()); y < pixelAfter(bottom.y, image_.height()); ++y) {
            const auto onEdge = [y](Vec3 from, Vec3 to) {
                return glm::mix(from, to, (y - from.y) / (to.y - from.y));
            };
            Vec3 left = onEdge(top, bottom);
            Vec3 right = y < middle.y ? onEdge(top, middle) : onEdge(middle, bottom);
            if (right.x < left.x)
                std::swap(left, right);
            auto* pixels = reinterpret_cast<QRgb*>(image_.scanLine(y));
            float* depths = &depths_[static_cast<std::size_t>(y) * image_.width()];
            const double slope = (right.z - left.z) / (right.x - left.x);
            for (int x = pixelAfter(left.x, image_.width()), end = pixelAfter(right.x, image_.width());
                 x < end; ++x) {
                if (const auto depth = static_cast<float>(left.z + slope * (x - left.x)); depth > depths[x]) {
                    depths[x] = depth;
                    pixels[x] = colour;
                }
            }
        }
    }

private:
    QImage image_;
    std::vector<float> depths_;
};

void paintSolid(const Solid& solid, std::span<const Tint> tints, QImage& image, const Viewpoint& viewpoint) {
    constexpr int samples = 2;
    const auto [least, most] = solid.bounds();
    const glm::dmat3 view = viewMatrix(viewpoint.turnDegrees);
    const Vec3 size = most - least;
    const Vec2 pixels = Vec2(image.width(), image.height()) * double{samples};
    const Vec2 fit =
        pixels / Vec2(glm::abs(view[0]) * size.x + glm::abs(view[1]) * size.y + glm::abs(view[2]) * size.z);
    const double scale = 0.94 * viewpoint.zoom * std::min(fit.x, fit.y);
    const Vec3 middle(pixels / 2.0 + Vec2(viewpoint.pan.x(), viewpoint.pan.y()) * pixels.y, 0);

    Canvas canvas(image.size() * samples);
    const Tint* tint = nullptr;
    for (const Solid::Triangle& triangle : solid.triangles) {
        if (!tints.empty() && &solid.triangles[tints.front().firstTriangle] == &triangle) {
            tint = tints.data();
            tints = tints.subspan(1);
        }
        const Vec3 normal = solid.areaNormal(triangle);
        if ((view * normal).z <= 0)
            continue;
        std::array<Vec3, 3> corners;
        double top = least.z;
        for (int at = 0; at < 3; ++at) {
            const Vec3 vertex = solid.vertices[triangle[at]];
            corners[at] = view * (vertex - least - size / 2.0) * scale + middle;
            top = std::max(top, vertex.z);
        }
        canvas.fill(corners, shade(normalize(normal), (top - least.z) / size.z, tint));
    }
    image = canvas.image().scaled(image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

Picture solidPicture(std::shared_ptr<const Solid> solid, std::vector<Tint> tints) {
    return {.paint = [solid = std::move(solid), tints = std::move(tints)](
                         QImage& image,
                         const Viewpoint& viewpoint) { paintSolid(*solid, tints, image, viewpoint); },
            .turns = true};
}

} // namespace roulis
