// Pictures that can be read pixel by pixel: mazes of exact blocks, maps with a pixel for each tile, and the
// occupancy maps of robots.
#pragma once

#include "app/reading/picture/pixels.h"
#include "core/formats/format.h"

namespace roulis {

/// Whether a corridor runs all round between the border and the other walls, which are given without it. The
/// border may then be a frame, or the dark round a maze of light walls.
bool leavesMoat(const cv::Mat1b& innerWalls);

class PixelTiles {
public:
    /// Dark is wall.
    PixelTiles(const cv::Mat3b& picture, std::optional<double> threshold);

    bool hasColour() const { return hasColour_; }

    /// Whether its pixels are the few greys of a map: occupied, free, and perhaps unknown.
    bool hasFewGreys() const;
    /// Whether those are the very greys that robots write, or much of it is the grey of the unknown.
    bool hasRobotGreys() const;
    bool hasUnknownGround() const;
    /// Whether its corridors are too narrow to be anything but tiles, and yet join up.
    bool isPixelArt() const;
    /// Whether it is a mass of wall with free ground within it.
    bool isWalledIn() const;
    /// Whether it is as small as a map of tiles, with obstacles on open ground.
    bool isSmallField() const;
    /// Whether it is any of those, or so small that it can be nothing else.
    bool mayBeMap() const;
    bool isMostlyWall() const { return shareOfGreys(0, 127) > 0.5; }

    /// If walls and cells alternate exactly, and every tile is the same whole number of pixels.
    std::optional<Result<Imported>> asEnlargedMaze() const;
    /// The same inside any margin, and with walls of another width than the cells.
    std::optional<Result<Imported>> asRegularMaze() const;
    /// A cell for each free pixel.
    Result<Imported> asPixels() const;

private:
    double shareOfGreys(int darkest, int lightest) const;

    cv::Mat1b walls_;
    cv::Mat1b neutralWalls_; ///< Without what is dark but coloured.
    std::array<double, 256> greyShares_{};
    bool hasColour_ = false;
};

} // namespace roulis
