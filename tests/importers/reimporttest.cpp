#include "core/deployment/deployment.h"
#include "core/expression/printer.h"
#include "tests/importers/sources.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace hearth;
using namespace hearth::test;

/// An export, imported again, deploys what its design does.
class ReimportTest : public QObject
{
    Q_OBJECT

    /// An export renames resources, so an object is known by its name in the cloud or, lacking one,
    /// by its values.
    QString identityOf(const Design &objects, const Resource &object) const
    {
        const QString kind = object.kind.toString();
        return object.has(keys::name) ? kind + ' ' + spelled(objects, object.value(keys::name))
                                      : kind + valuesOf(objects, object);
    }

    QString spelled(const Design &objects, const Expression &value) const
    {
        const Expression plain
            = *evaluate(value, {}, [](const Expression &node) { return bool(node.subject()); });
        return printExpression(plain.rewritten([&](const Expression &node) -> Expression {
            if (const Resource *object = objects.resources.find(node.target()))
                return expr::Name{'<' + identityOf(objects, *object) + '>'};
            return node.target() ? expr::Name{objects.nameOf(node.target())} : node;
        }));
    }

    /// What the tool is sent.
    QString valuesOf(const Design &objects, const Resource &object) const
    {
        QStringList values;
        for (const Property &property : object.type().properties) {
            const Mapping &mapping = property.mapping[m_target];
            const Expression value
                = object.has(property.key) ? object.value(property.key) : mapping.unset;
            const bool counts = !mapping.path.isEmpty() || property.isLink()
                || property.key == keys::written || property.key == keys::existingName
                || property.key == keys::existingId;
            if (counts && !value.isNull())
                values << property.key.toString() + '=' + spelled(objects, value);
        }
        return '(' + values.join(", ") + ')';
    }

    QStringList deployed(const Design &design, const QString &environment) const
    {
        const auto found = std::ranges::find(design.environments, environment, &Environment::name);
        const Deployment deployment(design, m_target,
                                    found == design.environments.end() ? ElementId() : found->id);
        const Design &objects = deployment.design();
        QStringList lines;
        for (const Resource &object : objects.resources) {
            if (!object.isExisting() && !object.type().spelling[m_target].type.isEmpty())
                lines << object.kind.toString() + valuesOf(objects, object);
        }
        for (const Output &output : objects.outputs)
            lines << "output " + output.name;
        lines.sort();
        return lines;
    }

    Target m_target = Target::Hot;

private Q_SLOTS:
    void anExampleGivesAnEqualDeployment_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("format");
        for (const QFileInfo &file : QDir(":/examples").entryInfoList()) {
            // Heat names the members of a scaling group at random.
            const bool scales
                = !example(file.baseName()).resourcesOf(kinds::autoscalingGroup).isEmpty();
            for (const char *format : QList{"hot", "hcl", "tf-json"}.mid(scales ? 1 : 0))
                QTest::addRow("%s as %s", qPrintable(file.baseName()), format)
                    << file.baseName() << format;
        }
    }

    void anExampleGivesAnEqualDeployment()
    {
        QFETCH(QString, name);
        QFETCH(QString, format);
        const Design design = example(name);
        const Export files = exportAs(design, Format(formatNames.indexOf(format)));
        const Result<Import> import = importSource(files.files.first().name, {}, filesOf(files));
        QVERIFY2(import, qPrintable(import ? QString() : import.error().message()));
        QCOMPARE(codesOf(import->report), QStringList());

        m_target = *import->design.source;
        QStringList environments = {QString()};
        for (const Environment &environment : design.environments)
            environments << environment.name;
        for (const QString &environment : environments) {
            const QStringList wanted = deployed(design, environment);
            const QStringList found = deployed(import->design, environment);
            for (const QString &line : wanted + found) {
                if (wanted.count(line) != found.count(line))
                    qInfo().noquote() << (wanted.contains(line) ? "drawn:" : "imported:") << line;
            }
            QVERIFY(wanted.size() > 5 && found == wanted);
        }
        // A conversion may have to fix what the environments differ in.
        Design alone = import->design;
        alone.environments = {};
        for (const Target each : allTargets) {
            const Diagnostics diagnostics
                = exportAs(each == m_target ? import->design : alone, formatOf(each)).diagnostics;
            QVERIFY2(count(diagnostics, Severity::Error) == 0,
                     qPrintable(diagnostics.value(0).message()));
        }
        QCOMPARE(readDesign(writeDesign(import->design))->design, import->design);
    }
};

static const Registration<ReimportTest> reimportTest;

#include "reimporttest.moc"
