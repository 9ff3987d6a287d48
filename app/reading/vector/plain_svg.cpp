#include "app/reading/vector/plain_svg.h"

#include "core/base/text.h"

#include <QColor>
#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <vector>

namespace roulis {
namespace {

constexpr std::size_t mostSvgElements = 1'000'000;
constexpr std::size_t deepestSvgNesting = 100;
constexpr qsizetype mostPlainSvgBytes = 128 << 20;

struct SvgNode {
    QString name;
    QXmlStreamAttributes attributes;
    std::vector<std::size_t> children;
    QString words; ///< The start of a text element's.

    QString value(const char* attribute) const {
        return attributes.value(QLatin1String(attribute)).toString();
    }
};

struct SvgTree {
    std::vector<SvgNode> nodes; ///< The root is the first.
    QHash<QString, std::size_t> byId;
    QString styles;
    QString title;
};

bool isOneOf(QStringView name, std::initializer_list<const char*> names) {
    return std::ranges::any_of(names, [&](const char* other) { return name == QLatin1String(other); });
}

tl::unexpected<Error> svgIsTooLarge() {
    return fail("svg.too-large"_id,
                "the drawing is too large: it may have {} elements, nested {} deep, once its "
                "copies are made",
                mostSvgElements, deepestSvgNesting);
}

/// To the text element that is open, whether they stand in it or in one of its spans.
void addWords(SvgTree& tree, const std::vector<std::size_t>& open, QStringView words) {
    constexpr qsizetype longestLabel = 16;
    for (const std::size_t at : open)
        if (SvgNode& node = tree.nodes[at]; node.name == u"text" && node.words.size() < longestLabel)
            node.words += words.trimmed().left(longestLabel).toString().toLower();
}

/// Null unless it is text that names an end.
const char* colourOfEndLabel(const SvgNode& node) {
    if (isOneOf(node.words, {"s", "start", "in", "entrance"}))
        return "#0000ff";
    return isOneOf(node.words, {"e", "f", "g", "end", "exit", "finish", "goal", "out"}) ? "#00a000" : nullptr;
}

Result<SvgTree> svgTreeOf(std::string_view bytes) {
    QXmlStreamReader xml(QByteArray(bytes.data(), std::ssize(bytes)).trimmed());
    xml.setNamespaceProcessing(false);
    SvgTree tree;
    std::vector<std::size_t> open;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::EndElement)
            open.pop_back();
        if (xml.isCharacters())
            addWords(tree, open, xml.text());
        if (!xml.isStartElement())
            continue;
        const QString name = xml.qualifiedName().toString().section(u':', -1);
        if (isOneOf(name, {"style", "title"})) {
            const QString text = xml.readElementText(QXmlStreamReader::SkipChildElements);
            if (name == u"style")
                tree.styles += text;
            else if (open.size() == 1)
                tree.title = text;
            continue;
        }
        if (tree.nodes.size() >= mostSvgElements || open.size() >= deepestSvgNesting)
            return svgIsTooLarge();
        if (!open.empty())
            tree.nodes[open.back()].children.push_back(tree.nodes.size());
        open.push_back(tree.nodes.size());
        tree.nodes.push_back({name, xml.attributes()});
        if (const QString id = tree.nodes.back().value("id"); !id.isEmpty())
            tree.byId.insert(id, open.back());
    }
    if (xml.hasError() || tree.nodes.empty())
        return fail(
            say("svg.damaged"_id, "the SVG is damaged or cut off: {}", xml.errorString().toStdString())
                .at(linePlace(static_cast<std::size_t>(xml.lineNumber()))));
    return tree;
}

QList<double> numbersInText(const QString& text) {
    static const QRegularExpression number(QStringLiteral(R"([-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)"));
    QList<double> numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(text))
        numbers.append(match.captured().toDouble());
    return numbers;
}

/// With no reference in it, and with the colours that Qt does not know written in a way that it does.
QString plainStyle(QString style) {
    if (!style.contains(u'(') && !style.contains(u'@') && !style.contains(u'\\'))
        return style;
    static const QRegularExpression rule(QStringLiteral(R"(\\|@[^;{]*(;|\{[^{}]*(\{[^{}]*\}[^{}]*)*\})?)"));
    static const QRegularExpression call(QStringLiteral(R"(([\w-]*)\(([^)]*)\)?)"));
    style.remove(rule);
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : call.globalMatch(style)) {
        plain += style.mid(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        const QString function = match.captured(1).toLower();
        QList<double> parts = numbersInText(match.captured(2));
        const auto share = [&](int part, double whole) {
            return static_cast<float>(std::clamp(parts[part] / whole, 0.0, 1.0));
        };
        const double full = match.captured(2).section(u',', 0, 0).contains(u'%') ? 100 : 255;
        if (parts.size() < 3 || parts.value(3, 1) < 0.2 || !isOneOf(function, {"rgb", "rgba", "hsl", "hsla"}))
            plain += u"none";
        else if (function.startsWith(u'r'))
            plain += QColor::fromRgbF(share(0, full), share(1, full), share(2, full)).name();
        else
            plain += QColor::fromHslF(share(0, 360), share(1, 100), share(2, 100)).name();
    }
    return plain + style.mid(copied);
}

QRectF viewBoxOf(const SvgNode& node) {
    const QList<double> box = numbersInText(node.value("viewBox"));
    return box.size() == 4 ? QRectF(box[0], box[1], box[2], box[3]) : QRectF();
}

/// Empty unless both are plain numbers, or pixels.
QSizeF statedSizeOf(const SvgNode& node) {
    const auto lengthOf = [&](const char* name) {
        return node.value(name).remove(QLatin1String("px")).toDouble();
    };
    return {lengthOf("width"), lengthOf("height")};
}

class PlainSvgWriter {
public:
    PlainSvgWriter(const SvgTree& tree, const QRectF& page, QByteArray& text, EndLabels labels)
        : tree_(tree), page_(page), text_(text), xml_(&text), labels_(labels) {}

    bool writeAll() {
        const QString side = QString::number(plainSvgSide);
        xml_.writeStartElement(QStringLiteral("svg"));
        xml_.writeAttribute(QStringLiteral("viewBox"), QStringLiteral("0 0 %1 %1").arg(side));
        xml_.writeStartElement(QStringLiteral("style"));
        xml_.writeAttribute(QStringLiteral("type"), QStringLiteral("text/css"));
        xml_.writeCDATA(plainStyle(tree_.styles));
        xml_.writeEndElement();
        const bool fits = write(tree_.nodes.front(), 0, nullptr);
        xml_.writeEndDocument();
        return fits;
    }

private:
    /// `user` is the element that makes this copy of it, if it is one.
    bool write(const SvgNode& node, std::size_t depth, const SvgNode* user) {
        if (depth > deepestSvgNesting || ++written_ > mostSvgElements || text_.size() > mostPlainSvgBytes)
            return false;
        if (labels_ == EndLabels::asDots && colourOfEndLabel(node) != nullptr)
            writeDotFor(node);
        const bool isShape =
            isOneOf(node.name, {"path", "line", "polyline", "polygon", "rect", "circle", "ellipse"});
        const bool isViewport = node.name == u"svg" || (node.name == u"symbol" && user != nullptr);
        if (!isShape && !isViewport && !isOneOf(node.name, {"g", "a", "switch", "use"}))
            return true;
        xml_.writeStartElement(isShape ? node.name : QStringLiteral("g"));
        writeAttributes(node, isShape);
        QString transform = node.value("transform");
        if (node.name == u"use" || (isViewport && depth > 0))
            transform += placingOf(node, user);
        if (!transform.isEmpty())
            xml_.writeAttribute(QStringLiteral("transform"), transform);
        bool fits = true;
        open_.push_back(&node);
        if (node.name == u"use") {
            const QString link = node.value("href") + node.value("xlink:href");
            if (const auto target = tree_.byId.find(link.section(u'#', 1, 1));
                link.startsWith(u'#') && target != tree_.byId.end())
                fits = write(tree_.nodes[*target], depth + 1, &node);
        } else if (!isShape) {
            fits = std::ranges::all_of(node.children, [&](std::size_t child) {
                return write(tree_.nodes[child], depth + 1, nullptr);
            });
        }
        open_.pop_back();
        xml_.writeEndElement();
        return fits;
    }

    /// From the element's own attributes or style, or else from those of the nearest group round it.
    QString inherited(const SvgNode& node, const char* name) const {
        for (std::size_t depth = open_.size() + 1; depth-- > 0;) {
            const SvgNode& holder = depth == open_.size() ? node : *open_[depth];
            const QString styled =
                holder.value("style").section(QLatin1String(name), 1, 1).section(u';', 0, 0);
            if (!styled.isEmpty() || !holder.value(name).isEmpty())
                return styled.isEmpty() ? holder.value(name) : styled;
        }
        return {};
    }

    /// At the middle of the text, as nearly as can be told with no font.
    void writeDotFor(const SvgNode& text) {
        const SvgNode& placed =
            text.value("x").isEmpty() && !text.children.empty() ? tree_.nodes[text.children.front()] : text;
        const double size = numbersInText(inherited(text, "font-size")).value(0, 16);
        const QString anchor = inherited(text, "text-anchor");
        const QString baseline =
            inherited(text, "dominant-baseline") + text.value("alignment-baseline") + text.value("dy");
        const double half = 0.3 * size * static_cast<double>(text.words.size());
        const double across = anchor.contains(u"middle") ? 0 : anchor.contains(u"end") ? -half : half;
        const double down = baseline.isEmpty() ? -0.35 * size : 0;
        xml_.writeEmptyElement(QStringLiteral("circle"));
        xml_.writeAttribute(QStringLiteral("cx"),
                            QString::number(numbersInText(placed.value("x")).value(0) + across));
        xml_.writeAttribute(QStringLiteral("cy"),
                            QString::number(numbersInText(placed.value("y")).value(0) + down));
        xml_.writeAttribute(QStringLiteral("r"), QString::number(0.3 * size));
        xml_.writeAttribute(QStringLiteral("transform"), text.value("transform"));
        xml_.writeAttribute(QStringLiteral("style"),
                            QStringLiteral("stroke:none;fill:%1").arg(QLatin1String(colourOfEndLabel(text))));
    }

    static QString placingOf(const SvgNode& node, const SvgNode* user) {
        const auto numberOf = [&](const char* name) { return numbersInText(node.value(name)).value(0); };
        const QString moved =
            QStringLiteral(" translate(%1 %2)").arg(numberOf("x"), 0, 'g', 12).arg(numberOf("y"), 0, 'g', 12);
        const QRectF box = viewBoxOf(node);
        const QSizeF size =
            user != nullptr && !statedSizeOf(*user).isEmpty() ? statedSizeOf(*user) : statedSizeOf(node);
        if (box.isEmpty() || size.isEmpty())
            return moved;
        return moved + QStringLiteral(" scale(%1) translate(%2 %3)")
                           .arg(std::min(size.width() / box.width(), size.height() / box.height()))
                           .arg(-box.x())
                           .arg(-box.y());
    }

    void writeAttributes(const SvgNode& node, bool isShape) {
        for (const QXmlStreamAttribute& attribute : node.attributes) {
            const QString name = attribute.qualifiedName().toString();
            QString value = attribute.value().toString();
            const bool isAcross = isOneOf(name, {"x", "x1", "x2", "cx", "rx", "r", "width"});
            if (isShape && (isAcross || isOneOf(name, {"y", "y1", "y2", "cy", "ry", "height"}))) {
                if (value.endsWith(u'%'))
                    value = QString::number(value.chopped(1).toDouble() / 100 *
                                            (isAcross ? page_.width() : page_.height()));
                xml_.writeAttribute(name, value);
            } else if (isOneOf(name, {"d", "points", "class", "id"})) {
                xml_.writeAttribute(name, value);
            } else if (isOneOf(name, {"style", "color", "display", "visibility", "opacity", "fill",
                                      "fill-rule", "fill-opacity", "stroke", "stroke-width", "stroke-opacity",
                                      "stroke-linecap", "stroke-dasharray", "vector-effect"})) {
                xml_.writeAttribute(name, plainStyle(value));
            }
        }
    }

    const SvgTree& tree_;
    QRectF page_;
    const QByteArray& text_;
    QXmlStreamWriter xml_;
    EndLabels labels_;
    std::vector<const SvgNode*> open_;
    std::size_t written_ = 0;
};

} // namespace

Result<PlainSvg> plainSvgOf(std::string_view bytes, EndLabels labels) {
    const Result<SvgTree> tree = svgTreeOf(bytes);
    if (!tree)
        return tree.failure();
    PlainSvg plain{.page = viewBoxOf(tree->nodes.front()), .title = tree->title};
    plain.hasEndLabels = std::ranges::any_of(
        tree->nodes, [](const SvgNode& node) { return colourOfEndLabel(node) != nullptr; });
    if (plain.page.isEmpty())
        plain.page = {QPointF(), statedSizeOf(tree->nodes.front())};
    if (!PlainSvgWriter(*tree, plain.page, plain.text, labels).writeAll())
        return svgIsTooLarge();
    return plain;
}

} // namespace roulis
