#pragma once

#include "core/model/resource.h"

namespace hearth {

/// What a new value of a property does to a deployed object, by the catalog and by the update
/// policies of its source.
Effect effectOf(const Resource &resource, const Property &property, Target target);

/// Whether an imported resource tells its tool to ignore changes to the argument.
bool ignoresChanges(const Resource &resource, const QString &argument, Target target);

/// A setting of an imported resource's `lifecycle` block; null if there is none.
Expression lifecycleOf(const Resource &resource, const QString &setting);

/// What editing a field would do to the deployed object, as shown beside the field.
struct Consequence {
    QString word = {}; ///< For beside the field; empty if the object comes to no harm.
    QString sentence = {};
};

Consequence consequenceOf(const Resource &resource, const Property &property);

} // namespace hearth
