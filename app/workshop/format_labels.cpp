#include "app/workshop/format_labels.h"

#include "app/common/qt_text.h"
#include "app/print/all_formats.h"
#include "core/base/text.h"

#include <QStringList>

#include <algorithm>
#include <array>

namespace roulis {
namespace {

/// The first argument of each is a format's name, and a third is a list of names.
constexpr std::array<std::string_view, 4> phrasesNamingFormats{
    "format.flat-only", "format.no-relief", "format.no-open-edges", "reading.options-unused"};

QString labelOfFormat(const QString& name) {
    const Result<const Format*> format = findNamed(allFormats(), name.toStdString(), "format");
    return format ? translated((*format)->label) : name;
}

} // namespace

Phrase withFormatLabels(const Phrase& message) {
    if (std::ranges::count(phrasesNamingFormats, message.id()) == 0)
        return message;
    const Phrases& arguments = message.arguments();
    const PhraseId id{message.id()};
    const Phrase label = inQuotes(labelOfFormat(toQt(arguments.front().text())).toStdString());
    if (arguments.size() == 1)
        return {id, message.wording(), {label}};
    QStringList others = toQt(arguments.back().text()).split(", ");
    std::ranges::transform(others, others.begin(), labelOfFormat);
    return {id, message.wording(), {label, arguments[1], Phrase(others.join(", ").toStdString())}};
}

} // namespace roulis
