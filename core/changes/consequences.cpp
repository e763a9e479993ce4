#include "core/changes/consequences.h"

#include "core/catalog/wellknown.h"
#include "core/changes/forecast.h"
#include "core/recognition/spelling.h"
#include "core/text/tr.h"

namespace hearth {

namespace {

/// An argument outside the catalog, before or after lowering.
Expression nativeArgument(const Resource &resource, const QString &key)
{
    return resource.value(resource.has(keys::written) ? keys::written : keys::native).field(key);
}

/// The same as effectOf(), but for the properties that lowering hands to other objects.
Effect effectOfField(const Resource &resource, const Property &property, Target target)
{
    if (resource.kind != kinds::server)
        return effectOf(resource, property, target);
    const bool staysOnServer
        = resource.isFrom(target) && resource.source->spellings.contains(keys::securityGroups);
    if (property.key == keys::securityGroups && !staysOnServer)
        return Effect::Update;
    if (property.key == keys::image
        && (resource.has(keys::bootSize) || resource.has(keys::bootVolume)))
        return Effect::Replace;
    if (property.key == keys::bootSize && !resource.has(keys::bootSize))
        return Effect::Replace;
    return effectOf(resource, property, target);
}

QString wordFor(Effect effect)
{
    switch (effect) {
    case Effect::Ignore: return Tr::tr("ignored");
    case Effect::Disrupt: return Tr::tr("disrupts");
    case Effect::Detach: return Tr::tr("detaches");
    case Effect::Resize: return Tr::tr("resizes");
    case Effect::Rebuild: return Tr::tr("rebuilds");
    case Effect::Replace: return Tr::tr("replaces");
    default: return {};
    }
}

QString phraseFor(Effect effect, const QString &noun)
{
    switch (effect) {
    case Effect::Ignore: return Tr::tr("has no effect on the deployed %1").arg(noun);
    case Effect::Disrupt: return Tr::tr("interrupts the network traffic of the %1").arg(noun);
    case Effect::Detach: return Tr::tr("detaches it and attaches it again");
    case Effect::Resize: return Tr::tr("resizes and reboots the %1").arg(noun);
    case Effect::Rebuild: return Tr::tr("rebuilds the %1, erasing its root disk").arg(noun);
    case Effect::Replace: return Tr::tr("replaces the %1").arg(noun);
    default: return Tr::tr("updates the %1 in place").arg(noun);
    }
}

Consequence ofCommonProperty(const PropertyKey &key)
{
    if (key == keys::condition)
        return {{}, Tr::tr("If the condition becomes false, the object is deleted.")};
    if (key == keys::count || key == keys::each || key == keys::removed || key == keys::repeatWith)
        return {{},
                Tr::tr("Changing it adds or deletes copies. Heat replaces a resource that starts "
                       "or stops being repeated.")};
    if (key == keys::logicalName)
        return {Tr::tr("Heat: replaces"),
                Tr::tr("Changing it makes Heat replace the object. OpenTofu keeps the object under "
                       "its new address.")};
    if (key == keys::existingId || key == keys::existingName || key == keys::input)
        return {{}, Tr::tr("Changing it affects every resource that uses it.")};
    if (key == keys::native)
        return {{}, Tr::tr("The Changes tab shows what an edit would do to the deployment.")};
    return {{}, Tr::tr("Changing it does not affect the deployed object.")};
}

} // namespace

Expression lifecycleOf(const Resource &resource, const QString &setting)
{
    return nativeArgument(resource, NativeKey::block("lifecycle")).items().value(0).field(setting);
}

bool ignoresChanges(const Resource &resource, const QString &argument, Target target)
{
    if (!resource.isFrom(target))
        return false;
    if (target == Target::Hot)
        return nativeArgument(resource, argument + "_update_policy") == expr::Text{"IGNORE"};
    const QList<Expression> ignored = lifecycleOf(resource, "ignore_changes").items();
    return ignored.contains(HclCode{"all"}) || ignored.contains(HclCode{argument});
}

Effect effectOf(const Resource &resource, const Property &property, Target target)
{
    const Mapping mapping = recognition::mappingOf(resource, property, target);
    const QString argument
        = NativeKey(recognition::nativeKeyOf(mapping.path.isEmpty() ? property.mapping[target].path
                                                                    : mapping.path,
                                             target))
              .word();
    if (ignoresChanges(resource, argument, target))
        return Effect::Ignore;
    const bool byPolicy = resource.isFrom(target)
        && nativeArgument(resource, argument + "_update_policy") == expr::Text{"REPLACE"};
    return byPolicy ? Effect::Replace : mapping.change;
}

Consequence consequenceOf(const Resource &resource, const Property &property)
{
    if (resource.type().isAnnotation())
        return {};
    if (property.common)
        return ofCommonProperty(property.key);
    if (resource.isExisting() || resource.module || resource.kind == kinds::local)
        return {{}, Tr::tr("Changing it affects every resource that uses it.")};

    const QString noun = resource.kind == kinds::cloudConfig ? Tr::tr("servers that use it")
                                                             : resource.type().noun();
    const Effect heat = effectOfField(resource, property, Target::Hot);
    const Effect tofu = effectOfField(resource, property, Target::Hcl);
    if (heat == Effect::Update && (property.key == keys::size || property.key == keys::bootSize))
        return {{}, Tr::tr("A volume grows in place, and never shrinks.")};
    if (heat == tofu)
        return {wordFor(heat), Tr::tr("Changing it %1.").arg(phraseFor(heat, noun))};
    return {toolTitle(heat > tofu ? Target::Hot : Target::Hcl) + ": "
                + wordFor(std::max(heat, tofu)),
            Tr::tr("With Heat, changing it %1. With OpenTofu, it %2.")
                .arg(phraseFor(heat, noun), phraseFor(tofu, noun))};
}

} // namespace hearth
