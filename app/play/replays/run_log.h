// Records a run as it is played, second by second, so that even a killed program leaves a replay.
#pragma once

#include "core/game/records/replay_file.h"

#include <QFile>

#include <memory>

namespace roulis {

/// A replay's opening. It holds the whole level, so it is made once, and every attempt starts from it.
struct ReplayOpening {
    explicit ReplayOpening(const Level& level) : text(recorder.open(level)) {}

    ReplayRecorder recorder;
    std::string text;
};

class RunLog {
public:
    static constexpr int runsKept = 30;

    explicit RunLog(std::shared_ptr<const ReplayOpening> opening);

    /// After each step that advanced the world's tick.
    void record(const World& world, const Input& input);
    /// Completes the file, whether or not the run is over.
    void close(const World& world);

    Marks marks;
    const std::vector<Input>& inputs() const { return inputs_; }
    /// A whole replay of the run so far.
    std::string text(const World& world) const;

private:
    void createFile();

    std::shared_ptr<const ReplayOpening> opening_;
    ReplayRecorder recorder_;
    std::vector<Input> inputs_;
    std::string body_;
    QFile file_; ///< A run goes on without it, if the folder cannot be written.
};

} // namespace roulis
