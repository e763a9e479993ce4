#pragma once

#include "core/deployment/objectaddress.h"
#include "core/model/design.h"
#include "core/text/mappedtext.h"

#include <QHash>

namespace hearth {

struct ExportedFile {
    QString name; ///< Relative to the export's folder.
    MappedText content;
    bool isPrivate = false; ///< It holds private values, so only its owner may read it.
    QByteArray bytes = {}; ///< Set for a source's own file, whose content has unified line ends.
};

struct Export {
    QList<ExportedFile> files; ///< The root comes first.
    /// What stands behind each name that the tool reports progress and errors under. In Heat's, a
    /// “/” leads into a nested stack. In the name and the address alike, “*” stands for the key of
    /// a member.
    QHash<QString, ObjectAddress> addresses;
    Diagnostics diagnostics; ///< What the format cannot say.
    Design objects = {}; ///< What it deploys, unrolled.
    FormatId format = {};

    /// The object that the tool reports under that name; empty if there is none.
    ObjectAddress locate(const QString &name) const;
    /// The drawn element behind that name; empty if there is none.
    ElementId elementOf(const QString &name) const;
};

} // namespace hearth
