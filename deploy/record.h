#pragma once

#include "core/model/design.h"
#include "core/text/result.h"

#include <QDir>

namespace hearth::deploy {

/// The design that a deployment was last given, with its parameters' values and without secrets.
/// It lies in the state folder, for Heat too.
class Record
{
public:
    Record(const QString &folder, Target target);

    /// What the last deployment that succeeded was made from.
    std::optional<Design> deployed() const { return read(m_deployed); }
    /// Whether a later deployment was started, and did not succeed.
    bool isUnfinished() const { return m_folder.exists(m_begun); }
    /// The design of the last deployment that was started.
    std::optional<Design> latest() const { return read(isUnfinished() ? m_begun : m_deployed); }
    /// The design, with the moves that lead to it from what is deployed.
    Design withMoves(const Design &design) const;

    Result<> begin(const Design &design);
    void finish();
    void forget();

private:
    std::optional<Design> read(const QString &name) const;
    bool remove(const QString &name);

    QDir m_folder;
    QString m_deployed;
    QString m_begun;
};

} // namespace hearth::deploy
