#include "core/edits/values.h"

#include "core/catalog/wellknown.h"
#include "core/edits/naming.h"
#include "core/edits/removal.h"
#include "core/edits/ruledescriptions.h"
#include "core/model/addresses.h"

namespace hearth {

using namespace expr;

Design setProperties(const Design &design, const ElementId &id, const PropertyMap &values)
{
    Design result = design;
    for (const auto &[key, value] : values)
        result.resources.edit(id).set(key, value);
    // Editing the text unlinks it from its file, which would otherwise overwrite the edit.
    if (values.contains(keys::content) || values.contains(keys::file)) {
        result.resources.edit(id).set(keys::file, values.value(keys::file));
        result.resources.edit(id).set(keys::fileFault, {});
    }
    return followNames(design, followRuleDescription(design, std::move(result), id));
}

Design setOnAll(Design design, const QList<ElementId> &ids, const PropertyKey &key,
                const Expression &value)
{
    for (const ElementId &id : ids) {
        if (const Resource *resource = design.resources.find(id); resource
            && resource->kind == kinds::securityGroupRule && resource->type().property(key)) {
            Design edited = design;
            edited.resources.edit(id).set(key, value);
            design = followRuleDescription(design, std::move(edited), id);
        } else if (resource && resource->type().property(key)) {
            design.resources.edit(id).set(key, value);
        }
    }
    return design;
}

ObjectSource sourceOf(const Resource &resource)
{
    return resource.isInput()              ? ObjectSource::Input
        : resource.has(keys::existingId)   ? ObjectSource::ById
        : resource.has(keys::existingName) ? ObjectSource::ByName
                                           : ObjectSource::Created;
}

Design setSource(Design design, const ElementId &id, ObjectSource source)
{
    Resource &resource = design.resources.edit(id);
    if (sourceOf(resource) == source)
        return design;
    resource.set(keys::input, source == ObjectSource::Input ? Boolean{true} : Expression());
    resource.set(keys::existingName,
                 source == ObjectSource::ByName ? Text{resource.name} : Expression());
    resource.set(keys::existingId, source == ObjectSource::ById ? Text{} : Expression());

    const Resource *network
        = resource.kind == kinds::subnet ? design.linked(resource, keys::network) : nullptr;
    if (!network || network->isExisting() || !network->type().lookup
        || source == ObjectSource::Created || topologyOf(design).linksTo(network->id).size() > 1)
        return design;
    return source == ObjectSource::Input ? removeElements(design, {network->id})
                                         : setSource(design, network->id, source);
}

} // namespace hearth
