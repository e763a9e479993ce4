#include "editing/owntext.h"

#include "core/deployment/arguments.h"
#include "core/model/privatevalues.h"
#include "core/text/tr.h"
#include "editing/hcl/hclmodulepatch.h"
#include "editing/relocation.h"
#include "editing/sourcepatch.h"
#include "editing/valuefiles.h"
#include "exporters/hot/hottemplate.h"
#include "exporters/readme.h"
#include "importers/hcl/hclreader.h"

#include "editing/companionfiles.h"
#include "editing/hot/hotending.h"
#include "exporters/gitignore.h"
#include <QDir>
#include <QFileInfo>

namespace hearth::editing {
namespace {

Expression givenValueOf(const Parameter &parameter)
{
    return parameter.secret ? parameter.valueToKeepPrivate() : parameter.defaultValue;
}

/// The source with the moves and the backend of the design.
Import withMovesOf(const Import &source, const Design &design)
{
    Design wanted = source.design;
    wanted.settings = design.settings;
    for (const ElementId &id : wanted.moduleIds()) {
        if (const Module *module = id ? design.modules.find(id) : &design;
            module && wanted.source == Target::Hcl)
            wanted.editModule(id).moves = module->moves;
    }
    return wanted == source.design ? source : patchSource(source, wanted).orThrow().reading;
}

class OwnTextExport
{
public:
    OwnTextExport(const Import &source, const Design &design, ExportUse use)
        : m_source(withMovesOf(source, design))
        , m_design(design)
        , m_use(use)
    {
    }

    Export run(Export result)
    {
        const QStringList leftOut = valueFilesLeftOut();
        const Relocation relocation(m_source, leftOut);
        m_keepsEnvironment &= relocation.movesNothing();
        relocation.changePaths(
            m_run,
            {.inlinesRegistry = !m_keepsEnvironment,
             .fromRoot = m_use == ExportUse::Deployment && m_format == Target::Hot});
        if (m_format == Target::Hcl)
            giveValuesInFile();
        else if (!m_keepsEnvironment)
            makeValuesDefaults();

        QList<ExportedFile> files;
        for (const auto &[path, text] : m_run.texts.asKeyValueRange()) {
            if (leftOut.contains(path))
                continue;
            const QString name = relocation.nameOf(path);
            const bool isRoot = name == (m_format == Target::Hot ? "main.yaml" : "main.tf");
            files.insert(isRoot ? 0 : files.size(),
                         {name, contentOf(path),
                          isPrivateFile(path) || isKeptPrivate(m_files, path), text.bytes()});
        }
        if (m_format == Target::Hcl)
            addCompanions(files);
        checkStandsAlone(files);
        const auto isWritten = [&](const QString &name) {
            return std::ranges::count(files, name, &ExportedFile::name) > 0;
        };
        for (const ExportedFile &file : std::as_const(result.files)) {
            if (QStringList{".gitignore", "terraform.tfvars.example", privateValuesFile.hot}
                    .contains(file.name)
                && !isWritten(file.name))
                files.append(file);
        }
        ignorePrivateFiles(files);
        files.append(exportReadme(m_design, formatOf(m_format),
                                  m_keepsEnvironment ? relocation.nameOf(m_files.foundEnvironment)
                                                     : QString()));
        result.files = files;
        return result;
    }

private:
    void addCompanions(QList<ExportedFile> &files) const
    {
        constexpr qint64 largest = 16 << 20;
        for (const QString &path : companionFilesOf(m_files)) {
            // A deployment has a lock of its own.
            if (m_use == ExportUse::Deployment && path.endsWith(".lock.hcl"))
                continue;
            QFile file(path);
            if (file.size() > largest || !file.open(QIODevice::ReadOnly))
                throw Diagnostic{
                    .code = "unreadable-file",
                    .summary = Tr::tr("%1 cannot be read, or is over 16 MiB").arg(path),
                    .remedy = Tr::tr("Move it out of the folders that your code refers to.")};
            const QByteArray bytes = file.readAll();
            files.append({pathFrom(m_files.folder, path), MappedText(QString::fromUtf8(bytes)),
                          isKeptPrivate(m_files, path), bytes});
        }
    }

    static void ignorePrivateFiles(QList<ExportedFile> &files)
    {
        static const QRegularExpression special(R"([*?\[\\ ])");
        QString lines;
        for (const ExportedFile &file : std::as_const(files)) {
            if (file.isPrivate && !holdsPrivateValues(file.name))
                lines += '/' + QString(file.name).replace(special, "?") + '\n';
        }
        if (lines.isEmpty())
            return;
        ExportedFile ignore = gitignoreFile();
        ignore.content = MappedText(ignore.content.text() + lines);
        files.removeIf([&](const ExportedFile &file) { return file.name == ignore.name; });
        files.append(ignore);
    }

    /// OpenTofu reads these by itself, in this order.
    QStringList automaticValueFiles() const
    {
        QStringList paths = m_run.texts.keys();
        paths.removeIf([&](const QString &path) { return !isPrivateFile(path); });
        std::ranges::stable_sort(paths, {},
                                 [](const QString &path) { return path.contains(".auto.tfvars"); });
        return paths;
    }

    bool isPrivateFile(const QString &path) const
    {
        return m_format == Target::Hcl && holdsPrivateValues(path) && path.contains(".tfvars")
            && QFileInfo(path).path() == m_files.folder;
    }

    QStringList valueFilesLeftOut() const
    {
        QStringList paths = {pathIn(m_files.folder, privateValuesFile.hot)};
        for (const QString &path : m_files.valueFiles)
            paths << QDir::cleanPath(path);
        paths.removeIf([&](const QString &path) {
            return isPrivateFile(path)
                || std::ranges::count(m_files.mentions, path, &FileMention::path) > 0
                || (QFileInfo(path).path() == pathIn(m_files.folder, "environments")
                    && !holdsPrivateValues(path));
        });
        return paths;
    }

    /// Null for a parameter whose value the text has already.
    const Parameter *needingValue(const Parameter &read, const Module &module) const
    {
        const Parameter *wanted = module.parameters.find(read.id);
        const bool isGiven = m_files.givenValues.contains(read.id)
            && !isPrivateFile(m_files.givenValues[read.id].file);
        return wanted && !m_files.liftedSecrets.contains(read.id)
                && (isGiven || givenValueOf(*wanted) != givenValueOf(read))
            ? wanted
            : nullptr;
    }

    void giveValuesInFile()
    {
        const QStringList automatic = automaticValueFiles();
        const QString last
            = automatic.value(automatic.size() - 1, pathIn(m_files.folder, privateValuesFile.hcl));
        expr::Map values;
        if (m_files.namesDeployment
            && (m_design.name != m_source.design.name || !m_files.valueFiles.isEmpty()))
            values.set(deploymentVariable, expr::Text{deploymentNameOf(m_design)});
        for (const Parameter &read : m_source.design.parameters) {
            const Parameter *wanted = needingValue(read, m_design);
            if (wanted && !givenValueOf(*wanted).isNull()) {
                values.set(read.name, givenValueOf(*wanted));
                m_design.parameters.edit(read.id).setPrivateValue(givenValueOf(*wanted));
            } else if (wanted) {
                // A secret that is given at deployment, and must not fall back to another value.
                for (const QString &path : automatic)
                    patchValues(m_run, path, m_format, {{{read.name, {}}}}, {});
                HclModuleText root(m_run.texts, m_files.folder);
                if (const QList<OwnBlock> own = root.blocksOf("var." + read.name);
                    !own.isEmpty() && !hcl::isJsonFile(own.first().file->path))
                    editBody(own, {.type = {}, .attributes = {{{"default", {}}}}}, {}, false);
                root.applyEdits(m_run);
            }
        }
        if (!values.entries.isEmpty())
            patchValues(m_run, last, m_format, {}, values);
    }

    void makeValuesDefaults()
    {
        for (const ElementId &id : m_source.design.moduleIds()) {
            const QString path = m_files.modulePaths[id];
            const Module *module = id ? m_design.modules.find(id) : &m_design;
            for (const Parameter &read :
                 module ? m_source.design.moduleAt(id).parameters : ElementList<Parameter>()) {
                const Parameter *wanted = needingValue(read, *module);
                if (!wanted || !wanted->valueToKeepPrivate().isNull())
                    continue;
                const Expression value
                    = wanted->secret ? wanted->native.field("default") : wanted->defaultValue;
                m_run.setText(
                    path,
                    withTemplateValue(
                        m_run.textOf(path), {"parameters", read.nameFor(m_format), "default"},
                        value.isNull() ? std::nullopt : std::optional(hotConstant(value))));
            }
        }
    }

    /// A script keeps its line ends. Code knows which element its lines stand for.
    MappedText contentOf(const QString &path) const
    {
        MappedText content(m_run.texts[path].text);
        const QString read = m_files.texts.value(path).unified();
        for (const ElementId &id : m_resourcesByFile.value(path)) {
            const Place place = m_source.bindings.placeOf({id});
            const auto lines
                = QStringView(read).mid(place.whole.start, place.whole.size()).count(u'\n');
            content.claim({id, place.line - 1, int(lines) + 1});
        }
        return content;
    }

    static QHash<QString, QList<ElementId>> resourcesByFile(const Import &source)
    {
        QHash<QString, QList<ElementId>> ids;
        for (const ElementId &id : source.design.moduleIds()) {
            for (const Resource &resource : source.design.moduleAt(id).resources) {
                if (!resource.hasForm(Provenance::Form::Inline))
                    ids[source.bindings.placeOf({resource.id}).file] << resource.id;
            }
        }
        return ids;
    }

    /// Reads the files back, if any has another path in it.
    void checkStandsAlone(const QList<ExportedFile> &files) const
    {
        if (m_run.texts == m_files.texts)
            return;
        FilesInMemory texts;
        for (const ExportedFile &file : files)
            texts.insert(file.name, file.content.text());
        const auto missingIn = [](const Import &source) {
            return std::ranges::count_if(source.report, [](const Diagnostic &each) {
                return each.severity == Severity::Error || each.code == "missing-file"
                    || each.code == "file-not-read";
            });
        };
        const QStringList configuration
            = hcl::configurationIn(Files(m_run.texts, Files::Disk::Unused), m_files.folder);
        const Result<Import> read = importSource(
            m_format == Target::Hot ? "main.yaml"
                                    : QFileInfo(configuration.value(0, m_files.input)).fileName(),
            {}, texts);
        if (!read || missingIn(*read) > missingIn(m_source)
            || read->design.modules.size() != m_source.design.modules.size()) {
            throw Diagnostic{
                .code = "not-expressible",
                .summary = Tr::tr("The exported code would not find the files that it refers to"),
                .remedy = Tr::tr("Refer to files outside its folder by plain paths, or import it "
                                 "as a design and export that.")};
        }
    }

    const Import m_source;
    const QHash<QString, QList<ElementId>> m_resourcesByFile = resourcesByFile(m_source);
    Design m_design;
    const ExportUse m_use;
    const SourceFiles &m_files = m_source.source;
    const Target m_format = *m_source.design.source;
    PatchRun m_run{m_files.texts};
    /// Without the environment that was found beside it, Heat refuses the template.
    bool m_keepsEnvironment = m_use == ExportUse::Folder && !m_files.foundEnvironment.isEmpty()
        && m_files.valueFiles.isEmpty() && m_design.parameters == m_source.design.parameters;
};

} // namespace

bool exportsOwnText(const Import &source, Format format)
{
    return source.isSource && source.design.source && format == formatOf(*source.design.source);
}

Result<Export> withOwnText(Export generated, const Import &source, const Design &design,
                           ExportUse use)
{
    return attempt([&] { return OwnTextExport(source, design, use).run(std::move(generated)); });
}

} // namespace hearth::editing
