#include "importers/import.h"

#include "core/catalog/wellknown.h"
#include "core/diagram/layout.h"
#include "core/model/expectations.h"
#include "core/model/linkedfiles.h"
#include "core/model/modules.h"
#include "core/text/textchecks.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "importers/hcl/hclreader.h"
#include "importers/hcl/sourcestate.h"
#include "importers/hot/hotroot.h"

#include "core/model/privatevalues.h"
#include "core/toolchecks/toolchecks.h"
#include "importers/hcl/cdktf.h"
#include <QFileInfo>
#include <QRegularExpression>

namespace hearth {

namespace {

bool isFileOfHcl(const QString &path)
{
    static const QRegularExpression suffix(R"((?i)\.(tf|tofu|hcl)(\.json)?\z)");
    return path.contains(suffix);
}

} // namespace

Diagnostics Import::mistakes(const Design &design) const
{
    return isSource ? toolchecks::ofSource(asWritten, design) : Diagnostics();
}

Diagnostics Import::withoutKnown(Diagnostics mistakes, const Diagnostics &known) const
{
    if (mistakes.isEmpty())
        return {};
    const auto placeOf = [this](const Diagnostic &each) {
        const Place place = bindings.placeOf(each.subject);
        return std::pair(place.file, place.range.start);
    };
    QSet<std::pair<QString, qsizetype>> withErrors;
    QSet<std::pair<std::pair<QString, qsizetype>, QString>> said;
    for (const Diagnostic &each : known) {
        if (each.severity == Severity::Error)
            withErrors.insert(placeOf(each));
        said.insert({placeOf(each), each.summary});
    }
    mistakes.removeIf([&](const Diagnostic &each) {
        return withErrors.contains(placeOf(each)) || said.contains({placeOf(each), each.summary});
    });
    return mistakes;
}

bool isSource(const QString &path)
{
    if (QFileInfo(path).isDir() || isFileOfHcl(path))
        return true;
    if (path.endsWith(".hearth"))
        return false;
    // A design may be saved under any name.
    static const QRegularExpression mark(R"(^["']?hearth["']?\s*:)",
                                         QRegularExpression::MultilineOption);
    const Result<QString> text = Files().read(path);
    return !text || !text->contains(mark);
}

static Result<Import> importFrom(const SourceFiles &source, const Files &files, Retired retired)
{
    const QString &path = source.input;
    const bool folder = files.isOnDisk() && QFileInfo(path).isDir();
    Importer importer(files,
                      {path, source.valueFiles, files.isOnDisk(),
                       QDir::cleanPath(folder ? path : QFileInfo(path).path())},
                      retired);
    return attempt([&] {
        QString root = QDir::cleanPath(path);
        if (folder && hcl::configurationIn(importer.files(), root).isEmpty())
            root = hot::rootTemplateIn(importer.files(), root);
        if (!isFileOfHcl(root) && !(folder && root == QDir::cleanPath(path)))
            return importer.result(hot::readRoot(importer, root, source.valueFiles), root);
        Import result
            = importer.result(hcl::readRoot(importer, root, source.valueFiles), importer.folder());
        if (files.isOnDisk()) {
            result.hclFolder = QFileInfo(importer.folder()).absoluteFilePath();
            result.design.importStamp.hadState = hcl::holdsLocalState(result.hclFolder);
        }
        return result;
    });
}

Result<Import> importSource(const QString &input, const QStringList &valueFiles,
                            const std::optional<FilesInMemory> &files)
{
    const Result<QString> stack
        = attempt([&] { return files ? input : hcl::synthesizedStackIn(input); });
    if (!stack)
        return stack.error();
    const QString &path = *stack;
    StoredTexts texts;
    for (const auto &[name, text] : files.value_or(FilesInMemory()).toStdMap())
        texts.insert(name, {text});
    // OpenTofu takes “..” from the folder that it really runs in.
    const QFileInfo given(path);
    const QDir folder(given.isDir() ? path : given.path());
    const bool isLinked = !files && folder.exists()
        && folder.canonicalPath() != QDir::cleanPath(folder.absolutePath())
        && !hcl::configurationIn(Files(), folder.path()).isEmpty();
    const QString real
        = given.isDir() ? folder.canonicalPath() : pathIn(folder.canonicalPath(), given.fileName());
    return importAgain({isLinked ? real : path, valueFiles, !files}, texts, Files::Disk::All);
}

Result<Import> importAgain(const SourceFiles &source, const StoredTexts &texts, Files::Disk disk,
                           Retired retired)
{
    return importFrom(source, Files(texts, source.isOnDisk ? disk : Files::Disk::Unused), retired);
}

Result<Import> openInput(const QString &path, const QStringList &valueFiles)
{
    if (isSource(path))
        return importSource(path, valueFiles);
    const Result<LoadedDesign> loaded = loadDesign(path);
    if (!loaded)
        return loaded.error();
    Import result{*loaded};
    result.files = QStringList{path} + linkedFilesOf(loaded->design, QFileInfo(path).dir());
    return result;
}

/// Carries over what people have added in Hearth, and no source holds.
static void keepDrawing(Module &module, const Module &before)
{
    for (const Resource &was : before.resources) {
        if (was.type().isAnnotation())
            module.resources.put(was);
        if (!module.resources.contains(was.id))
            continue;
        if (before.layout.contains(was.id))
            module.layout.insert(was.id, before.layout[was.id]);
        for (const PropertyKey &key : {keys::silenced, keys::colour, keys::collapsed}) {
            if (Resource &resource = module.resources.edit(was.id); resource.type().property(key))
                resource.set(key, was.value(key));
        }
    }
}

Design withoutDrawing(Design design)
{
    design.importStamp = {};
    design.expectations = {};
    for (const ElementId &id : design.moduleIds()) {
        Module &module = design.editModule(id);
        module.layout = {};
        module.resources.removeIf([](const Resource &each) { return each.type().isAnnotation(); });
        module.resources.editEach([](Resource &resource) {
            for (const PropertyKey &key : {keys::silenced, keys::colour, keys::collapsed})
                resource.set(key, {});
        });
    }
    return design;
}

/// Of all that arranged() does not carry over.
static QString contentDigestOf(const Design &design)
{
    return digestOf(writeDesign(withoutDrawing(design)));
}

bool isUneditedImport(const Design &design, const Design &fresh)
{
    const QString digest = contentDigestOf(design);
    const QStringList uneditedValues
        = {{}, design.importStamp.valuesDigest, digestOfPrivateValues(fresh)};
    return (digest == design.importStamp.digest || digest == contentDigestOf(fresh))
        && uneditedValues.contains(digestOfPrivateValues(design));
}

Design placedLike(Design imported, const Design &earlier)
{
    imported.expectations = earlier.expectations;
    imported.expectations = expectationsOf(imported);
    for (const ElementId &id : imported.moduleIds()) {
        Module &module = imported.editModule(id);
        if (const Module *before = id ? earlier.modules.find(id) : &earlier)
            keepDrawing(module, *before);
        const Layout layout = withCompleteLayout(moduleAsDesign(imported, id)).layout;
        imported.editModule(id).layout = layout;
    }
    return imported;
}

Design arranged(Design imported, const Design &earlier)
{
    imported = placedLike(std::move(imported), earlier);
    imported.importStamp.digest = contentDigestOf(imported);
    imported.importStamp.valuesDigest = digestOfPrivateValues(imported);
    return imported;
}

} // namespace hearth
