#include "deploy/tofu/childprocess.h"

#include "core/system/system.h"
#include "core/text/tr.h"

namespace hearth::deploy {

ChildResult runChild(const ChildCommand &command, const Monitor &monitor,
                     const std::function<void(const QByteArray &)> &takeLine)
{
    QProcess process;
    process.setWorkingDirectory(command.folder);
    process.setProcessEnvironment(command.environment);
    process.setStandardInputFile(QProcess::nullDevice());
    os::shelter(process);
    process.start(command.program, command.arguments);
    if (!process.waitForStarted())
        return {-1, process.errorString()};

    for (bool interrupted = !command.interruptible; process.state() != QProcess::NotRunning;) {
        if ((monitor.isCancelled() || monitor.isLeft()) && !std::exchange(interrupted, true)) {
            os::interrupt(process);
            monitor.report(
                {.text
                 = Tr::tr("Interrupted. Waiting for OpenTofu or Terraform to save its state.")});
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
