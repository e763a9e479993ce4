#include "editing/sourcedocument.h"

#include "core/text/tr.h"
#include "editing/layoutfile.h"
#include "editing/unwrittenedits.h"

#include <QFileInfo>

#include "editing/noteedits.h"
#include "importers/hcl/cdktf.h"
#include <mutex>

namespace hearth::editing {
namespace {

Diagnostics syntaxErrorsOf(const Import &source)
{
    static const QStringList codes = {"invalid-encoding", "invalid-hcl",      "invalid-yaml",
                                      "merge-conflict",   "source-too-large", "unreadable-file"};
    Diagnostics errors = source.report;
    errors.removeIf([](const Diagnostic &each) {
        return each.severity != Severity::Error || !codes.contains(each.code);
    });
    return errors;
}

/// All that the source's text must say. A patch works the moves out itself.
Design contentOf(const Design &design)
{
    Design content = withoutDrawing(design);
    for (const ElementId &id : content.moduleIds())
        content.editModule(id).moves.clear();
    return content;
}

/// Whether the edit has changed more of the picture than the places of nodes.
bool changesMarks(const Design &before, const Design &after)
{
    const auto marksOf = [](const Design &design) {
        QList<Resource> marked;
        const Design bare = withoutDrawing(design);
        for (const ElementId &id : design.moduleIds()) {
            for (const Resource &resource : design.moduleAt(id).resources) {
                const Resource *plain = bare.moduleAt(id).resources.find(resource.id);
                if (!plain || plain->properties != resource.properties)
                    marked << resource;
            }
        }
        return marked;
    };
    return before.expectations != after.expectations || marksOf(before) != marksOf(after);
}

bool renamesInHot(const Design &read, const Design &edited)
{
    return read.source == Target::Hot
        && std::ranges::any_of(edited.moduleIds(), [&](const ElementId &id) {
               return std::ranges::any_of(
                   edited.moduleAt(id).resources, [&](const Resource &resource) {
                       const Resource *old = read.moduleOf(resource.id).resources.find(resource.id);
                       return old && old->name != resource.name
                           && old->properties == resource.properties
                           && !old->hasForm(Provenance::Form::Inline);
                   });
           });
}

} // namespace

struct SourceDocument::Base {
    Base(std::shared_ptr<const Import> source, StoredTexts texts)
        : source(std::move(source))
        , texts(std::move(texts))
    {
    }

    const WrittenSource &written() const
    {
        std::call_once(m_once,
                       [this] { m_written = writtenSource(source->design, source->source); });
        return *m_written;
    }

    const std::shared_ptr<const Import> source;
    const StoredTexts texts;

private:
    mutable std::once_flag m_once;
    mutable std::optional<WrittenSource> m_written;
};

SourceDocument::SourceDocument(Import source)
    : m_texts(source.source.texts)
    , m_syntaxErrors(syntaxErrorsOf(source))
{
    source = withNotesFromAbove(std::move(source));
    const QString path = layoutPathOf(source);
    Result<Design> drawn = source.design;
    if (source.source.isOnDisk && QFileInfo::exists(path)) {
        drawn = attempt([&] {
            m_layoutFile = Files().peek(path).orThrow();
            return readLayoutFile(source, m_layoutFile->unified()).orThrow();
        });
    }
    if (!drawn) {
        Diagnostic &warning = source.report.emplace_back(drawn.error());
        std::tie(warning.severity, warning.file) = std::pair(Severity::Warning, path);
    }
    m_design = drawn ? arranged(*drawn, *drawn) : arranged(source.design);
    m_reading = std::make_shared<const Import>(std::move(source));
    m_base = std::make_shared<const Base>(m_reading, m_texts);
}

Diagnostics SourceDocument::mistakes(const Design &design, const Diagnostics &known) const
{
    const auto inReading = [this](Diagnostic each) {
        each.subject.element = m_ids.key(each.subject.element, each.subject.element);
        return each;
    };
    Diagnostics said;
    std::ranges::transform(known, std::back_inserter(said), inReading);
    Diagnostics found = m_reading->mistakes(design, said);
    for (Diagnostic &each : found)
        each.subject.element = m_ids.value(each.subject.element, each.subject.element);
    return found;
}

StoredTexts SourceDocument::filesToSave() const
{
    StoredTexts files = m_texts;
    QHash<ElementId, ElementId> ids = m_ids;
    if (m_hasOwnPicture) {
        const QString text
            = writeLayoutFile(*m_reading, withDrawingOf(m_reading->design, m_design, ids));
        files.insert(layoutPathOf(*m_reading), m_layoutFile.value_or(StoredText()).changedTo(text));
    } else if (m_layoutFile) {
        files.insert(layoutPathOf(*m_reading), *m_layoutFile);
    }
    return files;
}

Result<> SourceDocument::checkIsHandwritten() const
{
    return attempt([this] { return hcl::requireHandwritten(m_texts.keys()), std::monostate(); });
}

Result<> SourceDocument::checkCanBeEdited() const
{
    if (const Result<> handwritten = checkIsHandwritten(); !handwritten)
        return handwritten;
    if (m_isRead && m_syntaxErrors.isEmpty())
        return {};
    const Diagnostic first = m_syntaxErrors.value(0);
    return m_isRead
        ? refusedEdit(Tr::tr("The code has a mistake in line %1 of %2")
                          .arg(first.line)
                          .arg(QFileInfo(first.file).fileName()),
                      Tr::tr("Correct that first."))
        : refusedEdit(Tr::tr("The code was just changed, and Hearth has not read it yet"),
                      Tr::tr("Try again."));
}

Result<SourceDocument> SourceDocument::edited(const Design &design) const
{
    return attempt([&] {
        SourceDocument result = *this;
        result.m_design = design;
        result.m_formerIds.clear();
        const Design before = contentOf(m_design);
        const Design after = contentOf(design);
        if (before == after) {
            result.m_hasOwnPicture = true;
            return result;
        }
        checkCanBeEdited().orThrow();
        Result<Patch> made = patchSource(*m_base->source, m_base->texts, m_base->written(), design);
        if (!made)
            throw made.error();
        Patch patch = *std::move(made);
        if (patch.texts == m_texts)
            checkNeedsNoText(before, after).orThrow();
        result.m_hasOwnPicture |= changesMarks(m_design, design) || renamesInHot(m_design, design)
            || (m_layoutFile && (design.layout != m_design.layout || !patch.ids.isEmpty()));
        result.m_texts = patch.texts;
        result.m_ids = patch.ids;
        result.m_reading = std::make_shared<const Import>(std::move(patch.reading));
        result.m_written = std::make_shared<const WrittenSource>(std::move(patch.written));
        return result;
    });
}

Result<SourceDocument> SourceDocument::editedInAnchors(const Design &design) const
{
    return attempt([&] {
        checkCanBeEdited().orThrow();
        const Patch patch
            = patchSource(*m_base->source, m_texts, m_written ? *m_written : m_base->written(),
                          design, AnchorEdit::Everywhere)
                  .orThrow();
        SourceDocument result = *this;
        result.m_texts = patch.texts;
        return result.withReading(patch.reading, patch.ids);
    });
}

Result<SourceDocument> SourceDocument::upgraded() const
{
    return attempt([&] {
        checkCanBeEdited().orThrow();
        const Import reading = upgradeSource(*m_reading).orThrow();
        SourceDocument result = *this;
        result.m_texts.insert(reading.source.texts);
        return result.withReading(reading, m_ids);
    });
}

SourceDocument SourceDocument::typed(const QString &path, const QString &text) const
{
    SourceDocument result = *this;
    result.m_texts[path] = m_texts.value(path).changedTo(text);
    result.m_isRead = false;
    result.m_formerIds.clear();
    return result;
}

SourceDocument SourceDocument::read() const
{
    const Result<Import> reading = importAgain(m_reading->source, m_texts, Files::Disk::All);
    SourceDocument result = *this;
    result.m_isRead = true;
    result.m_syntaxErrors = reading ? syntaxErrorsOf(*reading) : Diagnostics{reading.error()};
    return result.m_syntaxErrors.isEmpty() ? result.withReading(withNotesFromAbove(*reading), m_ids)
                                           : result;
}

SourceDocument SourceDocument::rebased() const
{
    return m_written && m_isRead && m_syntaxErrors.isEmpty()
        ? withReading(*m_reading, m_ids).stamped()
        : *this;
}

Result<SourceDocument> SourceDocument::reloaded() const
{
    const Result<Import> reading = importAgain(m_reading->source, {}, Files::Disk::All);
    if (!reading)
        return reading.error();
    SourceDocument fresh(*reading);
    if (fresh.m_layoutFile != m_layoutFile)
        return fresh;
    SourceDocument result = *this;
    result.m_texts = fresh.m_texts;
    result.m_syntaxErrors = fresh.m_syntaxErrors;
    result.m_isRead = true;
    return result.withReading(fresh.reading(), m_ids).stamped();
}

SourceDocument SourceDocument::reloaded(const QStringList &paths) const
{
    SourceDocument result = *this;
    for (const QString &path : paths) {
        if (const Result<StoredText> file = readStoredText(path))
            result.m_texts.insert(path, *file);
        else
            result.m_texts.remove(path);
    }
    return result.read();
}

SourceDocument SourceDocument::stamped() const
{
    SourceDocument result = *this;
    result.m_design = arranged(m_design, m_design);
    return result;
}

SourceDocument SourceDocument::withReading(Import reading, QHash<ElementId, ElementId> ids) const
{
    SourceDocument result = *this;
    const Design drawn = withDrawingOf(reading.design, m_design, ids);
    result.m_design = placedLike(drawn, drawn);
    result.m_formerIds = ids;
    result.m_texts.insert(reading.source.texts);
    result.m_reading = std::make_shared<const Import>(std::move(reading));
    result.m_base = std::make_shared<const Base>(result.m_reading, result.m_texts);
    result.m_written.reset();
    result.m_ids.clear();
    return result;
}

} // namespace hearth::editing
