#include "core/formats/reading/arrays/literal_tree.h"

#include "core/base/json_limits.h"
#include "core/base/text.h"
#include "core/formats/grid/wall_grid.h"
#include "core/formats/reading/symbols/symbol_grid.h"
#include "core/formats/reading/text/text_lines.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

namespace roulis::textual {
namespace {

class LiteralParser {
public:
    explicit LiteralParser(std::string_view bytes)
        : bytes_(bytes), at_(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0) {}

    Result<std::vector<Literal>> parse() {
        while (at_ < bytes_.size()) {
            step();
            if (literals_.size() > mostLiterals)
                return fail("array.too-long"_id, "an array has at most {} values", mostLiterals);
            if (open_.size() > maxJsonDepth)
                return fail("array.too-deep"_id, "lists are nested more than {} deep", maxJsonDepth);
        }
        while (!open_.empty())
            close(open_.size() == 1);
        return std::move(literals_);
    }

private:
    struct OpenList {
        std::size_t literal = 0;
        std::string_view lastName; ///< As "maze" is at the "=" of "int maze[5][5] =".
    };

    std::string_view rest() const { return bytes_.substr(at_); }
    char nextPrinted(std::size_t from) const {
        const std::size_t next = bytes_.find_first_not_of(" \t", from);
        return next == std::string_view::npos ? '\n' : bytes_[next];
    }

    bool skipComment() {
        const char next = bytes_[at_] == '#' ? nextPrinted(at_ + 1) : ' ';
        if (rest().starts_with("/*"))
            at_ = std::min(bytes_.find("*/", at_), bytes_.size() - 2) + 2;
        else if (rest().starts_with("//") || rest().starts_with("```") ||
                 (bytes_[at_] == '#' && next != ',' && next != ']'))
            at_ = std::min(bytes_.find_first_of("\r\n", at_), bytes_.size());
        else
            return false;
        return true;
    }

    void step() {
        const char letter = bytes_[at_];
        if (skipComment())
            return;
        if (letter == '"' || letter == '\'' || letter == '`') {
            readString();
            return;
        }
        if (!isPunctuation(letter)) {
            readWord();
            return;
        }
        if (letter == '[' || letter == '{' || letter == '(') {
            add(LiteralKind::list, bytes_.substr(at_, 0));
            open_.push_back({literals_.size() - 1});
        } else if ((letter == ']' || letter == '}' || letter == ')') && open_.size() > 1) {
            close(true);
        } else if (letter == '=' && key_.empty()) {
            key_ = open_.back().lastName;
        } else if (letter == ',' || letter == ';') {
            key_ = {};
        }
        ++at_;
    }

    static bool isPunctuation(char letter) {
        return static_cast<unsigned char>(letter) <= ' ' ||
               std::string_view("[]{}(),;:=\"'`").find(letter) != std::string_view::npos;
    }

    void readWord() {
        const std::size_t from = at_;
        while (at_ < bytes_.size() && (!isPunctuation(bytes_[at_]) || rest().starts_with("::")))
            at_ += bytes_[at_] == ':' ? 2 : 1;
        const std::string_view word = bytes_.substr(from, at_ - from);
        const bool isName = std::isalpha(static_cast<unsigned char>(word[0])) != 0;
        if (isName && key_.empty())
            open_.back().lastName = word;
        // The names in np.array(...), vec![...] and new int[]{...} are no values.
        const bool leads = rest().starts_with('(') || rest().starts_with('[') || word == "new";
        if (!(isName && leads))
            addScalar(LiteralKind::word, word);
    }

    void readString() {
        const bool isTriple = rest().starts_with(R"(""")") || rest().starts_with("'''");
        const std::string_view quote = rest().substr(0, isTriple ? 3 : 1);
        const bool spansLines = isTriple || quote == "`";
        const std::size_t from = at_ += quote.size();
        while (at_ < bytes_.size() && !rest().starts_with(quote) &&
               (spansLines || (bytes_[at_] != '\n' && bytes_[at_] != '\r')))
            at_ = std::min(at_ + (bytes_[at_] == '\\' ? 2 : 1), bytes_.size());
        if (!rest().starts_with(quote))
            return; // An apostrophe in prose.
        const std::string_view inside = bytes_.substr(from, at_ - from);
        at_ += quote.size();
        addScalar(LiteralKind::string, inside);
    }

    void addScalar(LiteralKind kind, std::string_view text) {
        if (const char next = nextPrinted(at_); next == ':' || next == '=') {
            key_ = text;
            open_.back().lastName = text;
        } else if (open_.size() > 1 || kind == LiteralKind::string || !key_.empty()) {
            add(kind, text);
        }
    }

    void add(LiteralKind kind, std::string_view text) {
        const auto offsetOf = [&](std::string_view part) {
            return static_cast<std::uint32_t>(part.data() - bytes_.data());
        };
        literals_.push_back({kind, true, static_cast<std::uint16_t>(std::min<std::size_t>(key_.size(), 64)),
                             key_.empty() ? 0 : offsetOf(key_), offsetOf(text),
                             static_cast<std::uint32_t>(text.size())});
        key_ = {};
    }

    void close(bool properly) {
        Literal& list = literals_[open_.back().literal];
        list.length = static_cast<std::uint32_t>(literals_.size() - 1 - open_.back().literal);
        list.isClosed = properly;
        open_.pop_back();
        key_ = {};
    }

    std::string_view bytes_;
    std::size_t at_;
    std::string_view key_;
    std::vector<Literal> literals_{Literal{}};
    std::vector<OpenList> open_{OpenList{}};
};

} // namespace

Result<LiteralTree> LiteralTree::parse(std::string_view bytes) {
    if (bytes.size() > mostTextBytes)
        return fail("rows.too-large"_id, "a maze in text has at most {} MiB", mostTextBytes >> 20);
    Result<std::vector<Literal>> literals = LiteralParser(bytes).parse();
    if (!literals)
        return literals.failure();
    LiteralTree tree;
    tree.bytes_ = bytes;
    tree.literals_ = std::move(*literals);
    return tree;
}

LiteralIds LiteralTree::children(LiteralId id) const {
    LiteralIds ids;
    for (LiteralId child = id + 1; child < after(id); child = after(child))
        ids.push_back(child);
    return ids;
}

std::string LiteralTree::key(LiteralId id) const {
    std::string name = lowerCase(bytes_.substr(literals_[id].keyOffset, literals_[id].keyLength));
    std::erase_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; });
    return name;
}

std::optional<LiteralId> LiteralTree::member(LiteralId id,
                                             std::initializer_list<std::string_view> keys) const {
    for (LiteralId child = id + 1; child < after(id); child = after(child))
        if (hasKey(child) && std::ranges::count(keys, key(child)) > 0)
            return child;
    return std::nullopt;
}

std::string LiteralTree::text(LiteralId id) const {
    const std::string_view raw = bytes_.substr(literals_[id].offset, isList(id) ? 0 : literals_[id].length);
    std::string text;
    for (std::size_t at = 0; at < raw.size(); ++at) {
        if (raw[at] != '\\' || at + 1 == raw.size()) {
            text += raw[at];
            continue;
        }
        const char escaped = raw[++at];
        const std::string_view digits = raw.substr(at + 1, 4);
        unsigned code = 0;
        if (escaped == 'u' &&
            std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr - digits.data() ==
                4) {
            text += utf8Of(code);
            at += 4;
        } else if (escaped != '\n') {
            text += escaped == 'n' ? '\n' : escaped == 'r' ? '\r' : escaped == 't' ? '\t' : escaped;
        }
    }
    return text;
}

std::optional<int> LiteralTree::count(std::optional<LiteralId> id) const {
    const double number = id ? parseNumber(text(*id)).value_or(-1) : -1;
    if (number < 0 || number > mostSquares || number != std::floor(number))
        return std::nullopt;
    return static_cast<int>(number);
}

Phrase LiteralTree::placeOf(LiteralId id) const {
    const std::string_view before = bytes_.substr(0, literals_[id].offset);
    return linePlace(std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r')) + 1,
                     before.size() - before.find_last_of("\r\n"));
}

} // namespace roulis::textual
