#pragma once

#include "editing/hcl/hclbodyedits.h"
#include "editing/patchrun.h"
#include "editing/writtensource.h"

#include <list>

namespace hearth::editing {

/// The files of one module, parsed.
class HclModuleText
{
public:
    HclModuleText(const StoredTexts &texts, const QString &folder);
    Q_DISABLE_COPY_MOVE(HclModuleText)

    /// The block that holds an entry, and then those that override it; empty if there is none.
    QList<OwnBlock> blocksOf(const QString &key) const { return m_blocks.value(key); }
    /// In the order in which OpenTofu reads them.
    const QStringList &keys() const { return m_keys; }
    /// Each entry as its text has it, without overrides.
    std::vector<HclEntry> entries() const;
    void applyEdits(PatchRun &run) const;

    std::list<HclFile> files;

private:
    QHash<QString, QList<OwnBlock>> m_blocks;
    QStringList m_keys;
};

// These throw a Diagnostic for a change that cannot be written.

void patchHclModule(PatchRun &run, const QString &folder, const WrittenModule &before,
                    const WrittenModule &after);
/// A block that comes from a module of `origin` brings its text along.
void addHclModule(PatchRun &run, const QString &folder, const WrittenModule &module,
                  const WrittenTexts &origin);
/// Changes the labels of blocks, and the references to them.
void renameInHcl(PatchRun &run, const QString &folder, const QList<Rename> &renames);

} // namespace hearth::editing
