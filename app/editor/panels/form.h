// The layout that the side panels share: headings over labelled fields.
#pragma once

#include <QFormLayout>
#include <QWidget>

class QComboBox;
class QToolButton;

namespace roulis {

class Form : public QWidget {
public:
    Form();

protected:
    QWidget* addHeading(const QString& text);
    /// `name` is the field's object name, and `help` its tool tip.
    void addField(const QString& label, QWidget* field, const QString& name, const QString& help = {});
    void addRow(QWidget* caption, QWidget* field) { rows_->addRow(caption, field); }
    /// Across both columns.
    void addWide(QWidget* widget) { rows_->addRow(widget); }
    void setFieldVisible(QWidget* field, bool visible) { rows_->setRowVisible(field, visible); }
    /// With its label.
    void setFieldEnabled(QWidget* field, bool enabled);

    static QComboBox* makeComboBox();
    static QToolButton* makeButton(QAction* action);
    /// Side by side, the first taking the spare room.
    static QWidget* makeRow(std::initializer_list<QWidget*> widgets);

private:
    QFormLayout* rows_;
};

} // namespace roulis
