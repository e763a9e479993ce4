#include "gui/canvas/placeable.h"

#include "core/catalog/wellknown.h"
#include "core/edits/nativeresources.h"
#include "core/edits/patterns.h"
#include "core/model/modules.h"
#include "core/model/nativecode.h"
#include "core/text/tr.h"
#include "gui/icons.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace hearth {

QList<PaletteEntry> paletteOf(const Design &design)
{
    QList<PaletteEntry> entries;
    for (const Module &module : design.modules) {
        if (const Kind &kind = signatureOf(module); mayUse(design, module.id))
            entries.append(
                {{kind.id, module.id}, icons::of(kind), module.name, Tr::tr("Modules"), kind.help});
    }
    for (const Kind *kind : catalog::placeable())
        entries.append({{kind->id},
                        icons::of(*kind),
                        kind->title,
                        kind->category,
                        kind->help,
                        kind->lookup ? Tr::tr("existing") : QString()});
    for (const auto &[name, pattern] : patterns().asKeyValueRange()) {
        const auto translated = [](const QString &text) {
            return QCoreApplication::translate("Catalog", text.toUtf8());
        };
        entries.append({{kinds::network, {}, name},
                        icons::muted("pattern"),
                        translated(pattern.name),
                        Tr::tr("Patterns"),
                        translated(pattern.description)});
    }
    return entries;
}

QList<PaletteEntry> nativeEntriesOf(const Design &design)
{
    static const QRegularExpression gap("::|_|(?<=[a-z])(?=[A-Z])");
    const QIcon icon = icons::of(catalog::kind(kinds::native));
    QList<PaletteEntry> entries;
    for (const QString &type : nativeTypesFor(design)) {
        const bool isOfHeat = schema::formatOf(type) == Target::Hot;
        entries.append(
            {{kinds::native, {}, {}, type},
             icon,
             type.startsWith(native::dataPrefix)
                 ? Tr::tr("%1 (data)").arg(type.mid(native::dataPrefix.size()))
                 : type,
             {},
             (isOfHeat ? Tr::tr("%1, for Heat alone.") : Tr::tr("%1, for OpenTofu alone."))
                 .arg(type),
             type + ' ' + QString(type).replace(gap, " ")});
    }
    return entries;
}

} // namespace hearth
