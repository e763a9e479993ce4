#include "tests/support/designs.h"

#include "core/deployment/deployment.h"
#include "core/edits/creation.h"
#include "core/model/addresses.h"
#include "core/model/designfile.h"
#include "core/model/modules.h"
#include "core/text/names.h"
#include "core/text/textfile.h"
#include "core/text/yamlreader.h"

#include <QRegularExpression>

namespace hearth::test {
namespace {

ElementId find(const Design &design, const QString &address)
{
    return fromTextForm(design, "${" + address + '}').orThrow().target();
}

Expression valueOf(const QString &yaml, Scalars scalars)
{
    return fromYaml(readYaml("value: " + yaml).orThrow()["value"], scalars).orThrow();
}

Design withProperty(Design design, const QString &path, const QString &yaml)
{
    const QStringList words = path.split('.');
    const QString address = words[0] + '.' + words[1];
    if (!find(design, address))
        design = addResource(design, KindId(words[0]), {}, words[1]).design;
    if (words.size() < 3)
        return design;

    Resource &resource = design.resources.edit(idOf(design, address));
    const Property &property = *resource.type().property(PropertyKey(words[2]));
    const auto link = [&](const Expression &node) -> Expression {
        const auto word = literalOf<QString>(node);
        const ElementId id = property.link && word && isValidName(*word)
            ? find(design, property.link.toString() + '.' + *word)
            : ElementId();
        return id ? expr::Reference{id} : node;
    };
    resource.set(property.key, valueOf(yaml, property.scalars()).rewritten(link));
    return design;
}

} // namespace

Design example(const QString &name)
{
    return loadDesign(":/examples/" + name + ".hearth").orThrow().design;
}

ElementId idOf(const Design &design, const QString &address)
{
    const ElementId id = find(design, address);
    if (!id)
        qFatal("The design has no %s", qPrintable(address));
    return id;
}

const Resource &at(const Design &design, const QString &address)
{
    return design.resources.at(idOf(design, address));
}

QStringList addresses(const Design &design)
{
    QStringList result;
    for (const Resource &resource : design.resources)
        result << addressOf(design, resource.id);
    result.sort();
    return result;
}

QString valueAt(const Design &design, const QString &path)
{
    const Expression value
        = at(design, path.section('.', 0, 1)).value(PropertyKey(path.section('.', 2)));
    return value.isNull() ? QString() : toTextForm(design, value);
}

Design changed(Design design, const QString &lines)
{
    for (const QString &line : lines.split('\n')) {
        const QString path = line.section(':', 0, 0).trimmed();
        const QString yaml = line.section(':', 1);
        if (path.startsWith("var.")) {
            const Added added = addParameter(design, path.mid(4));
            design = added.design;
            Parameter &parameter = design.parameters.edit(added.id);
            const Expression &value = parameter.defaultValue = valueOf(yaml, Scalars::AreTyped);
            parameter.type = value.as<expr::Number>() ? ParameterType::Number
                : value.as<expr::Boolean>()           ? ParameterType::Boolean
                : value.as<expr::List>()              ? ParameterType::List
                : value.as<expr::Map>()               ? ParameterType::Map
                                                      : ParameterType::Text;
        } else if (path.startsWith("output.")) {
            design = addOutput(design, path.mid(7), valueOf(yaml, Scalars::AreText)).design;
        } else if (!path.isEmpty()) {
            design = withProperty(design, path, yaml);
        }
    }
    return bindAddresses(design);
}

Design changedInside(const Design &design, const QString &module, const QString &lines)
{
    return mergeModuleBack(
        design,
        changed(
            moduleAsDesign(design, std::ranges::find(design.modules, module, &Module::name)->id),
            lines));
}

QString partsText(const QString &form, const QStringList &parts)
{
    static const YamlNode all
        = readYaml(readTextFile(HEARTH_SOURCE "/tests/cases/parts.yaml").orThrow()).orThrow();
    QString text;
    for (const QString &part : parts)
        text += all[form][part].text;
    return text;
}

Design sketched(const QStringList &parts, const QString &lines)
{
    QStringList heads;
    QHash<QString, QString> bodies;
    for (QString line : (partsText("design", parts) + lines).split('\n', Qt::SkipEmptyParts)) {
        heads << line.section(':', 0, 0);
        bodies[heads.last()] = line.replace(QRegularExpression(R"(\$([a-z][\w.]+))"), R"("${\1}")")
                                   .section(':', 1)
                                   .trimmed();
    }
    heads.removeDuplicates();
    QStringList parameters;
    QStringList resources;
    for (const QString &head : std::as_const(heads)) {
        const QString name = head.section(' ', 1, 1);
        const QString id = head.section(' ', 2);
        if (head.startsWith("var "))
            parameters << "{name: " + name + ", " + bodies[head].mid(1);
        else
            resources << QString("{kind: %1, name: %2, %3properties: %4}")
                             .arg(head.section(' ', 0, 0), name,
                                  id.isEmpty() ? "" : "id: " + id + ", ", bodies[head]);
    }
    const Result<LoadedDesign> loaded
        = readDesign(QString("hearth: 3\nparameters: [%1]\nresources: [%2]\n")
                         .arg(parameters.join(", "), resources.join(", ")));
    if (!loaded)
        qFatal("%s", qPrintable(loaded.error().message()));
    return loaded->design;
}

QStringList objectsOf(const Design &design, const QString &kind)
{
    const Deployment deployment(design, Target::Hot);
    QStringList names;
    for (const Resource *object : deployment.objects(KindId(kind)))
        names << object->name;
    return names;
}

QStringList codesOf(const Diagnostics &diagnostics)
{
    QStringList codes;
    for (const Diagnostic &diagnostic : diagnostics)
        codes << diagnostic.code;
    return codes;
}

Design withTextEverywhere(Design design, const QString &text)
{
    const auto mark = [&](Module &module) {
        module.name.prepend(text);
        module.description.prepend(text);
        module.resources.editEach([&](Resource &resource) {
            if (!resource.isInput())
                resource.name.prepend(text);
            if (resource.kind == kinds::server)
                resource.set(keys::flavor, expr::Text{text});
            if (resource.type().property(keys::notes))
                resource.set(keys::notes, expr::Text{text});
        });
        module.parameters.editEach([&](Parameter &each) { each.description = each.label = text; });
        module.outputs.editEach([&](Output &each) { each.description = text; });
    };
    mark(design);
    design.modules.editEach(mark);
    design.environments.editEach([&](Environment &each) { each.name.prepend(text); });
    return design;
}

QString awkwardText(QRandomGenerator &random)
{
    static const QStringList pieces
        = {"$",   "${",     "$${",    "%",      "%{",     "{",      "}",    "\"",   "'",     "\\",
           "\\n", "\n",     "\n",     "\r",     "\t",     " ",      "  ",   ":",    ": ",    "#",
           " #",  "-",      "- ",     "|",      ">",      "*",      "&",    "!",    "[",     "]",
           ",",   "?",      "@",      "`",      "~",      "=",      "<<",   "---",  "...",   "a",
           "a",   "word",   "é",      "日",     "🔥",     "yes",    "null", "0755", "22:22", "1.10",
           "EOT", "\u0085", "\u00a0", "\u2028", "\ufeff", "\ufffd", "\x01", "\x7f"};
    QString text;
    for (int count = random.bounded(8); count > 0; --count)
        text += pieces[random.bounded(int(pieces.size()))];
    return text;
}

} // namespace hearth::test
