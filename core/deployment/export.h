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
    /// Maps each name under which the tool reports progress and errors to its object. In Heat's
    /// names, “/” leads into a nested stack. In names and addresses, “*” matches any member's key.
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
