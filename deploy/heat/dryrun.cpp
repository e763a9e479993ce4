#include "deploy/heat/dryrun.h"

namespace hearth::deploy {

void DryRun::readCreation(const QJsonValue &resources)
{
    if (resources.isObject())
        m_verdicts.insert(pathOf(resources), Verdict::Added);
    // A nested stack is a list in place of its resource.
    for (const QJsonValue entry : resources.toArray())
        readCreation(entry);
}

void DryRun::readUpdate(const QJsonValue &changes)
{
    using enum Verdict;
    for (const auto &[key, verdict] :
         {std::pair("unchanged", Unchanged), std::pair("updated", Updated),
          std::pair("replaced", Replaced), std::pair("added", Added),
          std::pair("deleted", Deleted)}) {
        for (const QJsonValue entry : changes[key].toArray()) {
            Verdict &known = m_verdicts[pathOf(entry)];
            known = known == Added && verdict == Deleted ? Recreated : verdict;
        }
    }
}

/// A stack that is only previewed is named after the resources that lead to it, with dashes
/// between.
QString DryRun::pathOf(const QJsonValue &entry) const
{
    const QString stack = entry["stack_name"].toString();
    if (const auto known = m_nested.prefixOf(stack); known || !stack.startsWith(m_stackName + '-'))
        return known.value_or("") + entry["resource_name"].toString();
    QString prefix;
    QString word;
    for (const QString &part : stack.mid(m_stackName.size() + 1).split('-')) {
        word += (word.isEmpty() ? "" : "-") + part;
        if (m_files.elementOf(prefix + word))
            prefix += std::exchange(word, {}) + '/';
    }
    return (word.isEmpty() ? prefix : prefix + word + '/') + entry["resource_name"].toString();
}

} // namespace hearth::deploy
