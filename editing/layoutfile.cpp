#include "editing/layoutfile.h"

#include "core/catalog/wellknown.h"
#include "core/expression/yamlform.h"
#include "core/model/addresses.h"
#include "core/model/expectations.h"
#include "core/text/tr.h"
#include "core/text/yamlfields.h"
#include "core/text/yamlreader.h"
#include "core/text/yamlwriter.h"

#include <QFileInfo>

namespace hearth::editing {
namespace {

const QString layoutFormatKey = "hearth_layout";

/// The properties that the source has no place for.
QList<PropertyKey> drawingKeysOf(const Resource &resource)
{
    QList<PropertyKey> all;
    for (const Property &property : resource.type().properties) {
        if (resource.type().isAnnotation() || property.key == keys::silenced
            || property.key == keys::colour || property.key == keys::collapsed)
            all << property.key;
    }
    return all;
}

YamlNode entryOf(const Module &drawn, const Resource &resource, const Resource *read)
{
    YamlNode entry = YamlNode::map();
    entry.flow = true;
    if (const auto place = drawn.layout.constFind(resource.id); place != drawn.layout.cend()) {
        YamlNode &numbers = entry.add("at", YamlNode::list());
        for (const int number : place->isNull()
                 ? QList{place->x(), place->y()}
                 : QList{place->x(), place->y(), place->width(), place->height()})
            numbers.children.push_back(YamlNode::literal(QString::number(number)));
    }
    if (read && read->name != resource.name)
        entry.addText("called", resource.name);
    for (const PropertyKey &key : drawingKeysOf(resource)) {
        const Property &property = *resource.type().property(key);
        if (resource.has(key))
            entry.add(key.toString(),
                      property.type == PropertyType::Note
                          ? YamlNode::string(resource.known<QString>(key).value_or(""))
                          : toYaml(unbind(drawn, resource.value(key)), property.scalars()));
    }
    return entry;
}

void readEntry(const YamlNode &entry, Module &module, const ElementId &id)
{
    Resource &resource = module.resources.edit(id);
    QList<int> numbers;
    for (const YamlNode &number : yaml::items(entry["at"]))
        numbers << yaml::integer(number);
    if (!numbers.isEmpty())
        module.layout.insert(id,
                             {numbers[0], numbers.value(1), numbers.value(2), numbers.value(3)});
    for (const PropertyKey &key : drawingKeysOf(resource)) {
        const Property &property = *resource.type().property(key);
        if (const YamlNode *value = entry.find(key.toString()))
            resource.set(key,
                         property.type == PropertyType::Note
                             ? expr::Text{yaml::text(*value)}
                             : fromYaml(*value, property.scalars()).orThrow());
    }
    if (const QString name = yaml::text(entry["called"]); isValidName(name))
        resource.name = freeName(module, resource.kind, name);
}

void readModuleLayout(const YamlNode &entries, Module &module)
{
    QHash<QString, ElementId> ids;
    for (const Resource &resource : module.resources)
        ids.insert(addressOf(module, resource.id), resource.id);
    for (const YamlNode &entry : yaml::entries(entries)) {
        if (const Kind *kind = catalog::find(KindId(entry.key.section('.', 0, 0)));
            kind && kind->isAnnotation())
            module.resources.put({ids[entry.key] = idFor(module.id.toString() + '/' + entry.key),
                                  kind->id, toValidName(entry.key.section('.', 1))});
        if (ids.contains(entry.key))
            readEntry(entry, module, ids[entry.key]);
    }
}

QString keyOfModule(const Import &source, const ElementId &id)
{
    const QString way = pathFrom(source.source.folder, source.source.modulePaths.value(id));
    return way.isEmpty() ? "." : way;
}

/// Pairs the resources that have no twin yet: by their names, and then one for one in each kind.
void findTwins(const Module &read, const Module &earlier, QHash<ElementId, ElementId> &ids)
{
    QSet<ElementId> taken;
    QList<const Resource *> single;
    for (const Resource &resource : read.resources) {
        if (const ElementId id = ids.value(resource.id, resource.id);
            earlier.resources.contains(id))
            taken << id;
        else
            single << &resource;
    }
    for (const bool byName : {true, false}) {
        single.removeIf([&](const Resource *resource) {
            const auto twin = std::ranges::find_if(earlier.resources, [&](const Resource &other) {
                return other.kind == resource->kind && !taken.contains(other.id)
                    && (!byName || other.name == resource->name);
            });
            if (twin != earlier.resources.end())
                taken << (ids[resource->id] = twin->id);
            return twin != earlier.resources.end();
        });
    }
}

void copyDrawing(Module &read, const Module &earlier, const QHash<ElementId, ElementId> &ids)
{
    read.resources.editEach([&](Resource &resource) {
        const Resource *twin = earlier.resources.find(ids.value(resource.id, resource.id));
        if (!twin)
            return;
        if (earlier.layout.contains(twin->id))
            read.layout.insert(resource.id, earlier.layout[twin->id]);
        for (const PropertyKey &key : drawingKeysOf(resource))
            resource.set(key, twin->value(key));
        if (twin->id == resource.id && read.source == Target::Hot && twin->name != resource.name
            && !resource.isStandIn())
            resource.name = freeName(read, resource.kind, twin->name);
    });
    for (const Resource &resource : earlier.resources) {
        if (resource.type().isAnnotation()) {
            read.resources.put(resource);
            read.layout.insert(resource.id, earlier.layout.value(resource.id));
        }
    }
}

} // namespace

QString layoutPathOf(const Import &source)
{
    const bool isHot = source.design.source == Target::Hot; // A folder may hold several templates.
    return pathIn(
        source.source.folder,
        ".hearth-layout"
            + (isHot ? '-' + QFileInfo(source.source.modulePaths.value({})).completeBaseName()
                     : QString()));
}

QString writeLayoutFile(const Import &source, const Design &drawn)
{
    YamlNode root = YamlNode::map();
    root.add(layoutFormatKey, YamlNode::literal("1")).notes
        = "The picture that Hearth draws of this code. Nothing here is deployed.";
    YamlNode modules = YamlNode::map();
    for (const ElementId &id : drawn.moduleIds()) {
        const Module &module = drawn.moduleAt(id);
        const Module &read = source.design.moduleAt(id);
        YamlNode entries = YamlNode::map();
        for (const Resource &resource : module.resources) {
            const Resource *twin = read.resources.find(resource.id);
            entries.addUnlessEmpty(addressOf(twin ? read : module, resource.id),
                                   entryOf(module, resource, twin));
        }
        modules.addUnlessEmpty(keyOfModule(source, id), entries);
    }
    root.addUnlessEmpty("modules", modules);
    YamlNode sentences = YamlNode::list();
    for (const Expectation &expectation : expectationsOf(drawn))
        sentences.children.push_back(YamlNode::string(toSentence(drawn, expectation)));
    root.addUnlessEmpty("expectations", sentences);
    return writeYaml(root).text();
}

Result<Design> readLayoutFile(const Import &source, const QString &text)
{
    return attempt([&] {
        const YamlNode root = readYaml(text).orThrow();
        if (yaml::integer(root[layoutFormatKey]) != 1)
            yaml::fail(root, Tr::tr("This version of Hearth cannot read the layout file"),
                       Tr::tr("Open it with a newer Hearth, or remove the file."));
        Design design = source.design;
        for (const ElementId &id : design.moduleIds())
            readModuleLayout(root["modules"][keyOfModule(source, id)], design.editModule(id));
        for (const YamlNode &sentence : yaml::items(root["expectations"])) {
            if (const Result<Expectation> expectation = fromSentence(design, yaml::text(sentence)))
                design.expectations << *expectation;
        }
        return design;
    });
}

Design withDrawingOf(Design read, const Design &earlier, QHash<ElementId, ElementId> &ids)
{
    for (const ElementId &id : read.moduleIds()) {
        if (const Module *twin = id ? earlier.modules.find(ids.value(id, id)) : &earlier) {
            findTwins(read.moduleAt(id), *twin, ids);
            copyDrawing(read.editModule(id), *twin, ids);
        }
    }
    for (Expectation expectation : earlier.expectations) {
        expectation.from = ids.key(expectation.from, expectation.from);
        expectation.to = ids.key(expectation.to, expectation.to);
        read.expectations << expectation;
    }
    read.expectations = expectationsOf(read);
    return read;
}

} // namespace hearth::editing
