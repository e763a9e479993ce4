#include "deploy/heat/stackforecast.h"

#include "core/model/privatevalues.h"
#include "core/text/tr.h"
#include "importers/import.h"

namespace hearth::deploy {
namespace {

SecretKnowledge secretsBetween(const Revision &before, const Revision &after, const Design &design)
{
    SecretKnowledge knowledge;
    for (const Parameter &parameter : design.parameters) {
        const QString was = before.secretDigests.value(parameter.nameFor(Target::Hot));
        const QString is = after.secretDigests.value(parameter.nameFor(Target::Hot));
        if (!was.isEmpty() && !is.isEmpty())
            (was == is ? knowledge.same : knowledge.changed).insert(parameter.name);
        else if (is.isEmpty() && before.source.files == after.source.files)
            knowledge.same.insert(parameter.name); // The import has taken it out of the files.
    }
    return knowledge;
}

template<typename Value>
const Value *valueIn(const QHash<QString, Value> &values, const QString &key)
{
    const auto found = values.constFind(key);
    return found == values.cend() ? nullptr : &*found;
}

} // namespace

StackForecast::StackForecast(const QString &name, const StackHistory &history,
                             const std::optional<Revision> &next)
    : m_name(name)
{
    const std::optional<Design> later = next ? imported(*next) : Design();
    if (later) {
        const changes::Inventory inventory(*later, name, Target::Hot);
        for (const changes::Item &item : inventory.items())
            m_after.insert(item.address, item);
    }
    for (const Revision &revision : history.revisions) {
        m_predictions.emplace_back();
        const std::optional<Design> earlier = imported(revision);
        if (!earlier)
            continue;
        const changes::Inventory inventory(*earlier, name, Target::Hot);
        for (const changes::Item &item : inventory.items()) {
            m_before.insert(item.address, item);
            m_retained.insert(item.address,
                              m_retained.value(item.address, true)
                                  && inventory.leavesInTheCloud(item));
        }
        if (later)
            add(predict(*earlier, *later, Target::Hot,
                        secretsBetween(revision, next.value_or(Revision()), *later)));
    }

    if (!history.isWhole) {
        m_blindSpots << (history.revisions.isEmpty()
                             ? Tr::tr("The cloud does not return the stack's current template, so "
                                      "Hearth cannot compare with it.")
                             : Tr::tr("An earlier update of the stack failed, and Hearth has no "
                                      "record of the template from before that."));
    }
    m_blindSpots.removeDuplicates();
}

std::optional<Design> StackForecast::imported(const Revision &revision)
{
    // Under this name, the import keeps the values that look like passwords too.
    FilesInMemory files = revision.source.files;
    files.insert(privateValuesFile.hot, files.value(revision.source.environment));
    const Result<Import> import
        = importSource(revision.source.root, {privateValuesFile.hot}, files);
    if (!import || count(import->report, Severity::Error) > 0) {
        m_blindSpots << Tr::tr("Hearth cannot read all of the stack's templates: %1.")
                            .arg(import ? tidied(import->report).first().summary
                                        : import.error().summary);
    }
    if (!import)
        return {};
    Design design = import->design;
    design.name = m_name;
    return design;
}

void StackForecast::add(const Forecast &forecast)
{
    m_blindSpots += forecast.blindSpots;
    for (const Prediction &prediction : forecast.predictions) {
        const QString path
            = prediction.formerAddress.isEmpty() ? prediction.address : prediction.formerAddress;
        if (prediction.effect() > Effect::Create)
            m_predictions.last().insert(path, prediction);
    }
}

std::optional<Prediction> StackForecast::predictionFor(const QString &path,
                                                       qsizetype revisions) const
{
    QList<Prediction> all;
    for (const QHash<QString, Prediction> &predictions : m_predictions.mid(0, revisions)) {
        if (predictions.contains(path))
            all.append(predictions[path]);
    }
    if (all.isEmpty())
        return {};
    Prediction gravest = std::ranges::max(all, {}, &Prediction::gravity);
    if (std::ranges::count(all, gravest.effect(), &Prediction::effect) < revisions) {
        gravest.causes.first().sure = false;
        gravest.warnings << Tr::tr("This depends on how far the failed update got.");
    }
    return gravest;
}

const changes::Item *StackForecast::before(const QString &path) const
{
    return valueIn(m_before, path);
}

const changes::Item *StackForecast::after(const QString &path) const
{
    return valueIn(m_after, path);
}

} // namespace hearth::deploy
