#pragma once

#include "core/model/design.h"

namespace hearth::recognition {

/// A resource, and the attributes and indexes that a value takes from it.
struct Access {
    const Resource *resource;
    Expression object; ///< The reference, or the index that names one of its members.
    QList<Expression> steps;

    Expression toExpression() const;
    /// Whether the steps start with these, each given as text.
    bool startsWith(const QStringList &words) const;
    /// The same resource, with one attribute in place of the first steps.
    Expression with(const QString &attribute, qsizetype replaced) const;
};

/// The resource that says how often an imported one is repeated; empty if it is not.
ElementId leaderOf(const Resource &resource);

std::optional<Access> accessOf(const Module &module, const Expression &value);
/// Replaces every access inside the value.
Expression withAccesses(const Module &module, const Expression &value,
                        const std::function<Expression(const Access &)> &transform);

/// Gives attributes the catalog's names, where those mean exactly the same in that format.
Expression withCatalogAttributes(const Module &module, const Expression &value, Target format);
/// The steps that lead to a catalog's attribute in a format; none if it lacks the attribute.
QStringList stepsTo(const KindAttribute &attribute, Target format);

/// Rewrites a source's references to whole resources as the model's own references, where the
/// meaning is the same: to an unrepeated resource, the current member, one member, or all members.
void tightenReferences(Module &module, Target format);

} // namespace hearth::recognition
