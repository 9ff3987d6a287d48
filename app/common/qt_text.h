// Text between core, which speaks UTF-8, and Qt.
#pragma once

#include <QFile>
#include <QString>

#include <string>
#include <string_view>

namespace roulis {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// A path as core's file functions take it.
inline std::string nativePath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

/// A label or a finished message of core's, in the window's language. Never for a key or for the user's text.
QString translated(std::string_view coreText);

/// A core message, which starts in lower case so that a place can go before it, translated to stand alone.
inline QString asSentence(std::string_view message) {
    const QString text = translated(message);
    return text.left(1).toUpper() + text.mid(1);
}

/// For a menu or a button, where a single ampersand would mark a shortcut.
inline QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

} // namespace roulis
