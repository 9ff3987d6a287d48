// The time limit and the medal times, which the designer may set, and the designer's own run as the proof.
#pragma once

#include "app/editor/analysis.h"
#include "app/editor/panels/form.h"
#include "app/editor/prover.h"

namespace roulis {

class TimesPanel : public Form {
    Q_OBJECT

public:
    TimesPanel(Document& document, const Analysis& analysis, const Prover& prover);

private:
    /// `automatic` gives the time that holds when none is set, or 0 while that is unknown.
    void addTime(const QString& label, const char* name, std::optional<double> SetTimes::* time,
                 const std::function<double()>& automatic);
    void addOwnRun();
    void attachReplay();
    void whenChanged(const std::function<void()>& show);

    Document& document_;
    const Analysis& analysis_;
    const Prover& prover_;
};

} // namespace roulis
