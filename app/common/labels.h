// Labels and message boxes that show text as it is. Qt's own would take a title such as "<b>" for markup.
#pragma once

#include <QString>

class QLabel;
class QWidget;

namespace roulis {

/// `role` is one of those in style.h.
QLabel* plainLabel(const QString& text = {}, const char* role = nullptr);
/// One that wraps.
QLabel* plainParagraph(const QString& text = {}, const char* role = nullptr);

/// A tool tip that wraps, and is never read as markup.
QString plainToolTip(const QString& text);

/// Opens a message box over the window, and returns at once.
void showError(QWidget* parent, const QString& headline, const QString& details);
void showWarning(QWidget* parent, const QString& headline, const QString& details);

} // namespace roulis
