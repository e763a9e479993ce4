#pragma once

#include "core/model/design.h"

namespace hearth::toolchecks {

/// What the checks of all the modules of one source share.
class SourceCheck
{
public:
    explicit SourceCheck(const Design &source)
        : source(source)
    {
    }

    /// The outputs of a module for those values. It is checked once for each set of values.
    expr::Map outputsOf(const Module &module, const KnownValues &values,
                        const std::function<expr::Map()> &check);
    /// Counts one resource as checked. False once there have been too many, which is reported.
    bool mayGoOn();

    const Design &source;
    Diagnostics diagnostics;

private:
    QHash<QString, expr::Map> m_outputs;
    qsizetype m_resources = 0;
};

/// A value that is not known before deployment.
inline const Expression unknownValue = expr::Name{"?"};

QString nameInSource(const Resource &resource);

} // namespace hearth::toolchecks
