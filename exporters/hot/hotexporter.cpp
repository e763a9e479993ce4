#include "exporters/hot/hotexporter.h"

#include "core/catalog/wellknown.h"
#include "core/text/names.h"
#include "core/text/tr.h"
#include "core/text/yamlwriter.h"
#include "exporters/arguments.h"
#include "exporters/hot/hottemplate.h"
#include "exporters/hot/hotvalues.h"

namespace hearth {
namespace {

class HotExporter
{
public:
    explicit HotExporter(const LoweredDesign &lowered)
        : m_lowered(lowered)
    {
        QStringList taken;
        for (const Lowered *scope : lowered.scopes())
            m_carried.insert(scope->design.files);
        for (const Lowered *scope : lowered.scopes()) {
            const QString wish = scope->design.id ? toValidName(scope->design.name) : "main";
            taken << uniqueName(wish, [&](const QString &name) {
                return taken.contains(name, Qt::CaseInsensitive)
                    || m_carried.contains(name + ".yaml");
            });
            m_fileNames.insert(scope->design.id, taken.last() + ".yaml");
        }
    }

    Export run(HotOutputs outputs)
    {
        for (const Lowered *scope : m_lowered.scopes()) {
            const YamlNode root
                = hotTemplate(*scope, m_fileNames, scope->design.id ? HotOutputs::Typed : outputs,
                              m_export.diagnostics);
            m_export.files.append({m_fileNames[scope->design.id], writeYaml(root)});
        }
        for (const auto &[name, text] : m_carried.asKeyValueRange())
            m_export.files.append({name, MappedText(text)});
        warnOfLimits(list(m_lowered, {}, {}, {}));
        for (const Environment &environment : m_lowered.design.environments)
            addEnvironment(environment);
        return m_export;
    }

private:
    /// Notes what stands behind each of Heat's names, and gives how deep the stacks below nest.
    int list(const Lowered &scope, const QString &prefix, const ObjectAddress &path,
             const QString &key)
    {
        constexpr qsizetype mostAddresses = 100'000;
        const HotValues values(scope.design);
        int depth = 0;
        for (const Resource &resource : scope.design.resources) {
            if (!isWritten(scope, resource) || m_export.addresses.size() > mostAddresses)
                continue;
            const QString name = prefix + values.nameOf(resource.id);
            const ObjectAddress own = path
                + ObjectAddress::Step{resource.id, resource.repeat ? key : resource.memberKey};
            m_export.addresses.insert(name, own);
            if (resource.hasForm(Source::Form::Grouped)
                || (resource.kind == kinds::autoscalingGroup && !resource.module)) {
                depth = std::max(depth, listGroup(scope, resource, name, path));
                continue;
            }
            if (!resource.module)
                continue;
            const Lowered &inner = m_lowered.module(resource.module);
            if (resource.kind == kinds::module) {
                const bool member = !resource.memberKey.isEmpty();
                depth = std::max(
                    depth, 1 + list(inner, name + '/', member ? path : own, resource.memberKey));
            } else {
                m_export.addresses.insert(name + "/*",
                                          path + ObjectAddress::Step{resource.id, "*"});
                depth = std::max(depth, 2 + list(inner, name + "/*/", path, "*"));
            }
        }
        return depth;
    }

    /// The same for a group that its source wrote, which holds its member directly.
    int listGroup(const Lowered &scope, const Resource &group, const QString &name,
                  const ObjectAddress &path)
    {
        const bool scales = group.kind == kinds::autoscalingGroup;
        const Resource *member = scales
            ? scope.design.resources.find(
                  group.link(group.has(keys::server) ? keys::server : keys::module))
            : &group;
        if (!member)
            return 0;
        const ObjectAddress each = path + ObjectAddress::Step{member->id, "*"};
        m_export.addresses.insert(name + "/*", each);
        return member->module ? 2 + list(m_lowered.module(member->module), name + "/*/", each, {})
                              : 1;
    }

    void warnOfLimits(int depth)
    {
        constexpr qsizetype largestTemplate = 512 << 10;
        constexpr qsizetype largestRequest = 1 << 20;
        constexpr int deepest = 5;
        const auto warn = [this](const QString &code, const QString &summary) {
            m_export.diagnostics.append(
                {.severity = Severity::Warning,
                 .code = code,
                 .summary = summary,
                 .remedy = Tr::tr("Split the design, or deploy it through OpenTofu.")});
        };

        qsizetype total = 0;
        for (const ExportedFile &file : std::as_const(m_export.files)) {
            const qsizetype size = file.content.text().toUtf8().size();
            total += size + file.content.lineCount(); // In JSON, a line's end takes two.
            if (size > largestTemplate)
                warn("stack-too-large",
                     Tr::tr("%1 has %2 KiB, and by default Heat refuses over 512")
                         .arg(file.name)
                         .arg(size >> 10));
        }
        if (total > largestRequest && m_export.files.size() > 1)
            warn("stack-too-large",
                 Tr::tr("The templates have %1 KiB in all, and by default Heat refuses over 1,024")
                     .arg(total >> 10));
        if (depth > deepest)
            warn(
                "stack-too-deep",
                Tr::tr(
                    "Stacks nest %1 deep, two for each repeat, and by default Heat refuses over %2")
                    .arg(depth)
                    .arg(deepest));
    }

    void addEnvironment(const Environment &environment)
    {
        YamlNode root = YamlNode::map();
        YamlNode &values = root.add("parameters", YamlNode::map());
        for (const Parameter &parameter : m_lowered.design.parameters) {
            if (const Expression value = environment.values.value(parameter.id);
                !parameter.secret && parameter.takes(value))
                values.add(parameter.nameFor(Target::Hot), hotConstant(value)).owner = parameter.id;
        }
        m_export.files.append(
            {"environments/" + toValidName(environment.name) + ".yaml", writeYaml(root)});
    }

    const LoweredDesign &m_lowered;
    QHash<ElementId, QString> m_fileNames;
    QMap<QString, QString> m_carried;
    Export m_export;
};

} // namespace

Export exportHot(const LoweredDesign &lowered, HotOutputs outputs)
{
    return HotExporter(lowered).run(outputs);
}

} // namespace hearth
