#include "deploy/record.h"

#include "core/changes/moves.h"
#include "core/model/designfile.h"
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
    const std::optional<Design> latest = read(isUnfinished() ? m_begun : m_deployed);
    return latest ? hearth::withMoves(*latest, design) : design;
}

Result<> Record::begin(const Design &design)
{
    makePrivateFolder(m_folder.path());
    return writeTextFile(m_folder.filePath(m_begun), writeDesign(design));
}

void Record::finish()
{
    // If this fails, the update counts as unfinished, which the next plan says.
    if (isUnfinished())
        std::ignore = moveFile(m_folder.filePath(m_begun), m_folder.filePath(m_deployed));
}

void Record::forget()
{
    m_folder.remove(m_begun);
    if (m_folder.remove(m_deployed))
        QDir().rmdir(m_folder.path()); // Only if nothing else is in it.
}

std::optional<Design> Record::read(const QString &name) const
{
    const Result<Design> design = attempt([&] {
        return readDesign(readTextFile(m_folder.filePath(name)).orThrow()).orThrow().design;
    });
    return design ? std::optional(*design) : std::nullopt;
}

} // namespace hearth::deploy
