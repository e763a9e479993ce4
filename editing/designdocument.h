#pragma once

#include "core/model/designfile.h"

namespace hearth::editing {

/// The text of a design's own file, as it was last opened, saved or typed. Edits on the canvas are
/// written into it only when somebody wants to see or to save it.
class DesignDocument
{
public:
    DesignDocument() = default;
    /// `shown` is the design that the text says, with a place for every node.
    DesignDocument(StoredText file, const Design &shown);

    const StoredText &file() const { return m_file; }
    /// The text for an edit of its design. Nodes that the file gives no place, and that have not
    /// been moved, get none.
    Result<StoredText> fileFor(const Design &design) const;

    DesignDocument typed(const QString &text) const;
    /// Whether the text has been read since it was typed.
    bool isRead() const { return m_isRead; }
    /// Reads what was typed, and gives its design unless the text has a mistake. `earlier` is the
    /// design up to now, which has the private values and the places.
    std::optional<Design> read(const Design &earlier);
    /// Whether that is the design that read() gave.
    bool wasTypedAs(const Design &design) const { return m_typedDesign == design; }
    const Diagnostics &syntaxErrors() const { return m_syntaxErrors; }

private:
    StoredText m_file;
    QHash<ElementId, Layout> m_layouts; // Of each module, as it was first shown.
    std::optional<Design> m_typedDesign;
    Diagnostics m_syntaxErrors;
    bool m_isRead = true;
};

} // namespace hearth::editing
