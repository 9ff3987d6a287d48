// One level in the picker: its picture, its name, and what the player has earned on it.
#pragma once

#include "app/play/widgets/menu_button.h"
#include "core/game/records/records.h"

namespace roulis {

class Thumbnails;

class LevelTile : public MenuButton {
    Q_OBJECT

public:
    static constexpr QSize tileSize{158, 162};

    LevelTile(std::shared_ptr<const Level> level, std::size_t place, const QString& name,
              Thumbnails& thumbnails, std::function<void()> chosen);

    void setBest(const std::optional<LevelRecord>& best);
    bool hasPicture() const { return !picture_.isNull(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::shared_ptr<const Level> level_;
    Thumbnails& thumbnails_;
    QPixmap picture_;
    LevelRecord best_;
    QString time_;
};

} // namespace roulis
