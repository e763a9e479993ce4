#include "gui/baselines.h"

namespace hearth {

void Baselines::setSaved(const Design &design)
{
    m_saved = design;
    Q_EMIT changed();
}

void Baselines::setDeployed(const std::optional<Design> &design)
{
    if (std::exchange(m_deployed, design) != design)
        Q_EMIT changed();
}

void Baselines::startFrom(const Design &design)
{
    m_released = m_saved = design;
    m_isSavedPinned = false;
}

void Baselines::noteSaving()
{
    setSaved(m_isSavedPinned ? m_saved : m_released);
}

} // namespace hearth
