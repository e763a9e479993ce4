#pragma once

#include "core/model/design.h"

#include <QRandomGenerator>

namespace hearth::test {

/// Makes one of the edits that the window offers, in any module. Gives what it did.
QString editAtRandom(Design &whole, QRandomGenerator &random);

} // namespace hearth::test
