#include "core/model/move.h"

#include <QRegularExpression>

namespace hearth {

bool Move::isWellFormed() const
{
    static const QRegularExpression address(
        R"re(\A[\w-]+(\.[\w-]+(\[\d+\]|\["([^"\\\r\n{]|\\[^\r\n])*"\])?)+\z)re",
        QRegularExpression::UseUnicodePropertiesOption);
    return from.contains(address) && to.contains(address);
}

QString Move::applied(const QString &address) const
{
    const bool covered = address == from || address.startsWith(from + '.')
        || (isWhole() && address.startsWith(from + '['));
    return covered ? to + address.mid(from.size()) : address;
}

} // namespace hearth
