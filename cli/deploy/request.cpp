#include "cli/deploy/request.h"

#include "cli/deploy/prompts.h"
#include "core/deployment/arguments.h"

namespace hearth::cli {

using namespace deploy;

Result<DeployRequest> requestFor(const Invocation &run, const Options &options, Task task)
{
    return attempt([&] {
        const bool deploying = task == Task::Deploy || task == Task::TakeOver;
        const Design design
            = deploying ? completeParameters(run.design(), options).orThrow() : run.design();
        const auto tool = Tool(toolNames().indexOf(options.tool));
        const auto source = std::make_shared<const Import>(run.source());
        const auto secrets = collectSecrets(design, options, targetOf(tool), deploying,
                                            secretsInOwnText(source.get(), tool))
                                 .orThrow();
        return DeployRequest{.cloud = chooseCloud(options).orThrow(),
                             .tool = tool,
                             .name = options.name.isEmpty()
                                 ? deploymentNameOf(design, options.environment)
                                 : options.name,
                             .design = design,
                             .stateFolder = options.stateFolder,
                             .secrets = secrets,
                             .sourceFolder = run.input().hclFolder,
                             .stateChoice = options.adoptState ? StateChoice::Adopt
                                 : options.newState            ? StateChoice::StartNew
                                                               : StateChoice::Refuse,
                             .reviewOnly = options.planOnly,
                             .takesDesign = !options.input.isEmpty(),
                             .keepsStack = options.keepStack,
                             .source = source};
    });
}

} // namespace hearth::cli
