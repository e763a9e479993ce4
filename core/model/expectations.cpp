#include "core/model/expectations.h"

#include "core/catalog/wellknown.h"
#include "core/model/addresses.h"
#include "core/text/names.h"
#include "core/text/tr.h"

#include <QRegularExpression>

namespace hearth {
namespace {

/// `web` or `server.web`; for a resource of a module, after that module's name and a slash.
Result<ElementId> endNamed(const Design &design, const QString &text)
{
    if (text == internet)
        return ElementId();
    QStringList names = {internet};
    for (const ElementId &id : design.moduleIds()) {
        const Module &module = design.moduleAt(id);
        const QString prefix = id ? module.name + '/' : QString();
        for (const KindId &kind : endKinds()) {
            for (const Resource *resource : module.resourcesOf(kind)) {
                names << prefix + resource->name;
                if (text == names.last() || text == prefix + addressOf(module, resource->id))
                    return resource->id;
            }
        }
    }
    return Diagnostic{.code = "dangling-reference",
                      .summary
                      = Tr::tr("There is no server, load balancer or module “%1”").arg(text),
                      .remedy = suggestion(text, names)};
}

} // namespace

const QList<KindId> &endKinds()
{
    static const QList<KindId> all
        = {kinds::server, kinds::loadBalancer, kinds::module, kinds::floatingIp, kinds::port};
    return all;
}

QList<Expectation> expectationsOf(const Design &design)
{
    const auto isGone
        = [&](const ElementId &end) { return end && !design.moduleOf(end).holds(end); };
    QList<Expectation> result = design.id ? QList<Expectation>() : design.expectations;
    result.removeIf([&](const Expectation &each) { return isGone(each.from) || isGone(each.to); });
    return result;
}

QString nameOfEnd(const Design &design, const ElementId &end)
{
    if (!end)
        return internet;
    const Module &module = design.moduleOf(end);
    const QString prefix = module.id ? module.name + '/' : QString();
    const Result<ElementId> meant = endNamed(design, prefix + module.nameOf(end));
    return prefix + (meant && *meant == end ? module.nameOf(end) : addressOf(module, end));
}

QString toSentence(const Design &design, const Expectation &expectation)
{
    return nameOfEnd(design, expectation.from)
        + (expectation.reaches ? " reaches " : " never reaches ")
        + nameOfEnd(design, expectation.to)
        + (expectation.traffic ? ':' + expectation.traffic->toString() : QString());
}

Result<Expectation> fromSentence(const Design &design, const QString &sentence)
{
    static const QRegularExpression grammar(R"(\A(\S+) (never )?reaches ([^\s:]+)(?::(\S+))?\z)");
    const QRegularExpressionMatch words = grammar.match(sentence.simplified());
    if (!words.hasMatch()) {
        return Diagnostic{
            .code = "invalid-value",
            .summary = Tr::tr("“%1” is not a valid expectation").arg(sentence),
            .remedy
            = Tr::tr("Write it like “internet reaches web:443” or “internet never reaches db”.")};
    }
    return attempt([&] {
        return Expectation{endNamed(design, words.captured(1)).orThrow(),
                           endNamed(design, words.captured(3)).orThrow(), !words.hasCaptured(2),
                           words.hasCaptured(4)
                               ? std::optional(Traffic::parse(words.captured(4)).orThrow())
                               : std::nullopt};
    });
}

Subject subjectOf(const Expectation &expectation)
{
    const QStringList words
        = {expectation.from.toString(), expectation.reaches ? "reaches" : "never",
           expectation.traffic.value_or(Traffic()).toString()};
    return {expectation.to ? expectation.to : expectation.from, PropertyKey(words.join(' '))};
}

} // namespace hearth
