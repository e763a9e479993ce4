#pragma once

#include "core/model/design.h"

namespace hearth {

/// The version of the `.hearth` format that this program writes, and the newest that it reads.
inline constexpr int designFormatVersion = 4;

/// The places at which the elements of a design, and their properties, were read.
class SourceLines
{
public:
    /// The file is given where it is not the input itself.
    void set(const Subject &subject, int line, const QString &file = {})
    {
        m_places.insert(subject, {line, file});
    }

    /// Puts the diagnostic at its property's line, or else at its element's, or else at the top.
    Diagnostic located(Diagnostic diagnostic) const
    {
        const Subject &subject = diagnostic.subject;
        if (diagnostic.file.isEmpty())
            std::tie(diagnostic.line, diagnostic.file)
                = m_places.value(subject, m_places.value({subject.element}, {1, {}}));
        return diagnostic;
    }

private:
    QHash<Subject, std::pair<int, QString>> m_places;
};

struct LoadedDesign {
    Design design;
    SourceLines lines;
    QString digest = {}; ///< Of the file's text, if it was read from one.
};

/// Fails if any part of the text could not be kept. Mistakes that a Design can hold are left to
/// validation.
Result<LoadedDesign> readDesign(const QString &text);
/// Also reads its private values, and the files that the design takes user data from.
Result<LoadedDesign> loadDesign(const QString &path);

/// The same design always gives the same text.
QString writeDesign(const Design &drawn);
/// Writes the file and, apart from it, the private values. Gives the digest of the file's text.
Result<QString> saveDesign(const QString &path, const Design &design);

/// Whether someone has written comments into a design's text. writeDesign() would not keep them.
bool holdsComments(const QString &text);

} // namespace hearth
