#include "deploy/record.h"

#include "core/changes/moves.h"
#include "core/model/designfile.h"
#include "core/model/privatevalues.h"
#include "core/text/filewriting.h"
#include "core/text/textfile.h"

namespace hearth::deploy {

Record::Record(const QString &folder, Target target)
    : m_folder(folder)
    , m_deployed("deployed-" + toString(target).toLower() + ".hearth")
    , m_begun("begun-" + toString(target).toLower() + ".hearth")
{
}

Design Record::withMoves(const Design &design) const
{
    // OpenTofu carries moves out before it changes anything, so also in an update that fails.
    const std::optional<Design> earlier = latest();
    return earlier ? hearth::withMoves(*earlier, design) : design;
}

Result<> Record::begin(const Design &design)
{
    makePrivateFolder(m_folder.path());
    const Result<> saved = saveDesign(m_folder.filePath(m_begun), design);
    return saved ? Result<>() : saved.error();
}

void Record::finish()
{
    // If this fails, the update counts as unfinished, which the next plan says.
    if (const std::optional<Design> begun = read(m_begun);
        begun && saveDesign(m_folder.filePath(m_deployed), *begun))
        remove(m_begun);
}

void Record::forget()
{
    const bool wasBegun = remove(m_begun);
    if (remove(m_deployed) || wasBegun)
        QDir().rmdir(m_folder.path()); // Only if nothing else is in it.
}

bool Record::remove(const QString &name)
{
    std::ignore = savePrivateValues(m_folder.filePath(name), {});
    return m_folder.remove(name);
}

std::optional<Design> Record::read(const QString &name) const
{
    const QString path = m_folder.filePath(name);
    const Result<Design> design = attempt([&] {
        return withSavedPrivateValues(readDesign(readTextFile(path).orThrow()).orThrow().design,
                                      path)
            .orThrow();
    });
    return design ? std::optional(*design) : std::nullopt;
}

} // namespace hearth::deploy
