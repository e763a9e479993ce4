#include "core/model/linkedfiles.h"

#include "core/catalog/wellknown.h"
#include "core/model/addresses.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"

namespace hearth {

Result<Expression> readLinkedFile(const Module &module, const QDir &folder, const QString &path)
{
    const QString file = folder.filePath(path);
    if (wayOutOf(folder.path(), file)) {
        return Diagnostic{.code = "unreadable-file",
                          .summary = Tr::tr("%1 is outside the design's folder").arg(path),
                          .remedy = Tr::tr("Move it beside the design.")};
    }
    const Result<QString> text = readTextFile(file);
    if (!text)
        return text.error();
    return parseScript(module, *text);
}

Design withLinkedFiles(Design design, const QDir &folder)
{
    const auto refresh = [&](Module &module) {
        const Module drawn = module;
        for (const Resource *config : drawn.resourcesOf(kinds::cloudConfig)) {
            const QString path = config->known<QString>(keys::file).value_or("");
            if (path.isEmpty())
                continue;
            const Result<Expression> script = readLinkedFile(drawn, folder, path);
            module.resources.edit(config->id).set(keys::fileFault, {});
            module.resources.edit(config->id)
                .set(script ? keys::content : keys::fileFault,
                     script ? *script : form::Text{script.error().summary});
        }
    };
    refresh(design);
    design.modules.editEach(refresh);
    return design;
}

} // namespace hearth
