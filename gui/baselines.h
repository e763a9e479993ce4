#pragma once

#include "core/model/design.h"

#include <QObject>

namespace hearth {

/// The earlier versions of a design that the present one is compared with.
class Baselines : public QObject
{
    Q_OBJECT

public:
    /// As it was when it was last opened, saved, exported or deployed. Renames count from here.
    const Design &released() const { return m_released; }
    void setReleased(const Design &design) { m_released = design; }
    /// As it was when it was last opened or saved.
    const Design &saved() const { return m_saved; }
    void setSaved(const Design &design);
    /// What the chosen deployment was last made from, if that is known.
    const std::optional<Design> &deployed() const { return m_deployed; }
    void setDeployed(const std::optional<Design> &design);

    /// For a design that has just been opened.
    void startFrom(const Design &design);
    /// Notes that released() has been written to its file.
    void noteSaving();
    /// From now on saved() stays the design as it was opened, which a lesson's checks compare with.
    void pinSaved() { m_isSavedPinned = true; }
    bool isSavedPinned() const { return m_isSavedPinned; }

Q_SIGNALS:
    /// Of saved() or deployed().
    void changed();

private:
    Design m_released;
    Design m_saved;
    std::optional<Design> m_deployed;
    bool m_isSavedPinned = false;
};

} // namespace hearth
