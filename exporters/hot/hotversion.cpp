#include "exporters/hot/hotversion.h"

#include "core/recognition/heatfunctions.h"

namespace hearth {

QString newestNeededBy(const YamlNode &node)
{
    QString version = node.isMap() && node.children.size() == 1
        ? recognition::versionThatAdds(node.children.front().key)
        : QString();
    for (const YamlNode &child : node.children)
        version = std::max(version, newestNeededBy(child));
    return version;
}

QString hotVersionFor(const Design &design, const YamlNode &sections)
{
    const auto own = literalOf<QString>(design.native.field("heat_template_version"));
    if (!own || design.source != Target::Hot)
        return hotVersionOf(design.settings.release);
    return std::max({*own, hotVersionOf(Release::Newton), newestNeededBy(sections)});
}

} // namespace hearth
