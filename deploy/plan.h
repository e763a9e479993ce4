#pragma once

#include "core/changes/forecast.h"
#include "core/deployment/objectaddress.h"
#include "core/deployment/serveraddresses.h"

#include <QHash>
#include <QStringList>

namespace hearth::deploy {

struct Step {
    /// From harmless to final.
    enum class Action { Create, Update, Resize, Rebuild, Replace, Delete };

    Action action;
    QString resource;
    ElementId element;
    ObjectAddress address = {};

    bool losesSomething() const { return action >= Action::Rebuild; }
    QString describe() const;
};

/// What a tool is about to do, for a person to agree to.
struct Plan {
    enum class Purpose { Create, Update, Destroy };

    Purpose purpose = Purpose::Create;
    QString name;
    QString cloud;
    QString project;
    QList<Step> steps = {};
    QString caveat = {};
    bool needless = false; ///< The tool is sure that there is nothing to do.

    bool partial = false; ///< It may do more than the steps say.
    std::optional<Forecast> forecast = {}; ///< Of an update, if what is deployed is known.

    QString verb() const;
    /// Names the deployment, the project and the cloud.
    QString question() const;
    /// All that will be lost according to the tool, and a count of the rest.
    QString consequences() const;
    /// The forecast, and then the consequences as a second opinion.
    QString opinions() const;
    bool isHarmful() const;
};

/// What a deployment has, once it stands.
struct Report {
    QList<std::pair<QString, QString>> outputs;
    GivenAddresses addresses;
};

} // namespace hearth::deploy
