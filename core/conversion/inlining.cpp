// The first step of a conversion: values that the source keeps elsewhere, or says in its own way.

#include "core/conversion/passes.h"
#include "core/conversion/valuesfromheat.h"
#include "core/expression/parser.h"
#include "core/expression/printer.h"
#include "core/expression/valuetype.h"
#include "core/recognition/propertymapper.h"
#include "core/text/names.h"
#include "core/text/tr.h"

#include <QDir>

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

qsizetype nodesIn(const Expression &value)
{
    qsizetype size = 1 + (value.as<Text>() ? value.as<Text>()->value.size() / 256 : 0);
    for (const Expression &child : value.children())
        size += nodesIn(child);
    return size;
}

/// What Heat passes to a nested stack for null, whatever the parameter's default.
Expression emptyValueOf(const Property &input)
{
    return input.list                         ? Expression(List{})
        : input.type == PropertyType::Boolean ? Expression(Boolean{false})
        : input.type == PropertyType::Text    ? Expression(Text{})
        : input.type == PropertyType::Map || input.type == PropertyType::Data ? Expression(Map{})
                                                                              : Number{0};
}

void passNullsAsHeatDoes(Resource &use)
{
    if (!use.module)
        return;
    const Map arguments{use.value(keys::native).entries()};
    for (const Property &input : use.type().properties) {
        const QString name = input.key.toString().section('.', -1);
        if (const Expression *given = arguments.find(name);
            !input.common && given && given->isNull()) {
            use.takeNative(name);
            use.properties.insert(input.key, emptyValueOf(input));
        }
    }
}

/// The same for a null that is computed.
Expression inArgument(const Expression &value, const Resource *use, const PropertyKey &key)
{
    const Property *input = use && use->module ? use->type().property(key) : nullptr;
    if (!input || input->common)
        return value;
    QList<Expression> parts = HeatCall::is(value, "if") ? HeatCall::of(value)->argument.items()
        : value.as<Conditional>()                       ? value.children()
                                                        : QList<Expression>();
    if (parts.size() == 3)
        return Conditional{parts[0], inArgument(parts[1], use, key),
                           inArgument(parts[2], use, key)};
    return value.isNull() ? emptyValueOf(*input) : value;
}

class Inliner
{
public:
    explicit Inliner(ModuleConversion &job)
        : m_job(job)
    {
    }

    void run()
    {
        if (m_job.from == Target::Hot)
            m_job.module.resources.editEach(passNullsAsHeatDoes);
        editValues(m_job.module, [this](const Expression &value, const Subject &subject) {
            const Resource *holder = m_before.resources.find(subject.element);
            const bool leftOut = holder
                && (holder->kind == kinds::local
                    || (holder->isNative() && !isHelper(*holder)
                        && !holder->source->type.startsWith(native::dataPrefix)
                        && holder->type().property(subject.property) == nullptr
                        && !m_job.keepsFormat));
            if (leftOut
                || QStringList{"provisioner", "connection", "lifecycle", "provider", "providers"}
                       .contains(subject.property.toString()))
                return withLocals(value, subject);
            const Expression whole = spelled(withLocals(value, subject), subject);
            return m_job.from == Target::Hot
                ? translatedFromHeat(m_job,
                                     inArgument(withNulls(whole, false), holder, subject.property),
                                     subject, m_indexVariables.value(subject.element))
                : m_job.simplified(whole);
        });
        m_job.module.resources.removeIf(
            [](const Resource &resource) { return resource.kind == kinds::local; });
        m_job.module.files.clear();
    }

private:
    Expression withLocals(const Expression &value, const Subject &subject)
    {
        return value.rewritten([&](const Expression &node) {
            const Resource *local = m_before.resources.find(node.target());
            return local && local->kind == kinds::local ? valueOfLocal(*local, subject) : node;
        });
    }

    /// Each attribute of an OS::Heat::None is null, which Heat puts into text as "".
    Expression withNulls(const Expression &value, bool isInText) const
    {
        if (const std::optional<Access> access = accessOf(m_before, value)) {
            const Resource &resource = *access->resource;
            if (resource.isNative() && resource.source->type == "OS::Heat::None"
                && !leaderOf(resource) && !access->steps.isEmpty() && !m_job.keepsFormat)
                return isInText ? Text{} : Expression();
        }
        const bool makesText = value.as<Template>() || value.call("tostring");
        return value.withChildren([&](const Expression &part) {
            return value.call("join") && part.as<List>()
                ? part.withChildren(
                      [this](const Expression &item) { return withNulls(item, true); })
                : withNulls(part, makesText);
        });
    }

    Expression valueOfLocal(const Resource &local, const Subject &user)
    {
        constexpr qsizetype mostNodes = 20'000;
        constexpr qsizetype longestChain = 64;
        if (m_opened.contains(local.id) || m_opened.size() > longestChain)
            return m_job.refuse(user, Tr::tr("%1, which is made from itself").arg(local.name));
        if (!m_locals.contains(local.id)) {
            m_opened.append(local.id);
            const Expression value = withLocals(local.value(keys::value), {local.id});
            m_opened.removeLast();
            m_locals[local.id] = nodesIn(value) <= mostNodes
                ? value
                : m_job.refuse({local.id}, Tr::tr("a named value of over %1 parts").arg(mostNodes));
        }
        return m_locals[local.id];
    }

    Expression spelled(const Expression &value, const Subject &subject)
    {
        return value.rewritten([&](const Expression &node) {
            const Expression meaning = meaningOf(node, subject);
            return m_job.keepsFormat && meaning.call(native::gap) ? node : meaning;
        });
    }

    Expression meaningOf(const Expression &node, const Subject &subject)
    {
        const auto *call = node.as<Call>();
        if (!call || call->arguments.isEmpty())
            return node;
        if (const auto code = HclCode::of(node))
            return ofCode(code->text, subject);
        if (QStringList{"file", "filebase64", "templatefile"}.contains(call->function))
            return ofFile(*call, subject);
        if (HeatCall::is(node, "get_param"))
            return ofPseudoParameter(node, subject);
        if (const QList<Expression> path = call->arguments[0].items();
            HeatCall::is(node, "get_attr") && path.size() == 1 && path[0].subject())
            return Attribute{Reference{path[0].subject()}, "show"};
        // What a file held was made a parameter, and needs no tidying.
        const bool tidies = call->function == "chomp" || call->function == "trimspace";
        return tidies && m_fromFiles.contains(call->arguments[0].target()) ? call->arguments[0]
                                                                           : node;
    }

    Expression ofCode(const QString &code, const Subject &subject)
    {
        if (code == "null")
            return {};
        if (code.startsWith("path."))
            return Text{"."};
        if (code == "terraform.workspace") {
            m_job.warn(subject, "value-fixed",
                       Tr::tr("Heat has no workspaces, so the export uses the text “default” for "
                              "terraform.workspace"),
                       Tr::tr("Use a parameter instead."));
            return Text{"default"};
        }
        return m_job.refuse(subject, "“" + code + "”");
    }

    Expression ofPseudoParameter(const Expression &node, const Subject &subject)
    {
        const QString name = literalOf<QString>(node.children().first()).value_or("");
        if (name == "OS::stack_id") {
            m_job.warn(subject, "no-equivalent",
                       Tr::tr("OpenTofu has no OS::stack_id, so the export uses the deployment's "
                              "name instead"),
                       Tr::tr("Check that nothing uses this value to look up the stack in Heat."));
            return DeploymentName{};
        }
        if (name != "OS::project_id")
            return m_job.refuse(subject, name);
        Resource scope{.id = ElementId(m_before.id.toString() + ":scope"),
                       .kind = kinds::native,
                       .name = "current",
                       .source = Provenance{.format = Target::Hcl,
                                            .name = "current",
                                            .type = "data.openstack_identity_auth_scope_v3",
                                            .file = "data.tf"}};
        scope.setNative("name", Text{"current"});
        m_job.module.resources.put(scope);
        return Attribute{Reference{scope.id}, "project_id"};
    }

    Expression ofFile(const Call &call, const Subject &subject)
    {
        const Expression named = m_job.simplified(call.arguments[0].call("pathexpand")
                                                      ? call.arguments[0].children().value(0)
                                                      : call.arguments[0]);
        const QString path = QDir::cleanPath(
            literalOf<QString>(m_job.simplified(named, m_job.known)).value_or(""));
        if (!m_before.files.contains(path)) {
            return call.function == "templatefile"
                ? m_job.refuse(subject, Tr::tr("a template that is not at hand"),
                               Tr::tr("Put the file in place, and import again."))
                : parameterFor(named, path, subject);
        }
        m_job.fix(subject, m_job.knownIn(named));
        const bool isComposed = m_job.from == Target::Hcl && call.function != "filebase64";
        const Expression text
            = Text{isComposed ? normalized(m_before.files[path]) : m_before.files[path]};
        if (call.function != "templatefile")
            return call.function == "file" ? text : Call{"base64encode", {text}};
        return Call{"templatestring", {text, call.arguments.value(1)}};
    }

    /// Replaces a file from outside the source by a parameter, since designs and exports never
    /// include such files.
    Expression parameterFor(const Expression &named, QString path, const Subject &subject)
    {
        if (std::ranges::any_of(m_before.parameters,
                                [](const Parameter &each) { return bool(each.privateValue); })
            && !named.references().isEmpty())
            path.clear(); // It may be made of a private value.
        const ElementId id(m_before.id.toString()
                           + ":file:" + idFor(printExpression(named)).toString());
        const QString word = named.target() ? m_before.nameOf(named.target())
            : path.isEmpty()                ? m_before.nameOf(subject.element) + "_file"
                                            : path.section('/', -1);
        if (!m_fromFiles.contains(id)) {
            m_fromFiles.insert(id);
            m_job.module.parameters.put(
                {.id = id,
                 .name = freeName(m_job.module.parameters, word + "_content"),
                 .description = Tr::tr("The content of %1").arg(path.isEmpty() ? word : path)});
        }
        m_job.warn(subject, "file-as-parameter",
                   Tr::tr("Hearth cannot read the file %1, so the export takes its content from "
                          "the new parameter %2")
                       .arg(path.isEmpty() ? word : path, m_job.module.nameOf(id)),
                   Tr::tr("Set that parameter when you deploy."));
        return Reference{id};
    }

    ModuleConversion &m_job;
    const Module m_before = m_job.module;
    const QHash<ElementId, QString> m_indexVariables = indexVariablesIn(m_before);
    QHash<ElementId, Expression> m_locals;
    QList<ElementId> m_opened;
    QSet<ElementId> m_fromFiles;
};

Expression filledTemplate(ModuleConversion &job, const Call &call, const Subject &subject)
{
    const Expression variables = call.arguments.value(1);
    const Expression given = variables.as<Map>() ? variables : job.simplified(variables, job.known);
    const auto text = literalOf<QString>(job.simplified(call.arguments.value(0), job.known));
    if (!text || !(given.as<Map>() || given.isNull()))
        return job.refuse(subject, Tr::tr("a template whose text or variables are not known"));
    const Result<Expression> parsed = parseTemplate(*text);
    if (!parsed)
        return job.refuse(subject,
                          Tr::tr("a template with a mistake in line %1").arg(parsed.error().line),
                          parsed.error().summary + '.');
    job.fix(subject, job.knownIn(call.arguments.value(0)));
    if (!variables.as<Map>())
        job.fix(subject, job.knownIn(variables));

    // In two steps, since a value may hold variables of the loops around the call.
    Expression result = *parsed;
    for (const auto &[name, value] : given.entries())
        result = substituted(result, name, Name{'#' + name});
    for (const auto &[name, value] : given.entries())
        result = substituted(result, '#' + name, value);
    return result;
}

} // namespace

void inlineValues(ImportedModule &job)
{
    Inliner(job).run();
    fillTemplates(job);
}

void fillTemplates(ModuleConversion &job)
{
    editValues(job.module, [&](const Expression &value, const Subject &subject) {
        const Expression filled = value.rewritten([&](const Expression &node) {
            const Expression text = node.call("templatestring")
                ? filledTemplate(job, *node.as<Call>(), subject)
                : node;
            return job.keepsFormat && text.call(native::gap) ? node : text;
        });
        return filled == value ? value : job.simplified(filled);
    });
}

} // namespace hearth::conversion
