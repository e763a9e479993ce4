#pragma once

#include "core/deployment/export.h"
#include "deploy/cloud/cloud.h"
#include "deploy/record.h"
#include "importers/import.h"

namespace hearth::deploy {

enum class Tool { Heat, Tofu, Terraform };

/// The words for Tool's values on the command line, in order.
const QStringList &toolNames();
/// “Heat”, “OpenTofu” or “Terraform”.
QString titleOf(Tool tool);
Target targetOf(Tool tool);

/// What to do when it is not clear whether a state of OpenTofu's is this deployment's.
enum class StateChoice { Refuse, Adopt, StartNew };

/// One deployment: what it is made of, and where it goes.
struct DeployRequest {
    Cloud cloud;
    Tool tool = Tool::Heat;
    QString name;
    Design design = {}; ///< With the values to deploy as its parameters' defaults.
    QString stateFolder = {}; ///< Empty for the usual one.
    QMap<QString, Secret> secrets = {}; ///< The values of secret parameters, by name.
    QString sourceFolder = {}; ///< Of HCL that the design has just been read from.
    StateChoice stateChoice = StateChoice::Refuse;
    bool reviewOnly = false; ///< Nothing is changed, in the cloud or on the disk.
    bool takesDesign = true; ///< If not, a takeover converts the stack's own templates.
    bool keepsStack = false; ///< A takeover stops before Heat lets the objects go.

    /// Set if the design is that of a template or a folder of HCL, whose own text its tool then
    /// gets.
    std::shared_ptr<const Import> source = {};

    QString folder() const;
    Record record() const { return {folder(), targetOf(tool)}; }
};

/// A request with its files written. Its design has the deployment's name, the moves from what is
/// deployed, and no value of a secret.
struct PreparedRequest : DeployRequest {
    Export files = {};
    bool hasDesignsName = false; ///< No other name was chosen, and no environment.
};

/// The secret parameters that need no value, because the source files that this tool gets already
/// contain it.
QSet<ElementId> secretsInOwnText(const Import *source, Tool tool);

PreparedRequest prepared(const DeployRequest &request);

/// Where the record, and OpenTofu's files and state, are kept, unless another folder is chosen.
QString usualStateFolder(const QString &cloud, const QString &name);

} // namespace hearth::deploy
