#include "tests/importers/sources.h"
#include "exporters/review.h"

namespace hearth::test {
namespace {

Import importRoot(const QString &root, const QString &text, FilesInMemory files)
{
    files.insert(root, text);
    const Result<Import> import = importSource(root, {}, files);
    if (!import)
        qFatal("%s", qPrintable(import.error().format(root)));
    return *import;
}

} // namespace

Import importHot(const QString &text, const FilesInMemory &others)
{
    return importRoot("main.yaml", "heat_template_version: 2018-08-31\n" + text, others);
}

Import importHcl(const QString &text, const FilesInMemory &others)
{
    return importRoot("main.tf", text, others);
}

QString flatText(const Export &files)
{
    return filesOf(files).values().join(' ').simplified();
}

FilesInMemory filesOf(const Export &files)
{
    FilesInMemory texts;
    for (const ExportedFile &file : files.files)
        texts.insert(file.name, file.content.text());
    return texts;
}

Design reimported(const Design &design, Target format)
{
    const Export files = exportAs(design, formatOf(format));
    return importRoot(files.files.first().name, files.files.first().content.text(), filesOf(files))
        .design;
}

QStringList placesOf(const Import &import, const Diagnostics &diagnostics)
{
    QStringList places;
    for (const Diagnostic &diagnostic : diagnostics)
        places << QString::number(import.bindings.located(diagnostic).line) + ' ' + diagnostic.code;
    return places;
}

} // namespace hearth::test
