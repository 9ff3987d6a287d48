// A field for each export option that applies to one medium, built from the table of options.
#pragma once

#include "core/formats/export_option_table.h"

#include <QWidget>

namespace roulis {

class ExportOptionsForm : public QWidget {
    Q_OBJECT

public:
    /// Starts from what was last chosen for this medium.
    explicit ExportOptionsForm(Medium medium);

    const ExportOptions& options() const { return options_; }

signals:
    void changed();

private:
    template <class T>
    using Store = std::function<void(T)>;

    QWidget* makeField(const ExportOption& row, bool value, const Store<bool>& store);
    QWidget* makeField(const ExportOption& row, Ink value, const Store<Ink>& store);
    QWidget* makeField(const ExportOption& row, double value, const Store<double>& store);
    QWidget* makeField(const ExportOption& row, Vec2 value, const Store<Vec2>& store);
    template <class T>
    QWidget* makeField(const ExportOption& row, std::optional<T> value, const Store<std::optional<T>>& store);

    void recall();
    void remember() const;

    Medium medium_;
    ExportOptions options_;
};

} // namespace roulis
