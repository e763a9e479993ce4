#include "tests/support/suite.h"

#include <QTemporaryDir>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

using namespace hearth::test;

QMap<QString, Factory> &hearth::test::suites()
{
    static QMap<QString, Factory> registered;
    return registered;
}

/// Usage: PROGRAM SUITE [Qt Test's arguments]
int main(int argc, char **argv)
{
    const QTemporaryDir home;
    for (const char *variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    if (qEnvironmentVariableIsEmpty("HEARTH_PICTURES")) // Pictures need a screen.
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QTEST_DISABLE_STACK_DUMP", "1"); // Attaching a debugger can hang after a crash.
    const Application application(argc, argv);
    Application::setOrganizationName("Hearth");

    const QStringList arguments = Application::arguments().mid(1);
    const Factory make = suites().value(arguments.value(0));
    if (!make) {
        qWarning("Name one of: %s", qPrintable(suites().keys().join(' ')));
        return 2;
    }
    return QTest::qExec(make().get(), arguments);
}
