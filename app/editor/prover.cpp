#include "app/editor/prover.h"

namespace roulis {
namespace {

constexpr std::uint32_t mostCellsUnasked = 100'000;

} // namespace

Prover::Prover(Document& document) : document_(document) {
    pause_.setSingleShot(true);
    pause_.setInterval(150);
    connect(&pause_, &QTimer::timeout, this, &Prover::start);
    connect(&document, &Document::levelChanged, this, &Prover::forget);
    forget();
}

void Prover::start() {
    job_.start([level = document_.sharedLevel()](Progress& progress) { return prove(*level, &progress); },
               [this](Proof proof) {
                   proof_ = std::move(proof);
                   emit updated();
               });
    emit updated();
}

void Prover::forget() {
    job_.cancel();
    proof_.reset();
    if (document_.level().graph().cellCount() <= mostCellsUnasked)
        pause_.start();
    else
        pause_.stop();
    emit updated();
}

} // namespace roulis
