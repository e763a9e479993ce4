#include "deploy/childprocess.h"

#include "core/text/tr.h"

#include <QProcess>

#include <csignal>
#include <sys/stat.h>
#include <unistd.h>

namespace hearth::deploy {

ChildResult runChild(const ChildCommand &command, const Monitor &monitor,
                     const std::function<void(const QByteArray &)> &takeLine)
{
    QProcess process;
    process.setWorkingDirectory(command.folder);
    process.setProcessEnvironment(command.environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setChildProcessModifier([] {
        umask(077);
        signal(SIGINT, SIG_DFL); // A background job inherits it as ignored.
        setpgid(0, 0); // Or Ctrl+C in a terminal would reach it too, as a second interrupt.
    });
    process.start(command.program, command.arguments);
    if (!process.waitForStarted())
        return {-1, process.errorString()};

    for (bool interrupted = !command.interruptible; process.state() != QProcess::NotRunning;) {
        if ((monitor.isCancelled() || monitor.isLeft()) && !std::exchange(interrupted, true)) {
            kill(pid_t(process.processId()), SIGINT);
            monitor.report({.text = Tr::tr("Interrupted. Waiting for it to save its state.")});
        }
        process.waitForFinished(100);
        while (process.canReadLine())
            takeLine(process.readLine());
    }
    takeLine(process.readAll());
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardError()};
}

} // namespace hearth::deploy
