#pragma once

#include "core/catalog/keymap.h"
#include "core/catalog/target.h"
#include "core/expression/expression.h"

#include <QMap>

namespace hearth {

/// How an imported resource stood in its source, so that its own format gets it back that way.
struct Source {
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

    /// Set on the way to the other format, after which its own no longer gets special treatment.
    bool converted = false;

    bool implies(const PropertyKey &key) const
    {
        return spellings.contains(key) && spellings.find(key)->path.isEmpty();
    }

    bool operator==(const Source &) const = default;
};

/// The words for Form's values in a design file, in order.
inline const QStringList sourceFormNames = {"own", "inline", "grouped"};

/// Conventions of what only one tool understands.
///
/// An element's `native` map holds the properties or arguments that Hearth has no place for. A key
/// in parentheses, such as `(update_policy)`, stands beside them in the source. One that ends in
/// ` {}` holds nested blocks of HCL: a list of maps and, for dynamic blocks, of `for` expressions.
namespace native {

inline const QString blockSuffix = " {}";
inline const QString labels = "(labels)";
/// Of the ResourceGroup around a resource.
inline const QString group = "(group)";
/// Of the entry in a server's networks that names a port.
inline const QString interface = "(interface)";
/// Of a converted module: what was left out of it.
inline const QString gaps = "(gaps)";
/// Of a server's inline port: marks that its source looks it up.
inline const QString lookup = "(lookup)";
/// Of a server: marks that its source replaces it through a trigger; see portsTriggerOf().
inline const QString portsTrigger = "(ports_trigger)";
inline const QString dataPrefix = "data.";

/// `heat::yaql(…)` is Heat's function of that name.
inline const QString heatPrefix = "heat::";
/// `hcl::code("path.module")` is that text, as code.
inline const QString code = "hcl::code";
/// `hearth::gap("why")` stands where a conversion had to leave a value out.
inline const QString gap = "hearth::gap";
/// The type of a module that is not at hand.
inline const QString remoteModule = "module";
/// The attribute that is the resource as its tool sees it: with all its members and attributes.
inline const QString whole = "whole";
/// Starts the path of a file that the module carries.
inline const QString here = "./";

inline bool isBeside(const QString &key)
{
    return key.startsWith('(') && key.endsWith(')');
}

inline QString beside(const QString &word)
{
    return '(' + word + ')';
}

/// A key as the source has it.
inline QString wordOf(const QString &key)
{
    return isBeside(key)            ? key.mid(1).chopped(1)
        : key.endsWith(blockSuffix) ? key.chopped(blockSuffix.size())
                                    : key;
}

inline Expression codeOf(const QString &text)
{
    return form::Call{code, {form::Text{text}}};
}

inline Expression wholeOf(const ElementId &resource)
{
    return form::Attribute{form::Reference{resource}, whole};
}

inline bool isWhole(const Expression &node)
{
    return node.as<form::Attribute>() && node.subject()
        && node.as<form::Attribute>()->name == whole;
}

} // namespace native

} // namespace hearth
