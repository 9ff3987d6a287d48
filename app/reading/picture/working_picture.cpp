#include "app/reading/picture/working_picture.h"

#include "core/formats/reading/maze_reading.h"

#include <QImage>
#include <glm/gtc/type_ptr.hpp>
#include <glm/matrix.hpp>

#include <cmath>

namespace roulis {
namespace {

/// The paper is white, unless all that is drawn is light.
cv::Mat3b laidOnPaper(const cv::Mat4b& layer) {
    bool hasDarkInk = false;
    for (int y = 0; y < layer.rows && !hasDarkInk; ++y)
        hasDarkInk = std::any_of(layer[y], layer[y] + layer.cols, [](const cv::Vec4b& pixel) {
            return pixel[3] > 127 && std::max({pixel[0], pixel[1], pixel[2]}) < 200;
        });
    const cv::Scalar mean = cv::mean(
        layer,
        cv::Mat1b(layer.reshape(1, static_cast<int>(layer.total())).col(3) > 127).reshape(1, layer.rows));
    const int paper = !hasDarkInk && std::min({mean[0], mean[1], mean[2]}) > 180 ? 0 : 255;
    cv::Mat3b pixels(layer.size());
    for (int y = 0; y < layer.rows; ++y)
        for (int x = 0; x < layer.cols; ++x)
            for (int channel = 0; channel < 3; ++channel)
                pixels(y, x)[channel] =
                    static_cast<uchar>(paper + (layer(y, x)[channel] - paper) * layer(y, x)[3] / 255);
    return pixels;
}

cv::Mat3b pixelsOfImage(QImage image) {
    const bool hasAlpha = image.hasAlphaChannel();
    image.convertTo(hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
    const cv::Mat view(image.height(), image.width(), hasAlpha ? CV_8UC4 : CV_8UC3, image.bits(),
                       static_cast<std::size_t>(image.bytesPerLine()));
    return hasAlpha ? laidOnPaper(view) : cv::Mat3b(view.clone());
}

/// The four corners become those of a rectangle, with room round it for the border and any arrows.
Result<WorkingPicture> straightened(const WorkingPicture& picture, std::array<Vec2, 4> corners) {
    const Box allowed =
        Box{Vec2(0), Vec2(picture.pixels.cols, picture.pixels.rows)}.grown(picture.longSide());
    for (Vec2& corner : corners)
        corner = sourcePoint(inverse(picture.toSource), corner);
    for (std::size_t at = 0; at < 4; ++at)
        if (!(cross(corners[(at + 1) % 4] - corners[at], corners[(at + 2) % 4] - corners[at]) > 16) ||
            !allowed.overlaps({corners[at], corners[at]}))
            return fail("reading.corners"_id,
                        "the corners must go clockwise round the maze, from its top left");
    Vec2 size = Vec2(distance(corners[0], corners[1]) + distance(corners[3], corners[2]),
                     distance(corners[0], corners[3]) + distance(corners[1], corners[2])) /
                2.0;
    size *= std::min(1.0, 4000 / std::max(size.x, size.y));
    const double margin = 0.06 * std::max(size.x, size.y) + 2;
    const glm::dmat3 back = homographyBetween(cornersOfBox({Vec2(margin), size + margin}), corners);
    WorkingPicture flat{.toSource = picture.toSource * back};
    cv::warpPerspective(picture.pixels, flat.pixels, cv::Matx33d(value_ptr(back)).t(),
                        pixelAt(size + 2 * margin), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                        cv::BORDER_CONSTANT, cv::mean(picture.pixels.row(0)));
    return flat;
}

} // namespace

WorkingPicture WorkingPicture::part(const cv::Rect& box) const {
    return {pixels(box), toSource * scaleAndShift(Vec2(1), vecOf(box.tl())), isPixelArt};
}

WorkingPicture WorkingPicture::scaledBy(double scale) const {
    if (scale == 1)
        return {pixels, toSource};
    const Vec2 before(pixels.cols, pixels.rows);
    const Vec2 after = glm::max(glm::round(before * scale), 1.0);
    WorkingPicture scaled{.toSource = toSource * scaleAndShift(before / after, (before / after - 1.0) / 2.0)};
    cv::resize(pixels, scaled.pixels, pixelAt(after), 0, 0,
               scale < 1    ? cv::INTER_AREA
               : isPixelArt ? cv::INTER_NEAREST_EXACT
                            : cv::INTER_LINEAR);
    return scaled;
}

Result<WorkingPicture> workingPictureOf(QImage image, const ReadOptions& options, double sourcePixels) {
    WorkingPicture picture{pixelsOfImage(std::move(image)),
                           scaleAndShift(Vec2(sourcePixels), Vec2(sourcePixels / 2))};
    if (options.crop) {
        const cv::Rect box =
            cv::Rect(pixelAt(options.crop->min / sourcePixels), pixelAt(options.crop->max / sourcePixels)) &
            cv::Rect({}, picture.pixels.size());
        if (box.empty())
            return fail("reading.crop"_id, "the crop leaves nothing of a picture of {} x {} pixels",
                        cvRound(picture.pixels.cols * sourcePixels),
                        cvRound(picture.pixels.rows * sourcePixels));
        picture = picture.part(box);
    }
    return options.corners ? straightened(picture, *options.corners) : picture;
}

} // namespace roulis
