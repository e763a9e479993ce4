// The entries of a server's list of networks that say more than where a port is.

#include "core/catalog/wellknown.h"
#include "core/conversion/passes.h"
#include "core/recognition/propertymapper.h"
#include "core/recognition/spelling.h"
#include "core/recognition/userindex.h"

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

void plugNamedPorts(ModuleConversion &job)
{
    UserIndex index(job.module);
    for (const Resource &port : ElementList<Resource>(job.module.resources)) {
        if (port.kind == kinds::port && port.hasForm(Provenance::Form::Inline)
            && !isBlank(port.native("port")))
            index.remove(port.id, port.native("port"));
    }
    index.finish();
}

void unfoldInterfaceExtras(ModuleConversion &job)
{
    for (Resource port : ElementList<Resource>(job.module.resources)) {
        if (port.kind != kinds::port || !port.isFrom(Target::Hot))
            continue;
        if (port.native("port_extra_properties").as<Map>()) {
            for (const auto &[name, value] : port.takeNative("port_extra_properties").entries())
                port.setNative(name, value);
            PropertyMapper mapper(job.module, Target::Hot);
            mapper.mapArguments(port,
                                {{keys::portSecurity, {"port_security_enabled"}},
                                 {keys::addressPairs, {"allowed_address_pairs[*]"}}},
                                port.id);
        }
        const Expression address = port.native("floating_ip").isNull()
            ? port.native(native::interface).field("floating_ip")
            : port.takeNative("floating_ip");
        if (const Resource *own = job.module.resources.find(address.target());
            !own || own->kind != kinds::floatingIp) {
            if (!address.isNull())
                port.setNative("floating_ip", address);
        } else {
            job.module.resources.put(
                {.id = ElementId(port.id.toString() + ":association"),
                 .kind = kinds::floatingIpAssociation,
                 .name = freeName(job.module, kinds::floatingIpAssociation, port.name),
                 .properties = {{keys::floatingIp, address}, {keys::port, Reference{port.id}}},
                 .origin = port.drawn()});
        }
        job.module.resources.put(port);
    }
}

} // namespace hearth::conversion
