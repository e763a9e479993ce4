#pragma once

#include "core/deployment/lowering.h"
#include "core/deployment/objectaddress.h"

namespace hearth {

/// What one template or module calls its elements.
struct ToolNames {
    QHash<ElementId, QString> names; ///< In HCL, the last label of each resource's block.
    QList<ElementId> numbered; ///< Those of HOT whose name another has already.
};

ToolNames hotNamesOf(const Design &lowered);
ToolNames hclNamesOf(const Design &lowered);

/// The resource that repeats this one in HCL, if that has its source's own `count` or `for_each`.
const Resource *importedRepeaterOf(const Module &module, const Resource &resource);

/// The address of the `terraform_data` that replaces a server when its ports change, given the
/// server's. Empty for the address of anything else.
///
///     module.a.openstack_compute_instance_v2.web[0]   gives   module.a.terraform_data.web_ports[0]
QString portsTriggerOf(const QString &server);

/// The addresses in the module's `removed` blocks whose objects OpenTofu leaves in the cloud.
QStringList releasedAddressesOf(const Module &module);

/// How a tool tells the instances of a resource apart.
enum class Instances {
    One,
    OneOrNone, ///< HCL: `[0]`.
    Numbered, ///< HCL: `[2]`. Heat: `/2`.
    Keyed, ///< HCL: `["a"]`.
};

/// One component of a Heat or OpenTofu address.
struct AddressPart {
    QString name;
    Instances instances = Instances::One;
    QStringList keys = {}; ///< Of HCL's instances, as far as they are known.

    bool hasKey() const { return instances >= Instances::Numbered; }
    QString spelled(const QString &key, Target target) const;
};

/// Where a tool keeps all the objects of one resource, through one chain of modules.
struct ToolAddress {
    QList<AddressPart> parts;
    ObjectAddress object; ///< With “*” for each key that a part takes.
    Resource resource; ///< Lowered.
    ElementId module = {}; ///< The one that holds the resource.
    QString indexVariables = {}; ///< Of the ResourceGroups around it.

    /// With these keys for the parts that take one, in order.
    QString spelled(QStringList keys, Target target) const;
    /// As Export::addresses has it.
    QString pattern(Target target) const;
};

struct ToolAddresses {
    QList<ToolAddress> all; ///< Each after what holds it.
    int depth = 0; ///< How deep Heat's stacks nest.

    QHash<QString, ObjectAddress> byPattern(Target target) const;
};

ToolAddresses toolAddressesOf(const LoweredDesign &lowered);

} // namespace hearth
