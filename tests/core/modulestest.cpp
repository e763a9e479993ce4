#include "core/model/modules.h"
#include "core/catalog/wellknown.h"
#include "core/deployment/deployment.h"
#include "core/deployment/preparation.h"
#include "core/deployment/unrolling.h"
#include "core/diagram/layout.h"
#include "core/edits/clipboard.h"
#include "core/edits/completion.h"
#include "core/edits/connections.h"
#include "core/edits/creation.h"
#include "core/edits/modularising.h"
#include "core/edits/naming.h"
#include "core/edits/removal.h"
#include "core/expression/printer.h"
#include "core/model/addresses.h"
#include "core/model/designfile.h"
#include "core/text/filewriting.h"
#include "exporters/review.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace hearth;
using namespace hearth::test;

class ModulesTest : public QObject
{
    Q_OBJECT

    static Result<Added> modularised(const Design &design, const QString &nodes)
    {
        QList<ElementId> ids;
        for (const QString &address : nodes.split(' '))
            ids.append(idOf(design, address));
        return makeModule(design, ids);
    }

    /// What is deployed, with objects named as they are drawn, whatever module holds them.
    static QStringList deployed(const Design &design, const ElementId &environment = {})
    {
        const Deployment deployment(design, Target::Hot, environment);
        Design flat = deployment.design();
        flat.resources.editEach(
            [](Resource &object) { object.name = object.name.section('.', -1); });
        QStringList lines;
        for (const Resource &object : flat.resources) {
            QString line = addressOf(flat, object.id);
            for (const Property &property : object.type().properties) {
                if (object.has(property.key) && !property.common && property.key != keys::name
                    && property.key != keys::domain)
                    line += ' ' + property.key.toString() + '='
                        + toTextForm(flat, object.value(property.key));
            }
            if (!object.isExisting())
                lines << line;
        }
        lines.sort();
        return lines;
    }

    static QString interfaceOf(const Resource &use)
    {
        QStringList words;
        for (const Property &property : use.type().properties) {
            if (!property.common && !property.derived && property.key != keys::name)
                words << property.key.toString();
        }
        return words.join(' ') + " -> " + use.type().attributeNames().join(' ');
    }

    static Design insideDatabase(const Design &design)
    {
        return moduleAsDesign(design, design.modules.ids().first());
    }

private Q_SLOTS:
    void inputsAndOutputsAreInferred()
    {
        const Added made = *modularised(example(), "server.web floating_ip.web_ip");
        QCOMPARE(
            interfaceOf(made.design.resources.at(made.id)),
            "subnet.web security_group.web external_network.public var.key_name -> web_ip_address");
        QCOMPARE(toTextForm(made.design, made.design.outputs.begin()->value),
                 "${module.web.web_ip_address}");
        QCOMPARE(buildDiagram(made.design).nodes.at(made.id).frame,
                 idOf(made.design, "subnet.web"));
    }

    void whatStaysOutsideStillLinksToTheInside()
    {
        const Added made = *modularised(example(), "security_group.web");
        QCOMPARE(valueAt(made.design, "security_group.web.existing_id"),
                 "${module.web.web_security_group_id}");
        QCOMPARE(deployed(made.design), deployed(example()));
    }

    void aModuleStandsBehindALoadBalancer()
    {
        const Added made = *modularised(example("load-balanced"), "server.web");
        QVERIFY(interfaceOf(made.design.resources.at(made.id)).contains("pool.front"));
        QCOMPARE(deployed(made.design), deployed(example("load-balanced")));

        Design design = example("replicas");
        const Added balancer
            = addNode(design, kinds::loadBalancer,
                      buildDiagram(design).nodes.at(idOf(design, "subnet.data")).rect.center());
        design = connected(balancer.design, balancer.id, idOf(design, "module.replica"));
        QCOMPARE(codesOf(review(design).diagnostics),
                 (QStringList{"missing-value", "member-closed"}));
        design = connected(design, idOf(design, "module.primary"), balancer.id);
        // The databases admit only their own port.
        QCOMPARE(
            codesOf(review(design).diagnostics).filter(QRegularExpression("^(?!member-closed)")),
            QStringList());
        QCOMPARE(objectsOf(design, "pool_member").join(' '),
                 "primary.db replica[0].db replica[1].db");
    }

    void aMistakeOfOneUseNamesThatUse()
    {
        const Design design
            = changed(changedInside(example("replicas"), "database", "port.db.address: 10.0.2.9"),
                      "module.replica.count: 1\nsubnet.other.network: private");
        Design moved = design;
        moved.resources.edit(idOf(design, "module.replica"))
            .set(PropertyKey("subnet.data"), expr::Reference{idOf(design, "subnet.other")});
        const Diagnostic found = review(moved).diagnostics.value(0);
        QVERIFY2(found.summary.startsWith("replica[0].db: 10.0.2.9 is not"),
                 qPrintable(found.summary));
        QCOMPARE(found.trail, {idOf(design, "module.replica")});
    }

    void aConditionThatWouldSpreadIsRefused()
    {
        QCOMPARE(modularised(example("stages"), "server.app").error().code, "cannot-modularise");
    }

    void anySelectionDeploysTheSameAsAModule()
    {
        int made = 0;
        for (quint32 seed = 0; seed < 60; ++seed) {
            QRandomGenerator random(seed);
            const Design before = example(QStringList{"three-tier", "load-balanced", "replicas",
                                                      "stages", "onboarding"}[seed % 5]);
            QList<ElementId> nodes = buildDiagram(before).nodes.ids();
            nodes.removeIf([&](const ElementId &) { return random.bounded(3) > 0; });
            const Result<Added> result = makeModule(before, nodes);
            if (!result)
                continue;
            ++made;
            const Design after = withCompleteLayout(result->design);
            const QString text = writeDesign(after);
            const Diagnostics found = review(after).diagnostics;
            // A module is one resource to Heat, so some selections make a cycle there, which is
            // flagged.
            for (const Diagnostic &diagnostic : found) {
                QVERIFY2(diagnostic.severity == Severity::Warning
                             || diagnostic.code == "dependency-cycle"
                             || diagnostic.code == "not-expressible",
                         qPrintable(QString::number(seed) + ' ' + diagnostic.message()));
            }
            QVERIFY2(readDesign(text)->design == after, qPrintable(text));
            for (const ElementId &environment : before.environments.ids() + QList{ElementId()}) {
                if (seed % 5 != 2) // The name of an inner module's objects starts with its use's.
                    QCOMPARE(deployed(after, environment), deployed(before, environment));
                QCOMPARE(deployed(after, environment).size(), deployed(before, environment).size());
            }
        }
        QVERIFY(made > 30);
    }

    void eachUseGetsItsOwnObjectsAndValues()
    {
        const Design design = example("replicas");
        QCOMPARE(objectsOf(design, "volume").join(' '),
                 "primary.data replica[0].data replica[1].data");
        const Deployment deployment(design, Target::Hcl);
        const Resource &replica = *deployment.objects(kinds::server).last();
        QCOMPARE(toTextForm(deployment.design(), replica.value(keys::name)),
                 "${deployment.name}-replica-1-db");
        QVERIFY(toTextForm(deployment.design(), replica.value(keys::userData))
                    .contains("${port.primary.db.address}"));
    }

    void rulesSeeThroughModules()
    {
        const Design design
            = changedInside(example("replicas"), "database", "port.db.address: 10.0.2.9");
        const Diagnostics found = review(design).diagnostics;
        QCOMPARE(codesOf(found), {"duplicate-address"});
        QCOMPARE(found.first().subject.element, idOf(insideDatabase(design), "port.db"));

        Design tooSmall = example("replicas");
        tooSmall.resources.edit(idOf(tooSmall, "module.primary"))
            .set(PropertyKey("var.size"), expr::Number{0});
        QCOMPARE(codesOf(review(tooSmall).diagnostics),
                 QStringList({"broken-constraint", "invalid-value"}));
    }

    void renamingAnInputOrOutputUpdatesEveryUse()
    {
        const Design design = example("replicas");
        Design view = insideDatabase(design);
        view = *rename(view, idOf(view, "var.upstream"), "source_host");
        view = *rename(view, idOf(view, "subnet.data"), "lan");
        view = *rename(view, view.outputs.ids().first(), "ip");
        const Design renamed = mergeModuleBack(design, *rename(view, view.id, "postgres"));

        const QString text = writeDesign(renamed);
        for (const QString line : {"module: postgres", "var.source_host: ${module.primary.ip}",
                                   "subnet.lan: ${subnet.data}", "value: ${module.replica.ip}"})
            QVERIFY2(text.contains(line), qPrintable(line));
        QCOMPARE(review(renamed).diagnostics, Diagnostics());
        QCOMPARE(readDesign(text)->design, renamed);
    }

    void removingAnOutputOrAModuleLeavesItsUsesFlagged()
    {
        const Design design = example("replicas");
        const Design view = insideDatabase(design);
        QVERIFY(codesOf(review(mergeModuleBack(design, removeElements(view, view.outputs.ids())))
                            .diagnostics)
                    .contains("unknown-attribute"));
        const Design without = removeModule(design, view.id);
        QVERIFY(without.resourcesOf(kinds::module).isEmpty());
        QCOMPARE(codesOf(review(without).diagnostics), QStringList(2, "dangling-reference"));
    }

    void aModuleIsCopiedInOnce()
    {
        const Design source = example("replicas");
        const Design copy
            = readDesign(writeDesign(copyNodes(source, {idOf(source, "module.primary")})))->design;
        const Design twice = paste(paste(example(), copy).design, copy).design;
        QCOMPARE(twice.modules.size(), 1);
        QCOMPARE(twice.resourcesOf(kinds::module).size(), 2);

        // Another version of it is another module, and no id is used twice.
        const Design other = changedInside(source, "database", "volume.data.type: fast");
        const Design both = importModule(twice, other, other.modules.ids().first()).design;
        QCOMPARE(both.findName(both.modules.ids().last()), "database_2");
        QVERIFY(readDesign(writeDesign(both)));
    }

    void aModuleCannotHoldItself()
    {
        const Design design = example("replicas");
        const Design copy = copyNodes(design, {idOf(design, "module.primary")});
        QVERIFY(paste(insideDatabase(design), copy).design.resourcesOf(kinds::module).isEmpty());
        const auto loaded = readDesign("hearth: 2\nmodules:\n- name: a\n  resources:\n  - {kind: "
                                       "module, name: x, module: a}\n");
        QCOMPARE(loaded.error().line, 5);
        QVERIFY(loaded.error().summary.contains("inside itself"));
    }

    /// Each use reads the one before it twice, which makes 2³⁰ ways down from `v`. The way from
    /// `far` is too deep to follow, and that must not spoil the uses that it passes.
    void aValuePassesThroughALongChainOfUses()
    {
        QString text = R"(hearth: 3
modules:
- {name: m, parameters: [{name: n, type: number}], outputs: [{name: next, value: "${var.n + 1}"}]}
resources:
- {kind: volume, name: far, properties: {size: "${module.u40.next}"}}
- {kind: volume, name: v, properties: {size: "${module.u30.next}"}}
- {kind: module, name: u0, module: m, properties: {var.n: 0}}
)";
        for (int i = 0; i < 40; ++i) {
            text += QString("- {kind: module, name: u%1, module: m, properties: "
                            "{var.n: '${max(module.u%2.next, module.u%2.next)}'}}\n")
                        .arg(i + 1)
                        .arg(i);
        }
        const Design design = readDesign(text).orThrow().design;
        QCOMPARE(valueAt(unroll(prepare(design, Target::Hcl)).design, "volume.v.size"), "${31}");
    }

    void nestingTooDeepForHeatIsWarnedOf()
    {
        Design design = changed(example(), "volume.v.count: 2");
        Added made = *modularised(design, "volume.v");
        made.design.resources.edit(made.id).set(keys::count, expr::Number{2});
        QCOMPARE(review(made.design).diagnostics, Diagnostics());
        QCOMPARE(codesOf(review(makeModule(made.design, {made.id})->design).diagnostics),
                 {"stack-too-deep"});
    }

    void theToolsNamesLeadBackToObjects()
    {
        const Design design = example("replicas");
        const Review result = review(design);
        const auto nameOf = [](const Export &files, const QString &name) {
            return files.objects.nameOf(files.locate(name).toId());
        };
        QCOMPARE(nameOf(result.exports.hot, "replica_members/1/replica_module/db_server"),
                 "replica[1].db");
        QCOMPARE(nameOf(result.exports.hot, "primary_module/data_volume"), "primary.data");
        QCOMPARE(
            nameOf(result.exports.hcl, "module.replica[\"1\"].openstack_compute_instance_v2.db"),
            "replica[1].db");
        QCOMPARE(result.exports.hot.elementOf("replica_members"), idOf(design, "module.replica"));
        QVERIFY(!result.exports.hot.elementOf("replica_members/1/other"));
    }

    void userDataComesFromAFileBesideTheDesign()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("design");
        const auto load = [&](const QString &file) {
            const QString path = folder.filePath("design/d.hearth");
            writeTextFile(
                path,
                writeDesign(changed(example(),
                                    "cloud_config.c.content: old\ncloud_config.c.file: " + file)))
                .orThrow();
            return loadDesign(path)->design;
        };
        writeTextFile(folder.filePath("design/boot.sh"), "echo ${HOME} ${var.key_name}").orThrow();
        writeTextFile(folder.filePath("private.txt"), "mine").orThrow();
        QFile::link(folder.filePath("private.txt"), folder.filePath("design/link.sh"));

        QCOMPARE(valueAt(load("boot.sh"), "cloud_config.c.content"),
                 "echo $${HOME} ${var.key_name}");
        for (const QString file : {"gone.sh", "../private.txt", "link.sh"}) {
            QCOMPARE(valueAt(load(file), "cloud_config.c.content"), "old");
            QCOMPARE(codesOf(review(load(file)).diagnostics), {"stale-file"});
        }
    }

    void completion_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("words");

        QTest::newRow("plain text") << "var.k" << "";
        QTest::newRow("an escaped hole") << "$${var.k" << "";
        QTest::newRow("a closed hole") << "${var.key_name} v" << "";
        QTest::newRow("inside a string") << "${\"va" << "";
        QTest::newRow("parameters") << "a ${var." << "var.key_name var.replica_count";
        QTest::newRow("a module's outputs") << "${module.pri" << "module.primary.address";
        QTest::newRow("a name without its kind") << "${1 + replica_c" << "var.replica_count";
        QTest::newRow("functions")
            << "${cidr" << "subnet.data.cidr cidrhost( cidrnetmask( cidrsubnet( cidrsubnets(";
    }

    void completion()
    {
        QFETCH(QString, typed);
        QTEST(completionsFor(example("replicas"), typed).words.join(' '), "words");
    }
};

static const Registration<ModulesTest> modulesTest;

#include "modulestest.moc"
