#include "core/analysis/ruleset.h"
#include "core/edits/fixes.h"
#include "core/toolchecks/cloudconfig.h"

#include <QRegularExpression>
#include <QUuid>

namespace hearth::rules {
namespace {

/// A lower bound on the value's size in bytes, whatever its expressions evaluate to.
qsizetype leastSizeOf(const Expression &value)
{
    qsizetype size = literalOf<QString>(value).value_or("").toUtf8().size();
    const bool joined
        = value.as<expr::Template>() || value.as<expr::List>() || value.as<expr::Map>();
    for (const Expression &part : joined ? value.children() : QList<Expression>())
        size += leastSizeOf(part);
    return size;
}

void checkServers(const Deployment &deployment, Diagnostics &out)
{
    constexpr qsizetype largestUserData = 65535 / 4 * 3; // Nova's limit applies to the base64.

    for (const Resource *server : deployment.objects(kinds::server)) {
        const Resource *drawn = deployment.drawnAs(*server);
        if (!server->has(keys::ports)
            && !(drawn
                 && (!drawn->native("networks").isNull() || !drawn->native("network_mode").isNull()
                     || !drawn->native(NativeKey::block("network")).isNull()))) {
            out.append({.severity = Severity::Warning,
                        .code = "server-without-subnet",
                        .subject = {server->id, keys::ports},
                        .summary = Tr::tr("Server %1 is on no subnet, so Nova refuses it unless "
                                          "the project has exactly one network")
                                       .arg(server->name),
                        .remedy = Tr::tr("Drop it into a subnet, or wire it to one.")});
        }
        const Resource *root = deployment.linked(*server, keys::bootVolume);
        const bool bootsOtherwise = server->source
            && (server->has(keys::bootVolume) || server->has(keys::written)
                || server->has(keys::native));
        const auto reportMissing = [&](const PropertyKey &key) {
            // The provider falls back on OS_IMAGE_NAME and OS_FLAVOR_NAME.
            const bool fallsBack = deployment.target() == Target::Hcl && server->source
                && server->source->format == Target::Hcl;
            const Property &property = *server->type().property(key);
            out.append(
                {.severity = fallsBack ? Severity::Warning : Severity::Error,
                 .code = "missing-value",
                 .subject = {server->id, key},
                 .summary = Tr::tr("Server %1: %2 is not set").arg(server->name, property.label),
                 .remedy = property.help});
        };
        if (!bootsOtherwise
            && (root ? !root->isExisting() && !root->has(keys::image) : !server->has(keys::image)))
            reportMissing(keys::image);
        if (server->source && !server->has(keys::flavor))
            reportMissing(keys::flavor);
        const Resource *multipart = deployment.linked(*server, keys::multipart);
        if (leastSizeOf(multipart ? multipart->value(keys::parts) : server->value(keys::userData))
            > largestUserData) {
            out.append(
                {.code = "invalid-value",
                 .subject = {server->id, keys::userData},
                 .summary = Tr::tr("The user data of server %1 is too long").arg(server->name),
                 .remedy = Tr::tr("Keep it under %1 bytes.").arg(largestUserData)});
        }
    }
}

void checkCloudConfigs(const Deployment &deployment, Diagnostics &out)
{
    QHash<QString, QStringList> faultsByText;
    for (const Resource *server : deployment.objects(kinds::server)) {
        const Resource *multipart = deployment.linked(*server, keys::multipart);
        QList<Expression> parts = server->value(keys::userData).items();
        for (const Expression &part :
             multipart ? multipart->value(keys::parts).items() : QList<Expression>())
            parts << part.field("content");
        QStringList faults;
        for (const Expression &part : std::as_const(parts)) {
            QString text;
            for (const Expression &piece : part.parts())
                text += literalOf<QString>(piece).value_or(toolchecks::cloudConfigHole);
            if (text.section('\n', 0, 0).trimmed() == "#cloud-config"
                && !faultsByText.contains(text))
                faultsByText.insert(text, toolchecks::faultsOfCloudConfig(text));
            faults += faultsByText.value(text);
        }
        if (!faults.isEmpty()) {
            out.append({.severity = Severity::Warning,
                        .code = "invalid-cloud-config",
                        .subject = {server->id, keys::userData},
                        .summary = Tr::tr("In the cloud-config of server %1, %2")
                                       .arg(server->name, faults.join("; ")),
                        .remedy = Tr::tr("The server will start, but cloud-init may skip that "
                                         "part. Correct the user data.")});
        }
    }
}

void checkServerGroups(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *group : deployment.objects(kinds::serverGroup)) {
        if (group->has(keys::perHost)
            && group->known<QString>(keys::policy).value_or("anti-affinity") != "anti-affinity") {
            out.append(
                {.severity = deployment.target() == Target::Hot
                     ? Severity::Error
                     : Severity::Warning, // The provider drops it.
                 .code = "conflicting-values",
                 .subject = {group->id, keys::perHost},
                 .summary = Tr::tr("Server group %1 limits the servers per host, which works only "
                                   "with anti-affinity")
                                .arg(group->name),
                 .remedy = Tr::tr("Choose the policy anti-affinity, or clear “Most on a host”."),
                 .fix
                 = fixes::clear(deployment, Tr::tr("Clear the limit"), *group, {keys::perHost})});
        }
    }
}

void checkKeyPairs(const Deployment &deployment, Diagnostics &out)
{
    static const QRegularExpression publicKey(R"(\A(ssh|ecdsa|sk)-\S+ AAAA[A-Za-z0-9+/=]+(\s|\z))");

    for (const Resource *pair : deployment.objects(kinds::keyPair)) {
        const QString key = pair->known<QString>(keys::publicKey).value_or("");
        if (!key.isEmpty() && !key.contains(publicKey) && !key.contains("PRIVATE KEY")) {
            out.append(
                {.code = "invalid-value",
                 .subject = {pair->id, keys::publicKey},
                 .summary
                 = Tr::tr("The public key of key pair %1 is not an SSH public key").arg(pair->name),
                 .remedy = Tr::tr("Paste the line of a .pub file, such as “ssh-ed25519 AAAA…”.")});
        }
    }
}

void checkNovaNames(const Deployment &deployment, Diagnostics &out)
{
    static const QRegularExpression padded(R"(\A\s|\s\z)");
    static const QRegularExpression notInKeyName("[^A-Za-z0-9 _@.-]");
    static const QRegularExpression notInTag("[,/]");
    static const QRegularExpression notInMetadataKey("[^A-Za-z0-9 _:.-]");
    const auto check = [&](const Resource &object, const PropertyKey &key,
                           const QRegularExpression &wrong, const QString &remedy) {
        QList<Expression> items
            = key == keys::metadata ? QList<Expression>() : object.value(key).items();
        for (const auto &[name, value] : object.value(key).entries())
            items.append(expr::Text{name});
        for (const Expression &item : std::as_const(items)) {
            QString text;
            for (const Expression &part : item.parts())
                text += literalOf<QString>(part).value_or("...");
            if (text.contains(wrong)) {
                out.append(
                    {.code = "invalid-value",
                     .subject = {object.id, key},
                     .summary = Tr::tr("%1: Nova refuses “%2” in %3")
                                    .arg(object.name, text, object.type().property(key)->label),
                     .remedy = remedy});
            }
        }
    };
    for (const KindId &kind : {kinds::server, kinds::serverGroup, kinds::keyPair, kinds::flavor}) {
        for (const Resource *object : deployment.objects(kind)) {
            check(*object, keys::name, padded, Tr::tr("Remove the spaces at its start and end."));
            check(*object, keys::tags, notInTag, Tr::tr("Leave out commas and slashes."));
            check(*object, keys::metadata, notInMetadataKey,
                  Tr::tr("In a key, use only unaccented letters, digits, spaces and “-_:.”."));
            if (kind == kinds::keyPair)
                check(*object, keys::name, notInKeyName,
                      Tr::tr("Use only unaccented letters, digits, spaces and “_-@.”."));
        }
    }
}

void checkLookups(const Deployment &deployment, Diagnostics &out)
{
    if (deployment.target() != Target::Hcl)
        return;
    for (const Resource &object : deployment.design().resources) {
        const auto name = literalOf<QString>(object.isExisting() ? object.lookupName()
                                                                 : object.value(keys::flavor));
        if (!name || QUuid::fromString(*name).isNull())
            continue;
        const QString origin = deployment.design().nameOf(object.drawn());
        const QString user = origin.isEmpty() ? object.name : origin;
        out.append(
            {.severity = Severity::Warning,
             .code = "id-for-name",
             .subject = {object.id},
             .summary = Tr::tr("%1: OpenTofu would look up %2 as a name, but it looks like an id")
                            .arg(user, *name),
             .remedy = Tr::tr("Give the object's name instead. Or add the object to the design, "
                              "and set its “Existing id”.")});
    }
}

} // namespace

RuleSet computerules()
{
    RuleSet set;
    set.ofDeployment = {checkServers,   checkServerGroups, checkKeyPairs,
                        checkNovaNames, checkLookups,      checkCloudConfigs};
    set.codes << Code{.name = "server-without-subnet",
                      .topic = "Wiring and routing",
                      .meaning = "A server names no network. Nova then takes the project's only "
                                 "one, and refuses if there are more.",
                      .warns = true};
    set.codes << Code{
        .name = "invalid-cloud-config",
        .topic = "Values and references",
        .meaning = "User data that starts with “#cloud-config” does not fit cloud-init's schema.",
        .warns = true};
    set.codes << Code{.name = "id-for-name",
                      .topic = "One format",
                      .meaning = "HCL would look an object up by a name that looks like an id.",
                      .warns = true};
    return set;
}

} // namespace hearth::rules
