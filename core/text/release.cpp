#include "core/text/release.h"

namespace hearth {

const QStringList &releaseNames()
{
    static const QStringList names
        = QString(
              "newton ocata pike queens rocky stein train ussuri victoria wallaby xena yoga zed "
              "antelope bobcat caracal dalmatian epoxy flamingo gazpacho")
              .split(' ');
    return names;
}

Release releaseAt(qsizetype position)
{
    return Release(int(Release::Newton) + position);
}

QString nameOf(Release release)
{
    return releaseNames()[int(release) - int(Release::Newton)];
}

QString titleOf(Release release)
{
    return nameOf(release).left(1).toUpper() + nameOf(release).mid(1);
}

QString hotVersionOf(Release release)
{
    static const QStringList early = {"2016-10-14", "2017-02-24", "2017-09-01", "2018-03-02"};
    return release >= Release::Wallaby
        ? "2021-04-16"
        : early.value(int(release) - int(Release::Newton), "2018-08-31");
}

} // namespace hearth
