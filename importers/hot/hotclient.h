#pragma once

#include <QString>

namespace hearth::hot {

/// Heat's client strips a template before it parses it, so a block of text that ends the template
/// has no last line break.
inline QString asClientReads(QString text)
{
    while (!text.isEmpty() && text.back().isSpace())
        text.chop(1);
    return text;
}

} // namespace hearth::hot
