#include "deploy/tofu/providerblock.h"

#include "core/expression/printer.h"
#include "core/model/modules.h"
#include "core/text/tr.h"

namespace hearth::deploy {
namespace {

bool agreesWithLogin(const QString &argument, const QString &value, const Session &session)
{
    if (argument == "auth_url")
        return isSameOrigin(QUrl(value), QUrl(session.cloud().authUrl));
    const QHash<QString, QString> chosen
        = {{"cloud", session.cloud().name},
           {"region", session.region()},
           {"tenant_id", session.projectId()},
           {"tenant_name", session.projectName()},
           {"application_credential_id", session.cloud().credentialId},
           {"application_credential_name", session.cloud().credentialName}};
    return value == chosen[argument];
}

void addOverridesIn(const Module &module, const Session &session, QList<ProviderOverride> &found)
{
    // A module's inputs may have any value.
    const KnownValues known = module.id ? KnownValues() : module.knownValues();
    for (const Expression &block : module.native.field(NativeKey::block("provider")).items()) {
        if (block.field(native::labels) != expr::List{{expr::Text{"openstack"}}})
            continue;
        for (const QString argument :
             {"cloud", "auth_url", "region", "tenant_id", "tenant_name",
              "application_credential_id", "application_credential_name"}) {
            const Result<Expression> value = evaluate(block.field(argument), known);
            const std::optional<QString> text = value ? literalOf<QString>(*value) : std::nullopt;
            if ((value && value->isNull())
                || (text && (text->isEmpty() || agreesWithLogin(argument, *text, session))))
                continue;
            found.append({literalOf<QString>(block.field("alias")).value_or(""), argument,
                          text.value_or("")});
        }
    }
}

} // namespace

QList<ProviderOverride> providerOverridesOf(const Design &design, const Session &session)
{
    QList<ProviderOverride> found;
    for (const ElementId &id : QList{ElementId()} + modulesUsedBy(design, design))
        addOverridesIn(design.moduleAt(id), session, found);
    return found;
}

void addProviderOverrides(Plan &plan, const QList<ProviderOverride> &overrides)
{
    const Plan chosen = plan;
    for (const ProviderOverride &each : overrides) {
        const QString value = each.value.isEmpty() ? Tr::tr("(unknown)") : each.value;
        if (!each.alias.isEmpty()) {
            plan.notes
                << Tr::tr("Resources with the provider openstack.%1 use that provider's %2, %3.")
                       .arg(each.alias, each.argument, value);
            continue;
        }
        // An application credential belongs to one project.
        QString Plan::*const field = each.argument == "region"        ? &Plan::region
            : each.argument == "cloud" || each.argument == "auth_url" ? &Plan::cloud
                                                                      : &Plan::project;
        plan.*field = each.argument.startsWith("application")
            ? Tr::tr("(that of the provider's credential)")
            : value;
        const QString sentence
            = Tr::tr("The provider block sets %1 to %2, which overrides the chosen %3")
                  .arg(each.argument, value, chosen.*field);
        if (plan.purpose == Plan::Purpose::Destroy) {
            plan.notes << sentence + '.';
            continue;
        }
        plan.obstacles.append({.code = "provider-mismatch",
                               .summary = sentence,
                               .remedy = Tr::tr("Remove that argument, or choose the cloud, region "
                                                "and project that it names.")});
    }
}

QString endpointOverridesFor(const Session &session)
{
    expr::Map urls;
    for (const QString &service : session.cloud().endpoints.keys()) {
        const expr::Text url{session.url(service, "/").toString()};
        if (service != "identity")
            urls.set(service, url);
        if (service == "block-storage")
            urls.set("volumev3", url);
    }
    return urls.entries.isEmpty() ? QString()
                                  : "# From clouds.yaml.\nprovider \"openstack\" {\n"
                                    "  endpoint_overrides = "
            + printExpression(urls) + "\n}\n";
}

} // namespace hearth::deploy
