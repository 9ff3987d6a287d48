#include "app/editor/symbols.h"

namespace roulis {
namespace {

constexpr double symbolRadius = 0.2;

/// Convex and anticlockwise, within 1 of the origin each way.
using Piece = std::vector<Vec2>;

Piece bar(Vec2 from, Vec2 to, double halfWidth) {
    const Vec2 left = leftOf(normalize(to - from)) * halfWidth;
    return {from - left, to - left, to + left, from + left};
}

std::vector<Piece> piecesOf(Symbol symbol) {
    switch (symbol) {
    case Symbol::square:
        return {bar({-0.65, 0}, {0.65, 0}, 0.65)};
    case Symbol::triangle:
        return {{{-0.9, -0.65}, {0.9, -0.65}, {0, 0.95}}};
    case Symbol::diamond:
        return {{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    case Symbol::cross:
        return {bar({-0.75, -0.75}, {0.75, 0.75}, 0.2), bar({-0.75, 0.75}, {0.75, -0.75}, 0.2)};
    case Symbol::plus:
        return {bar({-0.95, 0}, {0.95, 0}, 0.2), bar({0, -0.95}, {0, 0.95}, 0.2)};
    case Symbol::padlock:
        return {bar({-0.75, -0.4}, {0.75, -0.4}, 0.5), bar({-0.4, 0}, {-0.4, 0.75}, 0.12),
                bar({0.4, 0}, {0.4, 0.75}, 0.12), bar({-0.4, 0.8}, {0.4, 0.8}, 0.12)};
    }
    return {};
}

} // namespace

void addSymbol(Overlay& overlay, Symbol symbol, Vec2 centre, Colour ink) {
    for (Piece& piece : piecesOf(symbol)) {
        for (Vec2& corner : piece)
            corner = centre + corner * symbolRadius;
        overlay.patches.push_back({std::move(piece), ink});
    }
}

} // namespace roulis
