#include "core/edits/modularising.h"
#include "core/edits/removal.h"
#include "core/model/designfile.h"
#include "core/text/filewriting.h"
#include "exporters/grades.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace hearth;
using namespace hearth::lessons;
using namespace hearth::test;

class LessonsTest : public QObject
{
    Q_OBJECT

    /// Takes the lines of changed(), and `remove`, `rename`, `constrain`, `module`, `copy` and
    /// `environment NAME PARAMETER VALUE`.
    static Design worked(Design design, const QString &script)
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
        return readDesign(writeDesign(design)).orThrow().design;
    }

    Result<Lesson> lessonFrom(const QString &text)
    {
        writeTextFile(m_folder.filePath("own.lesson"), text).orThrow();
        return load(m_folder.filePath("own.lesson"));
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void noStepPassesAtTheStart()
    {
        QCOMPARE(shipped().size(), 8);
        for (const QString &path : shipped()) {
            const Lesson lesson = load(nameOf(path)).orThrow();
            QVERIFY2(marksOf(lesson, lesson.start).passed() == 0, qPrintable(path));
        }
    }

    void answers_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("firstWrongStep");
        QString lesson;
        const auto row = [&](const char *name, const QString &script, int firstWrongStep = 0) {
            QTest::addRow("%s: %s", qPrintable(lesson), name) << lesson << script << firstWrongStep;
        };

        lesson = "first-server";
        QString base = "network.n; subnet.s.network: n; subnet.s.cidr: 10.0.1.0/24; port.p.subnet: "
                       "s; server.vm.ports: [p];";
        const QString tiny = "server.vm.flavor: m1.tiny; server.vm.image: debian-12;";
        row("as told", base + tiny + "server.vm.key_pair: mykey");
        row("with parameters",
            base + tiny
                + "var.size: m1.tiny; var.key: k; server.vm.flavor: ${var.size}; "
                  "server.vm.key_pair: ${var.key}");
        row("a network alone", "network.n", 1);
        row("unplugged", base + tiny + "remove port.p", 2);
        row("the wrong image", base + "server.vm.flavor: m1.tiny", 3);
        row("no key", base + tiny, 4);

        lesson = "from-outside";
        const QString routed = "external_network.public; router.r.external_network: public; "
                               "router_interface.i.router: r; router_interface.i.subnet: lan;";
        base = routed
            + "floating_ip.f.external_network: public; floating_ip_association.a.floating_ip: f; "
              "floating_ip_association.a.port: web; security_group.g;";
        const auto rule = [](const QString &name, const QString &group, int port) {
            return QString("security_group_rule.%1.group: %2; security_group_rule.%1.protocol: "
                           "tcp; security_group_rule.%1.port_min: %3;")
                .arg(name, group)
                .arg(port);
        };
        const QString http = rule("h", "g", 80);
        const QString office = "security_group_rule.s.remote_cidr: 198.51.100.0/24;";
        row("as told",
            base + http + rule("s", "g", 22) + office + "server.web.security_groups: [g]");
        row("two groups on the port of a renamed server",
            base + http + "security_group.ssh;" + rule("s", "ssh", 22) + office
                + "port.web.security_groups: [g, ssh]; rename server.web www");
        row("a router without a gateway",
            "router.r; router_interface.i.router: r; router_interface.i.subnet: lan", 1);
        row("a floating IP that leads nowhere", routed + "floating_ip.f.external_network: public",
            2);
        row("a group that is not used", base + http, 3);
        row("too wide a range",
            base + http + rule("s", "g", 22)
                + "security_group_rule.s.remote_cidr: 198.0.0.0/8; server.web.security_groups: [g]",
            4);
        row("SSH for all", base + http + rule("s", "g", 22) + "server.web.security_groups: [g]", 4);

        lesson = "order";
        base = "volume_attachment.a.volume: data; volume_attachment.a.server: db;";
        const QString told = "server.web.user_data: DB=${server.db.address};";
        row("as told", base + told + "server.web.depends_on: ['${server.db}']");
        row("by metadata, and after the disk",
            base
                + "server.web.metadata: {db: '${port.db.address}'}; server.web.depends_on: "
                  "['${volume_attachment.a}']");
        row("the wrong server", "volume_attachment.a.volume: data; volume_attachment.a.server: web",
            1);
        row("its id", base + "server.web.user_data: DB=${server.db.id}", 2);
        row("a guessed address", base + "server.web.user_data: DB=10.0.1.5", 2);
        row("the wrong way round", base + told + "server.db.depends_on: ['${server.web}']", 3);
        row("both ways",
            base + told
                + "server.db.depends_on: ['${server.web}']; server.web.depends_on: "
                  "['${server.db}']",
            3);

        lesson = "two-tools";
        const QString dns = "subnet.lan.dns_servers: [9.9.9.9];";
        const QString sized = "var.size: m1.tiny; server.web.flavor: ${var.size};";
        base = dns + rule("s", "http", 443) + sized;
        row("as told", base + "output.ip: ${floating_ip.web_ip.address}");
        row("a range of ports, and a URL",
            "subnet.lan.dns_servers: [192.0.2.1, 9.9.9.9]; "
            "security_group_rule.http_tcp_80.port_max: 443;"
                + sized + "output.url: https://${floating_ip.web_ip.address}/");
        row("another resolver", "subnet.lan.dns_servers: [192.0.2.1]", 1);
        row("an outbound rule",
            dns + rule("s", "http", 443) + "security_group_rule.s.direction: egress", 2);
        row("an unused parameter", dns + rule("s", "http", 443) + "var.size: m1.tiny", 3);
        row("the private address", base + "output.ip: ${server.web.address}", 4);

        lesson = "environments";
        base = sized
            + "constrain var.size m1.*; environment dev var.size m1.tiny; environment production "
              "var.size m1.medium;";
        const QString exposed = "var.exposed: false; environment production var.exposed true;";
        row("as told", base + exposed + "floating_ip.web_ip.condition: ${var.exposed}");
        row("by the flavor", base + "floating_ip.web_ip.condition: ${var.size == \"m1.medium\"}");
        row("a literal", "server.web.flavor: m1.medium", 1);
        row("a default that breaks the constraint", sized + "constrain var.size big", 2);
        row("no dev", sized + "constrain var.size m1.*; environment production var.size m1.medium",
            3);
        row("the wrong way round",
            base + exposed + "floating_ip.web_ip.condition: '${!var.exposed}'", 4);

        lesson = "updates";
        const QString gentle = "server.web.name: front; server.app.flavor: m1.small;";
        base = gentle + "server.cache.image: ubuntu-24.04; server.worker.user_data: version 2;";
        const QString kept = "server.db.logical_name: db; rename server.db database";
        row("as told", base + kept);
        row("by other properties",
            "server.web.metadata: {a: b}; server.app.flavor: m1.large; server.cache.image: cirros; "
            "server.worker.key_pair: k;"
                + kept);
        row("renamed for the tool", "rename server.web front", 1);
        row("resized and replaced", gentle + "server.app.key_pair: k", 2);
        row("the wrong server rebuilt", gentle + "server.db.image: cirros", 3);
        row("the worker deleted", gentle + "server.cache.image: cirros; remove server.worker", 4);
        row("a plain renaming", base + "rename server.db database", 5);

        lesson = "repeats";
        const QString thinned = "server.app.count: 4; server.app.removed: [1];";
        base = thinned
            + "port.db.subnet: lan; server.db.ports: [db]; volume.v; volume_attachment.a.server: "
              "db; volume_attachment.a.volume: v;";
        row("as told", base + "module server.db volume.v; copy second");
        row("a repeated module",
            base
                + "server.app.count: 6; module server.db volume.v; rename module.db pair; "
                  "module.pair.count: 2");
        row("resized too", "server.app.count: 5; server.app.flavor: m1.large", 1);
        row("the wrong member", "server.app.count: 4; server.app.removed: [2]", 2);
        row("no module", base, 3);
        row("used once", base + "module server.db volume.v", 4);

        lesson = "repair";
        const QString apart = "subnet.backend.cidr: 10.0.2.0/24; port.web.address: 10.0.1.10;";
        const QString joined = "router_interface.i.router: edge; router_interface.i.subnet: lan;";
        base = apart + joined;
        row("as told", base + "security_group_rule.database_tcp_5432.remote_group: http");
        row("the other subnet moved",
            "subnet.lan.cidr: 10.0.7.0/24;" + joined
                + "security_group_rule.database_tcp_5432.remote_cidr: 10.0.7.10/32");
        row("a subnet deleted", "remove subnet.backend", 1);
        row("the server deleted", apart + "remove server.web", 2);
        row("the floating IP deleted", apart + "remove floating_ip.web_ip", 3);
        row("the warning silenced",
            base + "security_group_rule.database_tcp_5432.silenced: {open-to-world: fine}", 4);
        row("half the world", base + "security_group_rule.database_tcp_5432.remote_cidr: 0.0.0.0/1",
            4);
        row("the rule deleted", base + "remove security_group_rule.database_tcp_5432", 4);
    }

    void answers()
    {
        QFETCH(QString, lesson);
        QFETCH(QString, script);
        const Lesson loaded = load(lesson).orThrow();
        const Marks marks = marksOf(loaded, worked(loaded.start, script));
        QTEST(marks.firstOpen() == loaded.steps.size() ? 0 : int(marks.firstOpen()) + 1,
              "firstWrongStep");
    }

    void aMistakeInALessonIsNamedWithItsLine_data()
    {
        QTest::addColumn<QString>("check");
        QTest::addColumn<QString>("words");
        QTest::newRow("no test") << "say: x" << "tests nothing";
        QTest::newRow("no sentence") << "has: server" << "say";
        QTest::newRow("kind") << "say: x, has: sever" << "server";
        QTest::newRow("property") << "say: x, has: {kind: server, with: {flavour: a}}" << "flavor";
        QTest::newRow("condition")
            << "say: x, has: {kind: volume, with: {size: {lest: 2}}}" << "least";
        QTest::newRow("code") << "say: x, free_of: [subnet-overlaps]" << "subnet-overlap";
        QTest::newRow("port") << "say: x, from: internet, reaches: server, port: web" << "web";
        QTest::newRow("no host") << "say: x, from: internet, reaches: subnet" << "load_balancer";
        QTest::newRow("a key of another check") << "say: x, has: server, port: 80" << "port";
    }

    void aMistakeInALessonIsNamedWithItsLine()
    {
        QFETCH(QString, check);
        QFETCH(QString, words);
        const Result<Lesson> lesson = lessonFrom(
            "lesson: 1\ntitle: T\nsteps:\n- title: S\n  checks:\n  - {" + check + "}\n");
        QVERIFY(!lesson);
        QCOMPARE(lesson.error().line, 6);
        QVERIFY2(lesson.error().message().contains(words), qPrintable(lesson.error().message()));
    }

    void conditions_data()
    {
        QTest::addColumn<QString>("with");
        QTest::addColumn<bool>("holds");
        QTest::newRow("within bounds") << "size: {least: 5, most: 5}" << true;
        QTest::newRow("below") << "size: {least: 6}" << false;
        QTest::newRow("a number") << "size: [4, 5]" << true;
        QTest::newRow("negated") << "size: {not: 5}" << false;
        QTest::newRow("unset") << "zone: null" << true;
        QTest::newRow("a part of the text") << "description: {contains: log}" << true;
        QTest::newRow("a literal uses nothing") << "size: {uses: parameter}" << false;
    }

    void conditions()
    {
        QFETCH(QString, with);
        const Lesson lesson = lessonFrom("{lesson: 1, title: T, steps: [{title: S, checks: [{say: "
                                         "x, has: {kind: volume, with: {"
                                         + with + "}}}]}]}")
                                  .orThrow();
        QTEST(marksOf(lesson, changed({}, "volume.v.size: 5\nvolume.v.description: for logs"))
                  .passes(0),
              "holds");
    }

    void aStartingDesignStaysInTheLessonsFolder()
    {
        const QTemporaryDir elsewhere;
        QVERIFY(QFile::copy(":/examples/web.hearth", elsewhere.filePath("a.hearth")));
        QVERIFY(QFile::link(elsewhere.filePath("a.hearth"), m_folder.filePath("link.hearth")));
        for (const QString start : {"../a.hearth", "link.hearth"}) {
            const Result<Lesson> lesson = lessonFrom("lesson: 1\ntitle: T\nstart: " + start);
            QVERIFY(!lesson && lesson.error().summary.contains("outside"));
        }
    }

    void csvHoldsNoFormula()
    {
        const Lesson lesson = load("first-server").orThrow();
        const Marks marks = marksOf(lesson, {});
        const QStringList lines
            = gradesAsCsv(lesson, {{"=1+1", marks}, {" @a", marks}, {"a\",=b", marks}})
                  .split("\r\n");
        QVERIFY(lines[1].startsWith("\"'=1+1\",\"0\","));
        QVERIFY(lines[2].startsWith("\"' @a\","));
        QVERIFY(lines[3].startsWith("\"a\"\",=b\","));
    }
};

static const Registration<LessonsTest> lessonsTest;

#include "lessonstest.moc"
