#include "core/text/filewriting.h"
#include "exporters/grades.h"
#include "importers/lessonsource.h"
#include "tests/core/student.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace hearth;
using namespace hearth::lessons;
using namespace hearth::test;

class LessonsTest : public QObject
{
    Q_OBJECT

    Result<Lesson> lessonFrom(const QString &text)
    {
        writeTextFile(m_folder.filePath("own.lesson"), text).orThrow();
        return openLesson(m_folder.filePath("own.lesson"));
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void noStepPassesAtTheStart()
    {
        QCOMPARE(shipped().size(), 10);
        QCOMPARE(nameOf(shipped().last()), "heat-to-opentofu");
        for (const QString &path : shipped()) {
            const Lesson lesson = openLesson(nameOf(path)).orThrow();
            QVERIFY2(Student(lesson).marks().passed() == 0, qPrintable(path));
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
        row("a second router",
            apart + "router.r.external_network: public; connect router.r subnet.lan", 3);

        lesson = "existing-template";
        base = "server.wiki.flavor: m1.small; volume.pages.size: 20;";
        const QString https = rule("s", "web", 443);
        const QString image = "var.image: debian-12; server.wiki.image: ${var.image};";
        row("as told", base + https + image);
        row("the comment deleted", base + "server.wiki.notes: null", 1);
        row("an outbound rule", base + https + "security_group_rule.s.direction: egress", 3);
        row("another image", base + https + "var.image: cirros; server.wiki.image: ${var.image}",
            4);
        row("much more",
            base + https + image + "volume.a.size: 1; volume.b.size: 1; volume.c.size: 1", 4);

        lesson = "heat-to-opentofu";
        const QString plain = "remove native.ready; remove native.pause;";
        base = plain + "connect server.app subnet.backup;";
        row("as told", base + "volume.tickets.keep: true; output.address: ${server.app.address}");
        row("one of the two", "remove native.pause", 1);
        row("the volume too", plain + "remove volume.tickets", 1);
        row("replaced by Heat too", base + "server.app.key_pair: k", 2);
        row("the server kept", base + "server.app.keep: true", 3);
        row("its id", base + "volume.tickets.keep: true; output.id: ${server.app.id}", 4);
    }

    void answers()
    {
        QFETCH(QString, lesson);
        QFETCH(QString, script);
        const Lesson loaded = openLesson(lesson).orThrow();
        Student student(loaded);
        QVERIFY(student.work(script));
        const Marks marks = student.marks();
        QTEST(marks.firstOpen() == loaded.steps.size() ? 0 : int(marks.firstOpen()) + 1,
              "firstWrongStep");
    }

    void aFailedCheckSaysWhatItSees_data()
    {
        QTest::addColumn<QString>("check");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("seen");
        const auto row = [](const QString &check, const QString &seen, const QString &script = {}) {
            QTest::newRow(qPrintable(check + script)) << check << script << seen;
        };
        const QString web = "{kind: server, name: web}";
        const QString db = "{kind: server, name: db}";
        row("has: load_balancer", "The design has no load balancer.");
        row("has: {kind: server, name: app}", "The design has no server called app.");
        row("has: server, least: 3",
            "The design has only the server web and the server db. The step needs 3.");
        row("has: volume, most: 0", "The design has the volume data.");
        row("has: {kind: server, name: web, with: {flavor: big}}",
            "The server web has “Flavor” set to m1.tiny.");
        row("has: {kind: server, with: {flavor: big, key_pair: '*'}}",
            "The server web has nothing in “Key pair”.", "server.web.flavor: big");
        row("has: {kind: volume, with: {size: {uses: parameter}}}",
            "set to 1, which does not come from a parameter.");
        row("has: {kind: volume, with: {size: {uses: constrained parameter}}}",
            "set to 2, from the parameter n, which has no constraint.",
            "var.n: 2; volume.data.size: ${var.n}");
        row("has: {kind: floating_ip_association, with: {port: {kind: port, used_by: " + db + "}}}",
            "The server db is not wired to any floating IP.");
        row("has: {kind: volume_attachment, with: {volume: {kind: volume}, server: " + db + "}}",
            "The volume data is wired only to the server web.", "connect volume.data server.web");
        row("has: {kind: volume, used_by: volume_attachment}",
            "No volume attachment uses the volume data.");
        row("has: {kind: volume, with: {size: 2}}", "set to 1.");
        row("has: {kind: volume, with: {keep: true}}", "“Keep on delete” switched off.");
        row("has: {kind: port, name: db, with: {subnet: {kind: subnet, name: other}}}",
            "The port db has “Subnet” set to lan.");
        row("has: {kind: volume, module: '*'}", "The volume data is not in a module.");
        row("has: {kind: volume, renamed: true}", "The volume data has not been renamed.");
        row("has: volume, environment: dev", "The design has no environment called dev.");
        row("output: floating_ip", "The design has no output.");
        row("output: floating_ip, attribute: address",
            "No output uses the address of the floating IP web_ip.", "output.o: ${server.db.id}");
        row("waits: " + web + ", for: " + db, "The server web does not wait for the server db.");
        row("free_of: [errors]", "10.0.7.1", "port.web.address: 10.0.7.1");
        row("from: internet, reaches: " + db + ", port: 80", "no floating IP");
        row("from: internet, never_reaches: " + web + ", port: 80", "http_tcp_80");
        row("from: internet, reaches: " + web, "The design has no server called web.",
            "remove server.web");
        row("update: [resize], of: " + web, "Heat would not change the server web.");
        row("update: [resize], tool: tofu, of: " + web, "OpenTofu would rebuild the server web.",
            "server.web.image: cirros");
        row("update: [delete], of: volume, most: 0", "Heat would delete the volume data.",
            "remove volume.data");
        row("diff: {most: 3}", "This is a design file");
    }

    void aFailedCheckSaysWhatItSees()
    {
        QFETCH(QString, check);
        QFETCH(QString, script);
        QFETCH(QString, seen);
        Lesson lesson = lessonFrom("{lesson: 1, title: T, steps: [{title: S, checks: [{say: x, "
                                   + check + "}]}]}")
                            .orThrow();
        lesson.start = load("order").orThrow().start;
        const Marks marks = marksOf(lesson, worked(lesson.start, script));
        QVERIFY2(marks.steps[0][0].seen.contains(seen), qPrintable(marks.steps[0][0].seen));
        const QList<Grade> grades = {{"mine.hearth", marks}};
        QVERIFY(gradesAsTable(lesson, grades).contains(seen));
        QVERIFY(gradesAsCsv(lesson, grades).contains(seen));
    }

    void aLessonStartsFromAFolderOfHcl()
    {
        const QString volume = "resource \"openstack_blockstorage_volume_v3\" \"data\" {\n"
                               "  size = %1 # GiB\n}\n";
        QVERIFY(QDir().mkpath(m_folder.filePath("infra")));
        QVERIFY(writeTextFile(m_folder.filePath("infra/main.tf"), volume.arg(1)));
        const Lesson lesson
            = lessonFrom("{lesson: 1, title: T, source: infra, steps: [{title: S, "
                         "checks: [{say: x, diff: {most: 2}}, {say: y, in_text: GiB}]}]}")
                  .orThrow();
        Student student(lesson);
        QCOMPARE(student.marks().steps[0][0].seen, "No line of the code has changed.");
        QVERIFY(student.work("volume.data.size: 2"));
        QVERIFY(student.marks().passes(0));
        QVERIFY(student.work("remove volume.data"));
        QCOMPARE(student.marks().steps[0][0].seen,
                 "The diff adds or removes 3 lines. The step allows at most 2.");
        QCOMPARE(student.marks().steps[0][1].seen, "The text “GiB” is nowhere in the code.");
    }

    void aSourceReadsNothingOutsideTheLessonsFolder()
    {
        const QTemporaryDir elsewhere;
        QVERIFY(writeTextFile(elsewhere.filePath("boot.sh"), "#!/bin/sh\n"));
        QVERIFY(writeTextFile(m_folder.filePath("site.yaml"),
                              "heat_template_version: rocky\noutputs: {o: {value: {get_file: ../"
                                  + QDir(elsewhere.path()).dirName() + "/boot.sh}}}\n"));
        const Result<Lesson> lesson = lessonFrom("{lesson: 1, title: T, source: site.yaml, steps: "
                                                 "[{title: S, checks: [{say: x, has: server}]}]}");
        QVERIFY(!lesson);
        QCOMPARE(lesson.error().code, "outside-file");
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
