#include "app/editor/panels/times_panel.h"

#include "app/common/labels.h"
#include "app/common/number_field.h"
#include "app/common/qt_text.h"
#include "app/files/user_files.h"
#include "core/game/records/medals.h"
#include "core/game/records/replay_file.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QPushButton>

namespace roulis {

TimesPanel::TimesPanel(Document& document, const Analysis& analysis, const Prover& prover)
    : document_(document), analysis_(analysis), prover_(prover) {
    const auto medal = [this](double MedalTimes::* which) {
        return [this, which] {
            return prover_.proof() ? medalTimes(document_.level(), *prover_.proof()).*which : 0;
        };
    };
    addHeading(tr("Times, in seconds"));
    addWide(plainParagraph(tr("The limit follows the route, and the medals follow the autopilot. Tick a time "
                              "to set it yourself."),
                           "quiet"));
    addTime(tr("Limit"), "limit", &SetTimes::limit, [this] { return analysis_.findings().timeLimitSeconds; });
    addTime(tr("Gold"), "gold", &SetTimes::gold, medal(&MedalTimes::gold));
    addTime(tr("Silver"), "silver", &SetTimes::silver, medal(&MedalTimes::silver));
    addTime(tr("Bronze"), "bronze", &SetTimes::bronze, medal(&MedalTimes::bronze));
    addOwnRun();
}

void TimesPanel::addTime(const QString& label, const char* name, std::optional<double> SetTimes::* time,
                         const std::function<double()>& automatic) {
    auto* own = new QCheckBox(label);
    own->setObjectName(QString("set.") + name);
    auto* field = new NumberField(label, {shortestSetSeconds, longestSetSeconds}, {1, 120});
    field->setObjectName(QString("time.") + name);
    own->setMinimumHeight(field->sizeHint().height());
    addRow(own, field);

    const auto set = [this, time, label](std::optional<double> seconds, Gesture gesture) {
        document_.change(
            tr("change %1").arg(label.toLower()), [&](Level& next) { next.times.*time = seconds; }, gesture);
    };
    connect(own, &QCheckBox::clicked, this, [set, field](bool ticked) {
        set(ticked ? std::optional(field->value()) : std::nullopt, Gesture::none);
    });
    connect(field, &NumberField::edited, this, set);
    whenChanged([this, own, field, time, automatic] {
        const std::optional<double> seconds = document_.level().times.*time;
        own->setChecked(seconds.has_value());
        field->setEnabled(seconds.has_value());
        if (const double shown = seconds ? *seconds : std::round(automatic() * 100) / 100; shown > 0)
            field->setValue(shown);
    });
}

void TimesPanel::addOwnRun() {
    addHeading(tr("Your own proof"));
    QLabel* state = plainParagraph({}, "quiet");
    auto* attach = new QPushButton(tr("Attach a Replay…"));
    attach->setObjectName("attachReplay");
    auto* remove = new QPushButton(tr("Remove"));
    addWide(state);
    addWide(makeRow({attach, remove}));

    connect(attach, &QPushButton::clicked, this, &TimesPanel::attachReplay);
    connect(remove, &QPushButton::clicked, this,
            [this] { document_.change(tr("remove the proof"), [](Level& next) { next.proof.clear(); }); });
    whenChanged([this, state, remove] {
        const auto ticks = static_cast<double>(document_.level().proof.size());
        remove->setEnabled(ticks > 0);
        state->setText(ticks > 0
                           ? tr("Your run of %L1 s is attached. It counts for as long as it still wins.")
                                 .arg(ticks / ticksPerSecond, 0, 'f', 2)
                           : tr("Where the autopilot fails, a winning run of yours proves the level."));
    });
}

void TimesPanel::attachReplay() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Attach a Replay"), {}, tr("Replays (*.replay)"));
    if (path.isEmpty())
        return;
    document_.editInBackground(tr("attach a proof"),
                               [file = nativePath(path)](const Level& level, Progress& /*progress*/,
                                                         Phrases& /*notices*/) -> Result<Level> {
                                   const Result<Replay> replay = readInput(file, parseReplay, replayKind);
                                   if (!replay)
                                       return replay.failure();
                                   Level next = level;
                                   if (const Result<void> attached = attachProof(next, replay->inputs);
                                       !attached)
                                       return attached.failure(file);
                                   return next;
                               });
}

void TimesPanel::whenChanged(const std::function<void()>& show) {
    connect(&document_, &Document::levelChanged, this, show);
    connect(&analysis_, &Analysis::updated, this, show);
    connect(&prover_, &Prover::updated, this, show);
    show();
}

} // namespace roulis
