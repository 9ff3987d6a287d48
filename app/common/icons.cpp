#include "app/common/icons.h"

#include "app/common/style.h"

#include <QBuffer>
#include <QFile>
#include <QIconEngine>
#include <QImageReader>
#include <QPainter>
#include <QPixmapCache>

namespace roulis {
namespace {

QString iconPath(const QString& name) {
    return ":/icons/" + name + ".svg";
}

class StudioIconEngine : public QIconEngine {
public:
    explicit StudioIconEngine(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new StudioIconEngine(name_); }

    QSize actualSize(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return QSize(1, 1).scaled(size, Qt::KeepAspectRatio);
    }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QSize square = actualSize(size, mode, state);
        const bool isDisabled = mode == QIcon::Disabled;
        const QString key = QString("icon %1 %2 %3 %4")
                                .arg(name_)
                                .arg(square.width())
                                .arg(static_cast<int>(studioBrightness()))
                                .arg(isDisabled ? 0 : 1);
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = QPixmap::fromImage(draw(square, isDisabled ? 0.35 : 1));
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QImage draw(QSize size, double opacity) const {
        QFile file(iconPath(name_));
        if (size.isEmpty() || !file.open(QIODevice::ReadOnly))
            return {};
        QByteArray svg =
            studioBrightness() == Brightness::light ? inkedForLight(file.readAll()) : file.readAll();
        QBuffer buffer(&svg);
        QImageReader reader(&buffer, "svg");
        reader.setScaledSize(size);
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setOpacity(opacity);
        painter.drawImage(0, 0, reader.read());
        painter.end();
        return image;
    }

    QString name_;
};

} // namespace

QIcon studioIcon(const QString& name) {
    return QIcon(new StudioIconEngine(name));
}

QIcon gameIcon(const QString& name) {
    return QIcon(iconPath(name));
}

} // namespace roulis
