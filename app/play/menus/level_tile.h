// One level in the picker: its picture, its name, and the player's medal and best time.
#pragma once

#include "app/play/widgets/menu_button.h"
#include "core/game/records/records.h"

namespace roulis {

class Thumbnails;

class LevelTile : public MenuButton {
    Q_OBJECT

public:
    static constexpr QSize tileSize{196, 186};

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
    Medal medal_ = Medal::none;
};

} // namespace roulis
