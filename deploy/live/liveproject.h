#pragma once

#include "core/model/design.h"
#include "deploy/live/listing.h"

namespace hearth::deploy {

/// Stands for a value that looks like a secret, which is dropped as it is read.
inline const expr::Name withheldValue{"a secret"};

/// The objects that a project has now, with the catalog's kinds and properties. Images, flavors,
/// key pairs, secrets and volume types are named by text; all other links are references.
struct LiveProject {
    struct Origin {
        QString cloudId;
        bool isOwn = false; ///< If not, another project shares it, or only its id is known.
        QStringList lostFields = {}; ///< The API's names of what is set, and fits no property.
        /// The values that HCL must give so that the provider plans no change, where a design may
        /// omit them or spell them differently.
        QMap<QString, QString> arguments = {};
    };

    /// Each has its real name, if any, and an id that follows from the cloud's.
    ElementList<Resource> objects;
    QHash<ElementId, Origin> origins;
    QHash<QString, QString> offeredNames; ///< Of images and flavors, by id.
    QSet<KindId> skipped;
    Diagnostics warnings;
    bool seesOtherDefaultGroups = false;

    /// A secret's URL will do for its id.
    const Resource *find(const KindId &kind, const QString &cloudId) const;
    const Resource *linked(const Resource &holder, const PropertyKey &key) const
    {
        return objects.find(holder.link(key));
    }
    /// Whether it is the security group that the cloud gives each project.
    bool isDefaultGroup(const Resource &object) const;

    struct Usual {
        Expression value = {};
        bool isSure = true; ///< If not, the cloud may choose another.
    };
    /// What the object would have there if its creator had left the property out.
    Usual usualOf(const Resource &object, const PropertyKey &key) const;
};

LiveProject liveProjectOf(const ProjectListing &listing);

/// Whether a live object has a reference there, instead of a name.
bool isLiveLink(const Property &property);

} // namespace hearth::deploy
