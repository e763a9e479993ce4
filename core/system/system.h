#pragma once

#include <QProcess>

/// All that Hearth needs of the operating system besides Qt. A port replaces `posix.cpp`.
namespace hearth::os {

/// Whether a window can be opened. Qt aborts if it finds no display.
bool hasDisplay();

/// Whether standard input and standard error are a terminal.
bool hasTerminal();
/// Reads a line from the terminal without showing it.
QString askUnseen(const QString &prompt);

/// Has Ctrl+C, and any other request to end, call the handler. Null lets them end the program.
void handleInterrupts(void (*handler)(int));

/// Before it starts: the files that it makes are private, and only interrupt() interrupts it.
void shelter(QProcess &process);
/// Asks it to end in good order.
void interrupt(const QProcess &process);

} // namespace hearth::os
