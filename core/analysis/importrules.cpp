// What only a design that was imported can get wrong.

#include "core/analysis/rules.h"
#include "core/recognition/spelling.h"
#include "core/text/names.h"
#include "core/text/tr.h"

namespace hearth::rules {
namespace {

void checkArgumentsOfUse(const Resource &use, Diagnostics &out)
{
    for (const auto &[argument, value] : use.value(keys::native).entries()) {
        if (NativeKey(argument).isBeside() || argument == "providers" || argument == "version"
            || use.type().property(PropertyKey("var." + toValidName(argument))))
            continue;
        out.append(
            {.code = "unknown-parameter",
             .subject = {use.id, PropertyKey(argument)},
             .summary
             = Tr::tr("%1 sets “%2”, which is no parameter of its module").arg(use.name, argument),
             .remedy = Tr::tr("Remove it, or add the parameter.")});
    }
}

/// Heat lists a floating address ahead of its fixed one, and with no port.
void checkPortsByAddress(const Design &design, Diagnostics &out)
{
    const Topology topology(design);
    for (const Resource *association : design.resourcesOf(kinds::floatingIpAssociation)) {
        const Resource *port = design.linked(*association, keys::port);
        if (!port || !port->isFrom(Target::Hot) || !port->hasForm(Provenance::Form::Inline)
            || !recognition::isAsSpelled(*port))
            continue;
        out.append(
            {.severity = Severity::Warning,
             .code = "port-by-address",
             .subject = {association->id, keys::port},
             .summary = Tr::tr("%1 finds the port of %2 through its addresses, which breaks "
                               "updates of the stack")
                            .arg(association->name, design.nameOf(topology.ownerOf(port->id))),
             .remedy = Tr::tr("Once the floating IP is attached, that path gives no port. Give the "
                              "port a name in the cloud, which makes it a resource of its own.")});
    }
}

} // namespace

void checkImports(const Design &design, Diagnostics &out)
{
    const std::optional<Target> format = design.importedFrom();
    if (!format)
        return;
    for (const Resource *use : design.resourcesOf(kinds::module)) {
        checkArgumentsOfUse(*use, out);
        if (design.modules.at(use->module).source == otherThan(*format)) {
            out.append(
                {.code = "mixed-sources",
                 .subject = {use->id},
                 .summary = Tr::tr("%1 was imported from %2, and other parts of the design from %3")
                                .arg(use->name, toString(otherThan(*format)), toString(*format)),
                 .remedy = Tr::tr("Export one of them to the other format, and import that.")});
        }
    }
    checkPortsByAddress(design, out);
}

} // namespace hearth::rules
