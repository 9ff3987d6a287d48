// A field for each row of the parameter table that belongs to the panel.
#pragma once

#include "app/editor/document.h"
#include "app/editor/panels/form.h"
#include "core/level/model/parameter_table.h"

namespace roulis {

class ParameterPanel : public Form {
    Q_OBJECT

public:
    ParameterPanel(Document& document, const std::function<bool(const Parameter&)>& belongs);

private:
    QWidget* makeNumberField(const Parameter& row);
    QWidget* makeChoiceField(const Parameter& row);
    QWidget* makeTextField(const Parameter& row);
    /// Calls `show` with the row's value, now and after each edit.
    void follow(const Parameter& row, const std::function<void(const ParameterValue&)>& show);
    void set(const Parameter& row, const ParameterValue& value, Gesture gesture);

    Document& document_;
    std::vector<const Parameter*> rows_;
};

} // namespace roulis
