#pragma once

#include <QCoreApplication>

namespace hearth {

/// The translation context of code that is not a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(hearth)
};

} // namespace hearth
