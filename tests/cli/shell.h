#pragma once

#include "core/text/filewriting.h"
#include "core/text/textfile.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace hearth::test {

/// Runs the program in a folder of its own.
class Shell
{
protected:
    struct Outcome {
        int status; ///< -1 if it was killed.
        QString out;
        QString err;

        QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
    };

    /// With an empty environment, so with no display. `before` is a command for `sh`, such as one
    /// that sets a limit.
    Outcome run(const QString &arguments, const QString &before = ":") const
    {
        return runProgram("sh",
                          QStringList{"-c", before + R"(; exec "$0" "$@")", HEARTH_PROGRAM}
                              + QProcess::splitCommand(arguments));
    }

    Outcome runProgram(const QString &program, const QStringList &arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setEnvironment({"LC_ALL=C.UTF-8"});
        process.start(program, arguments);
        if (!process.waitForFinished(120'000))
            return {-1, {}, process.errorString()};
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QString path(const QString &name) const { return m_folder.filePath(name); }
    void put(const QString &name, const QString &text) const
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        writeTextFile(path(name), text).orThrow();
    }
    QString get(const QString &name) const { return *readTextFile(path(name)); }

private:
    QTemporaryDir m_folder;
};

} // namespace hearth::test
