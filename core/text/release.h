#pragma once

#include <QStringList>

namespace hearth {

/// A release of OpenStack, by the major version of its Heat. Only those that code names are
/// listed; all from Newton on are valid.
enum class Release { Newton = 7, Ocata = 8, Pike = 9, Queens = 10, Wallaby = 16, Zed = 19 };

/// The words for the releases in a file, from Newton on.
const QStringList &releaseNames();
Release releaseAt(qsizetype position);
QString nameOf(Release release);
/// The name as people write it.
QString titleOf(Release release);
/// The newest `heat_template_version` that the release reads.
QString hotVersionOf(Release release);

} // namespace hearth
