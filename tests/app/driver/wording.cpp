#include "tests/app/driver/wording.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFile>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace roulis {
namespace {

QStringList wordsOf(QString text) {
    static const QRegularExpression notWords(R"(<[^>]*>|&\w+;|&|\((Ctrl|Maj)\+.*\)|[.#]\w+)");
    static const QRegularExpression word(R"(\p{L}{2,})");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text.remove(notWords).toLower()))
        words += match.captured();
    return words;
}

QStringList frenchTexts() {
    QFile file("resources/translations/roulis_fr.ts");
    file.open(QIODevice::ReadOnly);
    QStringList texts;
    for (QXmlStreamReader xml(file.readAll()); !xml.atEnd();)
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"translation")
            texts += xml.readElementText(QXmlStreamReader::IncludeChildElements);
    return texts;
}

QSet<QString> frenchWords() {
    // The languages' own names, and what comes from Qt's translation.
    QSet<QString> words{"english", "français", "défiler", "ko", "mo", "ok", "préc", "restaurer", "suiv"};
    for (const QString& text : frenchTexts())
        for (const QString& word : wordsOf(text))
            words += word;
    return words;
}

QStringList textsOf(const QObject& object) {
    QStringList texts;
    for (const char* name : {"text", "title", "windowTitle", "toolTip", "statusTip", "placeholderText",
                             "accessibleName", "accessibleDescription"})
        texts += object.property(name).toString();
    const auto* box = qobject_cast<const QComboBox*>(&object);
    if (box != nullptr && box->currentIndex() >= 0) // It never shows then.
        texts.removeOne(box->placeholderText());
    const auto* list = qobject_cast<const QAbstractItemView*>(&object);
    if (const QAbstractItemModel* model = box != nullptr    ? box->model()
                                          : list != nullptr ? list->model()
                                                            : nullptr)
        for (int row = 0; row < model->rowCount(); ++row)
            for (const int role : {Qt::DisplayRole, Qt::ToolTipRole})
                texts += model->index(row, 0).data(role).toString();
    return texts;
}

} // namespace

QStringList wordsOutsideFrench(const QWidget& window) {
    static const QSet<QString> french = frenchWords();
    QStringList texts = textsOf(window);
    for (const QObject* object : window.findChildren<QObject*>())
        if (!object->objectName().startsWith("qt_")) // Qt's own parts have Qt's own French.
            texts += textsOf(*object);
    for (const QMenu* menu : window.findChildren<QMenu*>())
        for (const QAction* action : menu->actions()) // Not all of them belong to the window.
            texts += textsOf(*action);
    QStringList others;
    for (const QString& text : texts)
        for (const QString& word : wordsOf(text))
            if (!french.contains(word))
                others += QString("%1 (%2)").arg(word, text);
    others.removeDuplicates();
    return others;
}

QStringList textsCutOff(const QWidget& window) {
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const QString text = widget->property("text").toString();
        const QSize room = widget->visibleRegion().boundingRect().size();
        if (text.isEmpty() || room.isEmpty() ||
            !(widget->inherits("QAbstractButton") || widget->inherits("QLabel")))
            continue;
        if (widget->property("wordWrap").toBool() ? widget->height() < widget->heightForWidth(widget->width())
                                                  : room.width() < widget->minimumSizeHint().width() ||
                                                        widget->height() < widget->minimumSizeHint().height())
            texts += text;
    }
    return texts;
}

QStringList overlappingButtons(const QWidget& window) {
    const auto nameOf = [](const QAbstractButton& button) {
        return button.parent()->objectName() + "/" + button.objectName() + button.text();
    };
    QStringList pairs;
    const QList<QAbstractButton*> buttons = window.findChildren<QAbstractButton*>();
    for (qsizetype at = 0; at < buttons.size(); ++at)
        for (const QAbstractButton* other : buttons.first(at))
            if (const QAbstractButton& one = *buttons[at]; one.isVisible() && other->isVisible() &&
                                                           one.parent() == other->parent() &&
                                                           one.geometry().intersects(other->geometry()))
                pairs += nameOf(one) + " and " + nameOf(*other);
    return pairs;
}

QStringList clashingMnemonics(const QWidget& window) {
    QStringList clashes;
    for (const QWidget* menu : window.findChildren<QWidget*>()) {
        if (!menu->inherits("QMenu") && !menu->inherits("QMenuBar"))
            continue;
        QSet<QKeySequence> taken;
        for (const QAction* action : menu->actions()) {
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            if (!key.isEmpty() && taken.contains(key))
                clashes += action->text();
            taken += key;
        }
    }
    return clashes;
}

} // namespace roulis
