#pragma once

#include "exporters/format.h"

#include <QStringList>

#include <optional>

namespace hearth {
struct Diagram;
}

namespace hearth::cli {

enum class ExitStatus {
    Fine = 0,
    Failed = 1, ///< The design has errors, or the operation failed.
    BadInput = 2, ///< Wrong usage or unreadable input.
};

struct Options {
    QString input;
    QStringList parameterFiles;
    QStringList parameters; ///< Each is NAME=VALUE.
    QString environment;
    std::optional<Target> target;
    QString format;
    QString outputFolder;
    QString outputFile;
    QString tool;
    QString cloud;
    QString openrc;
    QString region;
    QString name;
    QString stack;
    QString stateFolder;
    QString earlier; ///< The design that the input is compared with.
    QStringList earlierFiles;
    QStringList earlierParameters;
    QString revision; ///< Of git, at which the input is the earlier design.
    QString failOn;
    QString resource;
    QString property;
    QString value;
    bool isText = false;
    bool diff = false;
    bool upgrade = false;
    bool markdown = false;
    bool withMoves = false;
    bool sameSecrets = false;
    QString from;
    QString to;
    QString port;
    QString module;
    QStringList designs;
    QString failing;
    QString shell;
    bool teardown = false;
    bool csv = false;
    bool dark = false;
    bool rightAngles = false;
    bool traffic = false;
    bool refresh = false;
    bool code = false;
    bool sarif = false;
    bool yes = false;
    bool trust = false;
    bool planOnly = false;
    bool adoptState = false;
    bool newState = false;
    bool adopt = false;
    bool keepStack = false;
    bool json = false;
    bool strict = false;
    bool force = false;
    bool overwrite = false;
};

using SvgPainter = std::function<QString(const Diagram &)>;

ExitStatus runValidate(const Options &options);
/// Only Markdown needs `paintSvg`.
ExitStatus runExport(const Options &options, const SvgPainter &paintSvg);
ExitStatus runImport(const Options &options);
ExitStatus runSet(const Options &options);
ExitStatus runOrder(const Options &options);
ExitStatus runReach(const Options &options);
ExitStatus runChanges(const Options &options);
ExitStatus runWalk(const Options &options);
ExitStatus runGrade(const Options &options);
ExitStatus runDeploy(const Options &options);
ExitStatus runDestroy(const Options &options);
ExitStatus runDrift(const Options &options);
ExitStatus runTakeover(const Options &options);

} // namespace hearth::cli
