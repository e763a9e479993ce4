#pragma once

#include <QMap>
#include <QStringConverter>

namespace hearth {

/// A file's text, with all that is needed to give the same bytes again.
struct StoredText {
    QString text; ///< With the file's own line ends.
    QStringConverter::Encoding encoding = QStringConverter::Utf8;
    bool hasByteOrderMark = false;

    /// With "\n" for every line end. Ranges refer to this.
    QString unified() const;
    /// The same file with another unified text. The lines that stay keep their ends, and new ones
    /// get the file's usual end.
    StoredText changedTo(const QString &unifiedText) const;
    QByteArray bytes() const;

    bool operator==(const StoredText &) const = default;
};

/// By path.
using StoredTexts = QMap<QString, StoredText>;

} // namespace hearth
