#include "app/reading/tiles/pixel_tiles.h"

#include "core/formats/grid/tile_map.h"

#include <cstring>
#include <numeric>

namespace roulis {
namespace {

/// Where each run of equal rows starts, and then where the last ends.
std::vector<int> rowRunsOf(const cv::Mat1b& mask) {
    std::vector<int> starts{0};
    for (int row = 1; row < mask.rows; ++row)
        if (std::memcmp(mask[row], mask[row - 1], mask.cols) != 0)
            starts.push_back(row);
    starts.push_back(mask.rows);
    return starts;
}

/// Whether wall and cell take turns, each keeping its width. Rounding may change a wide one by a pixel.
bool keepsItsRhythm(const std::vector<int>& starts) {
    for (std::size_t run = 3; run + 2 < starts.size(); ++run) {
        const std::size_t first = 2 - run % 2;
        const int width = starts[first + 1] - starts[first];
        if (std::abs(starts[run + 1] - starts[run] - width) > (starts[3] - starts[1] > 5 ? 1 : 0))
            return false;
    }
    return starts.size() >= 8;
}

std::vector<int> everyStepTo(int end, int step) {
    std::vector<int> starts;
    for (int start = 0; start <= end; start += step)
        starts.push_back(start);
    return starts;
}

TileMap tilesOfRuns(const cv::Mat1b& walls, const std::vector<int>& columns, const std::vector<int>& rows) {
    TileMap map{static_cast<int>(columns.size()) - 1, static_cast<int>(rows.size()) - 1};
    for (int row = 0; row < map.height; ++row)
        for (int column = 0; column < map.width; ++column)
            map.tiles.push_back(walls(rows[row], columns[column]) != 0 ? MapTile::wall : MapTile::free);
    return map;
}

/// Gaps at the top are the start, and those at the bottom are goals. Says whether there were both.
bool markTopAndBottom(TileMap& map) {
    int marked = 0;
    for (const auto& [row, mark] : {std::pair(0, MapTile::start), std::pair(map.height - 1, MapTile::goal)}) {
        const std::span border(&map.at(0, row), map.width);
        if (std::ranges::count(border, MapTile::wall) > 0 && std::ranges::count(border, MapTile::free) > 0) {
            std::ranges::replace(border, MapTile::free, mark);
            ++marked;
        }
    }
    return marked == 2;
}

WallGrid gridOfThinWalls(const TileMap& map) {
    WallGrid grid(map.width / 2, map.height / 2);
    for (std::size_t slot = 0; slot < grid.walls.size(); ++slot) {
        const Square at = grid.squareAt(slot);
        for (const int side : {north, east, south, west})
            if (map.at(2 * at.x + 1 + compass[side].x, map.height - 2 - 2 * at.y - compass[side].y) ==
                MapTile::wall)
                grid.addWall(at, side);
    }
    return grid;
}

int gapsRound(const TileMap& map) {
    int gaps = 0;
    for (int row = 0; row < map.height; ++row)
        for (int column = 0; column < map.width; column += row % (map.height - 1) == 0 ? 1 : map.width - 1)
            gaps += map.at(column, row) != MapTile::wall ? 1 : 0;
    return gaps;
}

std::optional<Result<Imported>> thinWallsOfRuns(const cv::Mat1b& walls, const std::vector<int>& columns,
                                                const std::vector<int>& rows, Vec2 origin) {
    TileMap map = tilesOfRuns(walls, columns, rows);
    if (!map.hasThinWalls())
        return std::nullopt;
    const bool runsDown = markTopAndBottom(map);
    const bool hasOtherGaps = !runsDown && gapsRound(map) == 2;
    Result<Imported> imported = hasOtherGaps && map.tiles.size() / 4 <= maxCells
                                    ? Result<Imported>(importGrid(gridOfThinWalls(map)))
                                    : importPicture(map);
    if (!imported)
        return imported;
    MazeReading& reading = imported->reading;
    reading.readAs = asLattice;
    if (runsDown)
        reading.endsFrom = EndsFrom::gaps;
    const Vec2 first = Vec2(columns[0] + columns[1], rows[map.height - 1] + rows[map.height]) / 2.0;
    const Vec2 last = Vec2(columns[map.width - 1] + columns[map.width], rows[0] + rows[1]) / 2.0;
    reading.toSource =
        scaleAndShift((last - first) / (Vec2(map.width - 1, map.height - 1) / 2.0), origin + first - 0.5);
    return imported;
}

} // namespace

bool leavesMoat(const cv::Mat1b& innerWalls) {
    const cv::Rect bounds = cv::boundingRect(innerWalls);
    return bounds.x > 0 && bounds.y > 0 && bounds.br().x < innerWalls.cols && bounds.br().y < innerWalls.rows;
}

PixelTiles::PixelTiles(const cv::Mat3b& picture, std::optional<double> threshold)
    : walls_(picture.size()), neutralWalls_(picture.size()) {
    const double darkest = threshold ? 255 * *threshold : 128;
    const double perPixel = 1.0 / static_cast<double>(picture.total());
    for (int y = 0; y < picture.rows; ++y) {
        for (int x = 0; x < picture.cols; ++x) {
            const uchar* pixel = picture(y, x).val;
            const int grey = (11 * pixel[0] + 16 * pixel[1] + 5 * pixel[2]) / 32;
            const bool isColoured = std::abs(pixel[0] - pixel[1]) > 60 || std::abs(pixel[1] - pixel[2]) > 60;
            greyShares_[grey] += perPixel;
            hasColour_ = hasColour_ || isColoured;
            walls_(y, x) = grey < darkest ? 255 : 0;
            neutralWalls_(y, x) = isColoured ? 0 : walls_(y, x);
        }
    }
}

double PixelTiles::shareOfGreys(int darkest, int lightest) const {
    return std::accumulate(greyShares_.begin() + darkest, greyShares_.begin() + lightest + 1, 0.0);
}

bool PixelTiles::hasFewGreys() const {
    std::array shares = greyShares_;
    std::ranges::sort(shares, std::greater<>());
    const int walls = cv::countNonZero(walls_);
    return shares[0] + shares[1] + shares[2] > 0.97 && walls > 0 && walls < static_cast<int>(walls_.total());
}

bool PixelTiles::hasRobotGreys() const {
    return !hasColour_ && hasFewGreys() && greyShares_[0] > 0 && shareOfGreys(254, 255) > 0 &&
           (greyShares_[205] > 0.02 || greyShares_[254] > 5 * greyShares_[255]);
}

bool PixelTiles::hasUnknownGround() const {
    return !hasColour_ && hasFewGreys() && shareOfGreys(90, 220) > 0.1 && shareOfGreys(0, 60) > 0.002 &&
           shareOfGreys(240, 255) > 0.02;
}

bool PixelTiles::isPixelArt() const {
    if (!hasFewGreys())
        return false;
    const cv::Mat1b free = walls_ == 0;
    const double joined = 1.0 * cv::countNonZero(largestPieceOf(free)) / cv::countNonZero(free);
    if (std::max(walls_.cols, walls_.rows) <= 32)
        return joined > 0.2;
    cv::Mat1b wide;
    cv::erode(free, wide, cv::Mat1b(3, 3, 1));
    // Light lines on a dark ground are narrow too, but have no narrow walls between them.
    cv::Mat1b massive;
    cv::morphologyEx(walls_, massive, cv::MORPH_OPEN, cv::Mat1b(5, 5, 1));
    return joined > 0.6 && cv::countNonZero(wide) < 0.25 * cv::countNonZero(free) &&
           cv::countNonZero(walls_ & ~massive) > 0.1 * cv::countNonZero(free);
}

bool PixelTiles::isSmallField() const {
    const cv::Mat1b free = walls_ == 0;
    return std::max(free.cols, free.rows) <= 128 && !hasColour_ && hasFewGreys() &&
           cv::countNonZero(largestPieceOf(free)) > 0.9 * cv::countNonZero(free);
}

bool PixelTiles::isWalledIn() const {
    if (!hasFewGreys() || hasColour_ || std::min(walls_.cols, walls_.rows) < 3)
        return false;
    const cv::Mat1b within = walls_(cv::Rect(1, 1, walls_.cols - 2, walls_.rows - 2));
    const cv::Mat1b free = walls_ == 0;
    return cv::countNonZero(walls_) - cv::countNonZero(within) > 1.2 * (walls_.cols + walls_.rows) &&
           cv::countNonZero(largestPieceOf(free)) > 0.7 * cv::countNonZero(free);
}

bool PixelTiles::mayBeMap() const {
    return std::max(walls_.cols, walls_.rows) <= 64 || hasRobotGreys() || hasUnknownGround() ||
           isPixelArt() || ((isWalledIn() || isSmallField()) && !asRegularMaze());
}

std::optional<Result<Imported>> PixelTiles::asEnlargedMaze() const {
    int step = 0;
    for (const int start : rowRunsOf(walls_))
        step = std::gcd(step, start);
    if (step > 1)
        for (const int start : rowRunsOf(walls_.t()))
            step = std::gcd(step, start);
    if (walls_(0, 0) == 0)
        return std::nullopt;
    return thinWallsOfRuns(walls_, everyStepTo(walls_.cols, step), everyStepTo(walls_.rows, step), Vec2(0));
}

std::optional<Result<Imported>> PixelTiles::asRegularMaze() const {
    const cv::Rect bounds = cv::boundingRect(neutralWalls_);
    if (bounds.empty())
        return std::nullopt;
    const cv::Mat1b walls = neutralWalls_(bounds);
    const std::vector<int> rows = rowRunsOf(walls);
    if (rows.size() < 8 || !keepsItsRhythm(rows))
        return std::nullopt;
    const std::vector<int> columns = rowRunsOf(walls.t());
    if (columns.size() < 8 || !keepsItsRhythm(columns))
        return std::nullopt;

    const cv::Rect within(cv::Point(columns[1], rows[1]), cv::Point(columns.end()[-2], rows.end()[-2]));
    if (leavesMoat(walls(within)))
        return std::nullopt;
    std::optional<Result<Imported>> read = thinWallsOfRuns(walls, columns, rows, vecOf(bounds.tl()));
    // Squared paper has the same rhythm, and so has the dark between light walls, but neither is all joined
    // up.
    if (read && *read && (*read)->level.maze.doors().count() + 1 < (*read)->level.graph().cellCount())
        return std::nullopt;
    return read;
}

Result<Imported> PixelTiles::asPixels() const {
    if (const Result<void> checked = checkGridSize(walls_.cols, walls_.rows); !checked)
        return checked.failure();
    TileMap map = tilesOfRuns(walls_, everyStepTo(walls_.cols, 1), everyStepTo(walls_.rows, 1));
    const bool runsDown = markTopAndBottom(map);
    Result<Imported> imported = importTiles(map);
    if (imported) {
        imported->reading.readAs = asTiles;
        imported->reading.toSource = scaleAndShift({1, -1}, Vec2(0, map.height) - 0.5);
        if (runsDown)
            imported->reading.endsFrom = EndsFrom::gaps;
    }
    return imported;
}

} // namespace roulis
