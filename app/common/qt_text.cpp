#include "app/common/qt_text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>
#include <optional>

namespace roulis {
namespace {

const QRegularExpression placeholder(R"(%(L?)(\d+))");
const QString numberPattern = R"(-?\d+(?:\.\d+)?(?:e[-+]\d+)?)";
/// Runs up to a colon, which would end a place, and steps over the user's text in quotes.
const QString piecePattern = R"((?>(?<!\w)'.*?'(?!\w)|(?!: ).)*)";

QString lookUp(const QString& source) {
    return QCoreApplication::translate("core", source.toUtf8().constData());
}

QRegularExpression wholly(const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

/// A message with holes in it, such as "cell %1 overlaps cell %2".
class MessageTemplate {
public:
    explicit MessageTemplate(QString source)
        : source_(std::move(source)), words_(source_.split(placeholder)) {
        QString pattern = QRegularExpression::escape(words_.front());
        qsizetype next = 1;
        for (const QRegularExpressionMatch& hole : placeholder.globalMatch(source_))
            pattern += "(" + patternOf(hole) + ")" + QRegularExpression::escape(words_[next++]);
        pattern_ = wholly(pattern);
    }

    const QString& source() const { return source_; }
    qsizetype fixedLength() const { return words_.join("").size(); }

    /// What fills the holes, if the text is this message.
    std::optional<QStringList> piecesOf(const QString& text) const {
        // This spares compiling hundreds of patterns for the first message.
        if (!std::ranges::all_of(words_, [&](const QString& word) { return text.contains(word); }))
            return std::nullopt;
        const QRegularExpressionMatch match = pattern_.match(text);
        return match.hasMatch() ? std::optional(match.capturedTexts().mid(1)) : std::nullopt;
    }

private:
    QString patternOf(const QRegularExpressionMatch& hole) const {
        // As in "%1 (and %2 more)", "not valid JSON: %1" and "maze %1 %2".
        static const QRegularExpression wholeMessage(R"(^%1(?=[,;]| \()|(?<=[:\d] )%\d+$)");
        if (hole.capturedLength(1) > 0)
            return numberPattern;
        if (wholeMessage.match(source_, hole.capturedStart()).capturedStart() == hole.capturedStart())
            return ".*";
        return numberPattern + "|" + piecePattern;
    }

    QString source_;
    QStringList words_;
    QRegularExpression pattern_;
};

struct Catalogue {
    QSet<QString> texts;
    std::vector<MessageTemplate> templates; ///< The most particular first.
};

/// A compiled translation cannot be listed, so core's English is read from Linguist's own file.
Catalogue readCatalogue() {
    Catalogue catalogue;
    QFile file(":/translations/roulis_fr.ts");
    file.open(QIODevice::ReadOnly);
    QString context;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"source" && context == "core") {
            if (const QString source = xml.readElementText(); !source.contains(placeholder))
                catalogue.texts += source;
            else if (source != "%1: %2" && source != "'%1'")
                catalogue.templates.emplace_back(source);
        }
    }
    std::ranges::stable_sort(catalogue.templates, std::greater(), &MessageTemplate::fixedLength);
    return catalogue;
}

QString translateText(const QString& text);

QString fill(const QString& translation, const QStringList& pieces) {
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& hole : placeholder.globalMatch(translation)) {
        filled += translation.mid(done, hole.capturedStart() - done);
        filled += translateText(pieces.value(hole.captured(2).toInt() - 1));
        done = hole.capturedEnd();
    }
    return filled + translation.mid(done);
}

QString translateText(const QString& text) {
    static const Catalogue catalogue = readCatalogue();
    static const QRegularExpression number = wholly(numberPattern);
    static const QRegularExpression quotation = wholly(R"('((?:[^']|'(?=\w))*)')");
    static const QRegularExpression placeAndCause = wholly("(" + piecePattern + "): (.*)");

    if (catalogue.texts.contains(text))
        return lookUp(text);
    if (number.match(text).hasMatch())
        return QString(text).replace('.', QLocale().decimalPoint());
    if (const QRegularExpressionMatch quoted = quotation.match(text); quoted.hasMatch())
        return lookUp("'%1'").arg(quoted.captured(1));
    for (const MessageTemplate& candidate : catalogue.templates)
        if (const std::optional<QStringList> pieces = candidate.piecesOf(text))
            return fill(lookUp(candidate.source()), *pieces);

    const QRegularExpressionMatch parts = placeAndCause.match(text);
    if (!parts.hasMatch())
        return text;
    const QString place = parts.captured(1);
    const bool isPathOrKey = place.contains('/') || !place.contains(' ');
    return lookUp("%1: %2").arg(isPathOrKey ? place : translateText(place), translateText(parts.captured(2)));
}

} // namespace

QString translated(std::string_view coreText) {
    return translateText(toQt(coreText));
}

} // namespace roulis
