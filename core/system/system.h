#pragma once

#include <QProcess>

/// All that Hearth needs of the operating system besides Qt. A port replaces `posix.cpp`.
namespace hearth::os {

/// Whether a window can be opened. Qt aborts if it finds no display.
bool hasDisplay();

/// Goes on as another program, in the same process. It returns only if that fails, with the reason.
QString replaceProcess(const QString &program, char **arguments);

/// Whether standard input and standard error are a terminal.
bool hasTerminal();
/// Reads a line from the terminal without showing it.
QString askUnseen(const QString &prompt);

/// Has Ctrl+C, and any other request to end, call the handler. Null lets them end the program.
void handleInterrupts(void (*handler)(int));

/// Call before starting the process. Its files are then private to the user, and only interrupt()
/// can interrupt it.
void shelter(QProcess &process);
/// Asks the process to stop cleanly.
void interrupt(const QProcess &process);

} // namespace hearth::os
