#include "app/shell/language.h"

#include <QApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QMessageBox>
#include <QSettings>
#include <QTranslator>

namespace roulis {
namespace {

constexpr auto languageKey = "window/language";

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Language)
};

/// Two-letter codes.
QStringList languages() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList({"*.qm"}))
        codes += file.baseName().section('_', 1);
    codes.removeDuplicates();
    return codes;
}

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages())
        if (const QString code = wanted.section('-', 0, 0); languages().contains(code))
            return code;
    return "en";
}

/// Empty for the system's.
QString chosenLanguage() {
    const QString code = QSettings().value(languageKey).toString();
    return languages().contains(code) ? code : QString();
}

QString ownName(const QString& code) {
    const QString name = code == "en" ? "English" : QLocale(code).nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1);
}

void installTranslator(const QString& file, const QString& folder) {
    auto* translator = new QTranslator(qApp);
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator);
}

void tellOfNextStart(QWidget* window, const QString& code) {
    // In the new language, since the user may not read the present one.
    const char* source = QT_TRANSLATE_NOOP("Language", "The language will change when Roulis next starts.");
    QTranslator next;
    const QString text =
        next.load("roulis_" + code, ":/translations") ? next.translate("Language", source) : "";
    QMessageBox::information(window, "Roulis", text.isEmpty() ? source : text);
}

} // namespace

void installLanguage() {
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString chosen = chosenLanguage();
    const QString code = chosen.isEmpty() ? systemLanguage() : chosen;
    // Numbers and dates keep the system's form, unless the user has turned away from its language.
    QLocale::setDefault(code == systemLanguage() ? QLocale::system() : QLocale(code));
    installTranslator("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installTranslator("roulis_" + code, ":/translations");
}

Preference languagePreference(QWidget& window) {
    Preference language{
        "language", Words::tr("Lan&guage"), {{QString(), Words::tr("Same as the &System")}}, chosenLanguage};
    for (const QString& code : languages())
        language.options.push_back({code, ownName(code)});
    language.choose = [&window](const QString& code) {
        QSettings().setValue(languageKey, code);
        QWidget* dialog = QApplication::activeModalWidget();
        tellOfNextStart(dialog != nullptr ? dialog : &window, code.isEmpty() ? systemLanguage() : code);
    };
    return language;
}

} // namespace roulis
