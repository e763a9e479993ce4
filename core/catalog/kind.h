#pragma once

#include "core/catalog/target.h"
#include "core/expression/yamlform.h"

#include "core/catalog/effect.h"
#include "core/catalog/keymap.h"
#include "core/expression/valuetype.h"
#include "core/text/release.h"

#include <QMap>

#include <optional>

namespace hearth {

enum class PropertyType {
    Text,
    Script,
    Note, ///< Several lines that are never an expression.
    File,
    Integer,
    Number,
    Boolean,
    Cidr,
    Address,
    Prefix, ///< An address or a range.
    Mac,
    Domain,
    Link,
    Resources, ///< Of any kind, and without a wire.
    Map,
    Record,
    Data, ///< Any value, edited as YAML.
};

/// A list of names that a cloud offers.
enum class Offering { None, Images, Flavors, KeyPairs, ExternalNetworks, Zones };

/// Where a property goes in one target.
struct Mapping {
    /// `a.b` nests; `a[].b` is in the first item of a list, and `a[1].b` in the second; `a[*].b`
    /// makes one item for each value. Empty if the property is not written.
    QString path;
    QString attribute; ///< What to take from a linked resource, if not the usual.
    KindId lookup; ///< The kind that turns a name into an id.
    Effect change = Effect::Update; ///< What a new value does to a deployed object.
    bool listed = false; ///< The value is written as a list of one.
    expr::Map with; ///< Fields that are written beside this one.
    Expression unset; ///< What to write where the tool's own default is not the catalog's.
    Release since = Release::Newton;
    bool lacks = false; ///< The tool has no such argument, so a value is refused.
};

struct Property {
    PropertyKey key;
    QString label;
    QString help;
    QString placeholder; ///< What leaving it out means.

    PropertyType type = PropertyType::Text;
    bool list = false;
    bool required = false;
    PropertyKey unless; ///< It is not required where this other property is set.
    bool advanced = false;
    bool derived = false; ///< Set by lowering, never by users.
    bool literal = false; ///< Decides the shape of the export, so cannot wait for a parameter.
    bool parameter = false; ///< A new resource takes it from a new parameter.
    bool customary = false; ///< A new resource takes the value that all others of its kind share.
    bool secret = false; ///< Never written into a design.
    bool common = false; ///< Not of the object in the cloud, but of how it is deployed.
    bool onByDefault = false;
    Expression initial;
    QStringList choices;
    QStringList suggestions; ///< For when no cloud is known.
    Offering offering = Offering::None;
    std::optional<std::pair<int, int>> range;
    int longest = 0; ///< In characters; 0 for no limit.
    int most = 0; ///< How many entries a cloud takes by default; 0 for no limit.
    QString keyCharacters; ///< What a map's keys may hold besides ASCII letters and digits.
    std::vector<Property> fields; ///< Of a record.

    KindId link;
    bool byName = false; ///< May also be the name of an object that exists in the cloud.
    bool owned = false; ///< The linked resource is folded into this one's card.
    bool exclusive = false; ///< No two resources may link the same one here.
    bool home = false; ///< Arrange puts the resource inside the linked frame.
    bool automatic = false; ///< A new resource links to the first candidate.

    bool wired = true; ///< Drawing a wire to that kind sets it.
    bool follows = false; ///< The linked resource shares this one's repeat and conditions.
    bool binds = false; ///< Though not required, it is left out wherever the linked one is.
    bool gathers = false; ///< It takes all members of a repeat, instead of joining the repeat.
    bool leads = false; ///< This resource repeats the linked one.
    PerTarget<Mapping> mapping;

    bool isLink() const { return type == PropertyType::Link; }
    Scalars scalars() const;
};

/// A value that a resource has once it is deployed.
struct KindAttribute {
    QList<Expression> hot; ///< The path for `get_attr`.
    QString hcl;
    /// If set, the attribute is read from the first resource linked by this property. If that
    /// resource lacks the attribute, the value is the linked resource itself.
    PropertyKey through;
    ValueType type = ValueType::Text;
    bool secret = false;
    bool imported = false; ///< Only a resource that was imported can have it.
};

/// How the canvas shows a kind.
enum class Role {
    Card,
    Frame,
    Chip, ///< A card, and a chip on each of its users.
    Wire, ///< A wire between its two ends.
    Part, ///< Folded into its one end.
    Note, ///< Text for the reader, which is never deployed.
    Area, ///< A labelled region behind the nodes, which is never deployed.
};

enum class Hue { Blue, Teal, Green, Purple, Amber };
/// The words for Hue's values, in order.
inline const QStringList hueNames = {"blue", "teal", "green", "purple", "amber"};

struct Kind {
    struct Spelling {
        QString type;
        QString file; ///< HCL: the file that holds it.
        QString suffix; ///< HOT: the last word of its resources' names.
        QString reference; ///< The attribute that a bare reference stands for, if not the id.
        bool data = false; ///< HCL: it is computed by a data source.
        Release since = Release::Newton;
        expr::Map fixed; ///< Arguments that are always written.
        bool lacks = false; ///< The tool has no such type, so a resource is refused.
        /// HCL: what an `import` block takes. `{id}` is the cloud's, and `{pool}` the value of that
        /// property or the id of what it links to.
        QString importId;
        QStringList unread; ///< HCL: the arguments that an import leaves empty, or gets wrong.
    };

    /// How an object of this kind that exists already is found by its id.
    struct Lookup {
        QString hclId; ///< The data source's argument; empty if it has none.
        bool external = false; ///< Heat takes it as a resource with an `external_id`.
    };

    /// Where a cloud lists the objects of this kind, and what it calls their properties.
    struct Api {
        QString service; ///< Empty if the objects are found inside those of other kinds.
        QString path; ///< `{project}` and `{parent}` stand for their ids.
        enum class Answer {
            Pages, ///< Each has a list under `items`, and links to the next.
            List, ///< Nothing but a list, which goes on after a `marker`.
            Object, ///< One, under `items`.
        };
        Answer answer = Answer::Pages;
        QString items;
        QString idField = "id"; ///< In a URL, the last step is the id.
        /// Its objects belong to no project. Only those that a stack or a design names are read.
        bool administered = false;
        QString version; ///< The microversion to ask for.
        /// If set, there is a list for each object of that kind, unless its `parentField` is empty.
        KindId parent;
        QString parentField;
        /// `a.0.b` is in the first item of a list.
        KeyMap<QString> fields;
        KeyMap<Expression> usual; ///< What a property is if it is left out.
        QList<PropertyKey> chosen; ///< Those that the cloud may fill in with something else.
        expr::Map plain; ///< Fields that no property holds, with the value that loses nothing.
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

    bool derived = false; ///< Made by lowering, never by users.
    bool secret = false; ///< What it stands for is a secret.
    Loss holds = Loss::None;
    bool staysWhileUsed = false; ///< The cloud does not delete one that another object uses.
    /// Combinations of properties that must be unique among objects of this kind. A combination
    /// applies only if its last property is set.
    QList<QList<PropertyKey>> unique;
    std::optional<Lookup> lookup;
    std::optional<Api> api;
    /// The kinds that this one can stand in for as a link's target, each with the attribute that
    /// the link then uses.
    QMap<KindId, QString> actsAs;
    QList<KindId> startsWith; ///< The parts that a new one gets.
    PerTarget<Spelling> spelling;
    std::vector<Property> properties;
    QMap<QString, KindAttribute> attributes; ///< Besides `id`.

    bool isAnnotation() const { return role == Role::Note || role == Role::Area; }
    /// Whether its objects can be read from a cloud.
    bool isReadable() const { return api.has_value(); }
    const Property *property(const PropertyKey &key) const;
    /// Whether the link may point at this kind.
    bool fits(const Property &link) const
    {
        return id == link.link || (!link.owned && actsAs.contains(link.link));
    }
    /// The kind that a part is folded into; empty for other roles.
    KindId owner() const { return role == Role::Part ? property(ends.first())->link : KindId(); }
    /// The names that may follow a reference to this kind.
    QStringList attributeNames() const;
    /// The property that holds the name by which an existing object is looked up.
    PropertyKey lookupKey() const;
    /// The title as it stands inside a sentence.
    QString noun() const;
};

} // namespace hearth
