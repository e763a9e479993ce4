#pragma once

#include "core/model/designfile.h"

namespace hearth {

/// A design, and what there is to say about how it came to be.
struct Import : LoadedDesign {
    /// What was rewritten, pulled in from elsewhere, missing or unreadable. Each has its file and
    /// line. With an error, a part of the source is not in the design.
    Diagnostics report = {};
    bool isSource = false; ///< It was HOT or HCL, not a design's file.
    QStringList files = {}; ///< The paths of all that it was read from.
    /// By the name of an environment, a digest of what its file says and the design cannot hold.
    QMap<QString, QString> unreadValues = {};
    QString hclFolder = {}; ///< Where OpenTofu would run, if it was HCL on the disk.
};

/// The texts of files that are not on the disk, by their paths.
using FilesInMemory = QMap<QString, QString>;

/// Whether the path is for importSource(), rather than a design's file.
bool isSource(const QString &path);

/// Reads a HOT template, or a folder of HCL or any file in it. `valueFiles` are Heat environments
/// or `.tfvars` files. It runs nothing, fetches nothing, and writes nothing. The design has no
/// layout; see arranged().
Result<Import> importSource(const QString &path, const QStringList &valueFiles = {},
                            const std::optional<FilesInMemory> &files = {});

/// Reads a source or a design's file, whichever the path is. `valueFiles` are for a source alone.
Result<Import> openInput(const QString &path, const QStringList &valueFiles = {});

/// Lays an imported design out. The nodes that an earlier import of it had too keep their places
/// and their silenced warnings, and the expectations stay.
Design arranged(Design imported, const Design &earlier = {});

/// Whether importing again, as `fresh`, would take nothing from the design: it is as it was
/// imported, but for what arranged() carries over.
bool isUneditedImport(const Design &design, const Design &fresh);

} // namespace hearth
