#pragma once

#include "core/expression/evaluator.h"
#include "core/model/elementlist.h"
#include "core/model/move.h"
#include "core/model/parameter.h"
#include "core/model/resource.h"
#include "core/model/settings.h"
#include "core/model/traffic.h"
#include "core/text/names.h"

#include <QRect>

namespace hearth {

/// A value that is reported after deployment or, in a module, handed to whoever uses the module.
struct Output {
    ElementId id;
    QString name;
    QString description = {};
    Expression value = {};
    Expression condition = {}; ///< If false, the output is null.
    bool secret = false; ///< Set by lowering: its value is made from a secret.
    Expression native = {}; ///< As a Parameter's.

    /// Its name in an export.
    QString nameFor(Target target) const;

    bool operator==(const Output &) const = default;
};

/// A named set of values for the design's parameters.
struct Environment {
    ElementId id;
    QString name;
    QMap<ElementId, Expression> values = {};

    bool operator==(const Environment &) const = default;
};

/// What the design's author says of its traffic, for validation to check.
struct Expectation {
    /// Resources of any module; empty for the internet.
    ElementId from;
    ElementId to;
    bool reaches = true;
    std::optional<Traffic> traffic = {}; ///< If none is named, any will do.

    bool operator==(const Expectation &) const = default;
};

/// Where nodes stand on the canvas. Only frames have a size.
using Layout = QHash<ElementId, QRect>;

/// One canvas full of resources, with its inputs and outputs. Expressions never reach across
/// modules, but ids are unique in the whole design.
struct Module {
    ElementId id; ///< Empty for the design's root.
    QString name = "untitled";
    QString description;
    ElementList<Parameter> parameters;
    ElementList<Resource> resources;
    ElementList<Output> outputs;
    Layout layout;

    std::optional<Target> source; ///< The format that it was imported from.
    Expression native; ///< What stood there outside the resources, such as provider blocks.
    QMap<QString, QString> files; ///< Those that its `file()` calls read, by path.
    QList<Move> moves; ///< Oldest first.

    /// The pointers last until the resources change.
    QList<const Resource *> resourcesOf(const KindId &kind) const;
    /// What a link points at, if that exists and is of the kind that the catalog asks for.
    const Resource *linked(const Resource &holder, const PropertyKey &key) const;
    QList<const Resource *> allLinked(const Resource &holder, const PropertyKey &key) const;
    /// The resources that a link may point at.
    QList<const Resource *> candidatesFor(const Property &link) const;

    /// Whether it holds a resource, parameter or output with that id.
    bool holds(const ElementId &element) const;
    /// The name of any element; empty if there is none with that id.
    QString nameOf(const ElementId &element) const;
    ValueType typeOf(const Expression &expression) const;
    /// Whether the value is made from a secret.
    bool isSecret(const Expression &expression) const;
    KnownValues defaults() const;
    /// With the variables of HCL whose default is null, too.
    KnownValues defaultsWithNulls() const;
    Expression defaultOf(const Parameter &parameter) const;

    /// The defaults, and the named values that follow from them.
    KnownValues knownValues() const;
    /// Replaces the value of each property by `function(resource, key, value)`. A resource in which
    /// nothing changes stays shared with the module's copies.
    template<typename Function>
    void transformProperties(const Function &function)
    {
        for (qsizetype i = 0; i < resources.size(); ++i) {
            const Resource &resource = resources[i];
            PropertyMap properties = resource.properties;
            properties.transform([&](PropertyKey key, const Expression &value) -> Expression {
                return function(resource, key, value);
            });
            if (!properties.isSharedWith(resource.properties))
                resources.edit(resource.id).properties = std::move(properties);
        }
    }
    /// Transforms the value of every property and output, and what is native.
    void transformValues(const Expression::Transform &transform);

    bool operator==(const Module &) const = default;
};

/// What was true of a design when it was imported.
struct ImportStamp {
    QString digest = {}; ///< Of all that a new import would replace.
    QString valuesDigest = {}; ///< Of the private values, and saved only along with them.
    bool hadState = false; ///< OpenTofu had deployed the source, and left its state there.

    bool operator==(const ImportStamp &) const = default;
};

/// The root module, and all that belongs to the design as a whole.
struct Design : Module {
    ElementList<Module> modules; ///< Any module may use any other, short of a circle.
    ElementList<Environment> environments;
    ExportSettings settings;
    QList<Expectation> expectations = {};
    ImportStamp importStamp = {};

    /// The module that holds an element: this one, unless another does.
    const Module &moduleOf(const ElementId &element) const;
    /// The module with that id, which must be there; for the empty id, the root.
    const Module &moduleAt(const ElementId &module) const
    {
        return module ? modules.at(module) : *this;
    }
    Module &editModule(const ElementId &module) { return module ? modules.edit(module) : *this; }
    /// The empty id, and then those of the modules.
    QList<ElementId> moduleIds() const { return QList{ElementId()} + modules.ids(); }
    /// Of the root and all modules, as drawn.
    qsizetype resourceCount() const;
    /// The format that any part of it was imported from.
    std::optional<Target> importedFrom() const;
    /// The name of an environment, a module, or an element of any module; empty if there is none.
    QString findName(const ElementId &element) const;
    /// The same, but what its source calls it. An inline part goes by the resource that holds it.
    QString nameInInput(const ElementId &element) const;

    bool operator==(const Design &) const = default;
};

/// The wish as a valid name, or a numbered variant of that, which none of the elements has.
template<typename Element>
QString freeName(const ElementList<Element> &elements, const QString &wish)
{
    return uniqueName(toValidName(wish), [&](const QString &name) {
        return std::ranges::find(elements, name, &Element::name) != elements.end();
    });
}
/// The same, among the resources of one kind.
QString freeName(const Module &module, const KindId &kind, const QString &wish);

/// A random id, so that elements that were added to two copies of a design never share one.
ElementId newId();
/// An id that depends only on the text.
ElementId idFor(const QString &address);

} // namespace hearth
