#include "core/lessons/check.h"

#include "core/analysis/codes.h"
#include "core/lessons/mismatch.h"
#include "core/model/expectations.h"
#include "core/reach/ends.h"
#include "core/text/textdiff.h"
#include "core/text/tr.h"
#include "core/text/wording.h"
#include "core/text/yamlfields.h"

namespace hearth::lessons {
namespace {

using namespace yaml;
using Test = std::function<Finding(const Submission &, const DeployedDesign &)>;

/// `seen` has no full stop.
Finding failure(const QString &seen, const QString &advice = {})
{
    return {seen + '.', advice};
}

/// How many of something there must be.
struct Bounds {
    int least;
    int most;

    bool admit(qsizetype number) const { return number >= least && number <= most; }
    /// For a number that they do not admit: adds the bound to a sentence that gives the number.
    Finding refuse(qsizetype number, const QString &seen) const
    {
        if (number < least)
            return failure(least == 1
                               ? seen
                               : Tr::tr("%1. The step needs %2").arg(seen, QString::number(least)));
        return failure(
            most == 0 ? seen
                      : Tr::tr("%1. The step allows at most %2").arg(seen, QString::number(most)));
    }
};

/// By default, at least one.
Bounds readBounds(const YamlNode &check)
{
    const int most = integer(check["most"], std::numeric_limits<int>::max());
    return {integer(check["least"], std::min(most, 1)), most};
}

Test readHas(const YamlNode &check)
{
    return [pattern = readPattern(check["has"]),
            bounds = readBounds(check)](const Submission &, const DeployedDesign &outcome) {
        const QList<const Resource *> found = matching(outcome, pattern);
        if (bounds.admit(found.size()))
            return Finding();
        if (found.isEmpty())
            return failure(whyNoneMatches(outcome, pattern));
        return bounds.refuse(found.size(),
                             (found.size() < bounds.least ? Tr::tr("The design has only %1")
                                                          : Tr::tr("The design has %1"))
                                 .arg(titlesOf(found)));
    };
}

Test readOutput(const YamlNode &check)
{
    return [pattern = readPattern(check["output"]), attribute = text(check["attribute"])](
               const Submission &, const DeployedDesign &outcome) {
        const QList<const Resource *> objects = matching(outcome, pattern);
        if (objects.isEmpty())
            return failure(whyNoneMatches(outcome, pattern));
        QSet<ElementId> wanted;
        for (const Resource *object : objects)
            wanted << object->drawn();
        const auto isWanted = [&](const Expression &node) {
            const auto *taken = node.as<expr::Attribute>();
            return (attribute.isEmpty() || (taken && taken->name == attribute))
                && std::ranges::any_of(node.references(),
                                       [&](const ElementId &id) { return wanted.contains(id); });
        };
        const ElementList<Output> &outputs = outcome.deployment.drawn().outputs;
        if (std::ranges::any_of(outputs,
                                [&](const Output &output) { return output.value.any(isWanted); }))
            return Finding();
        return failure(
            outputs.isEmpty() ? Tr::tr("The design has no output")
                : attribute.isEmpty()
                ? Tr::tr("No output uses %1").arg(titlesOf(objects))
                : Tr::tr("No output uses the %1 of %2").arg(attribute, titlesOf(objects)));
    };
}

Finding firstOf(const Diagnostics &problems)
{
    if (problems.isEmpty())
        return {};
    const Diagnostic &first = problems.first();
    return failure(first.excuse.isEmpty()
                       ? first.summary
                       : Tr::tr("%1. The warning is silenced, but its cause is still there")
                             .arg(first.summary),
                   first.remedy);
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
        // A code that the lesson names counts even if the design silences it.
        Diagnostics problems = submission.problems();
        problems.removeIf([&](const Diagnostic &problem) {
            const QString sort = problem.severity == Severity::Error ? "errors" : "warnings";
            return !banned.contains(problem.code)
                && !(problem.excuse.isEmpty() && banned.contains(sort));
        });
        return firstOf(problems);
    };
}

Test readExportsTo(const YamlNode &check)
{
    return [target = Target(choice(check["exports_to"], {"hot", "hcl"}))](
               const Submission &submission, const DeployedDesign &) {
        Diagnostics errors = submission.problemsOfExport(target);
        errors.removeIf([](const Diagnostic &each) { return each.severity != Severity::Error; });
        return firstOf(errors);
    };
}

/// One end of a connection: the objects that match a pattern, or else a range of the internet.
struct Endpoint {
    std::optional<Pattern> pattern = {};
    std::optional<Cidr> range = {};

    reach::End hostsIn(const DeployedDesign &outcome) const
    {
        if (!pattern)
            return {{nullptr, range}};
        reach::End hosts;
        for (const Resource *object : matching(outcome, *pattern))
            hosts.append({outcome.deployment.design().resources.find(object->id)});
        return hosts;
    }
};

Endpoint readEndpoint(const YamlNode &node)
{
    const std::optional<Cidr> range = Cidr::parse(node.text);
    if (range || node.text == internet)
        return {.range = range};
    choice(node.isMap() ? node["kind"] : node, {"server", "load_balancer", "port"});
    return {readPattern(node)};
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
    return [=, from = readEndpoint(required(check, "from")),
            to = readEndpoint(check[reaches ? "reaches" : "never_reaches"])](
               const Submission &, const DeployedDesign &outcome) {
        using namespace reach;
        for (const Endpoint *end : {&from, &to}) {
            if (end->pattern && end->hostsIn(outcome).isEmpty())
                return failure(whyNoneMatches(outcome, *end->pattern));
        }
        const Tracer tracer(outcome.deployment);
        const std::optional<Trace> trace
            = examine(tracer, from.hostsIn(outcome), to.hostsIn(outcome), traffic,
                      reaches ? Pairs::All : Pairs::Any);
        if (!trace)
            return failure(Tr::tr("Both ends of the connection are the same"));
        if (trace->verdict() == (reaches ? Verdict::Open : Verdict::Blocked))
            return Finding();
        if (trace->hops.isEmpty() || trace->decisive().text.isEmpty())
            return failure(trace->headline());
        return failure(trace->decisive().text, trace->decisive().remedy);
    };
}

Test readWaits(const YamlNode &check)
{
    return [later = readPattern(check["waits"]), earlier = readPattern(required(check, "for"))](
               const Submission &, const DeployedDesign &outcome) {
        const QList<const Resource *> waiting = matching(outcome, later);
        const QList<const Resource *> awaited = matching(outcome, earlier);
        if (waiting.isEmpty() || awaited.isEmpty())
            return failure(whyNoneMatches(outcome, waiting.isEmpty() ? later : earlier));
        for (const Resource *object : waiting) {
            const QSet<ElementId> before
                = outcome.deployment.lowered().dependencies.allBefore(object->id);
            if (std::ranges::none_of(
                    awaited, [&](const Resource *other) { return before.contains(other->id); }))
                return failure(
                    Tr::tr("The %1 does not wait for %2").arg(titleOf(*object), titlesOf(awaited)));
        }
        return Finding();
    };
}

/// “Heat would replace the server web”
QString describePrediction(Target target, const Prediction &prediction)
{
    const QString sentence = prediction.effect() == Effect::Refuse
        ? Tr::tr("%1 would fail at the %2 %3")
        : prediction.effect() == Effect::Ignore  ? Tr::tr("%1 would leave the %2 %3 as it is")
        : prediction.effect() == Effect::Disrupt ? Tr::tr("%1 would cut the traffic of the %2 %3")
                                                 : QString();
    return sentence.isEmpty() ? Tr::tr("%1 would %2 the %3 %4")
                                    .arg(toolTitle(target), effectNames[int(prediction.effect())],
                                         prediction.noun, prediction.name)
                              : sentence.arg(toolTitle(target), prediction.noun, prediction.name);
}

/// What the update from the starting design does to the objects that match the pattern, or to all.
QList<Prediction> predictionsFor(const Submission &submission, Target target,
                                 const std::optional<Pattern> &pattern)
{
    QList<Prediction> predictions = submission.forecast(target).predictions;
    predictions.removeIf([&](const Prediction &prediction) {
        const DeployedDesign &side
            = prediction.formerObject ? submission.outcomeAtStart() : *submission.outcome({});
        const Resource *object = side.objects.design().resources.find(
            prediction.formerObject ? prediction.formerObject : prediction.object);
        return pattern && !(object && pattern->matches(side, *object));
    });
    return predictions;
}

QString describeNoChange(const DeployedDesign &outcome, Target target,
                         const std::optional<Pattern> &pattern)
{
    if (!pattern)
        return Tr::tr("%1 would change nothing").arg(toolTitle(target));
    const QList<const Resource *> objects = matching(outcome, *pattern);
    return objects.isEmpty()
        ? whyNoneMatches(outcome, *pattern)
        : Tr::tr("%1 would not change %2").arg(toolTitle(target), titlesOf(objects));
}

Test readUpdate(const YamlNode &check)
{
    QList<Effect> effects;
    for (const YamlNode &item : items(check["update"]))
        effects << Effect(choice(item, effectNames));
    const int tool = choice(check["tool"], {"both", "heat", "tofu"});
    const QList<Target> targets
        = tool == 0 ? QList{Target::Hot, Target::Hcl} : QList{Target(tool - 1)};
    const auto pattern = check.find("of") ? std::optional(readPattern(check["of"])) : std::nullopt;

    return [=, bounds = readBounds(check)](const Submission &submission,
                                           const DeployedDesign &outcome) {
        for (const Target target : targets) {
            const QList<Prediction> all = predictionsFor(submission, target, pattern);
            QList<Prediction> counting = all;
            counting.removeIf(
                [&](const Prediction &each) { return !effects.contains(each.effect()); });
            if (bounds.admit(counting.size()))
                continue;
            if (all.isEmpty())
                return failure(describeNoChange(outcome, target, pattern));
            const Prediction &shown = (counting.isEmpty() ? all : counting).first();
            QString seen = describePrediction(target, shown);
            if (counting.size() > 1)
                seen = Tr::tr("%1, and %2 more").arg(seen, QString::number(counting.size() - 1));
            else if (shown.isDestructive())
                seen += ". " + shown.causes.first().text;
            return counting.isEmpty() ? failure(seen) : bounds.refuse(counting.size(), seen);
        }
        return Finding();
    };
}

Finding isNoSource()
{
    return failure(Tr::tr("This is a design file, and the step looks at the text of HOT or HCL"),
                   Tr::tr("Edit the lesson's own files, and save them with Save, not Save As."));
}

Test readInText(const YamlNode &check)
{
    return [wanted = text(check["in_text"]),
            bounds = readBounds(check)](const Submission &submission, const DeployedDesign &) {
        if (submission.texts().isEmpty())
            return isNoSource();
        const qsizetype number = submission.texts().values().join('\n').count(wanted);
        if (bounds.admit(number))
            return Finding();
        return bounds.refuse(number,
                             number == 0
                                 ? Tr::tr("The text “%1” is nowhere in the code").arg(wanted)
                                 : Tr::tr("The code has the text “%1” in %2")
                                       .arg(wanted, counted(number, Tr::tr("place"))));
    };
}

/// The lines that a diff would show as added or removed.
qsizetype linesChanged(const SourceTexts &before, const SourceTexts &after)
{
    QStringList names = before.keys() + after.keys();
    names.removeDuplicates();
    const auto linesOf = [](const QString &text) {
        QStringList lines = text.split('\n');
        if (lines.last().isEmpty())
            lines.removeLast();
        return lines;
    };
    qsizetype changed = 0;
    for (const QString &name : std::as_const(names)) {
        const QStringList old = linesOf(before.value(name));
        const QStringList now = linesOf(after.value(name));
        const qsizetype kept = now.size() - unchangedItems(old, now).count(-1);
        changed += old.size() + now.size() - 2 * kept;
    }
    return changed;
}

Test readDiff(const YamlNode &check)
{
    allowKeys(check["diff"], {"least", "most"});
    return
        [bounds = readBounds(check["diff"])](const Submission &submission, const DeployedDesign &) {
            if (submission.texts().isEmpty())
                return isNoSource();
            const qsizetype number = linesChanged(submission.textsAtStart(), submission.texts());
            if (bounds.admit(number))
                return Finding();
            return bounds.refuse(
                number,
                number == 0
                    ? Tr::tr("No line of the code has changed")
                    : Tr::tr("The diff adds or removes %1").arg(counted(number, Tr::tr("line"))));
        };
}

std::function<Finding(const Submission &)> readTest(const YamlNode &check);

/// If no way holds, the first says what it sees.
Test readAny(const YamlNode &check)
{
    QList<std::function<Finding(const Submission &)>> ways;
    for (const YamlNode &way : items(check["any"]))
        ways << readTest(way);
    return [ways](const Submission &submission, const DeployedDesign &) {
        if (std::ranges::any_of(ways, [&](const auto &way) { return way(submission).holds(); }))
            return Finding();
        return ways.isEmpty() ? failure(Tr::tr("The lesson lists no way to pass this check"))
                              : ways.first()(submission);
    };
}

std::function<Finding(const Submission &)> readTest(const YamlNode &check)
{
    struct Form {
        QStringList keys; ///< The first tells it from the others.
        Test (*read)(const YamlNode &);
    };
    static const QList<Form> forms = {{{"has", "least", "most", "environment"}, readHas},
                                      {{"output", "attribute"}, readOutput},
                                      {{"free_of"}, readFreeOf},
                                      {{"exports_to"}, readExportsTo},
                                      {{"reaches", "from", "port", "environment"}, readReach},
                                      {{"never_reaches", "from", "port", "environment"}, readReach},
                                      {{"waits", "for", "environment"}, readWaits},
                                      {{"update", "of", "tool", "least", "most"}, readUpdate},
                                      {{"in_text", "least", "most"}, readInText},
                                      {{"diff"}, readDiff},
                                      {{"any"}, readAny}};
    QStringList names;
    for (const Form &form : forms) {
        names << form.keys.first();
        if (!check.find(names.last()))
            continue;
        allowKeys(check, form.keys + QStringList{"say", "otherwise"});
        required(check, names.last());
        return [test = form.read(check), environment = text(check["environment"]),
                advice = text(check["otherwise"]).simplified()](const Submission &submission) {
            const DeployedDesign *outcome = submission.outcome(environment);
            if (!outcome)
                return failure(Tr::tr("The design has no environment called %1").arg(environment),
                               Tr::tr("Add it in the tab Environments."));
            Finding finding = test(submission, *outcome);
            if (finding.holds())
                return finding;
            if (!environment.isEmpty())
                finding.seen = Tr::tr("In the environment %1: %2").arg(environment, finding.seen);
            if (!advice.isEmpty())
                finding.advice = advice;
            return finding;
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
