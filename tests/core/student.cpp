#include "tests/core/student.h"

#include "core/edits/connections.h"
#include "core/edits/modularising.h"
#include "core/edits/removal.h"
#include "exporters/grades.h"
#include "importers/lessonsource.h"
#include "tests/support/designs.h"

namespace hearth::test {

Design worked(Design design, const QString &script)
{
    for (const QString &line : script.split(';', Qt::SkipEmptyParts)) {
        const QStringList words = line.simplified().split(' ');
        const auto id = [&](int word) { return idOf(design, words[word]); };
        if (words[0] == "remove") {
            design = removeElements(design, {id(1)});
        } else if (words[0] == "rename") {
            design.resources.edit(id(1)).name = words[2];
        } else if (words[0] == "constrain") {
            design.parameters.edit(id(1)).constraints.pattern = words[2];
        } else if (words[0] == "module") {
            design = makeModule(design, {id(1), id(2)}).orThrow().design;
        } else if (words[0] == "connect") {
            design = connected(design, id(1), id(2));
        } else if (words[0] == "copy") {
            Resource use = *design.resourcesOf(kinds::module).first();
            use.id = newId();
            use.name = words[1];
            design.resources.put(use);
        } else if (words[0] == "environment") {
            const ElementId key = idFor(words[1]);
            Environment environment = design.environments.contains(key)
                ? design.environments.at(key)
                : Environment{key, words[1]};
            environment.values.insert(id(2),
                                      words[3] == "true" || words[3] == "false"
                                          ? Expression(expr::Boolean{words[3] == "true"})
                                          : expr::Text{words[3]});
            design.environments.put(environment);
        } else {
            design = changed(design, line.trimmed());
        }
    }
    return design.source ? design : readDesign(writeDesign(design)).orThrow().design;
}

Student::Student(const lessons::Lesson &lesson)
    : m_lesson(lesson)
    , m_design(lesson.start)
{
    if (!lesson.startSource.isEmpty())
        m_design = m_source.emplace(importLessonSource(lesson).orThrow()).design();
}

lessons::Marks Student::marks() const
{
    return marksOf(m_lesson, m_design,
                   m_source ? textsForChecks(m_source->reading().source, m_source->texts())
                            : lessons::SourceTexts());
}

bool Student::edit(const Design &design)
{
    if (m_source) {
        const Result<editing::SourceDocument> edited = m_source->edited(design);
        if (!edited)
            return false;
        m_source = *edited;
    }
    m_design = m_source ? m_source->design() : design;
    return true;
}

} // namespace hearth::test
