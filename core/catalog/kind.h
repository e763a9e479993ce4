#pragma once

#include "core/catalog/target.h"
#include "core/expression/yamlform.h"

#include <QMap>

#include <optional>

namespace hearth {

enum class PropertyType { Text, Script, Integer, Boolean, Cidr, Address, Link, Map, Record };

/// A list of names that a cloud offers.
enum class Offering { None, Images, Flavors, KeyPairs, ExternalNetworks, Zones };

/// What changing a property does to a deployed object.
enum class Change { Update, Disrupt, Replace };

/// Where a property goes in one target.
struct Mapping {
    /// `a.b` nests; `a[].b` is in the only item of a list; `a[*].b` makes one item for each value.
    /// Empty if the property is not written.
    QString path;
    QString attribute; ///< What to take from a linked resource, if not the usual.
    KindId lookup; ///< The kind that turns a name into an id.
    Change change = Change::Update;
};

struct Property {
    PropertyKey key;
    QString label;
    QString help;
    QString placeholder; ///< What leaving it out means.
    QString effect; ///< A verb for what a change does, where “replaces” would be wrong.

    PropertyType type = PropertyType::Text;
    bool list = false;
    bool required = false;
    bool advanced = false;
    bool derived = false; ///< Set by lowering, never by users.
    bool literal = false; ///< Decides the shape of the export, so cannot wait for a parameter.
    bool parameter = false; ///< A new resource takes it from a new parameter.
    bool onByDefault = false;
    Expression initial;
    QStringList choices;
    QStringList suggestions; ///< For when no cloud is known.
    Offering offering = Offering::None;
    std::optional<std::pair<int, int>> range;
    int longest = 0; ///< In characters; 0 for no limit.
    QString keyCharacters; ///< What a map's keys may hold besides ASCII letters and digits.
    std::vector<Property> fields; ///< Of a record.

    KindId link;
    bool byName = false; ///< May also be the name of an object that exists in the cloud.
    bool owned = false; ///< The linked resource is folded into this one's card.
    bool exclusive = false; ///< No two resources may link the same one here.
    bool home = false; ///< Arrange puts the resource inside the linked frame.
    bool automatic = false; ///< A new resource links to the first candidate.

    PerTarget<Mapping> mapping;

    bool isLink() const { return type == PropertyType::Link; }
    Scalars scalars() const;
};

/// A value that a resource has once it is deployed.
struct KindAttribute {
    QList<Expression> hot; ///< The path for `get_attr`.
    QString hcl;
    PropertyKey through; ///< If set, this is the same attribute of the first resource linked there.
};

/// How the canvas shows a kind.
enum class Role {
    Card,
    Frame,
    Chip, ///< A card, and a chip on each of its users.
    Wire, ///< A wire between its two ends.
    Part, ///< Folded into its one end.
};

enum class Hue { Blue, Teal, Green, Purple, Amber };

struct Kind {
    struct Spelling {
        QString type;
        QString file; ///< HCL: the file that holds it.
        QString suffix; ///< HOT: the last word of its resources' names.
        QString reference; ///< HCL: the attribute that a bare reference stands for.
        form::Map fixed; ///< Arguments that are always written.
    };

    KindId id;
    QString title;
    QString help;
    QString category; ///< Its heading in the palette; empty if it is not offered there.
    QString icon;
    QString initialName;
    QStringList summary; ///< Phrases for the card, with `{key}` for a property's value.
    Hue hue = Hue::Blue;
    Role role = Role::Card;
    QList<PropertyKey> ends;
    int order = 0; ///< Its place in the palette and in exports.
    int column = 0; ///< Arrange puts lower columns further left.
    bool existing = false; ///< Looked up, never created.

    PerTarget<Spelling> spelling;
    std::vector<Property> properties;
    QMap<QString, KindAttribute> attributes; ///< Besides `id`.

    const Property *property(const PropertyKey &key) const;
    /// The names that may follow a reference to this kind.
    QStringList attributeNames() const;
    /// The title as it stands inside a sentence.
    QString noun() const;
};

} // namespace hearth
