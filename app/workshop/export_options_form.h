// A field for each export option that applies to one format, built from the table of options.
#pragma once

#include "core/formats/export_option_table.h"

#include <QWidget>

class QFormLayout;

namespace roulis {

class ExportOptionsForm : public QWidget {
    Q_OBJECT

public:
    /// Starts from what was last chosen for the format's medium. Offers only what a board of that form can
    /// have.
    ExportOptionsForm(const Format& format, BoardForm board);

    ExportOptions options() const;

signals:
    void changed();
    /// What is remembered has changed all through, so this form is out of date.
    void presetChosen();

private:
    template <class T>
    using Store = std::function<void(T)>;

    QWidget* makeField(const ExportOption& row, bool value, const Store<bool>& store);
    QWidget* makeField(const ExportOption& row, Ink value, const Store<Ink>& store);
    QWidget* makeField(const ExportOption& row, double value, const Store<double>& store);
    QWidget* makeField(const ExportOption& row, Vec2 value, const Store<Vec2>& store);
    template <ExportChoice T>
    QWidget* makeField(const ExportOption& row, T value, const Store<T>& store);
    template <class T>
    QWidget* makeField(const ExportOption& row, std::optional<T> value, const Store<std::optional<T>>& store);

    void addPresets();
    void addFineSwitch();
    void showWhatMatters();
    void recall();
    void remember() const;

    Medium medium_;
    BoardForm board_;
    ExportOptions options_; ///< With what is remembered for boards of other forms.
    QFormLayout* form_;
    std::vector<std::pair<const ExportOption*, QWidget*>> fields_;
};

} // namespace roulis
