#pragma once

#include "editing/designdocument.h"
#include "editing/sourcedocument.h"

namespace hearth {

/// The text of a Document: a source's files, or else a design's own.
struct DocumentText {
    std::optional<editing::SourceDocument> source = {};
    editing::DesignDocument design = {};
    /// The project has an edit that is yet to be written into the source.
    bool isBehind = false;

    /// Whether it has been read since it was typed.
    bool isRead() const { return source ? source->isRead() : design.isRead(); }
    const Diagnostics &syntaxErrors() const
    {
        return source ? source->syntaxErrors() : design.syntaxErrors();
    }
};

/// A text and a project that say the same again.
struct Reconciled {
    DocumentText text;
    Design project;
    /// Why the source cannot take that edit, which is then given up.
    std::optional<Diagnostic> refusal = {};
};

/// Reads what was typed, or writes what the source is behind by. Any thread may call it.
Reconciled reconciled(DocumentText text, const Design &project);

} // namespace hearth
