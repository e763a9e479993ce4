#include "deploy/tofu/trustedendpoints.h"

#include "core/text/filewriting.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "deploy/tofu/backend.h"
#include "deploy/tofu/workfolder.h"

#include <QStandardPaths>

namespace hearth::deploy {
namespace {

QString endpointsFile()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
        + "/hearth/trusted-state-endpoints";
}

QStringList trustedEndpoints()
{
    const Result<QString> text = readTextFile(endpointsFile());
    return text ? text->split('\n', Qt::SkipEmptyParts) : QStringList();
}

} // namespace

Diagnostics questionsAboutStateEndpoint(const PreparedRequest &request)
{
    const StateBackend backend = StateBackend::of(request.files.files);
    const QString endpoint = backend.endpoint().simplified();
    if (!backend.isRemote() || trustedEndpoints().contains(endpoint)
        || StateBackend::of(appliedFilesIn(request.folder()).files).endpoint()
            == backend.endpoint())
        return {};
    return {
        {.code = "needs-trust",
         .summary = Tr::tr("The OpenTofu state, including any passwords, would be stored at %1")
                        .arg(endpoint),
         .remedy = Tr::tr(
             "Continue only if you control that location. Hearth asks once for each location.")}};
}

void trustStateEndpoint(const PreparedRequest &request)
{
    const StateBackend backend = StateBackend::of(request.files.files);
    QStringList all = trustedEndpoints() << backend.endpoint().simplified();
    if (!backend.isRemote() || all.removeDuplicates() > 0)
        return;
    QDir().mkpath(QFileInfo(endpointsFile()).path());
    // If this fails, the user is asked again.
    std::ignore = writeTextFile(endpointsFile(), all.join('\n') + '\n');
}

} // namespace hearth::deploy
