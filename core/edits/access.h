#pragma once

#include "core/edits/edit.h"

namespace hearth {

struct RulePreset {
    QString title;
    PropertyMap properties;
};

/// SSH comes first.
const QList<RulePreset> &rulePresets();
Added addRule(const Design &design, const ElementId &group, const RulePreset &preset);

struct Offer {
    QString title;
    Edit apply;
};

/// What logging in through a floating IP still needs. The offers are independent of each other.
QList<Offer> loginOffers(const Design &design, const ElementId &floatingIp);
Design takeAllOffers(Design design, const ElementId &floatingIp);

} // namespace hearth
