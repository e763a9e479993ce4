#pragma once

#include "core/text/textfile.h"
#include "deploy/engine.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace hearth::test {

/// "ok", or the error's code and message, so that a comparison that fails shows the reason.
template<typename T>
QString outcomeOf(const Result<T> &result)
{
    return result ? QString("ok") : result.error().code + ": " + result.error().message();
}

inline deploy::Timing quickTiming()
{
    using namespace std::chrono_literals;
    return {.firstRetry = 1ms, .poll = 1ms, .attempts = 3};
}

/// Makes the folder too. Returns the path.
inline QString writeBytes(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0)
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

inline Export oneFile(const QString &name, const QString &text)
{
    return {{{name, MappedText(text)}}, {}, {}};
}

/// Plans and applies.
inline Result<deploy::Report>
carryOut(const deploy::PreparedRequest &request, deploy::Monitor &monitor,
         Result<deploy::Plan> (deploy::Engine::*plan)() = &deploy::Engine::plan)
{
    return attempt([&] {
        const auto engine = deploy::Engine::open(request, monitor).orThrow();
        (*engine.*plan)().orThrow();
        return engine->apply().orThrow();
    });
}

} // namespace hearth::test

/// The result's outcomeOf() must match the regular expression from its start.
#define VERIFY_OUTCOME(result, pattern)                                                            \
    do {                                                                                           \
        const QString outcome = hearth::test::outcomeOf(result);                                   \
        QVERIFY2(outcome.contains(QRegularExpression(QString("\\A") + (pattern))),                 \
                 qPrintable(outcome));                                                             \
    } while (false)
