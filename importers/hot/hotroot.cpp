#include "importers/hot/hotroot.h"

#include "core/model/privatevalues.h"
#include "core/text/tr.h"
#include "importers/hot/hotreader.h"

namespace hearth::hot {

using namespace expr;

namespace {

/// An export keeps a file for each environment there.
void addEnvironmentsBeside(Importer &importer, const Module &root, const QStringList &applied)
{
    for (const QString &path : importer.files().in(pathIn(importer.folder(), "environments"))) {
        Environments environment;
        if (!isTemplatePath(path) || applied.contains(path)
            || !attempt([&] { return environment.read(importer, path), true; }))
            continue;
        Map values;
        for (const auto &[name, given] : environment.defaults.asKeyValueRange()) {
            values.set(name, given.last().value);
            // An environment of a design reaches no module, so these stay unread.
            for (const Module &nested : importer.modules()) {
                if (std::ranges::count(
                        nested.parameters, name,
                        [](const Parameter &each) { return each.nameFor(Target::Hot); })
                    > 0)
                    values.set(NativeKey::beside(name), given.last().value);
            }
        }
        for (const auto &[type, target] : environment.registry().asKeyValueRange())
            values.set(NativeKey::beside(type), Text{target.type});
        for (const auto &[name, given] : environment.parameters.asKeyValueRange())
            values.set(name, given.last().value);
        importer.addEnvironment(root, path, values);
    }
}

} // namespace

QString rootTemplateIn(Files &files, const QString &folder)
{
    QStringList templates;
    QString allText;
    for (const QString &path : files.in(folder)) {
        const Result<StoredText> file = isTemplatePath(path) ? files.peek(path) : StoredText();
        const QString text = file ? file->text : QString();
        if (text.contains(versionKey))
            templates << path;
        if (text.contains(versionKey) || text.contains("resource_registry"))
            allText += text;
    }
    if (templates.contains(pathIn(folder, "main.yaml")))
        return pathIn(folder, "main.yaml");
    QStringList roots = templates;
    roots.removeIf([&](const QString &path) {
        return templates.size() > 1 && allText.contains(QFileInfo(path).fileName());
    });
    if (roots.size() == 1)
        return roots.first();
    throw Diagnostic{.code = "invalid-source",
                     .summary = templates.isEmpty()
                         ? Tr::tr("The folder holds no .tf file and no HOT template")
                         : Tr::tr("The folder holds several HOT templates"),
                     .remedy = templates.isEmpty() ? Tr::tr("Choose the folder of the root module.")
                                                   : Tr::tr("Choose the one to open.")};
}

Module readRoot(Importer &importer, const QString &path, const QStringList &environments)
{
    Environments given;
    QStringList applied;
    // An export's private values count as OpenTofu's terraform.tfvars does.
    const QString exported = pathIn(importer.folder(), privateValuesFile.hot);
    if (importer.files().holds(exported)
        && importer.files().holds(pathIn(importer.folder(), ".hearth-export")))
        given.read(importer, applied.emplace_back(exported));
    for (const QString &file : environments)
        given.read(importer, applied.emplace_back(QDir::cleanPath(file)));
    importer.place({}, {path, 1});
    const Result<Module> root = attempt([&] { return readTemplate(importer, given, path); });
    if (!root) {
        Diagnostic error = root.error();
        error.file = error.file.isEmpty() ? path : error.file;
        throw error;
    }
    addEnvironmentsBeside(importer, *root, applied);
    return *root;
}

} // namespace hearth::hot
