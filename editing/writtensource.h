#pragma once

#include "exporters/hcl/hclblock.h"
#include "importers/import.h"

namespace hearth::editing {

/// A block at the top of a module, or one local value.
struct HclEntry {
    QString key; ///< See keyOfBlock().
    HclBlock block;
    QString usualFile; ///< Where an export has it.
};

struct WrittenModule {
    ElementId id;
    YamlNode hot = {};
    std::vector<HclEntry> hcl = {};
    QMap<QString, QString> files = {}; ///< The texts of the files that it reads, by path.
    QHash<QString, ElementId> elements = {}; ///< By the addresses that the text gives them.
};

/// A design as Hearth would write it into the files of a source. A patch is the difference of two,
/// so that whatever Hearth spells in its own way cancels out.
struct WrittenSource {
    Target format;
    QMap<QString, WrittenModule> modules = {}; ///< By the path of the template or the folder.
    QMap<QString, expr::Map> values = {}; ///< What each file of values gives, by its path.
    Diagnostics diagnostics = {}; ///< What the format cannot say.
};

/// A source's files, and what Hearth would write for the design that it reads there.
struct WrittenTexts {
    const StoredTexts &texts;
    const WrittenSource &written;
};

/// The `omitted` elements are referred to, and not written.
WrittenSource writtenSource(const Design &design, const SourceFiles &files,
                            Retired retired = Retired::Replaced,
                            const QSet<ElementId> &omitted = {});

/// Gives each block of a module a key: its address if it has one, as in `var.flavor`.
class BlockKeys
{
public:
    QString keyOfBlock(const HclBlock &block);

private:
    QHash<QString, int> m_counts;
};

} // namespace hearth::editing
