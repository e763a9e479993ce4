#pragma once

#include "core/model/design.h"

namespace hearth {

/// The version of the `.hearth` format that this program writes, and the newest that it reads.
inline constexpr int designFormatVersion = 2;

/// The lines of a file at which its elements and their properties stand.
class SourceLines
{
public:
    void set(const Subject &subject, int line) { m_lines.insert(subject, line); }
    /// The property's line, or else the element's, or else 1.
    int lineOf(const Subject &subject) const
    {
        return m_lines.value(subject, m_lines.value({subject.element}, 1));
    }

private:
    QHash<Subject, int> m_lines;
};

struct LoadedDesign {
    Design design;
    SourceLines lines;
};

/// Fails if any part of the text could not be kept. Mistakes that a Design can hold are left to
/// validation.
Result<LoadedDesign> readDesign(const QString &text);
/// Also reads the files that the design takes user data from.
Result<LoadedDesign> loadDesign(const QString &path);

/// The same design always gives the same text.
QString writeDesign(const Design &design);

} // namespace hearth
