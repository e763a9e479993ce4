#pragma once

#include <QString>

namespace hearth {

/// The catalog as a page of Markdown: `docs/kinds.md`.
QString kindReference();

} // namespace hearth
