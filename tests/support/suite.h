#pragma once

#include <QTest>

namespace hearth::test {

using Factory = std::unique_ptr<QObject> (*)();

/// The program's test classes, by their names in lower case.
QMap<QString, Factory> &suites();

/// One of these in a test's file makes the program know the class.
template<typename Suite>
struct Registration {
    Registration()
    {
        suites().insert(QString(Suite::staticMetaObject.className()).toLower(),
                        []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
    }
};

} // namespace hearth::test

/// Leaves a test that needs a missing program: under CI as a failure, elsewhere as a skip.
#define REQUIRE_TOOL(found, name)                                                                  \
    if (!(found)) {                                                                                \
        if (qEnvironmentVariable("CI") == "true")                                                  \
            QFAIL(name " is missing");                                                             \
        QSKIP(name " is missing");                                                                 \
    }
