#pragma once

#include "core/analysis/cloudprofile.h"
#include "core/deployment/serveraddresses.h"

#include <QObject>

namespace hearth {

/// What the window has learnt from the chosen cloud. None of it is part of the design.
class CloudFacts : public QObject
{
    Q_OBJECT

public:
    /// The cloud's flavors, images, quotas and the like, if they have been read.
    const std::optional<CloudProfile> &profile() const { return m_profile; }
    void setProfile(const std::optional<CloudProfile> &profile)
    {
        if (std::exchange(m_profile, profile) != profile)
            Q_EMIT profileChanged();
    }
    reach::CloudGroups groups() const
    {
        return m_profile ? m_profile->groups : reach::CloudGroups();
    }

    /// The addresses that the last deployment reported.
    const GivenAddresses &addresses() const { return m_addresses; }
    void setAddresses(const GivenAddresses &addresses) { m_addresses = addresses; }

Q_SIGNALS:
    void profileChanged();

private:
    std::optional<CloudProfile> m_profile;
    GivenAddresses m_addresses;
};

} // namespace hearth
