// A libFuzzer target for the reader of ROOT_FILE's format, and for all that follows an import.

#include "core/diagram/diagram.h"
#include "core/reach/ends.h"
#include "exporters/review.h"
#include "importers/import.h"

#include <cstdint>

using namespace hearth;

/// The input is the root file, and then any others, each after a form feed and its name.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QStringList parts = QString::fromUtf8(QByteArrayView(data, qsizetype(size))).split('\f');
    FilesInMemory files = {{ROOT_FILE, parts.first()}};
    for (const QString &part : parts.mid(1))
        files.insert(part.section('\n', 0, 0), part.section('\n', 1));

    const Result<Import> import = importSource(ROOT_FILE, {}, files);
    if (!import)
        return 0;
    const QString saved = writeDesign(import->design);
    if (const Result<LoadedDesign> again = readDesign(saved); !again)
        qFatal("The design cannot be opened again: %s", qPrintable(again.error().format("design")));
    // The rest takes far longer than reading, so only some inputs go on.
    if (size % 4 != 0)
        return 0;
    buildDiagram(import->design);
    const Review result = review(import->design);
    reach::exposureOf(reach::Tracer(*result.deployment));
    for (const Diagnostic &diagnostic : result.diagnostics.mid(0, 2)) {
        if (diagnostic.fix)
            diagnostic.fix.apply(import->design);
    }
    return 0;
}
