#pragma once

#include "core/catalog/effect.h"
#include "core/deployment/objectaddress.h"
#include "core/deployment/serveraddresses.h"

namespace hearth::deploy {

/// What a tool will do to one object.
struct PlanStep {
    /// From least to most harmful.
    enum class Action {
        Move, ///< Only its address in the state changes.
        Import,
        Create,
        Update,
        Forget, ///< It leaves the deployment, and stays in the cloud.
        Disrupt,
        Detach,
        Resize,
        Rebuild,
        Replace,
        Delete,
    };
    /// Of the object that is replaced or deleted.
    enum class OldObject { Lost, Kept, NeverFinished };

    Action action;
    QString resource; ///< As the tool names it.
    QString title = {}; ///< “server web”
    ObjectAddress address = {};
    QString formerResource = {}; ///< What OpenTofu's state calls it until the plan is applied.
    QStringList reasons = {}; ///< A sentence each.
    Loss holds = Loss::None; ///< What is gone, if the object is lost.
    OldObject old = OldObject::Lost;
    bool sure = true;
    bool wouldFail = false;
    bool isReleasedFirst = false; ///< Hearth takes the old object out of the state, to keep it.

    /// Nothing for an effect that is no action.
    static std::optional<Action> actionFor(Effect effect);
    /// The drawn element; empty if the design has none for it.
    ElementId element() const { return drawnId(address.last()); }
    QString verb() const;
    bool losesSomething() const { return action >= Action::Rebuild && old == OldObject::Lost; }
    Loss loss() const { return losesSomething() ? holds : Loss::None; }
    /// Makes a replacement or a deletion leave the old object in the cloud.
    void keepOldObject();
    /// “rebuild, loses data”
    QString verdict() const;
    /// The reasons, and then what becomes of the old object.
    QStringList explanation() const;
    /// Orders losses first, and then what would fail.
    auto gravity() const { return std::tuple(loss(), losesSomething(), wouldFail, action); }
};

/// What a tool is about to do, for a person to review.
struct Plan {
    enum class Purpose { Create, Update, Destroy, TakeOver };

    Purpose purpose = Purpose::Create;
    QString name;
    QString tool = {};
    QString cloud = {};
    QString region = {};
    QString project = {};
    QString state = {}; ///< Where the tool keeps what it knows of the deployment.
    QList<PlanStep> steps = {}; ///< The gravest first.
    /// Resources that Heat's dry run lists as replaced, but that Hearth knows will not be.
    QStringList falseReplacements = {};
    QStringList notes = {};
    /// What could not be examined, a sentence each. A loss may hide behind any of them.
    QStringList blindSpots = {};
    /// Why it would fail, or go to the wrong place. It is carried out only if the user insists.
    Diagnostics obstacles = {};
    bool needless = false; ///< The tool is sure that there is nothing to do.

    QString verb() const;
    /// Names the deployment, the project, the region and the cloud.
    QString question() const;
    /// Where it goes, as labels and values.
    QList<std::pair<QString, QString>> destination() const;
    /// “1 to replace, 2 to update. 1 object is lost.”
    QString summary() const;
    /// The blind spots, the notes, and what was folded away.
    QStringList remarks() const;
    bool isHarmful() const;
};

/// The outputs and addresses of a finished deployment.
struct Report {
    QList<std::pair<QString, QString>> outputs;
    GivenAddresses addresses;
};

} // namespace hearth::deploy
