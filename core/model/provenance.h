#pragma once

#include "core/catalog/keymap.h"
#include "core/catalog/target.h"
#include "core/model/nativecode.h"

#include <QMap>

namespace hearth {

/// How an imported resource was written in its source, so that exporting to the same format writes
/// it the same way.
struct Provenance {
    enum class Form {
        Own, ///< An entry or a block of its own.
        Inline, ///< Part of another's: a server's network, a group's rule, an id given in place.
        Grouped, ///< The definition inside a ResourceGroup or an AutoScalingGroup.
    };

    /// How the source gave a property.
    struct Spelling {
        QString path = {}; ///< As in a Mapping. Empty if the source left it to the tool.
        QString attribute = {}; ///< What it took from a linked resource.

        bool operator==(const Spelling &) const = default;
    };

    Target format;
    QString name = {}; ///< What the tool knows it by. Renaming the resource leaves it alone.
    /// Set if the resource is native: the catalog lacks this type, and it is written as it was
    /// read. That of a data source starts with “data.”.
    QString type = {};
    QString file = {}; ///< Of HCL.
    Form form = Form::Own;
    KeyMap<Spelling> spellings = {}; ///< Where they are not the catalog's.

    /// Set during conversion to the other format. From then on, the source format gets no special
    /// treatment.
    bool converted = false;

    bool implies(const PropertyKey &key) const
    {
        return spellings.contains(key) && spellings.find(key)->path.isEmpty();
    }

    bool operator==(const Provenance &) const = default;
};

/// The words for Form's values in a design file, in order.
inline const QStringList sourceFormNames = {"own", "inline", "grouped"};

} // namespace hearth
