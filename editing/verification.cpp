#include "editing/verification.h"

#include "editing/hcl/hclmodulepatch.h"
#include "editing/hot/hotpatch.h"

#include <QFileInfo>

namespace hearth::editing {
namespace {

void addFacts(Facts &facts, const QString &path, const YamlNode &node)
{
    if (node.children.empty() && !path.isEmpty())
        facts.insert(path, node.meaning());
    QStringList awaited;
    for (qsizetype i = 0; const YamlNode &child : node.children) {
        if (node.key == "depends_on")
            awaited << child.meaning();
        else if (child.key != hotVersionKey)
            addFacts(facts, path + '/' + (node.isMap() ? child.key : QString::number(i++)), child);
    }
    awaited.sort();
    if (!awaited.isEmpty())
        facts.insert(path, awaited.join(' '));
}

void addFacts(Facts &facts, const QString &path, const HclBlock &block)
{
    facts.insert(path, block.type);
    for (const expr::Map all = argumentsOfBlock(block); const auto &[name, value] : all.entries) {
        QStringList meanings;
        for (const Expression &item : name == "depends_on" ? value.items() : QList{value})
            meanings << meaningOfCode(item);
        meanings.sort();
        facts.insert(path + '/' + name, meanings.join(' '));
    }
    QHash<QString, int> counts;
    for (const HclBlock &nested : block.blocks) {
        const QString header = (QStringList{nested.type} + nested.labels).join(' ');
        addFacts(facts, path + '/' + header + '/' + QString::number(counts[header]++), nested);
    }
}

Facts factsOf(const WrittenModule &module)
{
    Facts facts;
    addFacts(facts, {}, module.hot);
    for (const HclEntry &entry : module.hcl)
        addFacts(facts, entry.key, entry.block);
    return facts;
}

Facts factsOfText(const StoredTexts &texts, const QString &path, Target format)
{
    if (format == Target::Hot)
        return factsOf({.id = {}, .hot = yamlOf(texts.value(path).unified())});
    return factsOf({.id = {}, .hcl = HclModuleText(texts, path).entries()});
}

bool isWrittenAlike(const WrittenModule &a, const WrittenModule &b)
{
    return a.hot.saysTheSameAs(b.hot)
        && std::ranges::equal(a.hcl, b.hcl, saySame, &HclEntry::block, &HclEntry::block);
}

} // namespace

Facts factsOfBlock(const HclBlock &block)
{
    Facts facts;
    addFacts(facts, {}, block);
    return facts;
}

std::optional<QString> firstDifference(const WrittenTexts &before, const WrittenSource &wanted,
                                       const WrittenTexts &readBack)
{
    for (const auto &[path, values] : wanted.values.asKeyValueRange()) {
        if (meaningOfCode(values) != meaningOfCode(readBack.written.values.value(path))
            && values != before.written.values.value(path))
            return QFileInfo(path).fileName();
    }
    for (const auto &[path, module] : wanted.modules.asKeyValueRange()) {
        const auto found = readBack.written.modules.constFind(path);
        const bool isUsed = found != readBack.written.modules.cend();
        if (isWrittenAlike(module, isUsed ? *found : before.written.modules.value(path)))
            continue;
        if (!isUsed)
            return QFileInfo(path).fileName();
        const Facts after = factsOf(module);
        const Facts read = factsOf(*found);
        if (after == read)
            continue;
        const Facts former = factsOf(before.written.modules.value(path));
        const Facts formerText = factsOfText(before.texts, path, wanted.format);
        const Facts text = factsOfText(readBack.texts, path, wanted.format);
        QStringList places = after.keys() + read.keys();
        places.sort();
        for (const QString &place : std::as_const(places)) {
            const QString value = after.value(place);
            const bool isUntouched
                = former.value(place) == value && formerText.value(place) == text.value(place);
            if (read.value(place) != value && !isUntouched
                && (value.isEmpty() || text.value(place) != value))
                return place.section('/', 0, -1, QString::SectionSkipEmpty);
        }
    }
    return {};
}

} // namespace hearth::editing
