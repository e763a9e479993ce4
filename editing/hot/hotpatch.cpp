#include "editing/hot/hotpatch.h"

#include "core/recognition/heatfunctions.h"
#include "core/text/tr.h"
#include "core/text/yamlmerge.h"
#include "core/text/yamlstyle.h"
#include "core/text/yamlsyntax.h"
#include "editing/noteedits.h"
#include "exporters/hot/hotversion.h"

#include "core/text/itemedits.h"
#include "core/text/yamlwriter.h"
#include "editing/hot/hotending.h"
#include <QFileInfo>

namespace hearth::editing {
namespace {

bool isHeatCall(const YamlNode &node)
{
    const QString key
        = node.isMap() && node.children.size() == 1 ? node.children.front().key : QString();
    return !key.isEmpty()
        && (!recognition::versionThatAdds(key).isEmpty() || key == "Ref" || key.startsWith("Fn::"));
}

/// Positive if most references of the text stand in braces.
int bracedReferences(const QString &text, const YamlNode &node)
{
    int count = isHeatCall(node) && node.children.front().key.startsWith("get_")
        ? (isBlockCollection(text, node) ? -1 : 1)
        : 0;
    for (const YamlNode &child : node.children)
        count += bracedReferences(text, child);
    return count;
}

void takeReferencesOutOfBraces(YamlNode &node)
{
    for (YamlNode &child : node.children) {
        takeReferencesOutOfBraces(child);
        node.flow &= child.isScalar() || child.flow;
    }
    node.flow &= !isHeatCall(node);
}

/// The oldest version that has all that a template uses.
QString versionNeededBy(const YamlNode &root)
{
    const auto holdsNewerKey = [](const YamlNode &entry) {
        return entry.find("condition") || entry.find("external_id");
    };
    const bool needsNewton = !root["conditions"].children.empty()
        || std::ranges::any_of(root["resources"].children, holdsNewerKey)
        || std::ranges::any_of(root["outputs"].children, holdsNewerKey);
    return std::max(newestNeededBy(root), needsNewton ? hotVersionOf(Release::Newton) : QString());
}

QString versionDateOf(const YamlNode &root)
{
    const qsizetype release = releaseNames().indexOf(root[hotVersionKey].text);
    return release < 0 ? root[hotVersionKey].text : hotVersionOf(releaseAt(release));
}

/// The whole lines of a resource, with the comments above it; empty if it has no such lines.
TextRange linesOfResource(const QString &text, const YamlNode &root, const QString &key)
{
    const YamlNode &section = root["resources"];
    const YamlNode *entry = section.find(key);
    if (!entry || !isBlockCollection(text, section))
        return {};
    const qsizetype floor
        = entry == section.children.data() ? section.keyRange.end : (entry - 1)->ownRange().end;
    return {startOfCommentsAbove(text, entry->keyRange.start, floor),
            endOfLine(text, entry->ownRange().end)};
}

void checkVersion(const QString &path, const YamlNode &own, const YamlNode &wanted)
{
    const QString version = versionDateOf(own);
    if (const QString needed = versionNeededBy(wanted);
        needed > std::max(version, versionNeededBy(own))) {
        throw refusedEdit(Tr::tr("This edit needs HOT version %1, but %2 has version %3")
                              .arg(needed, QFileInfo(path).fileName(), version),
                          needed <= hotVersionOf(Release::Newton)
                              ? Tr::tr("Apply the upgrade fix in the Problems panel first.")
                              : Tr::tr("Raise its %1 in the code first.").arg(hotVersionKey));
    }
}

/// A retired type may have other properties than its successor, which is what Hearth writes.
void checkRetiredTypes(const YamlNode &own, const YamlNode &wanted, const YamlNode &written)
{
    QHash<QString, QString> types;
    for (const YamlNode &entry : written["resources"].children)
        types.insert(entry.key, entry["type"].text);
    for (const YamlNode &entry : own["resources"].children) {
        const QString &type = entry["type"].text;
        const QString successor = types.value(entry.key);
        if (type == successor || !type.startsWith("OS::") || !successor.startsWith("OS::"))
            continue;
        for (const YamlNode &property : wanted["resources"][entry.key]["properties"].children) {
            if (!entry["properties"].find(property.key)) {
                throw refusedEdit(Tr::tr("%1 has the retired type %2, which may not support “%3”")
                                      .arg(entry.key, type, property.key),
                                  Tr::tr("Apply the upgrade fix in the Problems panel first, or "
                                         "make this change in the code."));
            }
        }
    }
}

/// With every section, so that the first or the last entry of one is an entry like any other.
YamlNode withAllSections(const YamlNode &root, const YamlNode &own)
{
    YamlNode result = root;
    result.find(hotVersionKey)->text.clear();
    for (const char *key : {"parameters", "conditions", "outputs"}) {
        if (!root.find(key) && own[key].isMap())
            result.add(key, YamlNode::map());
    }
    return result;
}

/// Gives whether there is any.
bool findChangedNotes(const YamlNode &before, const YamlNode &after,
                      const std::function<void(const YamlNode &, const YamlNode &)> &visit)
{
    QHash<QString, const YamlNode *> former;
    for (const YamlNode &entry : before["resources"].children)
        former.insert(entry.key, &entry);
    bool found = false;
    for (const YamlNode &entry : after["resources"].children) {
        if (const YamlNode *old = former.value(entry.key); old && old->notes != entry.notes) {
            visit(*old, entry);
            found = true;
        }
    }
    return found;
}

QString withChangedNotes(const QString &text, const YamlNode &before, const YamlNode &after)
{
    if (!findChangedNotes(before, after, [](const YamlNode &, const YamlNode &) { }))
        return text;
    Diagnostics repeatedKeys;
    const YamlSyntax syntax = readYamlSyntax(text, &repeatedKeys).orThrow();
    const YamlNode &section = syntax.root["resources"];
    TextEdits edits;
    findChangedNotes(before, after, [&](const YamlNode &was, const YamlNode &is) {
        const YamlNode *own = section.find(is.key);
        if (!own || !isBlockCollection(text, section))
            throw refusedEdit(
                Tr::tr("Hearth cannot add a comment to %1 the way the template is formatted")
                    .arg(is.key));
        const qsizetype floor
            = own == section.children.data() ? section.keyRange.end : (own - 1)->ownRange().end;
        edits << editOfNotes({text, syntax.comments, own->keyRange.start, floor}, was.notes,
                             is.notes);
    });
    return withEdits(text, edits);
}

void renameParameters(YamlNode &node, const QHash<QString, QString> &names)
{
    const auto rename = [&](YamlNode &name) {
        if (name.isScalar() && names.contains(name.text))
            std::tie(name.text, name.plain) = std::pair(names[name.text], false);
    };
    if (node.key == "get_param" || node.key == "Ref")
        rename(node.isList() && !node.children.empty() ? node.children.front() : node);
    for (YamlNode &child : node.children) {
        if (node.key == "parameters" && node.isList())
            rename(child); // Of a group.
        renameParameters(child, names);
    }
}

} // namespace

YamlNode yamlOf(const QString &text)
{
    Diagnostics repeatedKeys;
    Result<YamlSyntax> syntax = readYamlSyntax(text, &repeatedKeys);
    if (!syntax)
        throw syntax.error();
    return (*std::move(syntax)).root;
}

void patchTemplate(PatchRun &run, const QString &path, const WrittenModule &before,
                   const WrittenModule &after)
{
    QString text = run.textOf(path);
    if (!before.hot.saysTheSameAs(after.hot)) {
        const HotEnding ending(text);
        text = ending.explicitText();
        const YamlNode own = yamlOf(text);
        YamlNode later = withAllSections(after.hot, own);
        if (bracedReferences(text, own) < 0)
            takeReferencesOutOfBraces(later);
        YamlNode wanted
            = mergeYaml(own, withAllSections(before.hot, own), later, {isHeatCall, run.searches});
        std::erase_if(wanted.children, [&](const YamlNode &section) {
            return section.isMap() && section.children.empty() && !own[section.key].children.empty()
                && section.key != "resources";
        });
        checkVersion(path, own, wanted);
        checkRetiredTypes(own, wanted, before.hot);
        text = ending.restored(editYaml(text, own, wanted, run.anchorEdit).orThrow());
    }
    run.setText(path, withChangedNotes(text, before.hot, after.hot));
}

void addTemplate(PatchRun &run, const QString &path, const WrittenModule &module,
                 const WrittenTexts &origin)
{
    const auto &modules = origin.written.modules;
    const QString rootText
        = origin.texts.value(std::ranges::find(modules, ElementId(), &WrittenModule::id).key())
              .unified();
    const YamlNode root = yamlOf(rootText);
    YamlNode written = module.hot;
    written.find(hotVersionKey)->text
        = std::max({versionDateOf(root), versionNeededBy(written), hotVersionOf(Release::Newton)});
    YamlStyle style = styleOf(rootText, root);
    style.quotesAll = false;
    const QString text = writeYaml(written, style, {}).text();
    run.addFile(path, text);
    if (!run.searches || !written.find("resources"))
        return;

    const YamlNode fresh = yamlOf(text);
    WrittenModule copied = module;
    TextEdits edits;
    for (const auto &[from, former] : modules.asKeyValueRange()) {
        const QString ownText = origin.texts.value(from).unified();
        const YamlNode own = yamlOf(ownText);
        for (YamlNode &entry : copied.hot.find("resources")->children) {
            const YamlNode &old = former.hot["resources"][entry.key];
            const TextRange place = linesOfResource(text, fresh, entry.key);
            const QString lines = linesOfResource(ownText, own, entry.key).of(ownText);
            if (entry.owner && old.owner == entry.owner && !lines.isEmpty()
                && indentOfLine(lines, 0) == indentOfLine(text, place.start)) {
                edits.append({place, lines});
                entry = old;
            }
        }
    }
    run.setText(path, withEdits(text, edits));
    patchTemplate(run, path, copied, module);
}

void renameInTemplate(PatchRun &run, const QString &path, const QList<Rename> &renames)
{
    QHash<QString, QString> names;
    for (const Rename &rename : renames)
        names.insert(rename.from.section('.', 1), rename.to.section('.', 1));
    const QString text = run.textOf(path);
    const YamlNode own = yamlOf(text);
    YamlNode wanted = own;
    renameParameters(wanted, names);
    if (YamlNode *parameters = wanted.find("parameters")) {
        for (YamlNode &parameter : parameters->children)
            parameter.key = names.value(parameter.key, parameter.key);
    }
    run.setText(path, editYaml(text, own, wanted).orThrow());
}

} // namespace hearth::editing
