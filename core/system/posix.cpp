#include "core/system/system.h"

#include <QFile>

#include <cerrno>
#include <csignal>
#include <sys/stat.h>
#include <unistd.h>

namespace hearth::os {

bool hasDisplay()
{
#ifdef Q_OS_MACOS
    return true;
#else
    constexpr std::array variables = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"};
    return !std::ranges::all_of(variables, qEnvironmentVariableIsEmpty);
#endif
}

QString replaceProcess(const QString &program, char **arguments)
{
    execv(QFile::encodeName(program).constData(), arguments);
    return qt_error_string(errno);
}

bool hasTerminal()
{
    return isatty(STDIN_FILENO) && isatty(STDERR_FILENO);
}

QString askUnseen(const QString &prompt)
{
    return QString::fromLocal8Bit(getpass(qPrintable(prompt)));
}

void handleInterrupts(void (*handler)(int))
{
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        std::signal(signal, handler ? handler : SIG_DFL);
}

void shelter(QProcess &process)
{
    process.setChildProcessModifier([] {
        umask(077);
        signal(SIGINT, SIG_DFL); // A background job inherits it as ignored.
        setpgid(0, 0); // Or Ctrl+C in a terminal would reach it too, as a second interrupt.
    });
}

void interrupt(const QProcess &process)
{
    kill(pid_t(process.processId()), SIGINT);
}

} // namespace hearth::os
