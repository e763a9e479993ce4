#pragma once

#include <QJsonObject>
#include <QMap>

namespace hearth {

QJsonObject jsonOfTexts(const QMap<QString, QString> &texts);
QMap<QString, QString> textsIn(const QJsonObject &json);

} // namespace hearth
