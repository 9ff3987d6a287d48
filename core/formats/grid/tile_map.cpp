#include "core/formats/grid/tile_map.h"

#include <algorithm>

namespace roulis {
namespace {

void addMark(WallGrid& grid, Square at, MapTile tile) {
    if (tile == MapTile::start && !grid.start)
        grid.start = at;
    else if (tile == MapTile::goal)
        grid.goals.push_back(at);
}

Result<void> checkCellCount(std::size_t cells) {
    if (cells == 0)
        return fail("tiles.none-free"_id, "the maze has no free tiles");
    if (cells > maxCells)
        return fail("tiles.too-many"_id, "it has {} cells, and a level has at most {}", cells, maxCells);
    return {};
}

Result<Imported> importThinWalls(const TileMap& map) {
    WallGrid grid(map.width / 2, map.height / 2);
    if (const Result<void> checked = checkCellCount(grid.walls.size()); !checked)
        return checked.failure();
    for (std::size_t slot = 0; slot < grid.walls.size(); ++slot) {
        const Square at = grid.squareAt(slot);
        const auto tileBeside = [&](Square step) {
            return map.at(2 * at.x + 1 + step.x, map.height - 2 - 2 * at.y - step.y);
        };
        addMark(grid, at, tileBeside({0, 0}));
        for (const int side : {north, east, south, west}) {
            const MapTile tile = tileBeside(compass[side]);
            const bool onBorder = !grid.has(at + compass[side]);
            // A marked gap is a way in or out, and no fault to warn of.
            if (tile == MapTile::wall || (onBorder && tile != MapTile::free))
                grid.addWall(at, side);
            if (onBorder || side == north || side == east)
                addMark(grid, at, tile);
        }
    }
    return importGrid(grid);
}

template <class PlaceOf>
void markTiles(const WallGrid& grid, TileMap& map, PlaceOf placeOf) {
    for (const Square goal : grid.goals)
        map.at(placeOf(goal).x, placeOf(goal).y) = MapTile::goal;
    map.at(placeOf(*grid.start).x, placeOf(*grid.start).y) = MapTile::start;
}

TileMap tileForEachCell(const WallGrid& grid) {
    TileMap map{grid.squares.width, grid.squares.height};
    for (int y = map.height - 1; y >= 0; --y)
        for (int x = 0; x < map.width; ++x)
            map.tiles.push_back(grid.has({x, y}) ? MapTile::free : MapTile::wall);
    markTiles(grid, map, [&](Square at) { return Square(at.x, map.height - 1 - at.y); });
    return map;
}

TileMap tilesForWallsToo(const WallGrid& grid) {
    TileMap map{2 * grid.squares.width + 1, 2 * grid.squares.height + 1};
    map.tiles.resize(static_cast<std::size_t>(map.width) * map.height, MapTile::wall);
    const auto placeOf = [&](Square at) { return Square(2 * at.x + 1, map.height - 2 - 2 * at.y); };
    for (std::size_t slot = 0; slot < grid.walls.size(); ++slot) {
        const Square at = grid.squareAt(slot);
        if (!grid.has(at))
            continue;
        const Square place = placeOf(at);
        map.at(place.x, place.y) = MapTile::free;
        for (const int side : {north, east})
            if (!grid.hasWall(at, side))
                map.at(place.x + compass[side].x, place.y - compass[side].y) = MapTile::free;
    }
    markTiles(grid, map, placeOf);
    return map;
}

bool cameFromTiles(const Level& level) {
    for (const EdgeId edge : level.graph().edges())
        if (!level.maze.isOpen(edge) && !level.graph().edge(edge).onOutline())
            return false;
    return !level.recipe;
}

} // namespace

bool TileMap::hasThinWalls() const {
    if (width < 3 || height < 3 || width % 2 == 0 || height % 2 == 0)
        return false;
    for (int row = 0; row < height; ++row)
        for (int column = row % 2; column < width; column += 2)
            if ((at(column, row) == MapTile::wall) != (row % 2 == 0))
                return false;
    return true;
}

Result<Imported> importTiles(const TileMap& map) {
    const std::size_t cells = map.tiles.size() - std::ranges::count(map.tiles, MapTile::wall);
    if (const Result<void> checked = checkCellCount(cells); !checked)
        return checked.failure();
    WallGrid grid(map.width, map.height);
    const auto tileOf = [&](Square at) { return map.at(at.x, map.height - 1 - at.y); };
    if (cells < map.tiles.size())
        for (std::size_t slot = 0; slot < grid.walls.size(); ++slot)
            grid.squares.present.push_back(tileOf(grid.squareAt(slot)) != MapTile::wall);
    for (std::size_t slot = 0; slot < grid.walls.size(); ++slot) {
        const Square at = grid.squareAt(slot);
        addMark(grid, at, tileOf(at));
        for (const int side : {north, east, south, west})
            if (!grid.has(at + compass[side]))
                grid.addWall(at, side);
    }
    return importGrid(grid);
}

Result<Imported> importPicture(const TileMap& map) {
    return map.hasThinWalls() ? importThinWalls(map) : importTiles(map);
}

Result<TileMap> tilesOf(const Level& level) {
    const Result<WallGrid> grid = gridOf(level);
    if (!grid)
        return grid.failure();
    return cameFromTiles(level) ? tileForEachCell(*grid) : tilesForWallsToo(*grid);
}

Result<TileMap> pictureOf(const Level& level) {
    const Result<WallGrid> grid = gridOf(level);
    if (!grid)
        return grid.failure();
    const bool masked = !grid->squares.present.empty();
    return masked && cameFromTiles(level) ? tileForEachCell(*grid) : tilesForWallsToo(*grid);
}

std::string tileRows(const TileMap& map, std::string_view letters) {
    std::string text;
    for (int row = 0; row < map.height; ++row) {
        for (int column = 0; column < map.width; ++column)
            text += letters[static_cast<std::size_t>(map.at(column, row))];
        text += '\n';
    }
    return text;
}

} // namespace roulis
