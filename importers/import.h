#pragma once

#include "core/model/designfile.h"
#include "importers/files.h"
#include <QSet>

namespace hearth {

/// A place at which a source names another of its files, or the folder of a module.
struct FileMention {
    Place place;
    QString named; ///< The path as it was worked out, or the type that a registry leads there.
    QString base; ///< The folder that a path at this place starts from.
    QString path; ///< Empty if the registry leads to another type, which is then `base`.
};

/// What editing a source in place must know of its files.
struct SourceFiles {
    // What importSource() was given.
    QString input;
    QStringList valueFiles;
    bool isOnDisk = true;

    QString folder = {};
    StoredTexts texts = {}; ///< All that the design is made of.
    /// The template or the folder of each module, and of the root.
    QHash<ElementId, QString> modulePaths = {};
    QHash<ElementId, QString> environmentPaths = {};
    QString foundEnvironment = {}; ///< The one beside a template that was applied unasked.
    /// Where a file of values sets a parameter.
    QHash<ElementId, Place> givenValues = {};
    QList<FileMention> mentions = {};
    /// A resource's notes, without the comments inside its code.
    QHash<ElementId, QString> notesAbove = {};
    bool namesDeployment = false; ///< The root has an export's variable for the deployment's name.
    /// The secret parameters that the import made from secrets written in the source.
    QSet<ElementId> liftedSecrets = {};
    /// `liftedSecrets`, plus the secret parameters that have a default. The source files need no
    /// value for these.
    QSet<ElementId> secretsInText = {};
    /// What the texts give the parameters whose values the design leaves out as secrets.
    QHash<ElementId, Expression> withheldValues = {};
};

/// An imported design, with the report of its import.
struct Import : LoadedDesign {
    /// What was rewritten, pulled in from elsewhere, missing or unreadable. Each has its file and
    /// line. With an error, a part of the source is not in the design.
    Diagnostics report = {};
    bool isSource = false; ///< It was HOT or HCL, not a design's file.
    QStringList files = {}; ///< The paths of all that it was read from.
    /// By the name of an environment, a digest of what its file says and the design cannot hold.
    QMap<QString, QString> unreadValues = {};
    QString hclFolder = {}; ///< Where OpenTofu would run, if it was HCL on the disk.
    SourceFiles source = {};
    Design asWritten = {}; ///< Before recognition, with every resource native.

    /// What Heat or OpenTofu would refuse in the source with the design's values, except at places
    /// that `known` already reports.
    Diagnostics mistakes(const Design &design, const Diagnostics &known) const
    {
        return withoutKnown(mistakes(design), known);
    }
    /// The two steps of that, for a caller that takes the first beside other work.
    Diagnostics mistakes(const Design &design) const;
    Diagnostics withoutKnown(Diagnostics mistakes, const Diagnostics &known) const;
};

/// Whether the path is for importSource(), rather than a design's file.
bool isSource(const QString &path);

/// Reads a HOT template, or a folder of HCL or any file in it. `valueFiles` are Heat environments
/// or `.tfvars` files. It runs nothing, fetches nothing, and writes nothing. The design has no
/// layout; see arranged().
Result<Import> importSource(const QString &input, const QStringList &valueFiles = {},
                            const std::optional<FilesInMemory> &files = {});

/// Whether a reader puts the successors of retired types, arguments and syntax in their place.
enum class Retired { Replaced, Kept };

/// Reads the same source, with these texts in place of what its files hold.
Result<Import> importAgain(const SourceFiles &source, const StoredTexts &texts,
                           Files::Disk disk = Files::Disk::NamedFiles,
                           Retired retired = Retired::Replaced);

/// Reads a source or a design's file, whichever the path is. `valueFiles` are for a source alone.
Result<Import> openInput(const QString &path, const QStringList &valueFiles = {});

/// The design without what only its picture needs: places, notes on the canvas, colours, silenced
/// warnings and expectations.
Design withoutDrawing(Design design);

/// Lays an imported design out. The nodes that an earlier import of it had too keep their places
/// and their silenced warnings, and the expectations stay.
Design arranged(Design imported, const Design &earlier = {});
/// The same without the ImportStamp, for a design that is no unedited import of what is on the
/// disk.
Design placedLike(Design imported, const Design &earlier);

/// Whether replacing the design by `fresh`, a new import, would lose nothing: it has no edits other
/// than those that arranged() carries over.
bool isUneditedImport(const Design &design, const Design &fresh);

} // namespace hearth
