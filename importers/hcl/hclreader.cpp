#include "importers/hcl/hclreader.h"

#include "core/expression/valuetype.h"
#include "core/text/tr.h"
#include "importers/hcl/hclfiles.h"
#include "importers/hcl/hclrepeats.h"
#include "importers/hcl/hclretired.h"
#include "importers/hcl/hclsettings.h"
#include "importers/hcl/hclvariables.h"

#include "core/expression/printer.h"
#include "core/expression/scanner.h"
#include "core/text/paths.h"
#include "importers/hcl/hcloverrides.h"
#include "importers/hcl/hclportstrigger.h"
#include "importers/hcl/hclsettingschecks.h"

#include <QRegularExpression>

#include <ranges>

namespace hearth::hcl {

using namespace expr;

namespace {

Place placeOfBlock(const QString &file, const Block &block)
{
    return {file, block.line, block.headerRange(), block.range};
}

class ModuleReader
{
public:
    ModuleReader(Importer &importer, const QString &folder, const ElementId &id,
                 GivenValues given = {})
        : m_importer(importer)
        , m_folder(folder)
        , m_given(std::move(given))
    {
        m_module.id = id;
        m_module.source = Target::Hcl;
        m_module.name = toValidName(QDir(QDir(folder).absolutePath()).dirName());
    }

    Module run(const QStringList &files)
    {
        for (const QString &path : files)
            parse(path);
        declareAll();
        Place settings{files.value(0), 1};
        for (const Block &block : m_blocks) {
            if (block.type == "terraform") {
                settings = at(block);
                checkSettingsBlock(m_importer, block);
            }
            add(block);
        }
        for (const auto &[name, given] : m_given.asKeyValueRange())
            m_importer.warn("unknown-parameter", given.place,
                            Tr::tr("The module has no variable “%1”").arg(name),
                            Tr::tr("Hearth ignores the value that is given for it."));

        if (m_importer.replacesRetired()) {
            updateSettings(m_importer, m_module, settings);
            rewriteRetired(m_importer, m_module);
        }
        absorbPortsTriggers(m_module);
        joinRepeats(m_module);
        carryFiles(m_importer, m_module, m_folder);
        m_importer.finish(m_module);
        return m_module;
    }

private:
    static Place at(const Block &block) { return placeOfBlock(block.file, block); }
    ElementId idOf(const QString &address) const
    {
        return idFor(m_module.id.toString() + '/' + address);
    }

    void parse(const QString &path)
    {
        const Result<QString> text = m_importer.files().read(path);
        if (!text)
            return m_importer.report(text.error(), {path});
        const Parsed parsed = parseFile(path, *text);
        for (const Diagnostic &error : parsed.errors)
            m_importer.report(error, {path});
        for (const Assignment &stray : parsed.body.attributes) {
            m_importer.fail({path, stray.line, stray.range},
                            Tr::tr("“%1” stands outside any block").arg(stray.name),
                            Tr::tr("Move it into a block, or into a .tfvars file."));
        }
        for (int before = 0; Block block : parsed.body.blocks) {
            block.file = path;
            for (const Assignment &attribute : block.attributes)
                m_arguments.insert({addressOfBlock(block), attribute.name},
                                   {path, attribute.line, attribute.valueRange, attribute.range});
            for (const Block &nested : block.blocks | std::views::reverse)
                m_arguments.insert(
                    {addressOfBlock(block),
                     nested.type == "dynamic" ? nested.labels.value(0) : nested.type},
                    {path, nested.line, nested.range, nested.range});
            if (block.type == "locals")
                splitLocals(block, parsed.comments, before);
            else if (block.notes.isEmpty())
                std::tie(block.notes, block.notesAbove)
                    = std::pair(notesBetween(parsed.comments, before, block.line, block.lastLine),
                                notesBetween(parsed.comments, before, block.line, block.line - 1));
            before = block.lastLine;
            if (block.type != "locals")
                keep(mergeKeyOf(block), block);
        }
    }

    /// The blocks that have the same one are merged, if one is in an override file.
    QString mergeKeyOf(const Block &block) const
    {
        const QString provider
            = "provider " + block.labels.join(' ') + ' ' + printExpression(block.value("alias"));
        return block.type == "provider"
                && (isOverrideFile(block.file) || !m_positions.contains(provider))
            ? provider
            : addressOfBlock(block);
    }

    /// Each local value is a block of its own from here on.
    void splitLocals(const Block &locals, const QMap<int, QString> &comments, int before)
    {
        for (const Assignment &local : locals.attributes) {
            const bool first = &local == &locals.attributes.first();
            keep("local." + local.name,
                 {.type = "locals",
                  .labels = {local.name},
                  .attributes = {{"value", local.value, local.line}},
                  .line = local.line,
                  .file = locals.file,
                  .notes
                  = notesBetween(comments, before, first ? locals.line : local.line, local.line),
                  .notesAbove = notesBetween(comments, before, first ? locals.line : local.line,
                                             (first ? locals.line : local.line) - 1),
                  .range = local.range,
                  .labelRanges = {{local.range.start, local.range.start + local.name.size()}}});
            m_importer.place({idOf("local." + local.name), keys::value},
                             {locals.file, local.line, local.valueRange, local.range});
            before = local.line;
        }
    }

    void keep(const QString &address, Block block)
    {
        if (block.type == "terraform" && isOverrideFile(block.file)) {
            for (Block &earlier : m_blocks) {
                if (earlier.type == block.type)
                    overruleSettings(earlier, block);
            }
        }
        if (address.isEmpty() || !m_positions.contains(address)) {
            m_positions.insert(address, m_blocks.size());
            m_blocks.push_back(std::move(block));
        } else if (Block &earlier = m_blocks[m_positions[address]]; isOverrideFile(block.file)) {
            applyOverride(earlier, block);
        } else {
            m_importer.fail(at(block),
                            Tr::tr("%1 is defined twice, first in line %2 of %3")
                                .arg(address, QString::number(earlier.line),
                                     QFileInfo(earlier.file).fileName()),
                            Tr::tr("Rename or remove one of the two."));
        }
    }

    /// An export's variable for the deployment's name is that name again.
    bool namesDeployment(const Block &block) const
    {
        return !m_module.id && addressOfBlock(block) == "var." + deploymentVariable
            && block.value("default").as<Text>() && block.blocks.empty()
            && isValidName(toText(block.value("default")));
    }

    void declareAll()
    {
        m_binder.declare("count.index", Member{Member::Part::Index});
        m_binder.declare("each.key", Member{Member::Part::Key});
        m_binder.declare("each.value", Member{Member::Part::Value});
        for (const auto &[address, position] : m_positions.asKeyValueRange()) {
            const Block &block = m_blocks[position];
            if (namesDeployment(block))
                m_binder.declare(address, DeploymentName{});
            else if (block.type == "variable" || block.type == "locals")
                m_binder.declare(address, Reference{idOf(address)});
            else if (block.type != "output" && !addressOfBlock(block).isEmpty())
                m_binder.declare(address, native::wholeOf(idOf(address)));
            if (block.type == "resource" && !addressOfBlock(block).isEmpty())
                m_binder.declare("resource." + address, native::wholeOf(idOf(address)));
        }
    }

    void add(const Block &block)
    {
        static const QStringList named = {"resource", "data", "module", "variable", "output"};
        const QString address = addressOfBlock(block);
        if (block.type == "locals") {
            addLocal(block);
        } else if (const std::optional<Move> move = moveIn(block)) {
            m_module.moves.append(*move);
        } else if (!named.contains(block.type)) {
            static const QStringList others = {"check",    "ephemeral", "import",    "moved",
                                               "provider", "removed",   "terraform", "locals"};
            if (!others.contains(block.type))
                m_importer.fail(at(block), Tr::tr("HCL has no block type “%1”").arg(block.type),
                                suggestion(block.type, named + others));
            Map top{m_module.native.entries()};
            const QString key = NativeKey::block(block.type);
            // Versions and backends are constants, and may hold addresses of providers.
            const Expression record = block.type == "terraform"
                ? withAliasesAsCode(Binder().recordOf(block))
                : m_binder.recordOf(block);
            top.set(key, List{m_module.native.field(key).items() << record});
            m_module.native = top;
        } else if (address.isEmpty() || !std::ranges::all_of(block.labels, isIdentifier)) {
            m_importer.fail(at(block), Tr::tr("This %1 block has the wrong labels").arg(block.type),
                            block.type == "resource" || block.type == "data"
                                ? Tr::tr("Give it a type and a name, each one word.")
                                : Tr::tr("Give it a name of one word."));
        } else if (block.type == "variable") {
            addVariable(block, address);
        } else if (block.type == "output") {
            addOutput(block, address);
        } else {
            addResource(block, address);
        }
    }

    std::optional<Move> moveIn(const Block &block) const
    {
        if (block.type != "moved")
            return {};
        const auto address = [record = m_binder.recordOf(block)](const QString &key) {
            return literalOf<QString>(record.field(key).children().value(0)).value_or("");
        };
        const Move move{address("from"), address("to")};
        return move.isWellFormed() ? std::optional(move) : std::nullopt;
    }

    static Expression withAliasesAsCode(const Expression &value)
    {
        return value.as<Attribute>() || value.as<Name>() ? HclCode{printExpression(value)}
                                                         : value.withChildren(withAliasesAsCode);
    }

    void addVariable(const Block &block, const QString &address)
    {
        const GivenValue given = m_given.take(block.labels.first());
        m_importer.source().namesDeployment |= namesDeployment(block);
        if (namesDeployment(block))
            m_module.name
                = literalOf<QString>(given.value).value_or(toText(block.value("default")));
        else
            m_module.parameters.put(parameterOf(m_importer, block, idOf(address), m_binder, given));
    }

    Resource resourceFor(const Block &block, const QString &address, const QString &type)
    {
        static const QRegularExpression suffix(R"(\.\w+(\.json)?\z)");
        const QString file = QFileInfo(block.file).fileName().remove(suffix) + ".tf";
        Resource resource = nativeResource(
            m_module, address,
            {.format = Target::Hcl,
             .name = block.labels.last(),
             .type = type,
             .file = isOverrideFile(file) || !isExportablePath(file) ? QString() : file});
        if (!block.notes.isEmpty())
            resource.set(keys::notes, Text{block.notes});
        if (!block.notes.isEmpty() && block.notesAbove)
            m_importer.source().notesAbove.insert(resource.id, *block.notesAbove);
        m_importer.place({resource.id}, at(block));
        return resource;
    }

    void addLocal(const Block &block)
    {
        Resource local = resourceFor(block, "local." + block.labels.first(), {});
        local.kind = kinds::local;
        local.properties.insert(keys::value, m_binder.bound(block.value("value")));
        m_module.resources.put(local);
    }

    void addResource(const Block &block, const QString &address)
    {
        Resource resource = resourceFor(block, address, address.section('.', 0, -2));
        const auto placeArgument = [&](const QString &name) {
            m_importer.place({resource.id, PropertyKey(name)},
                             m_arguments.value({address, name}, at(block)));
        };
        for (const Assignment &attribute : block.attributes)
            placeArgument(attribute.name);
        for (const Block &nested : block.blocks)
            placeArgument(nested.type == "dynamic" ? nested.labels.value(0) : nested.type);

        for (const Block &nested : block.blocks) {
            for (const Assignment &each :
                 nested.type == "dynamic" ? nested.attributes : decltype(nested.attributes)()) {
                if (!QStringList{"for_each", "iterator", "labels"}.contains(each.name))
                    m_importer.fail(
                        at(nested),
                        Tr::tr("A dynamic block cannot have the argument “%1”").arg(each.name),
                        Tr::tr("Move it into the block “content”."));
            }
        }
        for (const QString &name : Binder::inOldSyntax(block)) {
            m_importer.warn(
                "other-version", m_arguments.value({address, name}, at(block)),
                Tr::tr("%1: “%2” uses the syntax of Terraform 0.11, which OpenTofu refuses")
                    .arg(resource.name, name),
                Tr::tr("Write “=” before a map, and none before a block."), resource.id);
        }
        Map arguments = m_binder.bodyOf(block);
        if (arguments.find("count") && arguments.find("for_each"))
            m_importer.fail(at(block), Tr::tr("%1 has both count and for_each").arg(address),
                            Tr::tr("Remove one of the two."));
        takeRepetition(resource, arguments);
        arguments.take("depends_on");
        resource.set(keys::dependsOn, m_binder.dependencies(block.value("depends_on")));
        // A variable that is given null does not take its default.
        for (auto &[name, value] : arguments.entries)
            value = value.isNull() ? HclCode{"null"} : value;
        if (!arguments.entries.isEmpty())
            resource.set(keys::native, arguments);
        if (const Module *module = block.type == "module" ? moduleAt(block) : nullptr) {
            resource.takeNative("source");
            m_importer.use(resource, *module);
        }
        m_module.resources.put(resource);
    }

    const Module *moduleAt(const Block &use)
    {
        const QString source = literalOf<QString>(use.value("source")).value_or("");
        if (use.value("source").isConstant()
            && (!use.value("source").as<Text>() || source.isEmpty())) {
            m_importer.fail(at(use), Tr::tr("The module %1 has no source").arg(use.labels.first()),
                            Tr::tr("Write “source = \"./folder\"” inside it."));
            return nullptr;
        }
        // A registry's address has three parts, and any other remote one has a host or a scheme.
        static const QRegularExpression barePath(R"(\A[\w-]+(/[\w-]+)?/?\z)");
        if (source.contains(barePath)) {
            m_importer.fail(
                at(use),
                Tr::tr("The source “%1” of module %2 is neither a path nor a remote address")
                    .arg(source, use.labels.first()),
                Tr::tr("For a folder, write “./%1”.").arg(source));
            return nullptr;
        }
        const QString folder = pathIn(m_folder, source);
        const bool local = source.startsWith("./") || source.startsWith("../") || source == "."
            || source == "..";
        const QStringList files
            = local ? configurationIn(m_importer.files(), folder) : QStringList();
        if (files.isEmpty()) {
            m_importer.warn(local ? "missing-file" : "remote-module", at(use),
                            (local ? Tr::tr("The module %1 is missing")
                                   : Tr::tr("Hearth does not download the module %1, so it cannot "
                                            "check or draw its contents"))
                                .arg(source.section('@', -1)),
                            Tr::tr("The module block is kept as it is. To see inside it, put a "
                                   "copy of the module next to your files."),
                            idOf(addressOfBlock(use)));
            return nullptr;
        }
        m_importer.noteIfOutside(folder, at(use));
        m_importer.source().mentions.append(
            {m_arguments.value({addressOfBlock(use), "source"}), source, m_folder, folder});
        return m_importer.module(folder, at(use), [&](const ElementId &id) {
            return ModuleReader(m_importer, folder, id).run(files);
        });
    }

    void addOutput(const Block &block, const QString &address)
    {
        Map others = m_binder.bodyOf(block);
        if (!others.find("value"))
            m_importer.fail(at(block),
                            Tr::tr("The output %1 has no value").arg(block.labels.first()),
                            Tr::tr("Write “value = …” inside it."));
        if (const Expression *said = others.find("description");
            said && (said->as<List>() || said->as<Map>()))
            m_importer.fail(at(block),
                            Tr::tr("The description of %1 is not text").arg(block.labels.first()),
                            Tr::tr("Put it in quotes."));
        Output output{.id = idOf(address),
                      .name = freeName(m_module.outputs, block.labels.first()),
                      .description
                      = literalOf<QString>(others.take("description")).value_or("").trimmed(),
                      .value = others.take("value")};
        output.native = others.entries.isEmpty() ? Expression() : others;
        m_importer.place({output.id}, at(block));
        m_module.outputs.put(output);
    }

    Importer &m_importer;
    const QString m_folder;
    GivenValues m_given;
    Module m_module;
    std::vector<Block> m_blocks;
    QHash<QString, size_t> m_positions; // In m_blocks, by address.
    Binder m_binder{m_importer.replacesRetired()};
    QHash<std::pair<QString, QString>, Place>
        m_arguments; // By their block's address, and their name.
};

} // namespace

static const QRegularExpression configurationName(R"((\A|/)[^./#~][^/]*\.(tf|tofu)(\.json)?\z)");

QStringList configurationIn(const Files &files, const QString &folder)
{
    const QStringList all = files.in(folder).filter(configurationName);
    QStringList paths = all;
    // OpenTofu reads a .tofu file in place of the .tf file of the same name.
    paths.removeIf([&](const QString &path) {
        return all.contains(
                   QString(path).replace(QRegularExpression(R"(\.tf(?=(\.json)?\z))"), ".tofu"))
            && !path.contains(".tofu");
    });
    std::ranges::stable_sort(paths, {}, isOverrideFile);
    return paths;
}

Module readRoot(Importer &importer, const QString &path, const QStringList &valueFiles)
{
    const QString &folder = importer.folder();
    Files &files = importer.files();
    // A file that the tools would pass over is no part of its folder.
    const bool alone = path != folder && !path.contains(configurationName);
    const QStringList configuration = alone ? QStringList{path} : configurationIn(files, folder);
    if (path != folder)
        files.peek(path).orThrow();

    const QStringList beside = files.in(folder);
    QStringList applied = beside.filter(QRegularExpression(R"((\A|/)terraform\.tfvars(\.json)?\z)"))
        + beside.filter(QRegularExpression(R"(\.auto\.tfvars(\.json)?\z)"));
    for (const QString &file : valueFiles)
        applied << QDir::cleanPath(file);
    GivenValues given;
    for (const QString &file : std::as_const(applied))
        given.insert(readValues(files, file));

    importer.place({}, {configuration.value(0), 1});
    Module root = ModuleReader(importer, folder, {}, given).run(configuration);
    for (const QString &file : files.in(pathIn(folder, "environments"))
                                   .filter(QRegularExpression(R"(\.tfvars(\.json)?\z)"))) {
        const Result<GivenValues> values = attempt([&] { return readValues(files, file); });
        Map plain;
        for (const auto &[name, each] : (values ? *values : GivenValues()).toStdMap())
            plain.set(name, each.value);
        if (values && !applied.contains(file))
            importer.addEnvironment(root, file, plain);
    }
    return root;
}

} // namespace hearth::hcl
