#include "gui/documenttext.h"

namespace hearth {

Reconciled reconciled(DocumentText text, const Design &project)
{
    if (!text.source) {
        const std::optional<Design> read = text.design.read(project);
        return {text, read.value_or(project)};
    }
    if (!std::exchange(text.isBehind, false)) {
        text.source = text.source->read();
    } else if (project != text.source->design()) {
        const Result<editing::SourceDocument> edited = text.source->edited(project);
        if (!edited)
            return {text, text.source->design(), edited.error()};
        text.source = *edited;
    }
    return {text, text.source->design()};
}

} // namespace hearth
