#include "editing/inplacedesign.h"

#include "core/catalog/wellknown.h"
#include "core/changes/moves.h"
#include "core/deployment/lowering.h"
#include "core/deployment/passes.h"
#include "core/expression/printer.h"
#include "core/model/addresses.h"
#include "core/model/scopes.h"
#include "core/recognition/spelling.h"

namespace hearth::editing {

using namespace expr;

namespace {

/// What most of the module's names in the cloud start with, such as `${local.prefix}-`.
QList<Expression> usualNamePrefix(const Module &module)
{
    QHash<QString, std::pair<int, QList<Expression>>> prefixes;
    std::pair<int, QList<Expression>> commonest;
    for (const Resource &resource : module.resources) {
        const Expression name
            = resource.source && !resource.isExisting() ? resource.value(keys::name) : Expression();
        QList<Expression> parts = name.parts();
        const QString tail = literalOf<QString>(parts.takeLast()).value_or("");
        const bool isOwn = Expression(List{parts}).holds<Member>()
            || std::ranges::any_of(name.references(), [&](const ElementId &id) {
                               return !module.parameters.contains(id)
                                   && !(module.resources.contains(id)
                                        && module.resources.at(id).kind == kinds::local);
                           });
        if (tail.isEmpty() || isOwn || (!parts.isEmpty() && tail[0].isLetterOrNumber()))
            continue;
        if (!parts.isEmpty())
            parts << Text{tail.left(1)};
        auto &prefix = prefixes[printExpression(List{parts})];
        prefix = {prefix.first + 1, parts};
        commonest = prefix.first > commonest.first ? prefix : commonest;
    }
    return commonest.second;
}

void nameNewResources(Module &module)
{
    const auto needsName = [](const Resource &resource) {
        return !resource.source && !resource.isExisting() && resource.type().property(keys::name)
            && !resource.has(keys::name);
    };
    if (!module.source || std::ranges::none_of(module.resources, needsName))
        return;
    const QList<Expression> prefix = usualNamePrefix(module);
    const Module drawn = module;
    const Scopes scopes(drawn);
    module.resources.editEach([&](Resource &resource) {
        if (!needsName(resource))
            return;
        QList<Expression> parts = prefix + QList<Expression>{Text{resource.logicalName()}};
        if (scopes.repeatOf(resource.id))
            parts << Text{"-"} << Member{Member::Part::Key};
        resource.set(keys::name, concatenate(parts));
    });
}

void followRenames(Module &module, const Design &read)
{
    module.resources.editEach([&](Resource &resource) {
        const Resource *old = read.moduleOf(resource.id).resources.find(resource.id);
        if (!old || !resource.source || old->name == resource.logicalName())
            return;
        // A rule's name follows its values, and a new port is no reason for a new address.
        const bool hasFollowed
            = resource.kind == kinds::securityGroupRule && old->properties != resource.properties;
        if (read.source == Target::Hot || hasFollowed || resource.source->name.isEmpty()) {
            resource.name = old->name;
            return;
        }
        const QString type = recognition::typeNameOf(resource, Target::Hcl);
        resource.source->name = uniqueName(resource.logicalName(), [&](const QString &name) {
            return std::ranges::any_of(module.resources, [&](const Resource &other) {
                const Resource *otherOld = read.moduleOf(other.id).resources.find(other.id);
                return other.id != resource.id && other.source && other.source->name == name
                    && (!otherOld || otherOld->name == other.name)
                    && recognition::typeNameOf(other, Target::Hcl) == type;
            });
        });
    });
}

void restoreDeleted(Module &module, const Module &read, QSet<ElementId> &deleted)
{
    QSet<QString> wanted;
    module.transformValues([&](const Expression &value) {
        for (const QString &address : unboundNames(value))
            wanted << address;
        return value;
    });
    if (wanted.isEmpty())
        return;
    const auto isWanted = [&](const ElementId &id) {
        return !module.holds(id) && wanted.contains(addressOf(read, id));
    };
    for (const Parameter &parameter : read.parameters) {
        if (isWanted(parameter.id)) {
            module.parameters.put(parameter);
            deleted << parameter.id;
        }
    }
    for (Resource resource : read.resources) {
        if (!isWanted(resource.id) || resource.hasForm(Provenance::Form::Inline))
            continue;
        // How a reference to it is spelled depends on these alone.
        for (const auto &[key, value] : PropertyMap(resource.properties)) {
            const bool shapes = key == keys::count || key == keys::each || key == keys::condition
                || key == keys::repeatWith || key == keys::existingId
                || key == resource.type().lookupKey();
            if (!shapes || !std::ranges::all_of(value.references(), [&](const ElementId &id) {
                    return module.holds(id);
                }))
                resource.properties.take(key);
        }
        module.resources.put(resource);
        deleted << resource.id;
    }
    const AddressBook addresses(module);
    module.transformValues([&](const Expression &value) { return addresses.bind(value); });
}

/// An `import` block names its resource by an address, which is no reference.
Design withImportsFollowing(const Design &read, Design edited)
{
    const QString key = NativeKey::block("import");
    if (edited.native.field(key).isNull())
        return edited;
    QStringList gone;
    for (const Resource &old : read.resources) {
        if (old.source && !edited.moduleOf(old.id).holds(old.id))
            gone << recognition::typeNameOf(old, Target::Hcl) + '.' + old.source->name;
    }
    const Relocator relocator(lower(edited, Target::Hcl));
    List blocks;
    for (const Expression &block : edited.native.field(key).items()) {
        const QString to = literalOf<QString>(block.field("to").children().value(0)).value_or("");
        Map moved{block.entries()};
        moved.set("to", HclCode{relocator(to)});
        if (!gone.contains(to.section('.', 0, 1).section('[', 0, 0)))
            blocks.items << moved;
    }
    Map all{edited.native.entries()};
    all.set(key, blocks);
    edited.native = all;
    return edited;
}

} // namespace

InPlaceDesign inPlaceDesign(const Design &read, Design edited)
{
    QSet<ElementId> deleted;
    for (const ElementId &id : edited.moduleIds()) {
        Module &module = edited.editModule(id);
        if (const Module *before = id ? read.modules.find(id) : &read) {
            restoreDeleted(module, *before, deleted);
            if (const QSet<ElementId> parts = passes::partsToRelease(module, *read.source);
                !parts.isEmpty())
                passes::release(module, parts - passes::partsToRelease(*before, *read.source));
        }
        followRenames(module, read);
        nameNewResources(module);
    }
    return {read.source == Target::Hcl ? withImportsFollowing(read, withMoves(read, edited))
                                       : edited,
            deleted};
}

QList<Rename> renamesBetween(const Module &before, const Module &after, Target format)
{
    QList<Rename> renames;
    const auto compare = [&](const auto &earlier, const auto &later, const auto &addressOfElement) {
        for (const auto &element : later) {
            if (const auto *old = earlier.find(element.id);
                old && addressOfElement(*old) != addressOfElement(element))
                renames.append({addressOfElement(*old), addressOfElement(element)});
        }
    };
    compare(before.parameters, after.parameters,
            [&](const Parameter &each) { return "var." + each.nameFor(format); });
    if (format == Target::Hot)
        return renames;
    compare(before.outputs, after.outputs,
            [&](const Output &each) { return "output." + each.nameFor(format); });
    compare(before.resources, after.resources, [&](const Resource &each) {
        const bool hasBlock
            = each.source && !each.source->name.isEmpty() && each.hasForm(Provenance::Form::Own);
        return hasBlock ? recognition::typeNameOf(each, format) + '.' + each.source->name
                        : QString();
    });
    // What is looked up now, and was created, is another block.
    renames.removeIf([](const Rename &each) {
        return each.from.isEmpty() || each.to.isEmpty()
            || each.from.startsWith(native::dataPrefix) != each.to.startsWith(native::dataPrefix);
    });
    return renames;
}

qsizetype countUnboundNames(Design design)
{
    qsizetype count = 0;
    for (const ElementId &id : design.moduleIds()) {
        design.editModule(id).transformValues([&](const Expression &value) {
            count += value.holds<Name>() ? unboundNames(value).size() : 0;
            return value;
        });
    }
    return count;
}

} // namespace hearth::editing
