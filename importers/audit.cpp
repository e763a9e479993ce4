#include "importers/audit.h"

#include "core/expression/printer.h"
#include "core/text/tr.h"
#include "core/text/yamlreader.h"
#include "importers/files.h"
#include "importers/hcl/hclsyntax.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hearth::audit {
namespace {

using hcl::Block;

bool isConfiguration(const ExportedFile &file)
{
    static const QRegularExpression suffix(R"((?i)\.(tf|tofu)(\.json)?\z)");
    return file.name.contains(suffix);
}

/// The name of a file inside the export, given the folder there that its path starts from.
std::optional<QString> nameInside(const QString &folder, const QString &path)
{
    static const QRegularExpression rooted(R"(\A([/~]|\w:|file:)|\\)");
    const QString name = pathIn(folder, path);
    if (path.contains(rooted) || name.section('/', 0, 0) == "..")
        return {};
    return name;
}

Subject subjectAt(const ExportedFile &file, int line)
{
    return {drawnId(file.content.ownerOf(line - 1))};
}

class FileReads
{
public:
    FileReads(const Export &files, const ExportedFile &file, Diagnostics &out)
        : m_files(files)
        , m_file(file)
        , m_folder(QFileInfo(file.name).path())
        , m_out(out)
    {
    }

    void findIn(const YamlNode &node)
    {
        const bool isRead = node.key == "get_file" || node.key == "type";
        if (isRead && node.isScalar() && !nameInside(m_folder, node.text))
            warn(node.text, node.line);
        for (const YamlNode &child : node.children)
            findIn(child);
    }

    void findIn(const Block &block)
    {
        static const QHash<QString, QString> pathArguments
            = {{"archive_file", "source_file"},
               {"local_file", "filename"},
               {"local_sensitive_file", "filename"},
               {"openstack_images_image_v2", "local_file_path"},
               {"openstack_objectstorage_object_v1", "source"}};
        for (const Assignment &attribute : block.attributes) {
            if (attribute.name == pathArguments.value(block.labels.value(0)))
                follow(attribute.value, attribute.line);
            findIn(attribute.value, attribute.line);
        }
        for (const Block &nested : block.blocks)
            findIn(nested);
    }

private:
    void findIn(const Expression &value, int line)
    {
        static const QRegularExpression reads(R"(\A(core::)?(templatefile|file\w*)\z)");
        if (const auto *call = value.as<expr::Call>(); call && call->function.contains(reads)) {
            const std::optional<QString> name = follow(call->arguments.value(0), line);
            if (name && call->function.endsWith("templatefile"))
                findInTemplate(*name, line);
        }
        for (const Expression &child : value.children())
            findIn(child, line);
    }

    void findInTemplate(const QString &name, int line)
    {
        const auto file = std::ranges::find(m_files.files, name, &ExportedFile::name);
        if (file == m_files.files.end() || m_templates.contains(name))
            return;
        m_templates << name;
        if (const Result<Expression> text = parseTemplate(file->content.text()))
            findIn(*text, line);
    }

    /// Warns unless the path is sure to stay inside.
    std::optional<QString> follow(const Expression &path, int line)
    {
        const Expression here = expr::Attribute{expr::Name{"path"}, "module"};
        const QList<Expression> parts = path.parts();
        const bool fromHere = parts.size() == 2 && parts.first() == here;
        const std::optional<QString> text = literalOf<QString>(fromHere ? parts.last() : path);
        const std::optional<QString> name = !text ? std::nullopt
            : fromHere                            ? nameInside(m_folder, '.' + *text)
                                                  : nameInside(".", *text);
        if (!name)
            warn(text && !fromHere ? *text : printExpression(path), line);
        return name;
    }

    void warn(const QString &path, int line)
    {
        m_out.append({.severity = Severity::Warning,
                      .code = "outside-file",
                      .subject = subjectAt(m_file, line),
                      .summary = Tr::tr("Deploying reads the local file %1, which is not in the "
                                        "design")
                                     .arg(path),
                      .remedy = Tr::tr("Check that its content may go to the cloud.")});
    }

    const Export &m_files;
    const ExportedFile &m_file;
    const QString m_folder;
    Diagnostics &m_out;
    QStringList m_templates;
};

/// Whether that provider only speaks to OpenStack, or computes values.
bool isUsualProvider(const QString &name, const QString &source = {})
{
    static const QStringList computing = {"cloudinit", "null", "random", "template", "time", "tls"};
    static const QRegularExpression registry(R"(\Aregistry\.(terraform\.io|opentofu\.org)/)");
    const QString owner = name == "openstack" ? "terraform-provider-openstack" : "hashicorp";
    return (name == "openstack" || computing.contains(name))
        && (source.isEmpty() || source.toLower().remove(registry) == owner + '/' + name);
}

QString describeProvider(const QString &name)
{
    return Tr::tr("Deploying would download the provider %1, and run it on this computer")
        .arg(name);
}

/// Of a block inside `terraform`.
QString dangerOfSetting(const Block &block)
{
    if (block.type == "required_providers") {
        for (const Assignment &provider : block.attributes) {
            const Expression source = provider.value.field("source");
            const QString address
                = source.isNull() ? QString() : literalOf<QString>(source).value_or("?");
            if (!isUsualProvider(provider.name, address))
                return describeProvider(address.isEmpty() ? provider.name : address);
        }
        return {};
    }
    const QString setting = (QStringList{block.type} + block.labels).join(' ');
    return QStringList{"cloud", "backend local", "backend s3"}.contains(setting)
        ? QString()
        : Tr::tr("The setting “%1” can run a command on this computer, or send the state elsewhere")
              .arg(setting);
}

/// Empty if the block itself, without those inside it, is harmless.
QString dangerOf(const Block &block, const Block &parent, const QString &folder)
{
    const QString label = block.labels.value(0);
    if (parent.type == "terraform")
        return dangerOfSetting(block);
    if (block.type == "provisioner") {
        const Expression command = block.value("command");
        return Tr::tr("A provisioner of %1 would run %2")
            .arg(parent.labels.join('.'), command.isNull() ? label : printExpression(command));
    }
    if (block.type == "module" && parent.type.isEmpty()) {
        const QString source = literalOf<QString>(block.value("source")).value_or("?");
        const bool isLocal = source.startsWith("./") || source.startsWith("../");
        return isLocal && nameInside(folder, source)
            ? QString()
            : Tr::tr("The module %1 is not in the design, and may run anything")
                  .arg(source.section('@', -1));
    }
    if (block.type == "provider" && label == "openstack") {
        for (const char *argument : {"auth_url", "cloud", "endpoint_overrides"}) {
            if (!block.value(argument).isNull())
                return Tr::tr("The provider's “%1” decides where your credentials are sent")
                    .arg(argument);
        }
    }

    static const QStringList provided = {"data", "ephemeral", "provider", "resource"};
    const bool isProvided = provided.contains(block.type) && !label.isEmpty();
    const Expression chosen = block.value("provider");
    if (!chosen.isNull() && (isProvided || block.type == "import")) {
        const QString name
            = literalOf<QString>(chosen).value_or(printExpression(chosen)).section('.', 0, 0);
        return isUsualProvider(name) ? QString() : describeProvider(name);
    }
    const QString name = block.type == "provider" ? label : label.section('_', 0, 0);
    return !isProvided || label == "terraform_data" || isUsualProvider(name)
        ? QString()
        : describeProvider(name);
}

void distrust(const Subject &subject, const QString &danger, Diagnostics &out)
{
    out.append({.code = "needs-trust",
                .subject = subject,
                .summary = danger,
                .remedy = Tr::tr("Deploy it only if you trust its author.")});
}

void findDangers(const ExportedFile &file, const Block &parent, Diagnostics &out)
{
    for (const Block &block : parent.blocks) {
        if (const QString danger = dangerOf(block, parent, QFileInfo(file.name).path());
            !danger.isEmpty())
            distrust(subjectAt(file, block.line), danger, out);
        findDangers(file, block, out);
    }
}

} // namespace

Diagnostics outsideFiles(const Export &files)
{
    // Parsing all of a large export would take as long as writing it.
    static const QRegularExpression hint(R"(file|_object_v1|type: *["']?([./~]|\w:)|/\.\./)");
    Diagnostics out;
    for (const ExportedFile &file : files.files) {
        if ((!isConfiguration(file) && !file.content.text().contains("heat_template_version"))
            || !file.content.text().contains(hint))
            continue;
        FileReads reads(files, file, out);
        if (isConfiguration(file)) {
            reads.findIn(hcl::parseFile(file.name, file.content.text()).body);
        } else if (const Result<YamlNode> root = readYaml(file.content.text());
                   root && root->find("heat_template_version")) {
            reads.findIn(*root);
        }
    }
    return tidied(out);
}

Diagnostics partsNeedingTrust(const Export &files)
{
    Diagnostics out;
    for (const ExportedFile &file : files.files) {
        if (!isConfiguration(file))
            continue;
        const hcl::Parsed parsed = hcl::parseFile(file.name, file.content.text());
        // JSON does not show what is a block.
        if (!parsed.errors.isEmpty() || file.name.endsWith(".json", Qt::CaseInsensitive))
            distrust({}, Tr::tr("Hearth cannot tell what %1 would run").arg(file.name), out);
        else
            findDangers(file, parsed.body, out);
    }
    return tidied(out);
}

} // namespace hearth::audit
