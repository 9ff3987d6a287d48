#include "core/formats/reading/arrays/literal_grids.h"

#include "core/base/text.h"

#include <algorithm>

namespace roulis::textual {
namespace {

using Names = std::initializer_list<std::string_view>;

bool mentions(std::string_view key, Names words) {
    return std::ranges::any_of(
        words, [&](std::string_view word) { return key.find(word) != std::string_view::npos; });
}

std::optional<GridSpot> namedCoordinates(const LiteralTree& tree, LiteralId object) {
    const std::optional<int> x = tree.count(tree.member(object, {"x", "col", "column", "c", "j"}));
    const std::optional<int> y = tree.count(tree.member(object, {"y", "row", "r", "i"}));
    return x && y ? std::optional(GridSpot(*x, *y)) : std::nullopt;
}

bool isObject(const LiteralTree& tree, LiteralId id) {
    return tree.isList(id) && tree[id].length > 0 && tree.hasKey(id + 1);
}

/// A list of cells in any order, each of which says where it is.
std::vector<LiteralIds> placedCells(const LiteralTree& tree, const LiteralIds& cells) {
    std::vector<GridSpot> spots;
    GridSpot low(mostSquares);
    GridSpot high(0);
    for (const LiteralId cell : cells) {
        const std::optional<GridSpot> spot = namedCoordinates(tree, cell);
        if (!spot || tree[cell].length < 3)
            return {};
        spots.push_back(*spot);
        low = glm::min(low, *spot);
        high = glm::max(high, *spot);
    }
    const GridSpot size = high - low + 1;
    if (std::int64_t{size.x} * size.y != std::ssize(cells) || size.x < 2 || size.y < 2)
        return {};
    std::vector rows(size.y, LiteralIds(size.x));
    for (std::size_t at = 0; at < cells.size(); ++at)
        if (std::exchange(rows[spots[at].y - low.y][spots[at].x - low.x], cells[at]) != 0)
            return {};
    return rows;
}

/// A row may be wrapped, as in {"row": [...]} or Row([...]).
LiteralId unwrappedRow(const LiteralTree& tree, LiteralId row) {
    const LiteralIds inside = tree.children(row);
    const auto isList = [&](LiteralId id) { return tree.isList(id); };
    if (std::ranges::count_if(inside, isList) == 1 && (inside.size() == 1 || isObject(tree, row)))
        return *std::ranges::find_if(inside, isList);
    return row;
}

/// A value, an object, or a short list of flags or of sides.
bool mayBeCell(const LiteralTree& tree, LiteralId cell) {
    if (tree.hasKey(cell))
        return false;
    return tree.isList(cell) ? tree[cell].length <= (isObject(tree, cell) ? 64U : 4U)
                             : tree[cell].length <= 32;
}

std::vector<LiteralIds> nestedRows(const LiteralTree& tree, const LiteralIds& children) {
    std::vector<LiteralIds> rows;
    for (const LiteralId child : children) {
        if (tree.hasKey(child))
            return {};
        if (!tree.isList(child) || tree[child].length == 0)
            continue;
        rows.push_back(tree.children(unwrappedRow(tree, child)));
        if (rows.back().empty() ||
            !std::ranges::all_of(rows.back(), [&](LiteralId cell) { return mayBeCell(tree, cell); }))
            return {};
    }
    // A list of pairs is a path.
    const bool isWide = !rows.empty() && rows[0].size() >= (tree.isList(rows[0][0]) ? 2U : 3U);
    return rows.size() >= 2 && isWide ? rows : std::vector<LiteralIds>();
}

/// One long list, with a width beside it, or else a line or a semicolon for each row.
std::vector<LiteralIds> flatRows(const LiteralTree& tree, const LiteralIds& values,
                                 std::optional<int> width) {
    if (values.size() < 9 ||
        !std::ranges::all_of(values, [&](LiteralId cell) { return mayBeCell(tree, cell); }))
        return {};
    const bool byWidth = width && *width > 1 && values.size() % *width == 0;
    if (!byWidth && tree.isList(values[0]))
        return {};
    std::vector<LiteralIds> rows;
    for (std::size_t at = 0; at < values.size(); ++at) {
        const auto followsBreak = [&] {
            const std::size_t from = tree[values[at - 1]].offset;
            return tree.bytes().substr(from, tree[values[at]].offset - from).find_first_of(";\r\n") !=
                   std::string_view::npos;
        };
        if (at == 0 || (byWidth ? at % *width == 0 : followsBreak()))
            rows.emplace_back();
        rows.back().push_back(values[at]);
    }
    const auto isAsLong = [&](const LiteralIds& row) { return row.size() == rows[0].size(); };
    return rows.size() >= 3 && rows[0].size() >= 3 && std::ranges::all_of(rows, isAsLong)
               ? rows
               : std::vector<LiteralIds>();
}

/// The longest run of strings that are about as long as each other.
std::string linesOfStrings(const LiteralTree& tree, const LiteralIds& children, bool isWholeFile) {
    const auto isRow = [&](LiteralId id) {
        if (tree.isList(id) && tree[id].length == 1)
            ++id;
        // Outside any list, an apostrophe is as likely to be a post.
        return tree[id].kind == LiteralKind::string && tree[id].length >= 3 &&
               (!isWholeFile || tree.bytes()[tree[id].offset - 1] == '"');
    };
    LiteralIds longest;
    LiteralIds run;
    for (const LiteralId child : children) {
        if (!isRow(child) || tree.hasKey(child))
            run.clear();
        if (isRow(child))
            run.push_back(tree.isList(child) ? child + 1 : child);
        if (run.size() > longest.size() && !run.empty() && !longest.empty() && run[0] == longest[0])
            longest.push_back(run.back());
        else if (run.size() > longest.size())
            longest = run;
    }
    std::string text;
    if (longest.size() < 3 || (!isWholeFile && longest.size() < children.size()))
        return text;
    for (const LiteralId row : longest)
        if (!(text += tree.text(row)).ends_with('\n'))
            text += '\n';
    return text;
}

/// Prose uses many more characters than a maze does.
bool looksDrawn(std::string_view text) {
    std::array<std::size_t, 256> counts{};
    for (const unsigned char byte : text)
        ++counts[byte];
    std::ranges::sort(counts, std::greater());
    const std::size_t commonest = counts[0] + counts[1] + counts[2] + counts[3] + counts[4] + counts[5];
    const bool isHex = text.find_first_not_of("0123456789abcdefABCDEF\r\n") == std::string_view::npos;
    return std::ranges::count(text, '\n') >= 2 && (4 * commonest >= 3 * text.size() || isHex);
}

class GridFinder {
public:
    explicit GridFinder(const LiteralTree& tree) : tree_(tree) {}

    void search(LiteralId id, std::string name, std::optional<int> width) {
        if (tree_.hasKey(id) && tree_.key(id) != "data")
            name = tree_.key(id);
        if (tree_[id].kind == LiteralKind::word || tree_[id].length == 0 ||
            (mentions(name, {"path", "solution", "visited", "route"}) && !isGoodName(name)))
            return;
        LiteralGrid grid{id, name};
        const LiteralIds children = tree_.children(id);
        grid.text = tree_.isList(id) ? linesOfStrings(tree_, children, id == 0) : tree_.text(id);
        if (!looksDrawn(grid.text))
            grid.text.clear();
        if (grid.text.empty() && tree_.isList(id) && id != 0)
            grid.rows = rowsOf(children, width);
        const bool isGrid = !grid.text.empty() || !grid.rows.empty();
        if (isGrid)
            found.push_back(std::move(grid));
        if (isGrid && id != 0)
            return;
        if (const auto own =
                tree_.count(tree_.member(id, {"width", "cols", "columns", "w", "numcols", "ncols"})))
            width = own;
        for (const LiteralId child : children)
            search(child, name, width);
    }

    static bool isGoodName(std::string_view name) {
        return mentions(name, {"maze", "wall", "grid", "map", "cell"});
    }

    std::vector<LiteralGrid> found;

private:
    std::vector<LiteralIds> rowsOf(const LiteralIds& children, std::optional<int> width) const {
        std::vector<LiteralIds> rows = placedCells(tree_, children);
        const bool areCells = isObject(tree_, children[0]) && width && std::ssize(children) > *width;
        if (rows.empty() && areCells && tree_[children[0]].length < static_cast<unsigned>(*width))
            rows = flatRows(tree_, children, width);
        if (rows.empty())
            rows = nestedRows(tree_, children);
        return rows.empty() ? flatRows(tree_, children, width) : rows;
    }

    const LiteralTree& tree_;
};

/// 0 for the start, 1 for the goal.
std::optional<int> endNamed(std::string_view key) {
    const auto opensWith = [&](Names words) {
        return std::ranges::any_of(words, [&](std::string_view word) { return key.starts_with(word); });
    };
    if (opensWith({"start", "entr", "source", "begin", "player"}))
        return 0;
    return opensWith({"end", "goal", "exit", "finish", "target", "dest"}) ? std::optional(1) : std::nullopt;
}

} // namespace

std::optional<LiteralGrid> findLiteralGrid(const LiteralTree& tree) {
    GridFinder finder(tree);
    finder.search(0, {}, std::nullopt);
    std::vector<LiteralGrid>& found = finder.found;
    const auto areaOf = [](const LiteralGrid& grid) {
        return grid.text.size() + (grid.rows.empty() ? 0 : grid.rows.size() * grid.rows[0].size());
    };
    const auto isWellNamed = [](const LiteralGrid& grid) { return GridFinder::isGoodName(grid.name); };
    if (found.empty())
        return std::nullopt;
    const std::size_t most = areaOf(*std::ranges::max_element(found, {}, areaOf));
    std::erase_if(found,
                  [&](const LiteralGrid& grid) { return !isWellNamed(grid) && 4 * areaOf(grid) < most; });
    const auto chosen = std::ranges::max_element(found, {}, [&](const LiteralGrid& grid) {
        return (2 * areaOf(grid) > most ? 1 : 0) + (isWellNamed(grid) ? 2 : 0);
    });
    chosen->rivals = found.size() - 1;
    return std::move(*chosen);
}

ListedEnds endsInLiterals(const LiteralTree& tree, const LiteralGrid& grid) {
    ListedEnds listed;
    std::array<GridSpot, 2> ends{GridSpot(-1), GridSpot(-1)};
    for (LiteralId id = 1; id < tree.size(); id = id == grid.whole ? tree.after(id) : id + 1) {
        const std::string key = tree.key(id);
        const std::optional<int> end = endNamed(key);
        if (!end || (ends[*end].x >= 0 && ends[*end].y >= 0))
            continue;
        if (!tree.isList(id)) {
            if (key.ends_with('x') || key.ends_with("col") || key.ends_with("column"))
                ends[*end].x = tree.count(id).value_or(-1);
            else if (key.ends_with('y') || key.ends_with("row"))
                ends[*end].y = tree.count(id).value_or(-1);
            continue;
        }
        const LiteralId point = unwrappedRow(tree, id);
        if (const std::optional<GridSpot> spot = namedCoordinates(tree, point)) {
            ends[*end] = *spot;
        } else if (tree[point].length == 2) {
            // What is no number is given a place beyond any grid, so that the reader warns of it.
            ends[*end] = {tree.count(point + 2).value_or(mostSquares),
                          tree.count(point + 1).value_or(mostSquares)};
            listed.isOrdered = false;
        }
    }
    const auto ifGiven = [](GridSpot spot) {
        return spot.x >= 0 && spot.y >= 0 ? std::optional(spot) : std::nullopt;
    };
    listed.start = ifGiven(ends[0]);
    listed.goal = ifGiven(ends[1]);
    return listed;
}

} // namespace roulis::textual
