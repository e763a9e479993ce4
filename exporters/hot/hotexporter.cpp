#include "exporters/hot/hotexporter.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/toolnames.h"
#include "core/model/privatevalues.h"
#include "core/text/names.h"
#include "core/text/tr.h"
#include "core/text/yamlwriter.h"
#include "exporters/hot/hottemplate.h"

#include "exporters/gitignore.h"
#include <QFileInfo>

namespace hearth {
namespace {

/// Heat's client strips a template's last line break, and so that of a block of text that ends it.
MappedText templateText(const YamlNode &root)
{
    MappedText text = writeYaml(root);
    const YamlNode *last = &root;
    while (!last->children.empty())
        last = &last->children.back();
    if (last->text.endsWith('\n'))
        text.append("...\n");
    return text;
}

class HotExporter
{
public:
    explicit HotExporter(const LoweredDesign &lowered)
        : m_lowered(lowered)
    {
        QStringList taken;
        if (!privateValues().children.empty())
            taken << QFileInfo(privateValuesFile.hot).baseName();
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
            m_export.files.append({m_fileNames[scope->design.id], templateText(root)});
        }
        for (const auto &[name, text] : m_carried.asKeyValueRange())
            m_export.files.append({name, MappedText(text)});
        const ToolAddresses addresses = toolAddressesOf(m_lowered);
        m_export.addresses = addresses.byPattern(Target::Hot);
        warnOfLimits(addresses.depth);
        if (outputs == HotOutputs::Typed)
            addValueFiles();
        return m_export;
    }

private:
    YamlNode privateValues() const
    {
        YamlNode values = YamlNode::map();
        for (const Parameter &parameter : m_lowered.design.parameters) {
            if (const Expression value = parameter.valueToKeepPrivate(); !value.isNull())
                values.add(parameter.nameFor(Target::Hot), hotConstant(value)).owner = parameter.id;
        }
        return values;
    }

    void addValueFiles()
    {
        for (const Environment &environment : m_lowered.design.environments)
            addEnvironment(environment);
        YamlNode root = YamlNode::map();
        root.addUnlessEmpty("parameters", privateValues());
        if (root.children.empty())
            return;
        m_export.files.append(gitignoreFile());
        m_export.files.append({privateValuesFile.hot, writeYaml(root), true});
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
                     Tr::tr("%1 has %2 KiB, and by default Heat refuses a template over 512 KiB")
                         .arg(file.name)
                         .arg(size >> 10));
        }
        if (total > largestRequest && m_export.files.size() > 1)
            warn("stack-too-large",
                 Tr::tr("The templates have %1 KiB in all, and by default Heat refuses more than "
                        "1,024 KiB")
                     .arg(total >> 10));
        if (depth > deepest)
            warn("stack-too-deep",
                 Tr::tr("Stacks nest %1 deep, two for each repeat, and by default Heat refuses "
                        "more than %2 levels")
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
