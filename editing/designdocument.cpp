#include "editing/designdocument.h"

#include "core/diagram/layout.h"
#include "core/model/modules.h"

namespace hearth::editing {
namespace {

QHash<ElementId, Layout> layoutsOf(const Design &design)
{
    QHash<ElementId, Layout> layouts;
    for (const ElementId &id : design.moduleIds())
        layouts.insert(id, design.moduleAt(id).layout);
    return layouts;
}

} // namespace

DesignDocument::DesignDocument(StoredText file, const Design &shown)
    : m_file(std::move(file))
    , m_layouts(layoutsOf(shown))
{
}

Result<StoredText> DesignDocument::fileFor(const Design &design) const
{
    if (!m_isRead || !m_syntaxErrors.isEmpty())
        return m_file;
    if (m_file.text.isEmpty())
        return m_file.changedTo(writeDesign(design));
    return attempt([&] {
        Design wanted = design;
        if (layoutsOf(design) == m_layouts) {
            const QHash<ElementId, Layout> written
                = layoutsOf(readDesign(m_file.unified()).orThrow().design);
            for (const ElementId &id : wanted.moduleIds())
                wanted.editModule(id).layout = written.value(id);
        }
        return m_file.changedTo(editDesignText(m_file.unified(), wanted).orThrow());
    });
}

DesignDocument DesignDocument::typed(const QString &text) const
{
    DesignDocument result = *this;
    result.m_file = m_file.changedTo(text);
    result.m_isRead = false;
    return result;
}

std::optional<Design> DesignDocument::read(const Design &earlier)
{
    const Result<LoadedDesign> loaded = readDesign(m_file.unified());
    m_isRead = true;
    m_syntaxErrors = loaded ? Diagnostics() : Diagnostics{loaded.error()};
    if (!loaded)
        return {};
    Design design = loaded->design;
    design.importStamp.valuesDigest = earlier.importStamp.valuesDigest;
    design.parameters.editEach([&](Parameter &parameter) {
        if (const Parameter *old = earlier.parameters.find(parameter.id);
            old && parameter.privateValue)
            parameter.setPrivateValue(old->valueToKeepPrivate());
    });
    for (const ElementId &id : design.moduleIds()) {
        Module &module = design.editModule(id);
        for (const ElementId &node : module.resources.ids()) {
            if (const Layout &old = earlier.moduleOf(node).layout;
                old.contains(node) && !module.layout.contains(node))
                module.layout.insert(node, old[node]);
        }
        const Layout layout = withCompleteLayout(moduleAsDesign(design, id)).layout;
        design.editModule(id).layout = layout;
    }
    m_layouts = layoutsOf(design);
    return m_typedDesign = design;
}

} // namespace hearth::editing
