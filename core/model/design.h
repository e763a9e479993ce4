#pragma once

#include "core/expression/evaluator.h"
#include "core/expression/valuetype.h"
#include "core/model/elementlist.h"
#include "core/model/resource.h"

#include <QRect>

namespace hearth {

/// Each converts to the ValueType of the same name. Lists hold text.
enum class ParameterType { Text, Number, Boolean, List };

/// The words for ParameterType's values in a design file, in order.
const QStringList &parameterTypeNames();

/// A value that is given at deployment.
struct Parameter {
    ElementId id;
    QString name;
    ParameterType type = ParameterType::Text;
    QString description = {};
    Expression defaultValue = {}; ///< Null makes the parameter required.

    ValueType valueType() const;
    Scalars scalars() const;
    bool operator==(const Parameter &) const = default;
};

/// A value that is reported after deployment.
struct Output {
    ElementId id;
    QString name;
    QString description = {};
    Expression value = {};

    bool operator==(const Output &) const = default;
};

/// Where nodes stand on the canvas. Only frames have a size.
using Layout = QMap<ElementId, QRect>;

struct Design {
    QString name = "untitled";
    QString description;
    ElementList<Parameter> parameters;
    ElementList<Resource> resources;
    ElementList<Output> outputs;
    Layout layout;

    /// The pointers last until the resources change.
    QList<const Resource *> resourcesOf(const KindId &kind) const;
    /// What a link points at, if that exists and is of the kind that the catalog asks for.
    const Resource *linked(const Resource &holder, const PropertyKey &key) const;
    QList<const Resource *> allLinked(const Resource &holder, const PropertyKey &key) const;

    /// The name of any element; empty if there is none with that id.
    QString nameOf(const ElementId &id) const;
    ValueType typeOf(const Expression &expression) const;
    KnownValues defaults() const;

    /// Transforms the value of every property and output.
    void transformValues(const Expression::Transform &transform);

    bool operator==(const Design &) const = default;
};

/// A random id, so that elements that were added to two copies of a design never share one.
ElementId newId();
/// An id that depends only on the text.
ElementId idFor(const QString &address);

} // namespace hearth
