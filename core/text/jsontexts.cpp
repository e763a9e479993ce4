#include "core/text/jsontexts.h"

namespace hearth {

QJsonObject jsonOfTexts(const QMap<QString, QString> &texts)
{
    QJsonObject json;
    for (const auto &[key, text] : texts.asKeyValueRange())
        json.insert(key, text);
    return json;
}

QMap<QString, QString> textsIn(const QJsonObject &json)
{
    QMap<QString, QString> texts;
    for (auto entry = json.begin(); entry != json.end(); ++entry)
        texts.insert(entry.key(), entry->toString());
    return texts;
}

} // namespace hearth
