#include "core/conversion/conversion.h"

#include "core/conversion/moduleuses.h"
#include "core/conversion/nestedresources.h"
#include "core/conversion/passes.h"
#include "core/conversion/privateliterals.h"
#include "core/conversion/refusals.h"
#include "core/model/privatevalues.h"
#include "core/model/typedvalues.h"
#include "core/text/tr.h"

#include <QMutex>

#include <future>

namespace hearth::conversion {
namespace {

void refuseOtherValuesOfFixedParameters(const Design &design, ModuleConversion &root)
{
    for (const Environment &environment : design.environments) {
        for (const auto &[id, value] : environment.values.asKeyValueRange()) {
            if (root.fixed.contains(id)
                && conformed(design.parameters.at(id), value, root.from) != root.known.value(id)) {
                root.refuse(root.fixed[id],
                            Tr::tr("a value that follows %1 into the environment %2")
                                .arg(design.nameOf(id), environment.name),
                            Tr::tr("Convert each environment separately, with --env."));
            }
        }
    }
}

Conversion converted(const Design &source, bool keepsFormat)
{
    const Design design
        = source.importedFrom() == Target::Hot ? withOutputsForNestedResources(source) : source;
    ModuleUses uses(design);
    ModuleConversion root{design, *design.importedFrom(), design.defaultsWithNulls(), {}, &uses};
    root.keepsFormat = keepsFormat;
    root = afterAllPasses(root);
    refuseOtherValuesOfFixedParameters(design, root);
    Conversion result{{root.module, uses.converted(), design.environments, design.settings},
                      withOneRefusalForEachCause(tidied(root.diagnostics))};
    result.design.environments.editEach([&](Environment &environment) {
        environment.values.removeIf([&](QMap<ElementId, Expression>::iterator entry) {
            return !root.module.parameters.contains(entry.key());
        });
    });
    return result;
}

Conversion convertedForOtherFormat(const Design &design)
{
    Conversion conversion = converted(design, false);
    if (const Design shared = withoutPrivateValues(design); shared != design) {
        conversion.design = withPrivateLiteralsAsParameters(
            conversion.design, {shared, converted(shared, false).design});
    }
    return conversion;
}

} // namespace

Conversion convert(const Design &design)
{
    if (!design.importedFrom())
        return {design, {}};

    // One review asks for the same conversion from several threads, to write it and to check it.
    static QBasicMutex mutex;
    static std::pair<Design, std::shared_future<Conversion>> latest;
    QMutexLocker lock(&mutex);
    if (latest.first != design)
        latest = {design, std::async(std::launch::deferred, convertedForOtherFormat, design)};
    const std::shared_future<Conversion> conversion = latest.second;
    lock.unlock();
    return conversion.get();
}

Design workedOut(const Design &design)
{
    return design.importedFrom() ? converted(design, true).design : design;
}

} // namespace hearth::conversion
