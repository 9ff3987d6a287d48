#include "app/editor/panels/verdict_line.h"

#include "app/common/labels.h"
#include "app/common/qt_text.h"
#include "app/common/style.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace roulis {

VerdictLine::VerdictLine(Prover& prover)
    : prover_(prover), icon_(new QLabel), text_(plainLabel()), button_(new QPushButton) {
    text_->setObjectName("verdict");
    text_->setMinimumWidth(100); // A long message is cut short, and does not widen the window.
    button_->setObjectName("verdictButton");
    button_->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 6, 0);
    row->addWidget(icon_);
    row->addWidget(text_);
    row->addWidget(button_);
    connect(&prover, &Prover::updated, this, &VerdictLine::showVerdict);
    connect(button_, &QPushButton::clicked, this, &VerdictLine::act);
    showVerdict();
}

void VerdictLine::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) // The icon is a picture, in the inks of its day.
        showVerdict();
}

void VerdictLine::showVerdict() {
    const auto say = [this](const char* icon, const QString& text, const QString& action) {
        icon_->setPixmap(studioIcon(icon).pixmap(16));
        text_->setText(text);
        text_->setToolTip(plainToolTip(text));
        button_->setText(action);
        button_->setVisible(!action.isEmpty());
    };
    const std::optional<Proof>& proof = prover_.proof();
    if (prover_.isWaitingToBeAsked())
        say("test", tr("A board this large is proved only on request."), tr("Prove"));
    else if (!proof)
        say("test", tr("The autopilot is playing…"), {});
    else if (proof->isFinished())
        say("good", asSentence(proof->phrase), tr("Watch"));
    else
        say(proof->verdict == Verdict::impossible ? "error" : "warning", asSentence(proof->phrase),
            proof->place ? tr("Show") : QString());
}

void VerdictLine::act() {
    const std::optional<Proof>& proof = prover_.proof();
    if (!proof)
        prover_.start();
    else if (proof->isFinished())
        emit watchRequested();
    else if (proof->place)
        emit placeChosen(*proof->place);
}

} // namespace roulis
