#include "core/changes/losses.h"

#include "core/catalog/catalog.h"

#include <QRegularExpression>

namespace hearth {

std::optional<Loss> lossOfType(const QString &type)
{
    for (const Kind &kind : catalog::all()) {
        if (!type.isEmpty() && (kind.spelling.hot.type == type || kind.spelling.hcl.type == type))
            return kind.holds;
    }
    static const QRegularExpression stores(
        R"(\A(OS::(Barbican::Secret|Magnum::(Bay|Cluster)|Manila::Share|Trove::\w+|Zun::Container))"
        R"(|openstack_(containerinfra_(cluster|nodegroup)|db_(database|instance)|keymanager_secret)"
        R"(|objectstorage_object|sharedfilesystem_share)_v\d)\z)");
    static const QRegularExpression onlySettings(
        R"(\A(OS::(Heat::(?!Stack\z|InstanceGroup)|Aodh::|Keystone::\w*Role|Neutron::(?!Floating)|Octavia::))"
        R"(|openstack_(bgpvpn|fw|lb|networking(?!_floatingip_v)|vpnaas|\w+_(attach|associate|quota\w*))_)"
        R"(|(local|null|template|time)_|terraform_data\z))");
    return type.contains(stores)      ? std::optional(Loss::Data)
        : type.contains(onlySettings) ? std::optional(Loss::None)
                                      : std::nullopt;
}

} // namespace hearth
