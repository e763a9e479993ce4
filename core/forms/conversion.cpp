#include "core/forms/conversion.h"

#include "core/expression/printer.h"
#include "core/expression/valuetype.h"
#include "core/forms/absorber.h"
#include "core/forms/access.h"
#include "core/forms/privateliterals.h"
#include "core/forms/spelling.h"
#include "core/forms/workpiece.h"
#include "core/model/modules.h"
#include "core/model/privatevalues.h"
#include "core/model/typedvalues.h"
#include "core/text/names.h"
#include "core/text/tr.h"

#include <QMutex>
#include <QScopedValueRollback>

namespace hearth::forms {

using namespace form;

namespace {

/// OpenTofu's `lifecycle { enabled = … }` is a condition.
void readEnabled(Workpiece &piece)
{
    const QString key = "lifecycle" + native::blockSuffix;
    piece.module.resources.editEach([&](Resource &resource) {
        Map lifecycle{resource.native(key).items().value(0).entries()};
        const Expression enabled = lifecycle.take("enabled");
        if (enabled.isNull())
            return;
        resource.set(keys::condition, enabled);
        resource.source->spellings.insert(keys::condition, {"count"});
        resource.takeNative(key);
        if (!lifecycle.entries.isEmpty())
            resource.setNative(key, List{{lifecycle}});
    });
}

/// `x != "" ? x : null` as `x`.
Expression withEmptyForNull(const Expression &value)
{
    const Expression x = value.children().value(0).children().value(0);
    return value == Conditional{Call{"!=", {x, Text{}}}, x, {}}
            || value == Conditional{Call{"==", {x, Text{}}}, {}, x}
        ? x
        : value;
}

/// HCL takes null for “left out”, and Heat has nothing like it.
void endNullParameters(Workpiece &piece)
{
    QList<ElementId> needNull;
    piece.edit([&](const Expression &value, const Subject &subject) {
        // In these places, empty text does as well.
        const bool takesEmpty
            = QList{keys::keyPair, keys::zone, keys::userData}.contains(subject.property);
        const Expression plain = takesEmpty ? withEmptyForNull(value) : value;
        needNull += takesEmpty && plain.target() ? QList<ElementId>() : plain.references();
        return plain;
    });
    piece.module.parameters.editEach([&](Parameter &parameter) {
        if (!piece.module.id && parameter.type == ParameterType::Text
            && piece.known.value(parameter.id, Text{}).isNull() && !needNull.contains(parameter.id))
            piece.known[parameter.id] = parameter.defaultValue = Text{};
    });

    KnownValues nulls;
    for (const Parameter &parameter : piece.module.parameters) {
        if (piece.known.contains(parameter.id) && piece.known[parameter.id].isNull())
            nulls.insert(parameter.id, {});
    }
    piece.edit([&](const Expression &value, const Subject &subject) {
        QList<ElementId> used = value.references();
        used.removeIf([&](const ElementId &id) { return !nulls.contains(id); });
        if (!piece.module.id)
            piece.fix(subject, used);
        return used.isEmpty() ? value
                              : piece.simplified(value.rewritten([&](const Expression &node) {
                                    return nulls.value(node.target(), node);
                                }));
    });
    piece.module.parameters.removeIf(
        [&](const Parameter &parameter) { return nulls.contains(parameter.id); });
}

/// A stack is made under its user's own login.
void endProviderParameters(Workpiece &piece)
{
    QList<ElementId> unused = piece.module.native.references();
    piece.edit([&](const Expression &value, const Subject &) {
        for (const ElementId &id : value.references())
            unused.removeAll(id);
        return value;
    });
    piece.module.parameters.removeIf(
        [&](const Parameter &parameter) { return unused.contains(parameter.id); });
}

void translateInterface(Workpiece &piece)
{
    const Module before = piece.module;
    if (!before.native.field("import" + native::blockSuffix).isNull()) {
        piece.refuse(
            {}, Tr::tr("an “import” block"),
            Tr::tr("Heat would make a second object. Remove the block if that is what you want."));
    }
    piece.module.parameters.editEach([&](Parameter &parameter) {
        const Expression constraints = parameter.native.field(
            piece.from == Target::Hot ? "constraints" : "validation" + native::blockSuffix);
        if (!constraints.isNull()) {
            piece.warn({parameter.id}, "no-equivalent",
                       Tr::tr("%1 has no equivalent of some of its checks, so they are left out")
                           .arg(toString(piece.to())),
                       Tr::tr("Check its value yourself."));
        }
        const Expression usual = piece.known.value(parameter.id);
        const bool structured = usual.as<List>() || usual.as<Map>();
        if (piece.to() == Target::Hot && structured && parameter.type == ParameterType::Text)
            parameter.type = ParameterType::Any;
        else if (piece.to() == Target::Hot && parameter.type == ParameterType::Any
                 && usual.isConstant() && !usual.isNull() && !structured)
            parameter.type = parameterTypeFor(typeOf(usual, {}));
        if (piece.to() == Target::Hcl
            && (isReservedInHcl(parameter.name) || parameter.name == afterVariable)) {
            parameter.name = freeName(before.parameters, parameter.name + "_value");
            piece.warn({parameter.id}, "name-collision",
                       Tr::tr("HCL reserves the name that this parameter had"),
                       Tr::tr("Set it by the new one."));
        }
        // A secret may have a default that is empty.
        const Expression blank = parameter.native.field("default");
        parameter.native = blank.isNull() ? Expression() : Map{{{"default", blank}}};
    });
    piece.module.outputs.editEach([](Output &output) { output.native = {}; });
    piece.module.native = {};
    piece.module.source.reset();
}

/// From here on only stand-ins keep a form of their own.
void leaveSource(Workpiece &piece)
{
    QSet<ElementId> askedForNetwork;
    for (const Resource *port : piece.module.resourcesOf(kinds::port)) {
        if (!port->has(keys::network))
            askedForNetwork.insert(port->link(keys::subnet));
    }
    piece.module.resources.editEach([&](Resource &resource) {
        if (!resource.source || resource.isNative())
            return;
        if (resource.hasForm(Source::Form::Inline) && !resource.isExisting())
            return resource.source.reset();
        resource.source->converted = true;
        if (!resource.isStandIn()
            || (askedForNetwork.contains(resource.id) && !resource.has(keys::network)))
            resource.source->form = Source::Form::Own;
    });
}

class Converter
{
public:
    Converter(const Design &design, Target from, bool staysHome = false)
        : m_design(design)
        , m_from(from)
        , m_staysHome(staysHome)
    {
    }

    Conversion run()
    {
        Workpiece root{m_design, m_from, m_design.defaults(), {}};
        for (const Parameter &parameter : m_design.parameters) {
            if (parameter.defaultsToNull() && !parameter.secret
                && parameter.native.field("default").isNull())
                root.known.insert(parameter.id, {});
        }
        work(root);
        Conversion result{{root.module, m_variants, m_design.environments, m_design.settings},
                          tidied(root.diagnostics)};
        result.design.environments.editEach([&](Environment &environment) {
            environment.values.removeIf([&](QMap<ElementId, Expression>::iterator entry) {
                return !root.module.parameters.contains(entry.key());
            });
        });
        return result;
    }

private:
    void work(Workpiece &piece)
    {
        piece.outputOf
            = [&](const Resource &use, const QString &name) { return outputOf(piece, use, name); };
        piece.staysHome = m_staysHome;
        if (m_from == Target::Hcl)
            readEnabled(piece);
        spellOut(piece);
        if (m_from == Target::Hcl) {
            endNullParameters(piece);
            endStandIns(piece);
            piece.recognise();
            expandRepeats(piece);
            expandRepeats(piece, usesThatDifferByMember(piece));
        }
        decideConditions(piece);
        if (m_staysHome)
            settle(piece);
        else
            translate(piece);
        piece.outputOf = {};
    }

    void convertUses(Workpiece &piece)
    {
        for (const ElementId &id : piece.module.resources.ids()) {
            if (piece.module.resources.at(id).module)
                convertUse(piece, id);
        }
    }

    void settle(Workpiece &piece)
    {
        endStandIns(piece);
        piece.recognise();
        piece.module.resources.editEach(readRemovals);
        convertUses(piece);
        // A nested stack's name is not known, and does not change.
        piece.module.resources.editEach([](Resource &use) {
            if (use.module && !use.has(keys::name))
                use.set(keys::name, DeploymentName{});
        });
    }

    void translate(Workpiece &piece)
    {
        dissolveHelpers(piece);
        absorbKnownArguments(piece);
        if (m_from == Target::Hcl && expandRepeats(piece))
            absorbKnownArguments(piece);
        translateAttributes(piece);
        endStandIns(piece);
        if (m_from == Target::Hcl)
            linkNamesakes(piece);
        piece.recognise();
        if (m_from == Target::Hot)
            tellIdsFromNames(piece);
        translateArguments(piece);
        convertUses(piece);
        if (m_from == Target::Hcl) {
            endProviderParameters(piece);
            fixValues(piece);
        }
        if (!piece.module.id) {
            refuseOtherValuesOfFixedParameters(piece);
            endFixedParameters(piece);
        }
        translateInterface(piece);
        leaveSource(piece);
    }

    void refuseOtherValuesOfFixedParameters(Workpiece &root) const
    {
        for (const Environment &environment : m_design.environments) {
            for (const auto &[id, value] : environment.values.asKeyValueRange()) {
                if (root.fixed.contains(id)
                    && conformed(m_design.parameters.at(id), value, m_from)
                        != root.known.value(id)) {
                    root.refuse(root.fixed[id],
                                Tr::tr("a value that follows %1 into the environment %2")
                                    .arg(m_design.nameOf(id), environment.name),
                                Tr::tr("Convert each environment by itself, with --env."));
                }
            }
        }
    }

    /// In HCL, a variable that is given null has no value, unless it is not nullable.
    bool takesNull(const Resource &use, const Module &module, const Parameter &parameter) const
    {
        const Resource *written = m_design.moduleOf(use.drawn()).resources.find(use.drawn());
        return m_from == Target::Hcl && parameter.native.field("nullable") != Boolean{false}
        && written && written->has(inputKey(module, parameter.id));
    }

    /// The module of a use, converted for the values that the use gives it.
    Workpiece convertedFor(const Workpiece &user, const Resource &use)
    {
        constexpr qsizetype mostVariants = 5'000;
        Workpiece piece{
            m_design.modules.at(m_originals.value(use.module, use.module)), m_from, {}, {}};
        const QScopedValueRollback asked(m_asked, m_asked + QList{use.id});
        Map key;
        for (const Parameter &parameter : piece.module.parameters) {
            const Expression given = use.value(inputKey(piece.module, parameter.id));
            const Expression passed = user.settled(given);
            const bool isNull
                = takesNull(use, piece.module, parameter) || parameter.defaultsToNull();
            const Expression value = passed.isNull() && !takesNull(use, piece.module, parameter)
                ? parameter.defaultValue
                : passed;
            const Expression shape
                = shapeOf(conformed(parameter, value, m_from), Reference{parameter.id});
            if (!shape.target() && (!shape.isNull() || isNull) && !parameter.secret
                && m_done.size() < mostVariants)
                piece.known.insert(parameter.id, shape);
            if (m_from == Target::Hot && !given.isNull() && !value.isConstant()
                && isAnId(user, given))
                piece.ids.insert(parameter.id);
            if (std::ranges::all_of(
                    given.references(),
                    [&](const ElementId &id) { return user.constants.contains(id); })
                && !given.holds<Member>())
                piece.constants.insert(parameter.id);
            key.entries.append({parameter.name,
                                List{{piece.known.value(parameter.id, Name{}),
                                      Boolean{piece.ids.contains(parameter.id)},
                                      Boolean{piece.constants.contains(parameter.id)}}}});
        }
        const QString name = piece.module.id.toString() + printExpression(key);
        if (!m_done.contains(name)) {
            work(piece);
            m_done.emplace(name, piece);
        }
        return m_done.at(name);
    }

    Expression outputOf(const Workpiece &user, const Resource &use, const QString &name)
    {
        if (m_asked.contains(use.id))
            return {};
        Workpiece piece = convertedFor(user, use);
        piece.outputOf = [&](const Resource &inner, const QString &output) {
            return outputOf(piece, inner, output);
        };
        const Module resolved = resolveScopes(piece.module);
        const auto found = std::ranges::find(resolved.outputs, name, &Output::name);
        return found == resolved.outputs.end() ? Expression() : piece.settled(found->value);
    }

    /// The repeats of modules that Heat could only make if it knew the values of each member.
    QSet<ElementId> usesThatDifferByMember(const Workpiece &user)
    {
        QSet<ElementId> repeats;
        for (const Resource *use : user.module.resourcesOf(kinds::module)) {
            if (!leaderOf(*use)
                || std::ranges::none_of(use->properties, &Expression::holds<Member>,
                                        &PropertyMap::Entry::second))
                continue;
            Workpiece piece = convertedFor(user, *use);
            bool whole = count(piece.diagnostics, Severity::Error) == 0;
            piece.edit([&](const Expression &value, const Subject &subject) {
                whole &= heatCanSay(piece.module, value, subject.property == keys::condition)
                    && subject.property != keys::each;
                return value;
            });
            if (!whole)
                repeats.insert(leaderOf(*use));
        }
        return repeats;
    }

    /// Uses that lead to the same module share it.
    Module shared(Module variant)
    {
        const Module original = m_design.modules.at(variant.id);
        int others = 0;
        for (const Module &other : m_variants) {
            if (m_originals[other.id] != original.id)
                continue;
            variant.id = other.id;
            variant.name = other.name;
            if (variant == other)
                return other;
            ++others;
        }
        variant.id = others == 0
            ? original.id
            : ElementId(original.id.toString() + ':' + QString::number(others));
        variant.name
            = others == 0 ? original.name : uniqueName(original.name, [this](const QString &name) {
                  return std::ranges::count(m_variants, name, &Module::name)
                      + std::ranges::count(m_design.modules, name, &Module::name)
                      > 0;
              });
        m_originals.insert(variant.id, original.id);
        m_variants.put(variant);
        return variant;
    }

    /// Each tool converts what it passes to a module in its own way.
    Expression asArgument(Workpiece &user, const Subject &subject, const Parameter &parameter,
                          const Expression &given) const
    {
        const Expression now = user.settled(given);
        const Expression passed = conformed(parameter, now, m_from);
        if (parameter.type == ParameterType::Text && !given.isConstant()
            && (now.as<Boolean>() || user.module.typeOf(given) == ValueType::Boolean))
            return m_from == Target::Hot ? Conditional{given, Text{"True"}, Text{"False"}}
                                         : Conditional{given, Text{"true"}, Text{"false"}};
        if (passed == now || conformed(parameter, now, user.to()) == passed)
            return conformed(parameter, given, m_from);
        user.fix(subject, user.knownIn(given));
        return passed;
    }

    void convertUse(Workpiece &user, const ElementId &id)
    {
        Resource use = user.module.resources.at(id);
        const Module &original = m_design.modules.at(use.module);
        const Workpiece piece = convertedFor(user, use);
        const Module variant = shared(piece.module);
        user.diagnostics += piece.diagnostics;

        PropertyMap arguments;
        for (const Parameter &parameter : original.parameters) {
            const Expression given = use.properties.take(inputKey(original, parameter.id));
            if (piece.fixed.contains(parameter.id) || !variant.parameters.contains(parameter.id))
                user.fix({id, PropertyKey(parameter.name)}, user.knownIn(given));
            if (given.isNull() || !variant.parameters.contains(parameter.id))
                continue;
            // Heat splits text that is given for a list.
            const bool split = m_from == Target::Hot && parameter.type == ParameterType::List
                && user.module.typeOf(given) == ValueType::Text && !given.isConstant()
                && !given.as<Index>();
            arguments.insert(
                inputKey(variant, parameter.id),
                split ? Call{"split", {Text{","}, given}}
                      : asArgument(user, {id, PropertyKey(parameter.name)}, parameter, given));
        }
        for (Parameter added : variant.parameters) {
            if (original.parameters.contains(added.id))
                continue;
            const PropertyKey key = inputKey(variant, added.id);
            added.id = ElementId(id.toString() + ':' + added.name);
            added.name = toValidName(use.name + '_' + added.name);
            user.module.parameters.put(added);
            arguments.insert(key, Reference{added.id});
        }
        use.properties.insert(arguments);
        use.module = variant.id;
        use.signature = &signatureOf(variant);
        user.module.resources.put(use);
    }

    const Design &m_design;
    const Target m_from;
    const bool m_staysHome;
    ElementList<Module> m_variants;
    QHash<ElementId, ElementId> m_originals;
    std::map<QString, Workpiece> m_done;
    QList<ElementId> m_asked; // The uses that are being converted.
};

} // namespace

Conversion convert(const Design &design)
{
    const std::optional<Target> from = design.importedFrom();
    if (!from)
        return {design, {}};

    // One review asks for the same conversion from several threads, to write it and to check it.
    static QBasicMutex mutex;
    static std::pair<Design, Conversion> latest;
    const QMutexLocker lock(&mutex);
    if (latest.first != design) {
        Conversion conversion = Converter(design, *from).run();
        if (const Design shared = withoutPrivateValues(design); shared != design) {
            conversion.design = withPrivateLiteralsAsParameters(
                conversion.design, {shared, Converter(shared, *from).run().design});
        }
        latest = {design, conversion};
    }
    return latest.second;
}

Design workedOut(const Design &design)
{
    const std::optional<Target> from = design.importedFrom();
    return from ? Converter(design, *from, true).run().design : design;
}

} // namespace hearth::forms
