#include "editing/setting.h"

#include "core/catalog/catalog.h"
#include "core/edits/fieldtext.h"
#include "core/expression/printer.h"
#include "core/model/addresses.h"
#include "core/model/modules.h"
#include "core/schema/schema.h"
#include "core/text/tr.h"
#include "core/text/wording.h"
#include "core/text/yamlsyntax.h"
#include "editing/hcl/hclmodulepatch.h"
#include "editing/hot/hotpatch.h"
#include "editing/verification.h"
#include "importers/hcl/hclreader.h"
#include "importers/hot/hotenvironment.h"
#include "importers/hot/hotroot.h"

#include "core/expression/functions.h"
#include "core/model/parametervalues.h"
#include "editing/hot/hotending.h"
#include "importers/hcl/cdktf.h"
#include <QDir>

namespace hearth::editing {
namespace {

Diagnostic unknownName(const QString &summary, const QString &word, const QStringList &choices)
{
    return {.code = "unknown-name",
            .summary = summary,
            .remedy = choices.isEmpty() ? QString() : suggestion(word, choices)};
}

/// `a[0].b`, `a.0.b` and `a[0]["b"]` all have three.
QStringList stepsOf(const QString &property)
{
    static const QRegularExpression step(R"re(\["([^"]*)"\]|[^.\[\]]+)re");
    QStringList steps;
    for (const QRegularExpressionMatch &match : step.globalMatch(property))
        steps << match.captured(match.lastCapturedIndex());
    return steps;
}

/// The catalog's properties of a type, by the arguments that they are written as.
QHash<QString, const Property *> knownArguments(const QString &type, Target format)
{
    QHash<QString, const Property *> all;
    for (const Kind &kind : catalog::all()) {
        for (const Property &property : kind.properties) {
            if (kind.spelling[format].type == type && !property.mapping[format].path.isEmpty())
                all.insert(stepsOf(QString(property.mapping[format].path).remove('*')).join('.'),
                           &property);
        }
    }
    return all;
}

/// Whether a value that looks like a number or a boolean is text there.
bool takesText(const QString &type, Target format, const QStringList &steps, bool holdsText)
{
    const Property *known = knownArguments(type, format).value(steps.join('.'));
    using enum PropertyType;
    return known ? known->type != Integer && known->type != Number && known->type != Boolean
                 : holdsText;
}

bool takesList(const QString &type, Target format, const QStringList &steps)
{
    const Property *known = knownArguments(type, format).value(steps.join('.'));
    return known && known->list && !known->mapping[format].path.contains('*');
}

/// Fails if a property that is not set yet looks like a typo of a known one.
void checkSpelling(const Setting &setting, const QString &type, Target format, QStringList names)
{
    const QString name = stepsOf(setting.property).first();
    for (const QString &path : knownArguments(type, format).keys())
        names << path.section('.', 0, 0);
    if (const schema::ResourceType *known = schema::find(type)) {
        for (const schema::Field &field : known->arguments.fields)
            names << field.name;
    }
    // `flavour` counts as a typo of `flavor_name` too.
    QStringList stems;
    for (const QString &each : std::as_const(names))
        stems << each.section('_', 0, 0);
    const QString stem = name.contains('_') ? QString() : closeMatch(name, stems);
    const QString meant
        = stem.isEmpty() || !closeMatch(name, names).isEmpty() ? name : names[stems.indexOf(stem)];
    if (!names.contains(name) && !closeMatch(meant, names).isEmpty())
        throw unknownName(Tr::tr("%1 has no property “%2”").arg(setting.resource, name), meant,
                          names);
}

ChangedFile sharedByAllUses(ChangedFile file)
{
    const QString remark = Tr::tr("The change applies everywhere that file is used.");
    if (!file.remark.contains(remark))
        file.remark = (file.remark + ' ' + remark).trimmed();
    return file;
}

ChangedFile setInDesign(const QString &path, const Setting &setting)
{
    const StoredText file = readStoredText(path).orThrow();
    Design design = readDesign(file.unified()).orThrow().design;
    const QString moduleName = setting.resource.section('/', -2, -2);
    const auto named = std::ranges::find(design.modules, moduleName, &Module::name);
    Module &module = design.editModule(named == design.modules.end() ? ElementId() : named->id);
    const QString word
        = named == design.modules.end() ? setting.resource : setting.resource.section('/', -1);

    const auto parameter
        = std::ranges::find(module.parameters, word.section('.', -1), &Parameter::name);
    if (parameter != module.parameters.end() && setting.property == "default") {
        if (parameter->secret || parameter->privateValue)
            throw refusedEdit(Tr::tr("A secret or private value cannot be stored in a design"),
                              Tr::tr("Give it when you deploy."));
        module.parameters.edit(parameter->id).defaultValue
            = asValueOf(*parameter, expr::Text{setting.value}).orThrow();
        return {path, file, file.changedTo(editDesignText(file.unified(), design).orThrow())};
    }

    QList<const Resource *> found;
    QStringList addresses;
    for (const Resource &resource : module.resources) {
        addresses << addressOf(module, resource.id);
        if (addresses.last() == word
            || (resource.name == word && resource.type().property(PropertyKey(setting.property))))
            found << &resource;
    }
    if (found.size() != 1) {
        throw found.isEmpty()
            ? unknownName(Tr::tr("The design has no resource “%1” with that property").arg(word),
                          word, addresses)
            : unknownName(Tr::tr("Several resources are called %1").arg(word), {},
                          addresses.filter('.' + word));
    }
    const Property *property = found.first()->type().property(PropertyKey(setting.property));
    if (!property || property->derived) {
        QStringList keys;
        for (const Property &each : found.first()->type().properties)
            keys << (each.derived ? QStringList() : QStringList{each.key.toString()});
        throw unknownName(Tr::tr("%1 has no property “%2”").arg(word, setting.property),
                          setting.property, keys);
    }
    const Expression value = setting.isText
        ? expr::Text{setting.value}
        : parseField(moduleAsDesign(design, module.id), *property, setting.value).orThrow();
    if (property->secret && value.isConstant())
        throw refusedEdit(Tr::tr("A secret cannot be stored in a design"),
                          Tr::tr("Refer to a secret parameter."));
    module.resources.edit(found.first()->id).set(property->key, value);
    return {path, file, file.changedTo(editDesignText(file.unified(), design).orThrow())};
}

YamlNode hotValueOf(const Setting &setting, bool isText)
{
    const QString &value = setting.value;
    if (!setting.isText && !value.isEmpty() && QString("[{\"'").contains(value.front())) {
        const Result<YamlSyntax> code = readYamlSyntax(value);
        if (!code)
            throw refusedEdit(Tr::tr("The value cannot be read: %1").arg(code.error().summary),
                              Tr::tr("Correct it, or pass --text to set it as plain text."));
        const std::function<YamlNode(const YamlNode &)> fresh = [&](const YamlNode &node) {
            YamlNode copy{.type = node.type,
                          .key = node.key,
                          .text = node.text,
                          .plain = !std::holds_alternative<QString>(node.resolved()),
                          .flow = true};
            std::ranges::transform(node.children, std::back_inserter(copy.children), fresh);
            return copy;
        };
        return fresh(code->root);
    }
    // YAML takes 010 for eight.
    const YamlNode plain
        = YamlNode::literal(QString(value).remove(QRegularExpression(R"(\A0+(?=\d+\z))")));
    const bool isTyped = !value.isEmpty() && !std::holds_alternative<QString>(plain.resolved());
    return isTyped && !isText && !setting.isText ? plain : YamlNode::string(value);
}

ChangedFile setInTemplate(const QString &path, const Setting &setting, const QString &name)
{
    const StoredText file = Files().peek(path).orThrow();
    const YamlNode root = yamlOf(file.unified());
    const QString first = root["resources"].find(name) ? name : name.section('/', 0, 0);
    const QString section = root["resources"].find(first) ? "resources"
        : root["parameters"].find(first)                  ? "parameters"
                                                          : "outputs";
    const YamlNode *entry = root[section].find(first);
    if (!entry) {
        QStringList names;
        for (const YamlNode &each : root["resources"].children)
            names << each.key;
        throw unknownName(Tr::tr("%1 has no resource “%2”").arg(QFileInfo(path).fileName(), first),
                          first, names);
    }

    // A group stands for its members, but for its own properties.
    QStringList steps = {section, first};
    const QStringList wanted = stepsOf(setting.property);
    for (const char *key : {"resource_def", "resource"}) {
        const YamlNode &properties = (*entry)["properties"];
        const bool isOwn = properties.find(wanted.first())
            || QStringList{"count",    "index_var", "removal_policies",
                           "min_size", "max_size",  "desired_capacity"}
                   .contains(wanted.first());
        if (properties[key].find("type") && (first != name || !isOwn)) {
            steps << "properties" << key;
            entry = properties.find(key);
            break;
        }
    }
    const QString type = (*entry)["type"].text;
    if (first != name && !hot::isTemplatePath(type))
        throw unknownName(Tr::tr("%1 is not a nested template").arg(first), {}, {});
    if (first != name)
        return sharedByAllUses(
            setInTemplate(pathIn(QFileInfo(path).path(), type), setting, name.section('/', 1)));

    static const QStringList beside
        = {"type",          "depends_on",  "condition", "deletion_policy",
           "update_policy", "external_id", "properties"};
    const bool isProperty = section == "resources"
        && (!beside.contains(wanted.first()) || (*entry)["properties"].find(wanted.first()));
    const YamlNode *old = isProperty ? &(*entry)["properties"] : entry;
    QStringList present;
    for (const YamlNode &each : old->children)
        present << each.key;
    if (isProperty)
        checkSpelling(setting, type, Target::Hot, present);
    const QStringList inside = old->find(setting.property) ? QStringList{setting.property} : wanted;
    for (const QString &step : inside)
        old = old->isList() && step.toUInt() < old->children.size() ? &old->children[step.toUInt()]
                                                                    : &(*old)[step];
    const bool holdsText = section == "parameters"
        ? type == "string" && wanted.first() == "default"
        : old->isScalar() && std::holds_alternative<QString>(old->resolved());
    steps += (isProperty ? QStringList{"properties"} : QStringList()) + inside;
    YamlNode value = hotValueOf(setting, takesText(type, Target::Hot, wanted, holdsText));
    if (value.isScalar() && !value.isNull() && takesList(type, Target::Hot, wanted))
        value = YamlNode{.type = YamlNode::Type::List, .children = {value}, .flow = true};
    const QString text = withTemplateValue(file.unified(), steps, value);
    const auto outsideOf = [&](const QString &whole) {
        const TextRange own = yamlOf(whole)[section][first].entryRange();
        return (whole.left(own.start) + whole.mid(endOfLine(whole, own.end))).trimmed();
    };
    return {path, file, file.changedTo(text),
            outsideOf(text) == outsideOf(file.unified())
                ? QString()
                : Tr::tr("Other values shared the old one through a YAML anchor. They were "
                         "rewritten so that they do not change.")};
}

/// `builtIn` are the words, such as `each`, that mean something in the block.
Expression hclValueOf(const Setting &setting, const HclModuleText &module,
                      const QStringList &builtIn, bool isText)
{
    const auto isDeclared = [&](const Expression &value) {
        return std::ranges::all_of(unboundNames(value), [&](const QString &address) {
            return builtIn.contains(address.section('.', 0, 0))
                || std::ranges::any_of(module.keys(), [&](const QString &key) {
                       return address.contains('.')
                           && ((key + '.').startsWith(address + '.')
                               || address.startsWith(key + '.'));
                   });
        });
    };
    const QString &value = setting.value;
    const bool looksLikeCode = value.contains(
        QRegularExpression(R"(\A([\[{"]|<<|(var|local|module|data|each|count)\.[A-Za-z_]))"));
    if (const Result<Expression> code = parseExpression(value);
        !setting.isText && (code || looksLikeCode)) {
        if (looksLikeCode && !(code && isDeclared(*code))) {
            throw refusedEdit(
                code ? Tr::tr("The value refers to something that the module does not declare")
                     : Tr::tr("The value cannot be read: %1").arg(code.error().summary),
                Tr::tr("Correct it, or pass --text to set it as plain text."));
        }
        const bool isScalar = code->as<expr::Number>() || code->as<expr::Boolean>();
        const bool isCall = code->as<expr::Call>()
            && code->as<expr::Call>()->function.front().isLetter()
            && findFunction(code->as<expr::Call>()->function);
        if (code->as<expr::Number>() && !isText)
            return expr::Name{value.trimmed()}; // As it was typed.
        if (looksLikeCode || code->isNull() || (isScalar && !isText)
            || ((isCall || code->holds<expr::Name>()) && isDeclared(*code)))
            return *code;
    }
    const Result<Expression> text = parseTextForm(value);
    return !setting.isText && text && text->holds<expr::Name>() && isDeclared(*text)
        ? *text
        : expr::Text{value};
}

/// The value with another at the end of the steps.
Expression withPart(const Expression &whole, const QStringList &steps,
                    const std::function<Expression(const Expression &)> &make)
{
    if (steps.isEmpty())
        return make(whole);
    bool isPosition = false;
    QList<Expression> items = whole.items();
    if (const qsizetype position = steps.first().toUInt(&isPosition);
        whole.as<expr::List>() && isPosition && position <= items.size()) {
        items.resize(std::max(items.size(), position + 1));
        items[position] = withPart(items[position], steps.mid(1), make);
        return expr::List{items};
    }
    if (!whole.as<expr::Map>() && !whole.isNull())
        throw refusedEdit(
            Tr::tr("The value is not a plain list or map, so “%1” cannot be set inside it")
                .arg(steps.first()),
            Tr::tr("Set the whole value instead."));
    expr::Map map{whole.entries()};
    map.set(steps.first(), withPart(whole.field(steps.first()), steps.mid(1), make));
    return map;
}

void setInBlock(HclBlock &block, QStringList steps,
                const std::function<Expression(const Expression &)> &make)
{
    const QString name = steps.takeFirst();
    QList<HclBlock *> nested;
    for (HclBlock &each : block.blocks) {
        if (each.type == name || (each.type == "dynamic" && each.labels.contains(name)))
            nested << &each;
    }
    static const QStringList maps = {"extra_specs", "metadata", "properties", "value_specs"};
    const bool isOwnBlock = block.labels.value(0).startsWith("openstack_") && !steps.isEmpty()
        && !block.attributes.find(name) && !maps.contains(name);
    if (nested.isEmpty() && (name == "lifecycle" || isOwnBlock))
        nested << &block.blocks.emplace_back(HclBlock{name});
    if (nested.isEmpty() && !block.attributes.find(name) && (name == "count" || name == "for_each"))
        return block.leading.set(name, make({}));
    if (nested.isEmpty())
        return block.attributes.set(
            name, withPart(Expression(block.attributes).field(name), steps, make));
    bool hasPosition = false;
    const qsizetype position = steps.value(0).toUInt(&hasPosition);
    steps = steps.mid(hasPosition ? 1 : 0);
    if (hasPosition && position == nested.size() && !steps.isEmpty())
        return setInBlock(block.blocks.emplace_back(HclBlock{name}), steps, make);
    if (steps.isEmpty() || position >= nested.size() || (!hasPosition && nested.size() > 1)
        || nested[position]->type == "dynamic") {
        throw refusedEdit(
            Tr::tr("“%1” is written as %2").arg(name, counted(nested.size(), Tr::tr("block"))),
            Tr::tr("Pick one block and one of its arguments, as in %1[0].name. Dynamic blocks "
                   "cannot be set.")
                .arg(name));
    }
    setInBlock(*nested[position], steps, make);
}

ChangedFile setInModule(const QString &folder, const Setting &setting, const QString &address)
{
    Files files;
    for (const QString &path : hcl::configurationIn(files, folder))
        std::ignore = files.read(path);
    HclModuleText module(files.used(), folder);
    const bool isLocal = address == "local" || address == "locals";
    const QList<OwnBlock> own
        = module.blocksOf(isLocal ? "local." + stepsOf(setting.property).first() : address);
    if (own.isEmpty()) {
        const QList<OwnBlock> use = module.blocksOf(
            address.startsWith("module.") ? address.section('.', 0, 1) : QString());
        const QString source = use.isEmpty()
            ? QString()
            : literalOf<QString>(use.first().block->value("source")).value_or("");
        if (source.startsWith('.'))
            return sharedByAllUses(
                setInModule(pathIn(folder, source), setting, address.section('.', 2)));
        const QStringList namesakes = module.keys().filter(
            QRegularExpression("\\." + QRegularExpression::escape(address) + "\\z"));
        throw unknownName(Tr::tr("The module has no block “%1”").arg(address), address,
                          namesakes.isEmpty() ? module.keys() : namesakes);
    }

    // Where an override sets the property, that is the one that counts.
    QStringList steps = stepsOf(setting.property);
    if (address.startsWith("local."))
        steps[0] = address.section('.', 1);
    const auto setsIt = [&](const OwnBlock &each) {
        return each.block->attribute(steps.first())
            || std::ranges::count(each.block->blocks, steps.first(), &hcl::Block::type) > 0;
    };
    const auto last = std::ranges::find_if(own.rbegin(), own.rend(), setsIt);
    const auto [file, block] = last == own.rend() ? own.first() : *last;
    for (const Diagnostic &error : file->parsed.errors) {
        if (Diagnostic located = error;
            error.line >= block->line && error.line <= block->lastLine) {
            located.file = file->path;
            throw located;
        }
    }
    const QString type = block->type == "resource" ? block->labels.first() : QString();
    const HclBlock before = asWritten(*block);
    QStringList present = {"count", "for_each", "depends_on", "provider", "lifecycle"};
    for (const Assignment &attribute : block->attributes)
        present << attribute.name;
    if (last == own.rend() && !type.isEmpty())
        checkSpelling(setting, type, Target::Hcl, present);
    QStringList builtIn = {"path", "terraform"};
    for (const OwnBlock &each : own) {
        builtIn += each.block->attribute("count") ? QStringList{"count"} : QStringList();
        builtIn += each.block->attribute("for_each") ? QStringList{"each"} : QStringList();
    }
    HclBlock after = before;
    setInBlock(after, steps, [&](const Expression &old) {
        const bool holdsText = old.as<expr::Text>()
            || (block->type == "variable" && printExpression(block->value("type")) == "string");
        const Expression value
            = hclValueOf(setting, module, builtIn, takesText(type, Target::Hcl, steps, holdsText));
        if (block->type == "variable" && !value.as<expr::Name>() && !unboundNames(value).isEmpty())
            throw refusedEdit(Tr::tr("A variable block cannot refer to other values"),
                              Tr::tr("Give a plain value, or pass --text to set it as text."));
        return value.as<expr::Text>() && takesList(type, Target::Hcl, steps) ? expr::List{{value}}
                                                                             : value;
    });

    PatchRun run{files.used()};
    run.searches = false;
    const QString key = own.first().block->type == "locals" ? "local." + steps.first() : address;
    if (hcl::isJsonFile(file->path)) {
        patchHclModule(run, folder, {.id = {}, .hcl = {{key, before, {}}}},
                       {.id = {}, .hcl = {{key, after, {}}}});
    } else {
        editBody({{file, block}}, before, after, false);
        module.applyEdits(run);
    }
    const HclFile written(file->path, run.textOf(file->path));
    const auto isAsWanted = [&](const hcl::Block &each) {
        return each.line == block->line
            && (hcl::isJsonFile(file->path)
                || factsOfBlock(asWritten(each)) == factsOfBlock(after));
    };
    if (written.parsed.errors.size() > file->parsed.errors.size()
        || std::ranges::none_of(written.parsed.body.blocks, isAsWanted))
        throw refusedEdit(
            Tr::tr("Hearth cannot write that value into %1 without changing its meaning")
                .arg(address));
    return {file->path, files.used()[file->path], run.texts[file->path]};
}

} // namespace

Result<ChangedFile> withSetting(const QString &input, const Setting &setting)
{
    return attempt([&] {
        if (stepsOf(setting.property).isEmpty())
            throw unknownName(Tr::tr("The property's name is empty"), {}, {});
        if (!isSource(input))
            return setInDesign(input, setting);
        Files files;
        const QFileInfo given(input);
        const QString folder = QDir::cleanPath(given.isDir() ? input : given.path());
        if (!given.isDir())
            files.peek(input).orThrow();
        hcl::requireHandwritten(hcl::configurationIn(files, hcl::synthesizedStackIn(folder)));
        const QStringList configuration = hcl::configurationIn(files, folder);
        if (given.isDir() ? !configuration.isEmpty()
                          : configuration.contains(QDir::cleanPath(input)))
            return setInModule(folder, setting, setting.resource);
        return setInTemplate(given.isDir() ? hot::rootTemplateIn(files, folder) : input, setting,
                             setting.resource);
    });
}

} // namespace hearth::editing
