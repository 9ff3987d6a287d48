#include "core/formats/reading/arrays/literal_cells.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace roulis::textual {
namespace {

bool isListedIn(const std::string& word, std::string_view words) {
    return !word.empty() && words.find(',' + word + ',') != std::string_view::npos;
}

/// "hasTopWall" is north. An "r" may be a row, so it is the right side only where `lettered` says so.
std::optional<int> sideNamed(std::string name, bool lettered) {
    constexpr std::array<std::string_view, 4> names{",n,north,top,up,", ",e,east,right,",
                                                    ",s,south,bottom,down,", ",w,west,left,"};
    constexpr std::array<std::string_view, 4> letters{",t,u,", ",r,", ",b,d,", ",l,"};
    for (const std::string_view filler : {"has", "walls", "wall", "open", "door", "border"})
        if (const std::size_t at = name.find(filler); at != std::string::npos)
            name.erase(at, filler.size());
    for (int side = 0; side < 4; ++side)
        if (isListedIn(name, names[side]) || (lettered && isListedIn(name, letters[side])))
            return side;
    return std::nullopt;
}

class CellReader {
public:
    CellReader(const LiteralTree& tree, Lexicon& lexicon) : tree_(tree), lexicon_(lexicon) {}

    void readList(LiteralId list) {
        const LiteralIds members = tree_.children(list);
        if (members.empty() || !tree_.hasKey(members[0])) {
            readSides(members);
            return;
        }
        const bool lettered = tree_.member(list, {"l"}).has_value();
        for (const LiteralId member : members)
            readMember(member, lettered);
    }

    CellFacts facts() {
        if (end_)
            facts_.symbol = end_;
        return facts_;
    }

private:
    Symbol symbolOf(LiteralId value) { return lexicon_.symbolFor(tree_.text(value)); }
    bool isTrue(LiteralId value) { return tree_.isList(value) || !isAmong(symbolOf(value), U"0 "); }
    void addSide(int side, bool set, bool named) {
        facts_.sides = facts_.sides.value_or(0) | (set ? 1 << side : 0);
        facts_.namesSides = named;
    }

    /// Four flags, or the names of some sides.
    void readSides(const LiteralIds& members) {
        if (members.empty())
            addSide(0, false, true);
        for (std::size_t at = 0; at < members.size() && members.size() <= 4; ++at) {
            if (const std::optional<int> side = sideNamed(lowerCase(tree_.text(members[at])), true))
                addSide(*side, true, true);
            else if (members.size() % 2 == 0 && isAmong(symbolOf(members[at]), U"01"))
                addSide(static_cast<int>(at), isTrue(members[at]), false);
        }
    }

    void readMember(LiteralId member, bool lettered) {
        std::string key = tree_.key(member);
        if (key.starts_with("is"))
            key.erase(0, 2);
        const auto opensWith = [&](std::initializer_list<std::string_view> words) {
            return std::ranges::any_of(words, [&](std::string_view word) { return key.starts_with(word); });
        };
        if (const std::optional<int> side = sideNamed(key, lettered))
            addSide(*side, isTrue(member), true);
        else if (isListedIn(key, ",walls,wall,sides,borders,doors,openings,passages,links,edges,") &&
                 tree_.isList(member))
            readList(member);
        else if (tree_.isList(member))
            return;
        else if (opensWith({"start", "entr"}) && isTrue(member))
            end_ = U'S';
        else if (opensWith({"end", "exit", "goal", "finish", "target"}) && isTrue(member))
            end_ = U'G';
        else if (isListedIn(key, ",wall,blocked,block,obstacle,solid,"))
            facts_.symbol = isTrue(member) ? U'#' : U' ';
        else if (isListedIn(key, ",walkable,passable,open,free,"))
            facts_.symbol = isTrue(member) ? U' ' : U'#';
        else if (isListedIn(key, ",walls,type,value,kind,tile,state,char,symbol,") && !facts_.symbol)
            facts_.symbol = symbolOf(member);
    }

    const LiteralTree& tree_;
    Lexicon& lexicon_;
    CellFacts facts_;
    std::optional<Symbol> end_;
};

} // namespace

CellFacts factsOfCell(const LiteralTree& tree, LiteralId cell, Lexicon& lexicon) {
    if (!tree.isList(cell))
        return {lexicon.symbolFor(tree.text(cell))};
    CellReader reader(tree, lexicon);
    reader.readList(cell);
    return reader.facts();
}

} // namespace roulis::textual
