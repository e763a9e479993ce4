#pragma once

#include "editing/patchrun.h"
#include "importers/import.h"

namespace hearth::editing {

/// Gives each file of a source a name inside one folder. The files of the source's own folder keep
/// theirs, but for HOT's root, which is `main.yaml`. The others go below `outside`.
class Relocation
{
public:
    Relocation(const Import &source, const QStringList &leftOut);

    QString nameOf(const QString &path) const;
    bool movesNothing() const;

    struct Options {
        bool inlinesRegistry; ///< A type that a registry defines becomes what it stands for.
        bool fromRoot; ///< Each path starts at the root, whichever template holds it.
    };
    /// Rewrites the paths by which the texts refer to each other to the new names. The texts must
    /// be unedited.
    void changePaths(PatchRun &run, Options options) const;

private:
    bool isInside(const QString &path) const;
    void changeHclPath(PatchRun &run, const FileMention &mention) const;

    const SourceFiles &m_files;
    const bool m_isHot;
    QString m_outside; // The folder that holds all the others.
};

} // namespace hearth::editing
