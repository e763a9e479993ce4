#include "core/catalog/wellknown.h"
#include "core/diagram/layout.h"
#include "core/edits/creation.h"
#include "core/edits/modularising.h"
#include "core/edits/parameters.h"
#include "core/model/designfile.h"
#include "core/model/modules.h"
#include "exporters/review.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace hearth;
using namespace hearth::test;

/// Random valid designs with awkward text. `tests/cloud/test_awkward.py` takes such designs through
/// the real tools.
class RoundTripTest : public QObject
{
    Q_OBJECT

    static Design randomDesign(QRandomGenerator &random)
    {
        using namespace expr;
        const auto word = [&] {
            return awkwardText(random) + QStringList{"%index%", "${x}", "x"}[random.bounded(3)];
        };
        const auto valueOf = [&](ParameterType type) -> Expression {
            const std::array<Expression, 5> values
                = {Text{word()}, Number{random.bounded(2000) / 8.0 - 100},
                   Boolean{random.bounded(2) == 0}, List{{Text{word()}, Text{word()}}},
                   Map{{{word(), Text{word()}}}}};
            return values[size_t(type)];
        };

        Design design
            = addEnvironment(
                  changed(example(),
                          "var.on: true\nvolume.v\ncloud_config.c\nserver.web.cloud_configs: [c]"))
                  .design;
        design.description = word();
        design.settings.backend = Backend::Hcp;
        design.settings.organization = word();
        QList<Expression> holes = {DeploymentName{}};
        for (int count = 0; count < 4; ++count) {
            const Added added = addParameter(design, "p", word());
            design = added.design;
            Parameter &parameter = design.parameters.edit(added.id);
            parameter.type = ParameterType(random.bounded(5));
            parameter.label = word();
            parameter.group = word();
            parameter.defaultValue = valueOf(parameter.type);
            const Expression other = valueOf(parameter.type);
            if (parameter.type == ParameterType::Text) {
                parameter.constraints
                    = {.choices = {parameter.defaultValue, other}, .least = 1, .message = word()};
                holes.append(Reference{added.id});
            }
            design = setParameterValue(design, design.environments.ids().first(), added.id, other);
        }
        const auto filled = [&] {
            return concatenate(
                {Text{word()}, holes[random.bounded(int(holes.size()))], Text{word()}});
        };

        design.resources.edit(idOf(design, "cloud_config.c")).set(keys::content, filled());
        Resource &volume = design.resources.edit(idOf(design, "volume.v"));
        volume.set(keys::notes, Text{word()});
        volume.set(keys::condition, Reference{design.parameters.ids()[1]});
        volume.set(PropertyKey("metadata"), Map{{{"a", filled()}}});
        Resource &server = design.resources.edit(idOf(design, "server.web"));
        if (random.bounded(2) == 0)
            server.set(keys::count, Number{2});
        else
            server.set(keys::each, Map{{{"yes", Text{word()}}, {"0755", Text{word()}}}});
        server.set(keys::userData, concatenate({filled(), Member{Member::Part::Value}}));
        design = addOutput(design, "o", filled()).design;
        design = withCompleteLayout(design);
        return withCompleteLayout(
            makeModule(design, {idOf(design, random.bounded(2) ? "server.web" : "volume.v")})
                ->design);
    }

private Q_SLOTS:
    void savingAndLoadingChangesNothing()
    {
        for (quint32 seed = 0; seed < 150; ++seed) {
            QRandomGenerator random(seed);
            const Design design = randomDesign(random);
            const QString text = writeDesign(design);
            const Result<LoadedDesign> loaded = readDesign(text);
            QVERIFY2(loaded && loaded->design == design, qPrintable(text));
            QCOMPARE(writeDesign(loaded->design), text);
            for (const Diagnostic &diagnostic :
                 seed % 5 == 0 ? review(design).diagnostics : Diagnostics())
                QVERIFY2(diagnostic.severity != Severity::Error, qPrintable(diagnostic.message()));
        }
    }
};

static const Registration<RoundTripTest> roundTripTest;

#include "roundtriptest.moc"
