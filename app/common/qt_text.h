// Text between core, which speaks UTF-8, and Qt.
#pragma once

#include "core/base/phrase.h"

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

/// A fixed label from one of core's tables, in the window's language. Never for a key or the user's text.
QString translated(std::string_view label);
/// A phrase or an Error in the window's language, with the locale's decimal mark.
QString translated(const Phrase& phrase);
/// A finished message has lost its id. Pass the Error, or the `phrase` that is beside the message.
QString translated(const std::string& message) = delete;

/// Core's words start in lower case so that a place can go before them. This translates them to stand alone.
QString asSentence(const auto& words) {
    const QString text = translated(words);
    return text.left(1).toUpper() + text.mid(1);
}

/// For a menu or a button, where a single ampersand would mark a shortcut.
inline QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

} // namespace roulis
