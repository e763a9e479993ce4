#pragma once

#include "core/analysis/codes.h"
#include "core/catalog/wellknown.h"
#include "core/deployment/deployment.h"
#include "core/text/tr.h"

namespace hearth::rules {

/// Reports one kind of mistake, with its remedy. It skips unknown values, and skips malformed ones
/// because the value checks report those.
template<typename Checked>
using Rule = void (*)(const Checked &checked, Diagnostics &out);

/// Rules by what they are given, and the codes that only they report. Each file `NAME.cpp` in
/// `core/analysis/rules` has a function `RuleSet NAME()`, which the build finds by itself.
struct RuleSet {
    QList<Rule<Design>> ofProject = {};
    /// The root and each module that is used, as drawn.
    QList<Rule<Design>> ofModule = {};
    /// Each template or module, as one tool will receive it.
    QList<Rule<Lowered>> ofWritten = {};
    /// The objects that one tool will create in one environment.
    QList<Rule<Deployment>> ofDeployment = {};
    QList<Code> codes = {};
};

/// In the order of their files' names.
const QList<RuleSet> &allSets();

} // namespace hearth::rules
