#pragma once

#include "core/deployment/deployment.h"
#include "core/deployment/objectaddress.h"
#include "deploy/live/liveproject.h"

namespace hearth::deploy {

/// An object that a tool has on record.
struct HeldId {
    ObjectAddress address; ///< Empty if the design has nothing under the tool's name for it.
    QString cloudId;
};
using HeldIds = QList<HeldId>;

/// The session's project, with the administered objects that the design makes and the projects that
/// it looks up. Those go by the ids that the tool holds or, if it holds none, by their names.
LiveProject readProjectFor(const Design &design, Target target, const HeldIds &held,
                           Session &session);

/// Finds the live object for each one that a design makes or looks up: by the id that the tool
/// holds or, for rules, wires and what the cloud makes along with a server, by what it joins.
class Pairing
{
public:
    /// The project must outlive it.
    Pairing(Module wanted, const HeldIds &held, const LiveProject &project);

    const Module &wanted() const { return m_wanted; }
    /// Null if there is none.
    const Resource *liveOf(const ElementId &wanted) const;
    const Resource *wantedOf(const ElementId &live) const;

    /// A wanted object's value, with references to live objects and with their attributes filled
    /// in. Nothing if it cannot be known.
    std::optional<Expression> inLiveTerms(const Resource &object, const Property &property) const;
    /// Equal for values in live terms that mean the same.
    QString fingerprintOf(const Expression &value, const Property &property) const;

private:
    void pair(const Resource &object, const Resource *live);
    const Resource *lookUp(const KindId &kind, const QString &handle) const;
    void pairWhatComesWith(const Resource &server);
    void pairByProperties(const Kind &kind);
    std::optional<Expression> linkInLiveTerms(const Expression &link,
                                              const Property &property) const;
    std::optional<Expression> resolved(const Expression &value) const;

    Module m_wanted;
    const LiveProject &m_project;
    QHash<ElementId, ElementId> m_liveIds;
    QHash<ElementId, ElementId> m_wantedIds;
};

} // namespace hearth::deploy
