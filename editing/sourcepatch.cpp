#include "editing/sourcepatch.h"

#include "core/text/tr.h"
#include "core/text/yamlwriter.h"
#include "editing/hcl/hclmodulepatch.h"
#include "editing/hot/hotpatch.h"
#include "editing/inplacedesign.h"
#include "editing/valuefiles.h"
#include "editing/verification.h"

#include "editing/noteedits.h"
#include "editing/unwritableedits.h"
#include <QDirIterator>

namespace hearth::editing {
namespace {

/// What is in `after` and not in `before`, among the errors and the warnings with those codes.
std::optional<Diagnostic> firstNew(const Diagnostics &before, const Diagnostics &after,
                                   const QStringList &codes)
{
    QHash<QString, int> allowed;
    QSet<QString> known;
    for (const Diagnostic &old : before) {
        ++allowed[old.code];
        known << old.summary;
    }
    Diagnostics ordered = after;
    std::ranges::stable_sort(ordered, {},
                             [&](const Diagnostic &each) { return !known.contains(each.summary); });
    for (const Diagnostic &each : std::as_const(ordered)) {
        if ((each.severity == Severity::Error || codes.contains(each.code))
            && --allowed[each.code] < 0)
            return each;
    }
    return {};
}

/// A file of values that the design was not read with would go on using the old name.
void refuseIfSetElsewhere(const SourceFiles &source, Target format, const QList<Rename> &renames)
{
    constexpr int mostFiles = 2000;
    const QStringList patterns = format == Target::Hot ? QStringList{"*.yaml", "*.yml"}
                                                       : QStringList{"*.tfvars", "*.tfvars.json"};
    QDirIterator files(source.folder, patterns, QDir::Files, QDirIterator::Subdirectories);
    for (int seen = 0; source.isOnDisk && files.hasNext() && seen < mostFiles; ++seen) {
        const QString path = QDir::cleanPath(files.next());
        const Result<QString> text = source.texts.contains(path) ? QString() : Files().read(path);
        if (!text
            || (format == Target::Hot
                && (text->contains(hotVersionKey) || !text->contains("parameter"))))
            continue;
        for (const Rename &rename : renames) {
            const QString name = rename.from.section('.', 1);
            const QRegularExpression setting(R"((^|[{,])\s*"?)" + QRegularExpression::escape(name)
                                                 + R"("?\s*[:=])",
                                             QRegularExpression::MultilineOption);
            if (rename.from.startsWith("var.") && text->contains(setting)) {
                throw refusedEdit(Tr::tr("%1 also sets %2, but Hearth does not have that file open")
                                      .arg(pathFrom(source.folder, path), name),
                                  Tr::tr("Rename it in the code, and in that file."));
            }
        }
    }
}

/// Gives whether anything is renamed.
bool renameAll(PatchRun &run, const Import &source, const Design &after)
{
    const Design &before = source.design;
    const Target format = *before.source;
    bool any = false;
    for (const ElementId &id : before.moduleIds()) {
        const Module *later = id ? after.modules.find(id) : &after;
        const QList<Rename> renames
            = later ? renamesBetween(before.moduleAt(id), *later, format) : QList<Rename>();
        if (renames.isEmpty())
            continue;
        any = true;
        (format == Target::Hot ? renameInTemplate : renameInHcl)(run, source.source.modulePaths[id],
                                                                 renames);
        if (id || !std::ranges::any_of(renames, [](const Rename &each) {
                return each.from.startsWith("var.");
            }))
            continue;
        refuseIfSetElsewhere(source.source, format, renames);
        QStringList paths = source.source.environmentPaths.values();
        for (const Place &given : source.source.givenValues)
            paths << given.file;
        paths.removeDuplicates();
        for (const QString &path : std::as_const(paths))
            renameValues(run, path, format, renames);
    }
    return any;
}

void addReadFiles(PatchRun &run, const SourceFiles &source, const WrittenModule &before,
                  const WrittenModule &after)
{
    for (const auto &[path, text] : after.files.asKeyValueRange()) {
        if (before.files.contains(path) || run.texts.value(path).text == text)
            continue;
        const Result<QString> there
            = source.isOnDisk ? readTextFile(path, LineEnds::Kept) : Diagnostic();
        if (run.texts.contains(path)
            || (source.isOnDisk && QFileInfo::exists(path) && (!there || *there != text))) {
            throw refusedEdit(
                Tr::tr("The edit would add the file %1, but a different file already has that name")
                    .arg(pathFrom(source.folder, path)),
                Tr::tr("Rename one of the two first."));
        }
        if (!there)
            run.texts.insert(path, {text});
    }
}

void patchAll(PatchRun &run, const SourceFiles &source, const WrittenSource &before,
              const WrittenSource &after)
{
    const bool isHot = after.format == Target::Hot;
    const StoredTexts texts = run.texts;
    const WrittenTexts origin{texts, before};
    for (const auto &[path, module] : after.modules.asKeyValueRange()) {
        const auto old = before.modules.constFind(path);
        if (old != before.modules.cend())
            (isHot ? patchTemplate : patchHclModule)(run, path, *old, module);
        else
            (isHot ? addTemplate : addHclModule)(run, path, module, origin);
        addReadFiles(run, source, old == before.modules.cend() ? WrittenModule() : *old, module);
    }
    for (const auto &[path, values] : after.values.asKeyValueRange())
        patchValues(run, path, after.format, before.values.value(path), values);
}

QHash<ElementId, ElementId> idsBetween(const WrittenSource &read, const WrittenSource &edited)
{
    QHash<ElementId, ElementId> ids;
    for (const auto &[path, module] : read.modules.asKeyValueRange()) {
        const auto twin = edited.modules.constFind(path);
        if (twin == edited.modules.cend())
            continue;
        ids.insert(module.id, twin->id);
        for (const auto &[address, id] : module.elements.asKeyValueRange())
            ids.insert(id, twin->elements.value(address, id));
    }
    ids.removeIf([](decltype(ids)::iterator entry) { return entry.key() == entry.value(); });
    return ids;
}

Diagnostic unfaithful(const QString &place)
{
    return refusedEdit(
        Tr::tr(
            "Hearth cannot write this edit into your files exactly: the result would differ at %1")
            .arg(place));
}

/// Reads the patched texts back, and throws unless they say what `after` does.
Patch verified(const PatchRun &run, const Import &source, const WrittenTexts &before,
               const WrittenSource &after, qsizetype unboundNames)
{
    Result<Import> reading = importAgain(source.source, run.texts);
    if (!reading)
        throw refusedEdit(Tr::tr("After this edit, your files could not be read: %1")
                              .arg(reading.error().summary));
    if (const auto found
        = firstNew(source.report, reading->report, {"missing-file", "secret-left-out"})) {
        throw found->code == "secret-left-out"
            ? refusedEdit(Tr::tr("This edit would write a secret into your files"),
                          Tr::tr("Make it a secret parameter."))
            : refusedEdit(Tr::tr("After this edit, your files would have an error: %1")
                              .arg(found->summary));
    }
    if (countUnboundNames(reading->design) > unboundNames) {
        throw refusedEdit(Tr::tr("After this edit, a block such as “check” would refer to a "
                                 "resource that has moved or has a retired type"),
                          retiredPartsOf(source).isEmpty()
                              ? QString()
                              : Tr::tr("Apply the upgrade fix in the Problems panel first."));
    }
    const WrittenSource read = writtenSource(reading->design, reading->source);
    // An edit in an anchor is meant to change other places too, and editYaml() has checked it.
    if (const auto place = run.anchorEdit == AnchorEdit::Everywhere
            ? std::nullopt
            : firstDifference(before, after, {run.texts, read}))
        throw unfaithful(*place);
    return {run.texts, withNotesFromAbove(*std::move(reading)), after, idsBetween(read, after)};
}

/// A change that is only looked for in a value's text may be found in the wrong place.
Patch patched(const PatchRun &start, const Import &source, const WrittenSource &before,
              const WrittenSource &after, qsizetype unboundNames)
{
    const auto attemptWith = [&](bool searches) {
        PatchRun run = start;
        run.searches = searches;
        patchAll(run, source.source, before, after);
        return verified(run, source, {start.texts, before}, after, unboundNames);
    };
    Result<Patch> first = attempt([&] { return attemptWith(true); });
    return first ? *std::move(first) : attemptWith(false);
}

} // namespace

Result<Patch> patchSource(const Import &source, const StoredTexts &texts,
                          const WrittenSource &written, const Design &edited, AnchorEdit anchors)
{
    return attempt([&] {
        checkCanBeWritten(source, edited).orThrow();
        const InPlaceDesign wanted = inPlaceDesign(source.design, edited);
        const qsizetype unbound = countUnboundNames(edited);
        if (unbound > 0 && countUnboundNames(wanted.design) > countUnboundNames(source.design))
            throw refusedEdit(
                Tr::tr("After this edit, a value would refer to something that does not exist"),
                Tr::tr("Correct or remove that reference first."));
        const WrittenSource after
            = writtenSource(wanted.design, source.source, Retired::Replaced, wanted.deleted);
        if (const auto found = firstNew(written.diagnostics, after.diagnostics, {"no-equivalent"}))
            throw refusedEdit(found->summary, found->remedy);

        PatchRun run{texts, anchors};
        if (!renameAll(run, source, wanted.design))
            return patched(run, source, written, after, unbound);
        const Import renamed = withNotesFromAbove(importAgain(source.source, run.texts).orThrow());
        return patched(run, source, writtenSource(renamed.design, renamed.source), after, unbound);
    });
}

Result<Patch> patchSource(const Import &source, const Design &edited)
{
    return patchSource(source, source.source.texts, writtenSource(source.design, source.source),
                       edited);
}

Result<Import> upgradeSource(const Import &read)
{
    const Import source = withNotesFromAbove(read);
    return attempt([&] {
        const auto asWritten = [&](const StoredTexts &texts) {
            return withNotesFromAbove(
                importAgain(source.source, texts, Files::Disk::NamedFiles, Retired::Kept)
                    .orThrow());
        };
        const WrittenSource after = writtenSource(source.design, source.source);
        PatchRun run{source.source.texts};
        for (const auto &[path, module] : after.modules.asKeyValueRange()) {
            const Module *old = module.id ? source.design.modules.find(module.id) : &source.design;
            const QString version = module.hot[hotVersionKey].text;
            if (old && after.format == Target::Hot
                && old->native.field(hotVersionKey) != expr::Text{version}) {
                const QString text = run.textOf(path);
                const YamlNode own = yamlOf(text)[hotVersionKey];
                run.setText(
                    path,
                    withEdits(text, {{own.range, own.range.of(text).replace(own.text, version)}}));
            }
        }
        renameAll(run, asWritten(run.texts), source.design);
        const Import old = asWritten(run.texts);
        return patched(run, source, writtenSource(old.design, old.source, Retired::Kept), after,
                       countUnboundNames(source.design))
            .reading;
    });
}

Diagnostics retiredPartsOf(const Import &source)
{
    Diagnostics parts = source.report;
    parts.removeIf([](const Diagnostic &each) {
        return each.code != "retired-type" && each.code != "version-lifted";
    });
    const QString oldest = hotVersionOf(Release::Newton);
    for (const ElementId &id : source.design.moduleIds()) {
        const QString path = source.source.modulePaths.value(id);
        const QString version
            = literalOf<QString>(source.design.moduleAt(id).native.field(hotVersionKey))
                  .value_or(oldest);
        const QString text = source.source.texts.value(path).unified();
        if (version < oldest) {
            parts.append(
                {.severity = Severity::Warning,
                 .code = "version-lifted",
                 .summary = Tr::tr("%1 has HOT version %2, which is too old for conditions")
                                .arg(QFileInfo(path).fileName(), version),
                 .remedy = Tr::tr("Upgrading raises the version to %1.").arg(oldest),
                 .line = int(text.left(text.indexOf(hotVersionKey)).count('\n')) + 1,
                 .file = path});
        }
    }
    return parts;
}

} // namespace hearth::editing
