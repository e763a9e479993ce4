#pragma once

#include "core/text/ids.h"

#include <QMultiMap>

namespace hearth {

/// The files that Hearth wrote into a folder.
struct ExportManifest {
    struct Entry {
        FormatId format;
        QString digest;

        bool operator==(const Entry &) const = default;
    };

    /// By name. While an export is being moved into place, a file has two entries.
    QMultiMap<QString, Entry> files;

    /// Ignores any entry whose name an export could not have, so that a tampered manifest can never
    /// name a state file.
    static ExportManifest read(const QString &text);
    QString text() const;
};

} // namespace hearth
