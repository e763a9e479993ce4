#include "exporters/documents/pictures.h"
#include "core/diagram/wirepath.h"
#include "core/reach/ends.h"
#include "core/text/textfile.h"
#include "exporters/documents/writers.h"
#include "tests/importers/sources.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace hearth;
using namespace hearth::test;

class PicturesTest : public QObject
{
    Q_OBJECT

    static QString projects() { return HEARTH_SOURCE "/../shared/projects/"; }

    /// Each node as `frame/name ×n`, sorted.
    static QStringList nodesOf(const Diagram &diagram)
    {
        QStringList nodes;
        for (const Node &node : diagram.nodes)
            nodes << ((node.frame ? diagram.nodes.at(node.frame).name + '/' : QString()) + node.name
                      + ' ' + node.repeat)
                         .trimmed();
        nodes.sort();
        return nodes;
    }

    static QString wordsOf(const Diagram &diagram)
    {
        QStringList words;
        for (const Node &node : diagram.nodes)
            words += documents::labelOf(node);
        return words.join('\n');
    }

    /// Whatever lies on something that must stay readable.
    static QStringList blemishesOf(const Diagram &diagram)
    {
        QList<std::pair<QString, QRect>> words;
        for (const Node &node : diagram.nodes) {
            for (const QRect &rect : node.isCard() ? QList{node.rect} : node.headingRects())
                words.append({node.name, rect});
            if (node.frame && !diagram.nodes.at(node.frame).rect.contains(node.rect))
                return {node.name + " leaves its frame"};
        }
        QStringList found;
        for (const Wire &wire : diagram.wires) {
            const QList<QPoint> points = pathOf(wire, diagram, WireStyle::RightAngled).points;
            const auto crosses = [&](const QRect &rect) {
                for (qsizetype i = 1; i < points.size(); ++i) {
                    if (QRect::span(points[i - 1], points[i])
                            .intersects(rect.adjusted(1, 1, -1, -1)))
                        return true;
                }
                return false;
            };
            for (const auto &[name, rect] : std::as_const(words)) {
                if (wire.shown == Wire::Shown::Always
                    && (crosses(rect) || wire.labelRect.intersects(rect)))
                    found << "a wire of " + diagram.nodes.at(wire.from).name + " lies on " + name;
            }
            for (const Wire &other : diagram.wires) {
                const bool shares
                    = &other == &wire || (!wire.bundle.isEmpty() && other.bundle == wire.bundle);
                if (!shares && !other.labelRect.isEmpty()
                    && (crosses(other.labelRect) || wire.labelRect.intersects(other.labelRect)))
                    found << wire.reason + " lies on the label of " + other.reason;
            }
        }
        for (qsizetype i = 0; i < words.size(); ++i) {
            for (qsizetype k = 0; k < i; ++k) {
                if (words[i].second.intersects(words[k].second))
                    found << words[i].first + " lies on " + words[k].first;
            }
        }
        return found;
    }

    static Design cluster()
    {
        const FilesInMemory files = {{"node/main.tf", R"(
            variable "network" {}
            variable "size" {}
            resource "openstack_compute_instance_v2" "vm" {
              count       = var.size
              name        = "vm-${count.index}"
              flavor_name = lookup({ small = "m1.small" }, "small")
              image_name  = "cirros"
              network { uuid = var.network }
            })"}};
        return importHcl(R"(
            variable "spare" { default = false }
            locals { helper = "x" }
            resource "random_string" "salt" { length = 4 }
            resource "openstack_networking_network_v2" "lan" {}
            resource "openstack_networking_subnet_v2" "inner" {
              network_id = openstack_networking_network_v2.lan.id
              cidr       = "10.0.0.0/24"
            }
            resource "openstack_networking_router_v2" "spare" { count = var.spare ? 1 : 0 }
            module "masters" {
              source  = "./node"
              network = openstack_networking_network_v2.lan.id
              size    = 1
            }
            module "workers" {
              source  = "./node"
              network = openstack_networking_network_v2.lan.id
              size    = 3
            })",
                         files)
            .design;
    }

private Q_SLOTS:
    void modulesAreOpenedAndRepeatsStacked()
    {
        const Diagram picture = pictureOf(cluster());
        QCOMPARE(nodesOf(picture),
                 (QStringList{"inner/masters", "inner/workers ×3", "lan", "lan/inner"}));
        QVERIFY2(wordsOf(picture).contains(
                     "workers ×3\nm1.small · cirros\nvm-0, vm-1, vm-2\nworkers › vm"),
                 qPrintable(wordsOf(picture)));
        QVERIFY(wordsOf(codePictureOf(cluster())).contains("salt"));
    }

    void aCollapsedModuleIsOneCard()
    {
        const Design design = cluster();
        const Diagram picture = pictureOf(
            design, {.collapsed = {infrastructure::useOf({idOf(design, "module.workers")})}});
        QVERIFY2(wordsOf(picture).contains("workers\n3 servers"), qPrintable(wordsOf(picture)));
        QVERIFY(wordsOf(picture).contains("masters › vm"));
    }

    void whatIsNotKnownYetIsShownAsSuch()
    {
        const Design design = importHot(R"(
parameters: {wanted: {type: boolean}, size: {type: number}}
conditions: {with: {get_param: wanted}}
resources:
  maybe: {type: OS::Nova::Server, condition: with, properties: {flavor: f, image: i, networks: [{network: lan}]}}
  many:
    type: OS::Heat::ResourceGroup
    properties:
      count: {get_param: size}
      resource_def: {type: OS::Nova::Server, properties: {flavor: f, image: i, networks: [{network: lan}]}}
)")
                                  .design;
        const Diagram picture = pictureOf(design);
        QCOMPARE(nodesOf(picture), (QStringList{"lan", "lan/many ×N", "lan/maybe"}));
        QCOMPARE(std::ranges::count_if(picture.nodes, &Node::conditional), 1);
    }

    void anIdIsTheObjectThatIsDeclaredWithIt()
    {
        const auto attached = [](const Design &design, Target target) {
            const Deployment deployment(design, target);
            const Resource &wire = *deployment.objects(kinds::volumeAttachment).first();
            return QStringList{deployment.design().nameOf(wire.link(keys::server)),
                               deployment.design().nameOf(wire.link(keys::volume))};
        };
        const Design imported = importHcl(R"(
            import {
              to = openstack_blockstorage_volume_v3.v
              id = "31111111-1111-4111-8111-111111111111"
            }
            import {
              to = openstack_compute_instance_v2.s
              id = "41111111-1111-4111-8111-111111111111"
            }
            resource "openstack_blockstorage_volume_v3" "v" { size = 1 }
            resource "openstack_compute_instance_v2" "s" { name = "s" }
            resource "openstack_compute_volume_attach_v2" "a" {
              instance_id = "41111111-1111-4111-8111-111111111111"
              volume_id   = "31111111-1111-4111-8111-111111111111"
            })")
                                    .design;
        QCOMPARE(attached(imported, Target::Hcl), (QStringList{"s", "v"}));

        const Design external = importHot(R"(
resources:
  v: {type: OS::Cinder::Volume, external_id: 31111111-1111-4111-8111-111111111111}
  s: {type: OS::Nova::Server, properties: {image: i, flavor: f}}
  a:
    type: OS::Cinder::VolumeAttachment
    properties: {instance_uuid: {get_resource: s}, volume_id: 31111111-1111-4111-8111-111111111111}
)")
                                    .design;
        QCOMPARE(attached(external, Target::Hot), (QStringList{"s", "v"}));
    }

    void anObjectIsOneHoweverItIsNamed()
    {
        const Design byName
            = importSource(HEARTH_SOURCE "/tests/cli/cases/pictures/network-by-name")
                  .orThrow()
                  .design;
        QCOMPARE(nodesOf(pictureOf(byName)), (QStringList{"net", "net/sub", "sub/vm"}));

        const FilesInMemory files = {{"app/main.tf", R"(
            data "openstack_networking_network_v2" "found" { name = "lan" }
            resource "openstack_networking_port_v2" "b" {
              network_id            = data.openstack_networking_network_v2.found.id
              port_security_enabled = false
            })"}};
        const Design lookedUp = importHcl(R"(
            resource "openstack_networking_network_v2" "n" { name = "lan" }
            resource "openstack_networking_subnet_v2" "s" {
              network_id = openstack_networking_network_v2.n.id
              cidr       = "10.0.0.0/24"
            }
            resource "openstack_networking_port_v2" "a" {
              network_id            = openstack_networking_network_v2.n.id
              port_security_enabled = false
            }
            module "app" {
              source     = "./app"
              depends_on = [openstack_networking_subnet_v2.s]
            })",
                                          files)
                                    .design;
        QCOMPARE(nodesOf(pictureOf(lookedUp)), (QStringList{"n", "n/s", "s/a", "s/b"}));
        const Deployment deployment(lookedUp, Target::Hcl);
        const auto way
            = reach::examine(reach::Tracer(deployment), *reach::endNamed(deployment, "a"),
                             *reach::endNamed(deployment, "app.b"), {}, reach::Pairs::All);
        QCOMPARE(toString(way->verdict()), "open");
    }

    void aDrawingKeepsItsPlacesAndExplainsItsGroups()
    {
        const Design design = example("three-tier");
        const Diagram picture = pictureOf(design);
        QCOMPARE(picture.nodes.at(idOf(design, "server.db")).rect.topLeft(),
                 design.layout[idOf(design, "server.db")].topLeft());
        QCOMPARE(std::ranges::count(picture.nodes, Role::Chip, &Node::role), 0);
        QCOMPARE(picture.footnotes.last().summary, "5432 from app · 22 from web");
        QCOMPARE(picture.title, "three-tier");
    }

    void theExamplesAreReadable()
    {
        for (const QString &name :
             QDir(HEARTH_SOURCE "/resources/examples").entryList({"*.hearth"})) {
            for (const bool traffic : {false, true})
                QCOMPARE(
                    blemishesOf(pictureOf(example(name.section('.', 0, 0)), {.traffic = traffic}))
                        .join('\n'),
                    "");
        }
    }

    void realProjects_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QStringList>("values");
        const Result<QString> table = readTextFile(projects() + "designs.tsv");
        REQUIRE_TOOL(table, "../shared/projects")
        for (int number = 0; const QString &row : table->split('\n', Qt::SkipEmptyParts).mid(1)) {
            QStringList values = row.split('\t')[2].split(',', Qt::SkipEmptyParts);
            for (QString &file : values)
                file.prepend(projects());
            QTest::addRow("%d", number++) << projects() + row.split('\t')[1] << values;
        }
    }

    /// The servers are those that the checks count, which knows nothing of the picture's folding.
    void realProjects()
    {
        QFETCH(QString, path);
        QFETCH(QStringList, values);
        const Design design = importSource(path, values).orThrow().design;
        const infrastructure::View view = infrastructure::viewOf(design);
        const QString words = wordsOf(view.diagram);
        const Deployment deployment(design, *design.importedFrom());
        for (const Resource *server : deployment.objects(kinds::server)) {
            const Node *card = view.diagram.nodes.find(view.diagram.nodeFor(server->id));
            QVERIFY2(card
                         && documents::labelOf(*card).join(' ').contains(
                             design.findName(server->drawn())),
                     qPrintable(server->name));
        }
        QVERIFY2(!words.contains("${") && !words.contains("gap"), qPrintable(words));
        QCOMPARE(blemishesOf(view.diagram).join('\n'), "");
        QCOMPARE(blemishesOf(infrastructure::viewOf(design, {.traffic = true}).diagram).join('\n'),
                 "");
    }
};

const Registration<PicturesTest> picturesTest;
#include "picturestest.moc"
