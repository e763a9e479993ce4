#include "core/conversion/servers.h"

#include "core/conversion/blockdevices.h"
#include "core/expression/pythonvalues.h"
#include "core/expression/valuetype.h"
#include "core/recognition/spelling.h"
#include "core/text/tr.h"
#include "core/text/yamlreader.h"

#include <QRegularExpression>

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

/// For hints that are known only at deployment.
Expression blockOfHints(const Expression &hints, const QStringList &usual)
{
    Map block;
    List names;
    for (const QString &name : usual) {
        const Expression hint = Index{hints, Text{name}};
        const bool isList = name.startsWith("different_") || name == "same_host";
        if (name != "query") {
            block.set(name, Call{"try", {isList ? Call{"flatten", {List{{hint}}}} : hint, {}}});
            names.items << Text{name};
        }
    }
    block.set("additional_properties",
              For{"name", "hint", hints, Name{"hint"},
                  Call{"!", {Call{"contains", {names, Name{"name"}}}}}, Name{"name"}});
    return List{{block}};
}

/// The provider assumes that user data which is valid Base64 is already encoded.
void decodeUserData(ModuleConversion &job, Resource &server)
{
    static const QRegularExpression encoded(
        R"(\A(?:[A-Za-z0-9+/]{4})*+(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?\z)");
    const Expression data = server.value(keys::userData);
    if (data.call("base64encode"))
        return server.set(keys::userData, data.children().value(0));
    const QString now
        = literalOf<QString>(job.presentValue(data)).value_or("").remove('\r').remove('\n');
    if (now.isEmpty() || !now.contains(encoded)) {
        const QString plain = R"(([\s\S]*[^A-Za-z0-9+/=\r\n][\s\S]*)?)";
        const Parameter *given = job.module.parameters.find(data.target());
        if (given && given->constraints == Constraints()
            && (now.isEmpty() || now.contains(QRegularExpression("[^A-Za-z0-9+/=]")))) {
            job.module.parameters.edit(given->id).constraints
                = {.pattern = plain, .message = "Give it as plain text: Heat decodes no Base64."};
        }
        return;
    }
    const Subject subject{server.id, keys::userData};
    const QByteArray bytes = QByteArray::fromBase64(now.toLatin1());
    job.fix(subject, job.knownBehind(data));
    server.set(keys::userData,
               QString::fromUtf8(bytes).toUtf8() == bytes
                   ? Text{QString::fromUtf8(bytes)}
                   : job.refuse(subject, Tr::tr("user data that is not text"),
                                Tr::tr("Give it as plain text.")));
}

/// Python's JSON, with the keys in the order in which they are written.
Expression asJsonOfHeat(const Expression &value)
{
    if (!value.as<List>() && !value.as<Map>())
        return value.isConstant() ? Expression(Text{python::jsonOf(value)})
                                  : Call{"jsonencode", {value}};
    QList<Expression> parts = {Text{value.as<List>() ? "[" : "{"}};
    for (qsizetype i = 0; const Expression &item : value.children()) {
        parts << Text{i > 0 ? ", " : ""};
        if (const auto *map = value.as<Map>())
            parts << Text{python::jsonOf(Text{map->entries[i].first}) + ": "};
        parts << asJsonOfHeat(item);
        ++i;
    }
    return concatenate(parts << Text{value.as<List>() ? "]" : "}"});
}

/// Nova takes only text. Heat sends anything else as JSON, and the provider only single values.
void translateMetadata(ModuleConversion &job, Resource &server)
{
    const auto isJson = [&](const Expression &now) {
        const auto *number = now.as<Number>();
        return job.from == Target::Hot
            && (now.as<List>() || now.as<Map>() || now.isNull() || (number && number->isFloat));
    };
    const auto known = [&](const Expression &value) {
        job.fix({server.id, keys::metadata}, job.knownIn(value));
        return job.simplified(value, job.known);
    };
    Expression metadata = server.value(keys::metadata);
    if (const Expression now = job.simplified(metadata, job.known);
        !metadata.as<Map>() && now.as<Map>() && std::ranges::any_of(now.children(), isJson))
        metadata = known(metadata);
    if (!metadata.as<Map>())
        return;
    server.set(keys::metadata, metadata.withChildren([&](const Expression &item) -> Expression {
        if (isJson(job.simplified(item, job.known)))
            return asJsonOfHeat(known(item));
        return item.isConstant() && item.children().isEmpty() && !item.isNull()
            ? job.simplified(Call{"tostring", {item}})
            : item;
    }));
}

/// Heat refuses `personality` on any cloud from Queens on, so cloud-init is asked to write the
/// files. They stay native, and are refused, unless the user data is empty or a cloud-config
/// without files.
void movePersonalityToUserData(ModuleConversion &job, Resource &server)
{
    const NativeKey key = NativeKey::block("personality");
    const Expression blocks = Call{"flatten", {server.native(key)}};
    const Expression data = server.value(keys::userData);
    if (isBlank(server.native(key)) || server.has(keys::multipart)
        || !job.presentValue(List{{blocks, data}}).isConstant())
        return;
    List files;
    for (const Expression &block : job.presentValue(blocks).items())
        files.items << Map{{{"path", block.field("file")}, {"content", block.field("content")}}};
    const QString before = literalOf<QString>(job.presentValue(data)).value_or("#cloud-config");
    const QString after = before + (before.endsWith('\n') ? "" : "\n")
        + "write_files: " + toText(job.simplified(Call{"jsonencode", {files}})) + '\n';
    // Parsing fails if there is a second write_files, or if the text is not a YAML map.
    const Result<YamlNode> config = readYaml(after);
    if (files.items.isEmpty() || before.section('\n', 0, 0).trimmed() != "#cloud-config" || !config
        || !config->find("write_files"))
        return;
    const Subject subject{server.id, PropertyKey(key.word())};
    job.fix(subject, job.knownBehind(List{{blocks, data}}));
    job.warn(subject, "no-equivalent",
             Tr::tr("Heat cannot inject personality files, so the export has cloud-init write them "
                    "from the user data"),
             Tr::tr("Check that the image has cloud-init, and that anyone on the server may read "
                    "the files."));
    server.takeNative(key);
    server.set(keys::userData, Text{after});
}

/// Heat has a map from each path to its content, and the provider a block for each.
void translatePersonality(Resource &server)
{
    List blocks;
    for (const auto &[path, content] : server.native("personality").entries())
        blocks.items << Map{{{"file", Text{path}}, {"content", content}}};
    if (!blocks.items.isEmpty()) {
        server.takeNative("personality");
        server.setWritten(NativeKey::block("personality"), blocks);
    }
}

} // namespace

void translateSchedulerHints(const ModuleConversion &job, Resource &resource)
{
    const QStringList usual = resource.kind == kinds::volume
        ? QStringList{"different_host", "local_to_instance", "query", "same_host"}
        : QStringList{"build_near_host_ip", "different_cell", "different_host", "group", "query",
                      "same_host",          "target_cell"};
    static const QString others = "additional_properties";
    const QString inHot = "scheduler_hints";
    const QString inHcl = NativeKey::block(inHot);
    const QString key = job.from == Target::Hot ? inHot : inHcl;
    const Expression given = resource.native(key).items().value(0);
    if (job.from == Target::Hot && job.module.parameters.contains(given.target())
        && !resource.has(PropertyKey("server_group")))
        return resource.setWritten(inHcl, blockOfHints(resource.takeNative(key), usual));
    if (!given.as<Map>() || !(given.field(others).isNull() || given.field(others).as<Map>()))
        return;

    resource.takeNative(key);
    Map hints;
    Map unusual{given.field(others).entries()};
    for (const auto &[name, value] : given.entries()) {
        if (name != others)
            (usual.contains(name) ? hints : unusual).set(name, value);
    }
    if (job.to() == Target::Hot)
        return resource.setWritten(inHot, Map{hints.entries + unusual.entries});
    if (!unusual.entries.isEmpty())
        hints.set(others, unusual);
    if (const PropertyKey group("server_group"); resource.has(group))
        hints.set("group", resource.properties.take(group));
    resource.setWritten(inHcl, List{{hints}});
}

void translateServer(ModuleConversion &job, Resource &server)
{
    const QString format
        = literalOf<QString>(server.native("user_data_format")).value_or("HEAT_CFNTOOLS");
    if (job.from == Target::Hot && format != "RAW"
        && (server.has(keys::userData) || server.has(keys::multipart))) {
        job.warn({server.id, keys::userData}, "no-equivalent",
                 Tr::tr("Heat wraps this server's user data in the format %1, but OpenTofu sends "
                        "it unchanged")
                     .arg(format),
                 Tr::tr("Check that the user data starts with “#!” or “#cloud-config”, and needs "
                        "none of Heat's agents."));
    }
    if (job.from == Target::Hcl) {
        decodeUserData(job, server);
        movePersonalityToUserData(job, server);
    }
    // The provider prefers the id, and Heat takes either.
    if (const Expression id = server.takeNative("flavor_id"); !isBlank(id))
        server.set(keys::flavor, id);
    translateMetadata(job, server);
    if (const Expression mode
        = server.native("networks").items().value(0).field("allocate_network");
        !mode.isNull()) {
        server.takeNative("networks");
        server.setWritten("network_mode", mode);
    } else if (!isBlank(server.native("network_mode"))) {
        server.setWritten("networks",
                          List{{Map{{{"allocate_network", server.takeNative("network_mode")}}}}});
    }
    translateSchedulerHints(job, server);
    translatePersonality(server);
    if (const auto [key, devices] = translatedBlockDevices(job, server); !devices.isNull())
        server.setWritten(key, devices);
}

} // namespace hearth::conversion
