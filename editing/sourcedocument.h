#pragma once

#include "editing/sourcepatch.h"

namespace hearth::editing {

/// The files of a HOT template or a folder of HCL as a document, with the design that they say.
/// It is a value: each change gives another, and nothing here writes to the disk.
class SourceDocument
{
public:
    /// Takes the picture from the source's layout file, if it has one.
    explicit SourceDocument(Import source);

    const Design &design() const { return m_design; }
    const StoredTexts &texts() const { return m_texts; }
    /// The source's files, plus the layout file once the user has changed the layout.
    StoredTexts filesToSave() const;

    bool hasOwnPicture() const { return m_hasOwnPicture; }

    /// The latest reading of the texts that had no mistake of syntax.
    const Import &reading() const { return *m_reading; }
    /// From the elements of design().
    Bindings bindings() const { return m_reading->bindings.withIds(m_ids); }
    /// The former ids of those elements of design() whose ids changed when the texts were last
    /// read.
    const QHash<ElementId, ElementId> &formerIds() const { return m_formerIds; }
    /// What Heat or OpenTofu would refuse in reading(), except at places that `known` already
    /// reports.
    Diagnostics mistakes(const Design &design, const Diagnostics &known) const;
    /// While there are any, design() is the last that could be read.
    const Diagnostics &syntaxErrors() const { return m_syntaxErrors; }
    /// Whether the texts have been read since they were typed.
    bool isRead() const { return m_isRead; }
    /// Fails for generated files, which must not be edited.
    Result<> checkIsHandwritten() const;

    /// After an edit of design(). One that cannot be written faithfully is refused.
    Result<SourceDocument> edited(const Design &design) const;
    /// The same, but a value that comes through an anchor is changed in the anchor.
    Result<SourceDocument> editedInAnchors(const Design &design) const;
    Result<SourceDocument> upgraded() const;
    /// With another text in one file. read() then brings the design up to date.
    SourceDocument typed(const QString &path, const QString &text) const;
    SourceDocument read() const;
    /// Makes the design of reading() the new base, and keeps the layout. Later edits start from
    /// these texts, so a resource that was added or renamed counts as deployed under its current
    /// name.
    SourceDocument rebased() const;
    /// Reads all files from the disk again.
    Result<SourceDocument> reloaded() const;
    /// Reads only these files from the disk again.
    SourceDocument reloaded(const QStringList &paths) const;

private:
    struct Base;

    SourceDocument withReading(Import reading, QHash<ElementId, ElementId> ids) const;
    /// With the ImportStamp of its design, which takes too long for each keystroke.
    SourceDocument stamped() const;
    Result<> checkCanBeEdited() const;

    std::shared_ptr<const Base> m_base; // What edits are written into.
    std::shared_ptr<const Import> m_reading;
    std::shared_ptr<const WrittenSource> m_written; // Of m_design; null if it is the base's.
    QHash<ElementId, ElementId> m_ids; // From m_reading to m_design.
    QHash<ElementId, ElementId> m_formerIds;
    Design m_design;
    StoredTexts m_texts;
    Diagnostics m_syntaxErrors;
    std::optional<StoredText> m_layoutFile; // As it was read.
    bool m_hasOwnPicture = false;
    bool m_isRead = true;
};

} // namespace hearth::editing
