#include "core/model/designfile.h"
#include "core/model/privatevalues.h"
#include "core/text/filewriting.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "core/text/yamlediting.h"
#include "core/text/yamlmerge.h"
#include "core/text/yamlsyntax.h"
#include "core/text/yamlwriter.h"

namespace hearth {
namespace {

const QString formatKey = "hearth";

bool haveSameKeys(const YamlNode &a, const YamlNode &b)
{
    return a.key == b.key && std::ranges::equal(a.children, b.children, haveSameKeys);
}

/// Adjusts the tree of the design as it was read. Where the reader would derive an omitted value
/// differently for `after`, that value is removed from the tree, so that the merge writes it out.
void forgetDerivedIds(YamlNode &before, const YamlNode &after)
{
    QHash<ElementId, const YamlNode *> later;
    for (const YamlNode &child : after.children)
        later.insert(child.owner, &child);
    for (YamlNode &child : before.children) {
        const YamlNode *twin = before.isMap() ? after.find(child.key)
            : child.owner                     ? later.value(child.owner)
                                              : nullptr;
        if (twin && child.owner && child["name"].text != (*twin)["name"].text)
            child.find("id")->text.clear();
        if (twin && (child.owner || child.isList()))
            forgetDerivedIds(child, *twin);
    }
}

/// After each place in the layout, Hearth notes the node's address.
void renewAddressNotes(const QString &text, const YamlNode &own, const YamlNode &wanted,
                       TextEdits &edits)
{
    static const QRegularExpression note(R"(\A +# \K\w+\.[\w-]+\z)");
    for (const YamlNode &place : own["layout"].children) {
        const qsizetype end = place.ownRange().end;
        const QRegularExpressionMatch match
            = note.match(TextRange{end, endOfLine(text, end)}.of(text));
        if (const QString address = wanted["layout"][place.key].comment;
            match.hasMatch() && !address.isEmpty())
            edits.append({{end + match.capturedStart(), end + match.capturedEnd()}, address});
    }
    for (const YamlNode &module : own["modules"].children) {
        for (const YamlNode &twin : wanted["modules"].children) {
            if (twin["name"].text == module["name"].text)
                renewAddressNotes(text, module, twin, edits);
        }
    }
}

/// Edits `text`, which Hearth reads as `before`, so that it reads as `after`.
QString withChanges(const QString &text, const YamlNode &own, YamlNode before,
                    const YamlNode &after)
{
    if (!haveSameKeys(before, after))
        before.find(formatKey)->text = own[formatKey].text; // Its format may lack the new keys.
    forgetDerivedIds(before, after);
    return editYaml(text, own, mergeYaml(own, before, after)).orThrow();
}

} // namespace

Result<QString> editDesignText(const QString &text, const Design &design)
{
    const YamlNode after = designAsYaml(design);
    return attempt([&] {
        QString result = text;
        // One edit can change what the reader derives for omitted values, so a further round writes
        // those out.
        for (int round = 0; round < 3; ++round) {
            const YamlNode before = designAsYaml(readDesign(result).orThrow().design);
            if (round == 0 && writeYaml(before).text() == text)
                return writeYaml(after).text();
            if (before.saysTheSameAs(after) && round == 0)
                return result;
            const YamlNode own = readYamlSyntax(result, nullptr, deepestDesignYaml).orThrow().root;
            if (before.saysTheSameAs(after)) {
                TextEdits notes;
                renewAddressNotes(result, own, after, notes);
                return withEdits(result, notes);
            }
            result = withChanges(result, own, before, after);
        }
        throw refusedEdit(Tr::tr(
            "Hearth cannot write this edit into the design's text without changing its meaning"));
    });
}

Result<> saveDesign(const QString &path, const Design &design,
                    const std::optional<StoredText> &file)
{
    const Result<> values = savePrivateValues(path, design);
    return values ? writeFile(path, file ? file->bytes() : writeDesign(design).toUtf8()) : values;
}

} // namespace hearth
