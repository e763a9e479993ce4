// What only a design that was imported can get wrong.

#include "core/analysis/ruleset.h"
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
             = Tr::tr("%1 sets “%2”, but its module or nested template has no such parameter")
                   .arg(use.name, argument),
             .remedy = Tr::tr("Remove it, or add the parameter.")});
    }
}

/// Heat lists a server's floating address before its fixed one, and without a port, so a lookup by
/// position breaks.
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
             .summary = Tr::tr("%1 finds the port of server %2 through the server's addresses, so "
                               "updates of the stack will fail")
                            .arg(association->name, design.nameOf(topology.ownerOf(port->id))),
             .remedy
             = Tr::tr("That lookup stops working once the floating IP is attached. Make the port a "
                      "resource of its own: in Hearth, set its “Name in cloud”.")});
    }
}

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
                 .summary
                 = Tr::tr("Module %1 was imported from %2, but the rest of the design from %3")
                       .arg(use->name, toString(otherThan(*format)), toString(*format)),
                 .remedy
                 = Tr::tr("Export one of the two to the other format, and import the result.")});
        }
    }
    checkPortsByAddress(design, out);
}

} // namespace

RuleSet importrules()
{
    RuleSet set;
    set.ofModule = {checkImports};
    set.codes << Code{.name = "mixed-sources",
                      .topic = "Importing and converting",
                      .meaning = "One design holds parts that were imported from both formats.",
                      .fails = true};
    set.codes << Code{.name = "port-by-address",
                      .topic = "Importing and converting",
                      .meaning = "A template finds a port through its server's addresses, which "
                                 "fails once a floating IP is attached.",
                      .warns = true};
    return set;
}

} // namespace hearth::rules
