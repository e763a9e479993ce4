#pragma once

#include <QStringList>

namespace hearth {

/// What an update does to an object, from least to most harmful.
enum class Effect {
    Ignore, ///< The design changes, and the object does not.
    Create,
    Import, ///< It exists already, and the tool takes it over.
    Update,
    Disrupt, ///< It stays, and its traffic is cut.
    Detach,
    Resize,
    Rebuild,
    Replace,
    Delete,
    Refuse, ///< The update fails there.
};

/// The words for Effect's values in the catalog and in reports, in order.
inline const QStringList effectNames
    = {"ignore", "create",  "import",  "update", "disrupt", "detach",
       "resize", "rebuild", "replace", "delete", "refuse"};

/// What is lost for good when an object is deleted.
enum class Loss { None, Address, Data };

inline const QStringList lossNames = {"none", "address", "data"};

} // namespace hearth
