// NumPy's .npy: a header that is a Python literal, and then the values.
#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/formats/reading/arrays/literal_tree.h"
#include "core/formats/reading/symbols/tile_reading.h"
#include "core/formats/reading/symbols/wall_bits.h"
#include "core/formats/reading/text/text_reading.h"

#include <algorithm>
#include <bit>
#include <map>

namespace roulis::textual {
namespace {

constexpr std::string_view npyMagic = "\x93NUMPY";

struct NpyAxis {
    std::size_t size = 1;
    std::size_t stride = 0; ///< In values.
};

struct NpyArray {
    char type = 0;
    std::size_t valueBytes = 0;
    bool bigEndian = false;
    std::vector<NpyAxis> axes; ///< Without those of size 1.
    std::string_view data;
};

std::uint64_t unsignedOf(std::string_view bytes, bool bigEndian) {
    std::uint64_t value = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at)
        value = value << 8 | static_cast<unsigned char>(bytes[bigEndian ? at : bytes.size() - 1 - at]);
    return value;
}

Result<void> readNpyType(const std::string& type, NpyArray& array) {
    constexpr std::string_view known = ",b1,i1,i2,i4,i8,u1,u2,u4,u8,f4,f8,S1,U1,";
    if (type.size() != 3 || known.find(',' + type.substr(1) + ',') == std::string_view::npos)
        return fail("npy.type"_id, "this NumPy array holds values of the type {}; save it with astype(int)",
                    inQuotes(type));
    array.bigEndian = type[0] == '>';
    array.type = type[1];
    array.valueBytes = array.type == 'U' ? 4 : type[2] - '0';
    return {};
}

Result<NpyArray> parseNpy(std::string_view bytes) {
    const auto damaged = [] { return fail("npy.damaged"_id, "this NumPy array is damaged or cut off"); };
    if (bytes.size() < 12 || !bytes.starts_with(npyMagic))
        return damaged();
    const std::size_t start = bytes[6] == 1 ? 10 : 12;
    const std::uint64_t length = unsignedOf(bytes.substr(8, start - 8), false);
    const Result<LiteralTree> header =
        LiteralTree::parse(bytes.substr(start, std::min<std::uint64_t>(length, 1 << 16)));
    if (length > bytes.size() - start || !header || header->size() < 2)
        return damaged();
    const std::optional<LiteralId> type = header->member(1, {"descr"});
    const std::optional<LiteralId> order = header->member(1, {"fortranorder"});
    const std::optional<LiteralId> shape = header->member(1, {"shape"});
    if (!type || !order || !shape)
        return damaged();
    NpyArray array{.data = bytes.substr(start + length)};
    if (const Result<void> known = readNpyType(header->text(*type), array); !known)
        return known.failure();

    LiteralIds sizes = header->children(*shape);
    const bool firstRunsFastest = lowerCase(header->text(*order)) == "true";
    if (!firstRunsFastest)
        std::ranges::reverse(sizes);
    std::size_t values = 1;
    for (const LiteralId size : sizes) {
        const std::size_t count = header->count(size).value_or(mostSquares + 1);
        if (count > 1)
            array.axes.insert(firstRunsFastest ? array.axes.end() : array.axes.begin(), {count, values});
        if ((values *= count) > mostSquares)
            return fail("array.too-long"_id, "an array has at most {} values", mostSquares);
    }
    if (values == 0 || values * array.valueBytes > array.data.size())
        return damaged();
    return array;
}

class NpyValues {
public:
    NpyValues(const NpyArray& array, Lexicon& lexicon) : array_(array), lexicon_(lexicon) {}

    Symbol at(std::size_t place) {
        const std::uint64_t bits =
            unsignedOf(array_.data.substr(place * array_.valueBytes, array_.valueBytes), array_.bigEndian);
        if (const auto known = symbols_.find(bits); known != symbols_.end())
            return known->second;
        return symbols_.size() > 1024 ? U'\uFFFD' : symbols_[bits] = lexicon_.symbolFor(spelling(bits));
    }

private:
    std::string spelling(std::uint64_t bits) const {
        const auto unused = static_cast<int>(64 - 8 * array_.valueBytes);
        if (array_.type == 'S' || array_.type == 'U')
            return bits == 0 ? std::string() : utf8Of(bits % 0x110000);
        if (array_.type == 'i')
            return std::to_string(static_cast<std::int64_t>(bits << unused) >> unused);
        if (array_.type != 'f')
            return std::to_string(bits);
        return unused == 0 ? fmt::format("{}", std::bit_cast<double>(bits))
                           : fmt::format("{}", std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
    }

    const NpyArray& array_;
    Lexicon& lexicon_;
    std::map<std::uint64_t, Symbol> symbols_;
};

Result<Imported> readNpy(std::string_view bytes, const ReadOptions& options) {
    if (const Result<void> checked = checkTextOptions(options); !checked)
        return checked.failure();
    const Result<NpyArray> array = parseNpy(bytes);
    if (!array)
        return array.failure();
    std::vector<NpyAxis> axes = array->axes;
    const auto holdsSides = [](NpyAxis axis) { return axis.size == 2 || axis.size == 4; };
    if (axes.size() == 3 && !holdsSides(axes[2]))
        std::rotate(axes.begin(), axes.begin() + 1, axes.end());
    if (axes.size() != 2 && (axes.size() != 3 || !holdsSides(axes[2])))
        return fail("npy.shape"_id,
                    "this NumPy array has {} dimensions; a maze has two, or a third for the two or "
                    "four sides of each cell",
                    axes.size());
    SymbolGrid grid{static_cast<int>(axes[1].size), static_cast<int>(axes[0].size)};
    NpyValues values(*array, grid.lexicon);
    CellBits bits;
    for (std::size_t slot = 0; slot < axes[0].size * axes[1].size; ++slot) {
        const std::size_t place = slot / axes[1].size * axes[0].stride + slot % axes[1].size * axes[1].stride;
        grid.symbols += axes.size() == 2 ? values.at(place) : U' ';
        if (axes.size() == 2)
            continue;
        bits.cells.push_back(0);
        for (std::size_t side = 0; side < axes[2].size; ++side)
            bits.cells.back() |= values.at(place + side * axes[2].stride) != U'0' ? 1 << side : 0;
    }
    return axes.size() == 2 ? readValues(grid, {}, options) : readCellWalls(grid, bits, {});
}

bool recognisesNpy(std::string_view bytes) {
    return bytes.starts_with(npyMagic);
}

} // namespace
} // namespace roulis::textual

namespace roulis {

const Format npyFormat{.name = "npy",
                       .label = "NumPy array",
                       .extension = ".npy",
                       .recognises = textual::recognisesNpy,
                       .read = readWithDefaults<textual::readNpy>,
                       .readWith = textual::readNpy};

} // namespace roulis
