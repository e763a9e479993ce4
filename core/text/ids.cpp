#include "core/text/ids.h"

#include <QMutex>

#include <unordered_set>

namespace hearth {

const QString *interned(const QString &text)
{
    if (text.isEmpty())
        return nullptr;
    static QBasicMutex mutex;
    // Ids are still in use while other statics are destroyed.
    static auto *const texts = new std::unordered_set<QString>;
    const QMutexLocker lock(&mutex);
    return &*texts->insert(text).first;
}

} // namespace hearth
