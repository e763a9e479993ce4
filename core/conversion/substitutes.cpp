// Replaces resources that the other tool lacks by the closest thing that it has.

#include "core/catalog/wellknown.h"
#include "core/conversion/passes.h"
#include "core/model/nativecode.h"
#include "core/recognition/access.h"
#include "core/recognition/moduleedits.h"
#include "core/recognition/spelling.h"
#include "core/text/tr.h"

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

/// Puts a value in place of each of those attributes. It changes nothing, and gives false, if any
/// other is taken.
bool replaceAttributes(Module &module, const ElementId &id, const Map &values)
{
    bool isWhole = true;
    Module edited = module;
    editValues(edited, [&](const Expression &user, const Subject &subject) {
        return subject.property == keys::dependsOn
            ? user
            : withAccesses(module, user, [&](const Access &access) {
                  const Expression *value = access.steps.size() == 1
                      ? values.find(literalOf<QString>(access.steps[0]).value_or(""))
                      : nullptr;
                  isWhole &= access.resource->id != id || value;
                  return access.resource->id == id && value ? *value : access.toExpression();
              });
    });
    if (isWhole)
        module = edited;
    return isWhole;
}

void replaceFileByOutput(ModuleConversion &job, const Resource &file)
{
    const Expression content = file.native("content");
    if (content.isNull() || job.module.isSecret(content)
        || !replaceAttributes(job.module, file.id,
                              {{{"content", content}, {"filename", file.native("filename")}}}))
        return;
    const QString name = freeName(job.module.outputs, file.name);
    job.warn({file.id}, "no-equivalent",
             Tr::tr("Heat cannot write local files, so the export puts this file's content into "
                    "the output %1")
                 .arg(name),
             Tr::tr("Save it with “openstack stack output show”."));
    const Expression present = job.module.resources.at(file.id).native("content");
    removeResources(job.module, {file.id});
    job.module.outputs.put(
        {.id = file.id,
         .name = name,
         .description = Tr::tr("The content of %1")
                            .arg(literalOf<QString>(file.native("filename")).value_or(file.name)),
         .value = present});
}

/// Heat can generate only random strings.
void replaceRandomValue(ModuleConversion &job, Resource random)
{
    constexpr int digits = 18;
    const bool isNumber = random.source->type == "random_integer";
    const Expression drawn = Attribute{Reference{random.id}, "value"};
    const Expression number = HeatCall{"yaql",
                                       Map{{{"expression",
                                             Text{"int($.data.min) + int($.data.digits) mod "
                                                  "(int($.data.max) - int($.data.min) + 1)"}},
                                            {"data",
                                             Map{{{"digits", drawn},
                                                  {"min", random.native("min")},
                                                  {"max", random.native("max")}}}}}}};
    if (random.value(keys::native).entries().size() != (isNumber ? 2 : 1)
        || !replaceAttributes(job.module, random.id,
                              isNumber ? Map{{{"result", number}}} : Map{{{"hex", drawn}}}))
        return;
    const Expression length = isNumber
        ? Number{digits}
        : job.simplified(Call{"*", {random.native("byte_length"), Number{2}}});
    random.source = Provenance{.format = Target::Hot,
                               .name = random.name,
                               .type = catalog::kind(kinds::randomString).spelling.hot.type};
    // Heat draws from the classes and the sequences together, and has letters by default.
    random.set(keys::native,
               Map{{{"length", job.decided({random.id}, length)},
                    {"character_classes", List{{Map{{{"class", Text{"digits"}}}}}}}}});
    if (!isNumber)
        random.setNative("character_sequences", List{{Map{{{"sequence", Text{"abcdef"}}}}}});
    job.module.resources.put(random);
}

bool isAlarmOfHeat(const Resource &resource)
{
    return resource.isNative() && resource.source->type.startsWith("OS::")
        && resource.source->type.endsWith("Alarm");
}

/// In HCL the group has a fixed size, so the alarms that signal its policies are dropped.
void dropAlarmsOfPolicies(ModuleConversion &job)
{
    const Module before = job.module;
    const auto usesPolicy = [&](const QList<ElementId> &ids) {
        return std::ranges::any_of(ids, [&](const ElementId &id) {
            return before.resources.contains(id)
                && before.resources.at(id).kind == kinds::scalingPolicy;
        });
    };
    QSet<ElementId> alarms;
    for (const Resource &alarm : before.resources) {
        if ((alarm.kind != kinds::alarm && !isAlarmOfHeat(alarm)) || alarm.has(keys::policy))
            continue;
        if (usesPolicy(alarm.references())) {
            job.warn({alarm.id}, "no-equivalent",
                     Tr::tr("OpenTofu has no autoscaling, so the export leaves this alarm out"),
                     Tr::tr("To keep autoscaling, export as hcl-stack, which lets OpenTofu manage "
                            "a Heat stack."));
            alarms << alarm.id;
        } else if (!alarm.isNative()) {
            job.refuse({alarm.id}, Tr::tr("an alarm"));
        }
    }
    for (const Output &output : before.outputs) {
        const QList<ElementId> used = output.value.references();
        if (job.module.id || (!usesPolicy(used) && !alarms.intersects({used.begin(), used.end()})))
            continue;
        job.warn({output.id}, "no-equivalent",
                 Tr::tr("this output uses a scaling policy, which OpenTofu lacks, so the export "
                        "leaves it out"),
                 Tr::tr("Check anything that uses this output."));
        job.module.outputs.removeIf([&](const Output &each) { return each.id == output.id; });
    }
    removeResources(job.module, alarms);
}

} // namespace

bool hasSubstitute(const Resource &resource)
{
    return resource.isNative()
        && QStringList{"local_file", "random_id", "random_integer"}.contains(resource.source->type);
}

void substituteResources(InlinedModule &job)
{
    for (const ElementId &id : job.module.resources.ids()) {
        const Resource resource = job.module.resources.at(id);
        if (!hasSubstitute(resource) || leaderOf(resource) || resource.has(keys::condition))
            continue;
        if (resource.source->type == "local_file")
            replaceFileByOutput(job, resource);
        else
            replaceRandomValue(job, resource);
    }
    if (job.from == Target::Hot)
        dropAlarmsOfPolicies(job);
}

void askForIdsOfLookups(InlinedModule &job)
{
    QSet<ElementId> read;
    editValues(job.module, [&](const Expression &value, const Subject &) {
        value.any([&](const Expression &node) {
            if (const auto *attribute = node.as<Attribute>(); attribute && attribute->name != "name"
                && attribute->name != "id" && !native::isWhole(node))
                read << node.subject();
            return false;
        });
        return value;
    });
    for (Resource existing : ElementList<Resource>(job.module.resources)) {
        const std::optional<Kind::Lookup> &lookup = existing.type().lookup;
        if (!read.contains(existing.id) || !existing.has(keys::existingName) || existing.isStandIn()
            || !lookup || !lookup->external)
            continue;
        const Parameter id{.id = ElementId(existing.id.toString() + ":id"),
                           .name = freeName(job.module.parameters, existing.name + "_id"),
                           .description = Tr::tr("The id of the %1 that %2 looked up")
                                              .arg(existing.type().noun(), existing.name)};
        job.module.parameters.put(id);
        job.fix({existing.id}, job.knownBehind(existing.properties.take(keys::existingName)));
        existing.set(keys::existingId, Reference{id.id});
        job.module.resources.put(existing);
        job.warn({existing.id}, "search-as-parameter",
                 Tr::tr("Heat can read an existing object only by its id, so the export takes the "
                        "id from the new parameter %1")
                     .arg(id.name),
                 Tr::tr("Set that parameter when you deploy."));
    }
}

} // namespace hearth::conversion
