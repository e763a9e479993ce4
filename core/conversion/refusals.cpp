#include "core/conversion/refusals.h"

#include "core/model/nativecode.h"
#include "core/text/tr.h"

#include <QRegularExpression>

namespace hearth::conversion {
namespace {

/// The first whose pattern matches counts.
QList<std::pair<QString, QString>> causesOfRefusal()
{
    return {
        {"provisioner|null_resource|terraform_data",
         Tr::tr("With Heat, put such commands into the server's user data, or run Ansible after "
                "deploying.")},
        {"Heat::(Software|Structured)",
         Tr::tr("With OpenTofu, put the script into the server's user data, or run Ansible after "
                "applying.")},
        {"WaitCondition|SwiftSignal",
         Tr::tr("With OpenTofu, wait with a remote-exec provisioner that runs “cloud-init status "
                "--wait”.")},
        {"Alarm|alarm",
         Tr::tr("OpenTofu's provider has no alarms. To keep them, export as hcl-stack, which lets "
                "OpenTofu manage a Heat stack.")},
        {"vpnaas_endpoint_group|_ep_group_id",
         Tr::tr("Heat has no endpoint groups. Give the VPN service a subnet, and the connection "
                "its peer_cidrs.")},
        {"\\Apersonality\\z",
         Tr::tr("Heat refuses personality files in Queens and later. Put them into the user data, "
                "with cloud-config's write_files.")},
        {"\\Amodule\\z",
         Tr::tr("Put a copy of the module next to your files, and set its source to that path.")},
        {"\\Acomputed type\\z",
         Tr::tr("In OpenTofu, a module's source cannot depend on a value. Write a block for each "
                "type, and give the unwanted ones a count of 0.")},
        {"terraform_remote_state",
         Tr::tr("With Heat, pass the other stack's outputs in as parameters.")},
        {"\\Adata\\.openstack_",
         Tr::tr("Heat cannot search the cloud. Replace this data source with a variable.")},
        {"\\A(local_|tls_)",
         Tr::tr("Heat creates only cloud objects. Make files and keys before deploying, and pass "
                "them in as parameters.")},
        {"\\A(OS|AWS)::|openstack_|\\A(data\\.)?(random|cloudinit|template)_", {}},
        {"::|\\A[a-z.]+_",
         Tr::tr("This is not a standard OpenStack type. Use the matching OpenStack type, or create "
                "the object beforehand and pass in its id.")},
    };
}

} // namespace

QString insteadOf(const QString &typeOrArgument)
{
    for (const auto &[pattern, remedy] : causesOfRefusal()) {
        if (typeOrArgument.contains(QRegularExpression(pattern)))
            return remedy;
    }
    return {};
}

Refusal refusalOf(const Resource &unknown)
{
    const QString &type = unknown.source->type;
    if (type == native::remoteModule)
        return {Tr::tr("a module that is not at hand"), insteadOf(type)};
    if (type != "OS::Heat::ResourceGroup" && type != "OS::Heat::AutoScalingGroup")
        return {type, insteadOf(type)};
    const Expression member
        = unknown.native(unknown.native("resource").isNull() ? "resource_def" : "resource");
    if ((member.as<expr::Map>() && !member.field("type").as<expr::Text>())
        || member.field("properties").as<expr::Call>())
        return {Tr::tr("a group whose members' type or properties come from a function"),
                insteadOf("computed type")};
    return {
        Tr::tr("%1 with this member").arg(type),
        Tr::tr(
            "Move the member into a nested template, and use that template as the member's type.")};
}

Diagnostics withOneRefusalForEachCause(const Diagnostics &diagnostics)
{
    Diagnostics merged = diagnostics;
    for (const auto &[pattern, remedy] : causesOfRefusal()) {
        const auto hasCause = [&remedy = remedy](const Diagnostic &each) {
            return each.code == "not-convertible" && each.remedy == remedy;
        };
        const qsizetype others = std::ranges::count_if(merged, hasCause) - 1;
        if (others < 1)
            continue;
        const auto first = std::ranges::find_if(merged, hasCause);
        first->summary = Tr::tr("%1 (and %2 more like it)").arg(first->summary).arg(others);
        merged.erase(std::remove_if(first + 1, merged.end(), hasCause), merged.end());
    }
    return merged;
}

} // namespace hearth::conversion
