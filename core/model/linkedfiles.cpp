#include "core/model/linkedfiles.h"

#include "core/catalog/wellknown.h"
#include "core/model/addresses.h"
#include "core/text/paths.h"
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
                     script ? *script : expr::Text{script.error().summary});
        }
    };
    refresh(design);
    design.modules.editEach(refresh);
    return design;
}

QStringList linkedFilesOf(const Design &design, const QDir &folder)
{
    QStringList paths;
    for (const ElementId &id : design.moduleIds()) {
        for (const Resource *config : design.moduleAt(id).resourcesOf(kinds::cloudConfig)) {
            if (const auto path = config->known<QString>(keys::file))
                paths << folder.filePath(*path);
        }
    }
    return paths;
}

Design withOwnScripts(Design earlier, const Design &asWritten, const Design &later)
{
    for (const ElementId &id : asWritten.moduleIds()) {
        for (const Resource *copy : asWritten.moduleAt(id).resourcesOf(kinds::cloudConfig)) {
            const Resource *now = later.moduleOf(copy->id).resources.find(copy->id);
            if (copy->has(keys::content)
                && (!now || now->value(keys::content) != copy->value(keys::content)))
                earlier.editModule(id).resources.edit(copy->id).set(keys::content,
                                                                    copy->value(keys::content));
        }
    }
    return earlier;
}

} // namespace hearth
