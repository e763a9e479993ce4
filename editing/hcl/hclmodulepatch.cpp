#include "editing/hcl/hclmodulepatch.h"

#include "core/expression/scanner.h"
#include "core/text/itemedits.h"
#include "core/text/tr.h"
#include "core/text/yamlmerge.h"
#include "core/text/yamlreader.h"
#include "core/text/yamlsyntax.h"
#include "editing/noteedits.h"
#include "importers/hcl/hclreader.h"

#include <QFileInfo>
#include <ranges>

namespace hearth::editing {
namespace {

class HclModulePatcher
{
public:
    HclModulePatcher(PatchRun &run, const QString &folder)
        : m_run(run)
        , m_module(run.texts, folder)
    {
    }

    void run(const WrittenModule &before, const WrittenModule &after)
    {
        QHash<QString, const HclBlock *> former;
        for (const HclEntry &entry : before.hcl)
            former.insert(entry.key, &entry.block);
        for (const HclEntry &entry : after.hcl)
            m_staying << entry.key;

        QList<const HclEntry *> added;
        for (const HclEntry &entry : after.hcl) {
            const HclBlock *old = former.value(entry.key);
            const QList<OwnBlock> own = m_module.blocksOf(entry.key);
            if (!own.isEmpty())
                change(own, old ? *old : HclBlock{entry.block.type}, entry.block);
            else if (!old)
                added << &entry;
            else if (!saySame(*old, entry.block))
                throw retiredType(entry.key);
        }
        for (const HclEntry &entry : before.hcl) {
            if (!m_staying.contains(entry.key))
                remove(entry);
        }
        for (const QString &key : m_module.keys()) {
            // OpenTofu refuses a move from an address that is in use again.
            if (key.startsWith("moved ") && !former.contains(key) && !m_staying.contains(key)
                && m_staying.contains(key.section(' ', 1, 1)))
                remove({key, asWritten(*m_module.blocksOf(key).first().block), {}});
        }
        for (const HclEntry *entry : std::as_const(added))
            add(*entry, added);
        m_module.applyEdits(m_run);
        for (const auto &[path, blocks] : m_json.asKeyValueRange())
            patchJson(path, blocks.first, blocks.second);
    }

private:
    static Diagnostic retiredType(const QString &key)
    {
        return refusedEdit(
            Tr::tr("The code uses a retired resource type for %1, which Hearth cannot edit")
                .arg(key),
            Tr::tr("Apply the upgrade fix in the Problems panel first, or make this change in the "
                   "code."));
    }

    void change(const QList<OwnBlock> &own, const HclBlock &before, const HclBlock &after)
    {
        const auto &[file, block] = own.first();
        if (hcl::isJsonFile(file->path)) {
            m_json[file->path].first.push_back(before);
            m_json[file->path].second.push_back(after);
            return;
        }
        const bool isOverriddenInJson = std::ranges::any_of(
            own, [](const OwnBlock &each) { return hcl::isJsonFile(each.file->path); });
        if (!saySame(before, after) && isOverriddenInJson)
            throw refusedEdit(Tr::tr("%1 is overridden in a JSON file, so Hearth cannot edit it")
                                  .arg(block->labels.join('.')));
        if (!saySame(before, after))
            editBody(own, before, after, m_run.searches);
        if (before.comment != after.comment && block->type != "variable") {
            const bool isFirst = block == file->parsed.body.blocks.data();
            file->edits << editOfNotes({file->text, file->parsed.comments, block->range.start,
                                        isFirst ? 0 : (block - 1)->range.end},
                                       before.comment, after.comment);
        }
    }

    void remove(const HclEntry &entry)
    {
        const QList<OwnBlock> own = m_module.blocksOf(entry.key);
        if (own.isEmpty() && !hcl::addressOfBlock({entry.block.type, entry.block.labels}).isEmpty())
            throw retiredType(entry.key);
        for (const OwnBlock &each : own) {
            if (hcl::isJsonFile(each.file->path))
                m_json[each.file->path].first.push_back(entry.block);
            else if (entry.block.type == "locals" && each.block->attributes.size() > 1)
                editBody({each}, entry.block, {entry.block.type}, m_run.searches);
            else
                removeBlock(each, each.file->parsed.body);
        }
    }

    /// The last block that stays and passes the test. Native syntax is preferred.
    std::optional<OwnBlock>
    lastBlock(const std::function<bool(const QString &, const hcl::Block &)> &test) const
    {
        const bool allJson = std::ranges::all_of(m_module.files, hcl::isJsonFile, &HclFile::path);
        for (const QString &key : m_module.keys() | std::views::reverse) {
            const OwnBlock own = m_module.blocksOf(key).first();
            if (m_staying.contains(key) && !hcl::isOverrideFile(own.file->path)
                && (allJson || !hcl::isJsonFile(own.file->path)) && test(key, *own.block))
                return own;
        }
        return {};
    }

    std::optional<OwnBlock> lastOfSameType(const HclBlock &block) const
    {
        return lastBlock([&](const QString &, const hcl::Block &own) {
            return own.type == block.type
                && (block.labels.size() < 2 || own.labels.value(0) == block.labels.first());
        });
    }

    /// The block that a new one goes below.
    std::optional<OwnBlock> neighbourOf(const HclEntry &entry,
                                        const QList<const HclEntry *> &added) const
    {
        const HclBlock &block = entry.block;
        if (const auto same = lastOfSameType(block))
            return same;
        if (const auto usual = lastBlock([&](const QString &key, const hcl::Block &) {
                return QFileInfo(m_module.blocksOf(key).first().file->path).fileName()
                    == entry.usualFile
                    && entry.usualFile != "main.tf";
            }))
            return usual;
        if (block.type == "moved") {
            const QString target = entry.key.section(' ', -1).section('[', 0, 0);
            return lastBlock([&](const QString &key, const hcl::Block &) {
                return (target + '.').startsWith(key + '.');
            });
        }
        // A new port goes with the new server that uses it.
        const QString address = hcl::addressOfBlock({block.type, block.labels}) + '.';
        for (const HclEntry *other : block.labels.size() == 2 ? added : QList<const HclEntry *>()) {
            if (const auto same = writeHclBlock(other->block, {}).contains(address)
                    ? lastOfSameType(other->block)
                    : std::nullopt)
                return same;
        }
        const QString service = block.labels.value(0).section('_', 0, 1) + '_';
        for (const QString &prefix : block.labels.size() == 2 || block.type == "module"
                 ? QStringList{service, {}}
                 : QStringList()) {
            if (const auto near = lastBlock([&](const QString &, const hcl::Block &own) {
                    return (own.type == "resource" || own.type == "module")
                        && own.labels.value(0).startsWith(prefix);
                }))
                return near;
        }
        return {};
    }

    void add(const HclEntry &entry, const QList<const HclEntry *> &added)
    {
        const std::optional<OwnBlock> neighbour = neighbourOf(entry, added);
        HclFile &file = neighbour ? *neighbour->file : mainFile(entry.usualFile);
        const QString code = writeHclBlock(entry.block, {{}, file.step});
        if (hcl::isJsonFile(file.path))
            m_json[file.path].second.push_back(entry.block);
        else if (neighbour && entry.block.type == "locals" && neighbour->block->type == "locals")
            editBody({*neighbour}, {entry.block.type}, entry.block, m_run.searches);
        else if (neighbour)
            file.edits << insertionBelow(file.text, neighbour->block->range.end, '\n' + code);
        else
            file.edits << insertionBelow(file.text, std::max<qsizetype>(file.text.size() - 1, 0),
                                         (file.text.isEmpty() && file.edits.isEmpty() ? "" : "\n")
                                             + code);
    }

    HclFile &mainFile(const QString &usual)
    {
        if (m_module.files.empty())
            throw refusedEdit(Tr::tr("OpenTofu would not read this file, because of its name"),
                              Tr::tr("Rename it so that it ends in .tf."));
        return *std::ranges::min_element(m_module.files, {}, [&](const HclFile &file) {
            const QString name = QFileInfo(file.path).fileName();
            return std::tuple(hcl::isOverrideFile(name), hcl::isJsonFile(name), name != usual,
                              name != "main.tf", -file.text.size());
        });
    }

    void patchJson(const QString &path, const std::vector<HclBlock> &before,
                   const std::vector<HclBlock> &after)
    {
        const auto treeOf = [](const std::vector<HclBlock> &blocks) {
            return readYaml(writeHclJson(blocks).text()).orThrow();
        };
        const QString text = m_run.textOf(path);
        const YamlNode own = readYamlSyntax(text).orThrow().root;
        m_run.setText(path,
                      editYaml(text, own, mergeYaml(own, treeOf(before), treeOf(after))).orThrow());
    }

    PatchRun &m_run;
    HclModuleText m_module;
    QSet<QString> m_staying;
    // The blocks of each file of JSON, before and after.
    QMap<QString, std::pair<std::vector<HclBlock>, std::vector<HclBlock>>> m_json;
};

TextRange withCommentsAbove(const OwnBlock &own)
{
    const bool isFirst = own.block == own.file->parsed.body.blocks.data();
    return {startOfCommentsAbove(own.file->text, own.block->range.start,
                                 isFirst ? 0 : (own.block - 1)->range.end),
            own.block->range.end};
}

void renameInBlocks(HclFile &file, const Rename &rename)
{
    const QStringList words = rename.to.split('.');
    for (const hcl::Block &block : file.parsed.body.blocks) {
        const Assignment *local = block.type == "locals" && rename.from.startsWith("local.")
            ? block.attribute(rename.from.section('.', 1))
            : nullptr;
        if (local)
            file.edits.append(
                {{local->range.start, local->range.start + local->name.size()}, words.last()});
        for (qsizetype i = 0; hcl::addressOfBlock(block) == rename.from && i < block.labels.size();
             ++i) {
            const QString &label = words[words.size() - block.labels.size() + i];
            const qsizetype quote = file.text[block.labelRanges[i].start] == '"' ? 1 : 0;
            file.edits.append(
                {{block.labelRanges[i].start + quote, block.labelRanges[i].end - quote}, label});
        }
    }
}

void renameReferences(HclFile &file, const Rename &rename)
{
    const auto isHistory = [&](qsizetype position) {
        return std::ranges::any_of(file.parsed.body.blocks, [&](const hcl::Block &block) {
            return (block.type == "moved" || block.type == "removed")
                && block.range.contains({position, position});
        });
    };
    for (const qsizetype start : std::as_const(file.parsed.namePositions)) {
        const qsizetype end = start + rename.from.size();
        if (QStringView(file.text).mid(start).startsWith(rename.from)
            && (end == file.text.size() || !isIdentifier('a' + file.text.mid(end, 1)))
            && !isHistory(start))
            file.edits.append({{start, end}, rename.to});
    }
}

} // namespace

HclModuleText::HclModuleText(const StoredTexts &texts, const QString &folder)
{
    BlockKeys keys;
    for (const QString &path : hcl::configurationIn(Files(texts, Files::Disk::Unused), folder)) {
        HclFile &file = files.emplace_back(path, texts[path].unified());
        const auto add = [&](const QString &key, const hcl::Block &block) {
            if (!m_blocks.contains(key))
                m_keys << key;
            m_blocks[key].append({&file, &block});
        };
        for (const hcl::Block &block : file.parsed.body.blocks) {
            for (const Assignment &local :
                 block.type == "locals" ? block.attributes : QList<Assignment>())
                add("local." + local.name, block);
            if (block.type != "locals" && !(block.type == "provider" && hcl::isOverrideFile(path)))
                add(keys.keyOfBlock(block.type == "moved" ? asWritten(block)
                                                          : HclBlock{block.type, block.labels}),
                    block);
        }
    }
}

std::vector<HclEntry> HclModuleText::entries() const
{
    std::vector<HclEntry> all;
    for (const QString &key : m_keys) {
        const hcl::Block &block = *m_blocks[key].first().block;
        const QString name = key.section('.', 1);
        all.push_back(
            {key,
             block.type == "locals"
                 ? HclBlock{.type = block.type, .attributes = {{{name, block.value(name)}}}}
                 : asWritten(block),
             {}});
    }
    return all;
}

void HclModuleText::applyEdits(PatchRun &run) const
{
    for (const HclFile &file : files) {
        if (file.edits.isEmpty())
            continue;
        // A new block may follow one that has gone from the top.
        const QString text = file.edited();
        run.setText(file.path,
                    text.mid(text.startsWith('\n') && !file.text.startsWith('\n') ? 1 : 0));
    }
}

void patchHclModule(PatchRun &run, const QString &folder, const WrittenModule &before,
                    const WrittenModule &after)
{
    const auto isSame = [](const HclEntry &a, const HclEntry &b) {
        return a.block.comment == b.block.comment && saySame(a.block, b.block);
    };
    if (!std::ranges::equal(before.hcl, after.hcl, isSame))
        HclModulePatcher(run, folder).run(before, after);
}

void addHclModule(PatchRun &run, const QString &folder, const WrittenModule &module,
                  const WrittenTexts &origin)
{
    std::map<QString, std::vector<HclBlock>> files;
    for (const HclEntry &entry : module.hcl)
        files[entry.usualFile].push_back(entry.block);
    for (const auto &[name, blocks] : files)
        run.addFile(pathIn(folder, name), writeHcl(blocks).text());
    if (!run.searches)
        return;

    const HclModuleText fresh(run.texts, folder);
    WrittenModule copied = module;
    for (const auto &[path, former] : origin.written.modules.asKeyValueRange()) {
        const HclModuleText text(origin.texts, path);
        for (HclEntry &entry : copied.hcl) {
            const auto old = std::ranges::find(former.hcl, entry.key, &HclEntry::key);
            const QList<OwnBlock> own = text.blocksOf(entry.key);
            if (!entry.block.owner || old == former.hcl.end()
                || old->block.owner != entry.block.owner || entry.block.type == "locals"
                || own.size() != 1 || hcl::isJsonFile(own.first().file->path))
                continue;
            const OwnBlock place = fresh.blocksOf(entry.key).first();
            place.file->edits.append({withCommentsAbove(place),
                                      withCommentsAbove(own.first()).of(own.first().file->text)});
            entry = *old;
        }
    }
    fresh.applyEdits(run);
    patchHclModule(run, folder, copied, module);
}

void renameInHcl(PatchRun &run, const QString &folder, const QList<Rename> &renames)
{
    HclModuleText module(run.texts, folder);
    for (HclFile &file : module.files) {
        for (const Rename &rename : hcl::isJsonFile(file.path) ? QList<Rename>() : renames) {
            renameInBlocks(file, rename);
            renameReferences(file, rename);
        }
    }
    module.applyEdits(run);
}

} // namespace hearth::editing
