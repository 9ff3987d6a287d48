// Plays the real generator's steps on the board, with pause and step, for teaching.
#pragma once

#include "app/editor/document.h"
#include "core/level/making/generator_animation.h"
#include "render/frame.h"

#include <QElapsedTimer>
#include <QTimer>

class QAction;
class QSlider;

namespace roulis {

class GeneratorShow : public QObject {
    Q_OBJECT

public:
    GeneratorShow(Document& document, QObject* parent);

    void start(const Recipe& recipe);
    void stop();
    bool isOn() const { return animation_ != nullptr; }

    const QList<QAction*>& controls() const { return controls_; }
    /// What the last step did.
    QString caption() const;

signals:
    /// Both are null once the show has stopped.
    void pictureChanged(std::shared_ptr<const roulis::Level> level,
                        std::shared_ptr<const roulis::Overlay> overlay);

private:
    void setPlaying(bool playing);
    void playDueSteps();
    void seek(std::size_t position);
    Overlay describe() const;

    Document& document_;
    std::unique_ptr<GeneratorAnimation> animation_;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
    double stepsOwed_ = 0;
    QAction* playPause_;
    QSlider* speed_;
    QList<QAction*> controls_;
};

} // namespace roulis
