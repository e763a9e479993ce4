#pragma once

#include "core/text/storedtext.h"
#include "core/text/yamlediting.h"

namespace hearth::editing {

/// The files that are being patched, and how.
struct PatchRun {
    StoredTexts texts;
    AnchorEdit anchorEdit = AnchorEdit::OnlyHere;
    bool searches = true; ///< See YamlMergeRules.

    QString textOf(const QString &path) const { return texts.value(path).unified(); }
    void setText(const QString &path, const QString &text)
    {
        texts[path] = texts.value(path).changedTo(text);
    }
    /// A file that is not there yet, with the line ends of the others.
    void addFile(const QString &path, const QString &text)
    {
        const bool endsInReturn
            = !texts.isEmpty() && std::ranges::all_of(texts, [](const StoredText &file) {
                  return file.text.contains("\r\n");
              });
        texts.insert(path, {endsInReturn ? QString(text).replace("\n", "\r\n") : text});
    }
};

/// An element that the text is to call by another address, such as `var.size`.
struct Rename {
    QString from;
    QString to;
};

} // namespace hearth::editing
