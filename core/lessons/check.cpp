#include "core/lessons/check.h"

#include "core/analysis/codes.h"
#include "core/lessons/pattern.h"
#include "core/model/expectations.h"
#include "core/reach/ends.h"
#include "core/text/tr.h"
#include "core/text/yamlfields.h"

namespace hearth::lessons {
namespace {

using namespace yaml;
using Test = std::function<bool(const Submission &, const DeployedDesign &)>;

/// How many of something there must be: by default, at least one.
std::function<bool(qsizetype)> readBounds(const YamlNode &check)
{
    const int most = integer(check["most"], std::numeric_limits<int>::max());
    const int least = integer(check["least"], std::min(most, 1));
    return [=](qsizetype number) { return number >= least && number <= most; };
}

Test readHas(const YamlNode &check)
{
    return [pattern = readPattern(check["has"]),
            fits = readBounds(check)](const Submission &, const DeployedDesign &outcome) {
        return fits(matching(outcome, pattern).size());
    };
}

Test readOutput(const YamlNode &check)
{
    return [pattern = readPattern(check["output"]), attribute = text(check["attribute"])](
               const Submission &, const DeployedDesign &outcome) {
        QSet<ElementId> wanted;
        for (const Resource *object : matching(outcome, pattern))
            wanted << object->drawn();
        return std::ranges::any_of(outcome.deployment.drawn().outputs, [&](const Output &output) {
            return output.value.any([&](const Expression &node) {
                const auto *taken = node.as<expr::Attribute>();
                return (attribute.isEmpty() || (taken && taken->name == attribute))
                    && std::ranges::any_of(node.references(), [&](const ElementId &id) {
                           return wanted.contains(id);
                       });
            });
        });
    };
}

Test readFreeOf(const YamlNode &check)
{
    QStringList words = {"errors", "warnings"};
    for (const Code &code : allCodes())
        words << code.name;
    QStringList banned;
    for (const YamlNode &item : items(check["free_of"]))
        banned << words[choice(item, words)];
    return [banned](const Submission &submission, const DeployedDesign &) {
        // Silencing a warning does not cure what a lesson names.
        return std::ranges::none_of(submission.problems(), [&](const Diagnostic &problem) {
            return banned.contains(problem.code)
                || (problem.excuse.isEmpty()
                    && banned.contains(problem.severity == Severity::Error ? "errors"
                                                                           : "warnings"));
        });
    };
}

std::function<reach::End(const DeployedDesign &)> readEnd(const YamlNode &node)
{
    const std::optional<Cidr> range = Cidr::parse(node.text);
    if (range || node.text == internet)
        return [range](const DeployedDesign &) { return reach::End{{nullptr, range}}; };
    choice(node.isMap() ? node["kind"] : node, {"server", "load_balancer", "port"});
    return [pattern = readPattern(node)](const DeployedDesign &outcome) {
        reach::End hosts;
        for (const Resource *object : matching(outcome, pattern))
            hosts.append({outcome.deployment.design().resources.find(object->id)});
        return hosts;
    };
}

Test readReach(const YamlNode &check)
{
    const bool reaches = check.find("reaches");
    std::optional<Traffic> traffic;
    if (const YamlNode &port = check["port"]; !port.isNull()) {
        const Result<Traffic> parsed = Traffic::parse(text(port));
        if (!parsed)
            fail(port, parsed.error().summary, parsed.error().remedy);
        traffic = *parsed;
    }
    return [=, from = readEnd(required(check, "from")),
            to = readEnd(check[reaches ? "reaches" : "never_reaches"])](
               const Submission &, const DeployedDesign &outcome) {
        using namespace reach;
        const Tracer tracer(outcome.deployment);
        const std::optional<Trace> trace = examine(tracer, from(outcome), to(outcome), traffic,
                                                   reaches ? Pairs::All : Pairs::Any);
        return trace && trace->verdict() == (reaches ? Verdict::Open : Verdict::Blocked);
    };
}

Test readWaits(const YamlNode &check)
{
    return [later = readPattern(check["waits"]), earlier = readPattern(required(check, "for"))](
               const Submission &, const DeployedDesign &outcome) {
        const QList<const Resource *> waiting = matching(outcome, later);
        const QList<const Resource *> awaited = matching(outcome, earlier);
        return !waiting.isEmpty() && std::ranges::all_of(waiting, [&](const Resource *object) {
            const QSet<ElementId> before
                = outcome.deployment.lowered().dependencies.allBefore(object->id);
            return std::ranges::any_of(
                awaited, [&](const Resource *other) { return before.contains(other->id); });
        });
    };
}

Test readUpdate(const YamlNode &check)
{
    QList<Effect> effects;
    for (const YamlNode &item : items(check["update"]))
        effects << Effect(choice(item, effectNames));
    const int tool = choice(check["tool"], {"both", "heat", "tofu"});
    const QList<Target> targets
        = tool == 0 ? QList{Target::Hot, Target::Hcl} : QList{Target(tool - 1)};
    const Pattern pattern = check.find("of") ? readPattern(check["of"]) : Pattern();

    return [=, fits = readBounds(check)](const Submission &submission, const DeployedDesign &) {
        const auto counts = [&](const Prediction &prediction) {
            const DeployedDesign &side
                = prediction.formerObject ? submission.outcomeAtStart() : *submission.outcome({});
            const Resource *object = side.objects.design().resources.find(
                prediction.formerObject ? prediction.formerObject : prediction.object);
            return effects.contains(prediction.effect())
                && (!pattern || (object && pattern(side, *object)));
        };
        return std::ranges::all_of(targets, [&](Target target) {
            return fits(std::ranges::count_if(submission.forecast(target).predictions, counts));
        });
    };
}

std::function<bool(const Submission &)> readTest(const YamlNode &check);

Test readAny(const YamlNode &check)
{
    QList<std::function<bool(const Submission &)>> ways;
    for (const YamlNode &way : items(check["any"]))
        ways << readTest(way);
    return [ways](const Submission &submission, const DeployedDesign &) {
        return std::ranges::any_of(ways, [&](const auto &holds) { return holds(submission); });
    };
}

std::function<bool(const Submission &)> readTest(const YamlNode &check)
{
    struct Form {
        QStringList keys; ///< The first tells it from the others.
        Test (*read)(const YamlNode &);
    };
    static const QList<Form> forms = {{{"has", "least", "most", "environment"}, readHas},
                                      {{"output", "attribute"}, readOutput},
                                      {{"free_of"}, readFreeOf},
                                      {{"reaches", "from", "port", "environment"}, readReach},
                                      {{"never_reaches", "from", "port", "environment"}, readReach},
                                      {{"waits", "for", "environment"}, readWaits},
                                      {{"update", "of", "tool", "least", "most"}, readUpdate},
                                      {{"any"}, readAny}};
    QStringList names;
    for (const Form &form : forms) {
        names << form.keys.first();
        if (!check.find(names.last()))
            continue;
        allowKeys(check, form.keys + QStringList{"say"});
        required(check, names.last());
        return [test = form.read(check),
                environment = text(check["environment"])](const Submission &submission) {
            const DeployedDesign *outcome = submission.outcome(environment);
            return outcome && test(submission, *outcome);
        };
    }
    fail(check, Tr::tr("This check tests nothing"),
         Tr::tr("Give it one of: %1.").arg(names.join(", ")));
}

} // namespace

Check readCheck(const YamlNode &node)
{
    return {text(required(node, "say")), readTest(node)};
}

} // namespace hearth::lessons
