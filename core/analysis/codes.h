#pragma once

#include <QList>
#include <QString>

namespace hearth {

/// What a diagnostic's code stands for, from a RuleSet or from `resources/codes.yaml`.
struct Code {
    QString name;
    QString topic;
    QString meaning; ///< What is wrong, and why that matters.
    QString fix = {}; ///< What its one-click fixes do; empty if it has none.
    bool fails = false; ///< It can be an error.
    bool warns = false;
    bool ofCloud = false; ///< Its errors are what a cloud refuses, rather than Hearth or a tool.
};

/// By topic, and then by name.
const QList<Code> &allCodes();
/// Null if there is no such code.
const Code *findCode(const QString &name);

} // namespace hearth
