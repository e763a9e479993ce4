#pragma once

#include <QStringList>

namespace hearth::test {

/// One of other people's designs.
struct RealSource {
    QString folder; ///< Holds all of its files.
    QString root;
    QStringList valueFiles = {};
};

/// Those of `../shared/projects` and `../shared/corpus` that open; none if the folders are missing.
QList<RealSource> realSources();

} // namespace hearth::test
