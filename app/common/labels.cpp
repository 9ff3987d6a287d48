#include "app/common/labels.h"

#include <QLabel>
#include <QMessageBox>

namespace roulis {
namespace {

void showMessage(QMessageBox::Icon icon, QWidget* parent, const QString& headline, const QString& details) {
    auto* box = new QMessageBox(icon, "Roulis", headline + "\n\n" + details, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* plainParagraph(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    return label;
}

QString plainToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

void showError(QWidget* parent, const QString& headline, const QString& details) {
    showMessage(QMessageBox::Critical, parent, headline, details);
}

void showWarning(QWidget* parent, const QString& headline, const QString& details) {
    showMessage(QMessageBox::Warning, parent, headline, details);
}

} // namespace roulis
