#pragma once

#include "core/text/result.h"
#include "core/text/storedtext.h"

namespace hearth::editing {

/// One property to set, in the words of the input.
struct Setting {
    QString resource; ///< Such as `web`, `servers/node` or
                      ///< `module.app.openstack_networking_port_v2.this`.
    QString property; ///< Such as `flavor`, or `networks[0].port` for a part of one.
    /// Code if it reads as a list, a map, a call, a reference or quoted text. Otherwise a number,
    /// a boolean or text, as the property takes.
    QString value;
    bool isText = false; ///< The value is text, whatever it looks like.
};

struct ChangedFile {
    QString path;
    StoredText before;
    StoredText after;
    QString remark = {}; ///< What else the change reaches.
};

/// Works on the syntax alone, so that mistakes elsewhere in the input do not matter. It writes
/// nothing.
Result<ChangedFile> withSetting(const QString &input, const Setting &setting);

} // namespace hearth::editing
