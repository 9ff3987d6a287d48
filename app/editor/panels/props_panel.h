// The designer's own models: add one from a gmesh file, then place, copy or remove it.
#pragma once

#include "app/editor/document.h"
#include "app/editor/panels/form.h"

class QListWidget;

namespace roulis {

class PropsPanel : public Form {
    Q_OBJECT

public:
    explicit PropsPanel(Document& document);

private:
    void addButtons();
    /// A field for the number that `part` picks out of the chosen prop.
    void addNumber(const QString& label, const char* name, double least, double most,
                   std::pair<double, double> usual, const std::function<double&(Prop&)>& part);
    void chooseFile();
    void add(Prop prop);
    void followLevel();
    const Prop* chosen() const;

    Document& document_;
    QListWidget* list_;
    std::vector<std::function<void()>> followers_;
};

} // namespace roulis
