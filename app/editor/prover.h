// Has the autopilot play the open level in the background, after each edit.
#pragma once

#include "app/editor/document.h"
#include "core/game/pilot/proof.h"

#include <QTimer>

namespace roulis {

class Prover : public QObject {
    Q_OBJECT

public:
    explicit Prover(Document& document);

    /// Of the level as it is now. Absent while it is being sought.
    const std::optional<Proof>& proof() const { return proof_; }
    /// A board so large that proving it would hold a processor for minutes waits to be asked.
    bool isWaitingToBeAsked() const { return !proof_ && !pause_.isActive() && !job_.isRunning(); }
    void start();

signals:
    void updated();

private:
    void forget();

    Document& document_;
    std::optional<Proof> proof_;
    QTimer pause_; ///< Lets a drag go on undisturbed.
    BackgroundJob job_;
};

} // namespace roulis
