#include "app/common/qt_text.h"

#include <QCoreApplication>
#include <QLocale>

#include <ranges>

namespace roulis {
namespace {

/// "cell {} is {:.2f} wide" becomes "cell %1 is %2 wide".
QString withPlaceholders(std::string_view wording) {
    QStringList pieces = toQt(wording).split('{');
    for (qsizetype at = 1; at < pieces.size(); ++at)
        pieces[at] = '%' + QString::number(at) + pieces[at].section('}', 1);
    return pieces.join(QString());
}

/// In one pass, so that a "%1" in the user's text is not taken for a placeholder.
QString filledIn(const QString& translation, const Phrases& arguments) {
    QString filled;
    for (qsizetype at = 0; at < translation.size(); ++at) {
        const bool isMarked = translation[at] == '%' && at + 1 < translation.size();
        const int number = isMarked ? translation[at + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(arguments)) {
            filled += translated(arguments[number - 1]);
            ++at;
        } else {
            filled += translation[at];
        }
    }
    return filled;
}

QString withoutPlaces(const Phrase& phrase) {
    switch (phrase.kind()) {
    case Phrase::Kind::verbatim:
        return toQt(phrase.text());
    case Phrase::Kind::term:
        return translated(std::string_view(phrase.text()));
    case Phrase::Kind::number:
        return toQt(phrase.text()).replace('.', QLocale().decimalPoint());
    case Phrase::Kind::worded:
        break;
    }
    const std::string id(phrase.id());
    const QString translation = QCoreApplication::translate("phrases", id.c_str());
    return filledIn(translation != toQt(id) ? translation : withPlaceholders(phrase.wording()),
                    phrase.arguments());
}

} // namespace

QString translated(std::string_view label) {
    return QCoreApplication::translate("core", std::string(label).c_str());
}

QString translated(const Phrase& phrase) {
    QString text = withoutPlaces(phrase);
    for (const Phrase& place : std::views::reverse(phrase.places()))
        text = QCoreApplication::translate("core", "%1: %2").arg(translated(place), text);
    return text;
}

} // namespace roulis
