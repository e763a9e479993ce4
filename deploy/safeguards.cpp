#include "deploy/safeguards.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/toolnames.h"
#include "core/text/tr.h"

namespace hearth::deploy {
namespace {

Safeguards::Mark markOn(const Resource *resource)
{
    using enum Safeguards::Mark;
    return !resource || !resource->isSafeguarded()     ? None
        : resource->known<bool>(keys::protect) == true ? Protect
                                                       : Keep;
}

} // namespace

Safeguards::Version::Version(const Design &from, Target target)
    : design(from)
{
    addresses.addresses = toolAddressesOf(lower(from, target)).byPattern(target);
}

const Resource *Safeguards::Version::find(const ElementId &id) const
{
    return design.moduleOf(id).resources.find(id);
}

const Resource *Safeguards::Version::at(const QString &resource) const
{
    return find(addresses.locate(resource).last());
}

Safeguards::Safeguards(const Design &design, const std::optional<Design> &deployed, Target target)
    : m_wanted(design, target)
    , m_deployed(deployed.value_or(Design()), target)
{
}

Safeguards::Mark Safeguards::markOf(const QString &resource, Plan::Purpose purpose) const
{
    if (isReleased(resource))
        return Mark::Keep;
    const Resource *was = m_deployed.at(resource);
    const Resource *is = m_wanted.at(resource);
    if (!is && was)
        is = m_wanted.find(was->id);
    return is && purpose != Plan::Purpose::Destroy ? markOn(is) : std::max(markOn(is), markOn(was));
}

/// By a `removed` block, which a destroy must heed even if it has never been deployed.
bool Safeguards::isReleased(const QString &resource) const
{
    static const QRegularExpression instance(R"re(\[("[^"]*"|\d+)\])re");
    const QString block = QString(resource).remove(instance);
    return std::ranges::any_of(releasedAddressesOf(m_wanted.design), [&](const QString &released) {
        return block == released || block.startsWith(released + '.');
    });
}

Design withoutKeep(Design design)
{
    for (const ElementId &id : design.moduleIds())
        design.editModule(id).resources.editEach([](Resource &each) { each.set(keys::keep, {}); });
    return design;
}

Diagnostic protectionOf(const PlanStep &step)
{
    return {.code = "protected",
            .subject = {step.element(), keys::protect},
            .summary = Tr::tr("The %1 is protected, and this would delete or replace it. Nothing "
                              "was changed")
                           .arg(step.title),
            .remedy = Tr::tr("If that is what you want, switch off “Protect” (in HCL, "
                             "prevent_destroy) and deploy that change first.")};
}

} // namespace hearth::deploy
