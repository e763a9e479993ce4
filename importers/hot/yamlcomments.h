#pragma once

#include <QMap>
#include <QString>

namespace hearth::hot {

/// The comments of a YAML text, which the parser does not keep.
struct YamlComments {
    explicit YamlComments(const QString &text);

    /// The note for the entry of a map that starts on that line.
    QString notesAt(int line) const;

private:
    QMap<int, QString> m_comments; // By line.
    QMap<int, qsizetype> m_indents; // Of the lines that hold more than a comment.
};

} // namespace hearth::hot
