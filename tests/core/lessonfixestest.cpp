#include "core/edits/access.h"
#include "core/edits/removal.h"
#include "core/reach/ends.h"
#include "exporters/review.h"
#include "importers/lessonsource.h"
#include "tests/core/student.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace hearth;
using namespace hearth::lessons;
using namespace hearth::test;

/// Follows each lesson's instructions, and after each edit tries every fix that the window would
/// offer. The rest of the instructions must then finish the lesson, or else the first open step
/// must say what it sees and what to do, and doing that must finish it.
class LessonFixesTest : public QObject
{
    Q_OBJECT

    /// One edit that a step asks for, as a script of worked().
    struct Instruction {
        int step;
        QString script;
    };
    using Instructions = QList<Instruction>;

    struct Tally {
        int tried = 0;
        int advised = 0;
        QStringList deadEnds;
        QSet<QString> designsSeen; ///< Since the last instruction.
    };

    static Instructions instructionsOf(const QString &lesson)
    {
        const auto rule = [](const QString &name, const QString &group, int port) {
            return QString(
                       "security_group_rule.%1.group: %2; security_group_rule.%1.protocol: tcp; "
                       "security_group_rule.%1.port_min: %3")
                .arg(name, group)
                .arg(port);
        };
        const QString flavor = "var.size: m1.tiny; server.web.flavor: ${var.size}";
        const QMap<QString, Instructions> all
            = {{"first-server",
                {{1, "network.n; subnet.s.network: n; subnet.s.cidr: 10.0.1.0/24"},
                 {2, "port.p.subnet: s; server.vm.ports: [p]"},
                 {3, "server.vm.flavor: m1.tiny"},
                 {3, "server.vm.image: debian-12"},
                 {4, "server.vm.key_pair: mykey"}}},
               {"from-outside",
                {{1, "external_network.public.name: public; router.r.external_network: public"},
                 {1, "connect router.r subnet.lan"},
                 {2, "floating_ip.f.external_network: public"},
                 {2, "connect floating_ip.f server.web"},
                 {3, "security_group.g;" + rule("h", "g", 80)},
                 {3, "connect security_group.g server.web"},
                 {4, "security_group.g; connect security_group.g server.web;" + rule("s", "g", 22)},
                 {4, "security_group_rule.s.remote_cidr: 198.51.100.0/24"}}},
               {"order",
                {{1, "connect volume.data server.db"},
                 {2, "server.web.user_data: DB=${server.db.address}"},
                 {3, "server.web.depends_on: ['${server.db}']"}}},
               {"two-tools",
                {{1, "subnet.lan.dns_servers: [9.9.9.9]"},
                 {2, rule("s", "http", 443)},
                 {3, flavor},
                 {4, "output.ip: ${floating_ip.web_ip.address}"}}},
               {"environments",
                {{1, flavor},
                 {2, "constrain var.size m1.*"},
                 {3, "environment dev var.size m1.tiny"},
                 {3, "environment production var.size m1.medium"},
                 {4, "var.exposed: false; environment production var.exposed true"},
                 {4, "floating_ip.web_ip.condition: ${var.exposed}"}}},
               {"updates",
                {{1, "server.web.name: front"},
                 {2, "server.app.flavor: m1.small"},
                 {3, "server.cache.image: ubuntu-24.04"},
                 {4, "server.worker.user_data: version 2"},
                 {5, "rename server.db database"},
                 {5, "server.database.logical_name: db"}}},
               {"repeats",
                {{1, "server.app.count: 5"},
                 {2, "server.app.count: 4; server.app.removed: [1]"},
                 {3,
                  "port.db.subnet: lan; server.db.ports: [db]; server.db.flavor: m1.tiny; "
                  "server.db.image: debian-12; volume.v.size: 1; connect volume.v server.db"},
                 {3, "module server.db volume.v"},
                 {4, "copy second"}}},
               {"repair",
                {{1, "subnet.backend.cidr: 10.0.2.0/24"},
                 {2, "port.web.address: 10.0.1.10"},
                 {3, "connect router.edge subnet.lan"},
                 {4,
                  "security_group_rule.database_tcp_5432.remote_cidr: null; "
                  "security_group_rule.database_tcp_5432.remote_group: http"}}},
               {"existing-template",
                {{1, "server.wiki.flavor: m1.small"},
                 {2, "volume.pages.size: 20"},
                 {3, rule("s", "web", 443)},
                 {4, "var.image: debian-12; server.wiki.image: ${var.image}"}}},
               {"heat-to-opentofu",
                {{1, "remove native.ready"},
                 {1, "remove native.pause"},
                 {2, "connect server.app subnet.backup"},
                 {3, "volume.tickets.keep: true"},
                 {4, "output.address: ${server.app.address}"}}}};
        return all.value(lesson);
    }

    /// Those of the tabs Problems and Changes, and of the bar that follows a new floating IP.
    static QList<Fix> listedFixes(const Lesson &lesson, const Design &design)
    {
        QList<Fix> fixes;
        for (const Diagnostic &problem : review(design).diagnostics)
            fixes << problem.fix;
        const Submission submission(lesson.start, design, {});
        for (const Target target : allTargets)
            fixes << submission.forecast(target).fix;
        for (const Resource *address : design.resourcesOf(kinds::floatingIp)) {
            for (const Offer &offer : loginOffers(design, address->id))
                fixes.append({offer.title, offer.apply});
            fixes.append({"Do all", [id = address->id](const Design &from) {
                              return takeAllOffers(from, id);
                          }});
        }
        return fixes;
    }

    /// Those of the tab Reach, between any two of the servers and the internet, on the ports that
    /// lessons speak of. A fix may point into the deployment.
    static QList<Fix> reachFixes(const Deployment &deployment)
    {
        QList<reach::Host> hosts = {{}};
        for (const Resource *server : deployment.objects(kinds::server))
            hosts.append({server});
        const reach::Tracer tracer(deployment);
        QList<Fix> fixes;
        for (const reach::Host &from : std::as_const(hosts)) {
            for (const reach::Host &to : std::as_const(hosts)) {
                for (const int port : {22, 80, 5432}) {
                    if (from.object != to.object)
                        fixes << tracer.trace(from, to, {Protocol::Tcp, port, port}).fix();
                }
            }
        }
        return fixes;
    }

    /// Does what the advice says. False if this test does not know how.
    static bool followAdvice(Student &student, const Lesson &lesson, const Finding &finding)
    {
        const QString &advice = finding.advice;
        Design design = student.design();
        const auto setRemote = [&](int port, const QString &range, const QString &group) {
            for (const Resource *rule : student.design().resourcesOf(kinds::securityGroupRule)) {
                if (rule->known<int>(keys::portMin) == port)
                    design = worked(design,
                                    QString("%1.remote_cidr: %2; %1.remote_group: %3")
                                        .arg("security_group_rule." + rule->name, range, group));
            }
        };
        const auto removeAdded = [&](const KindId &kind) {
            for (const Resource *resource : student.design().resourcesOf(kind)) {
                if (!lesson.start.holds(resource->id))
                    design = removeElements(design, {resource->id});
            }
        };
        if (advice.contains("If you have added another floating IP, delete it")) {
            removeAdded(kinds::floatingIp);
        } else if (advice.contains("If you added the rule, you can delete it")) {
            removeAdded(kinds::securityGroupRule);
        } else if (advice.contains("If you have added a second router, delete it")) {
            removeAdded(kinds::router);
            design = worked(design, "connect router.edge subnet.lan");
        } else if (advice.contains("198.51.100.0/24 in every rule that allows SSH")) {
            setRemote(22, "198.51.100.0/24", "null");
        } else if (finding.seen.contains("duplicates another rule")) {
            design = removeElements(
                design, {idOf(design, "security_group_rule." + finding.seen.section(' ', 1, 1))});
        } else if (advice.contains("In every rule for port 5432")) {
            setRemote(5432, "null", "http");
        }
        return design != student.design() && student.edit(design);
    }

    /// Carries out the instructions of each step that has no tick yet.
    static void follow(Student &student, const Instructions &instructions)
    {
        for (const Instruction &instruction : instructions) {
            if (!student.marks().passes(instruction.step - 1))
                student.work(instruction.script);
        }
    }

    static void finish(Student student, const Lesson &lesson, const Instructions &rest,
                       const QString &story, Tally &tally)
    {
        ++tally.tried;
        follow(student, rest);
        for (Marks marks = student.marks(); marks.passed() < lesson.steps.size();
             marks = student.marks()) {
            const qsizetype step = marks.firstOpen();
            const Finding &finding = marks.steps[step][marks.firstFailed(step)];
            if (!followAdvice(student, lesson, finding)) {
                tally.deadEnds << QString("%1: step %2 says “%3 %4”")
                                      .arg(story, QString::number(step + 1), finding.seen,
                                           finding.advice);
                return;
            }
            ++tally.advised;
        }
    }

    /// After a listed fix, it also tries each fix that is listed then.
    static void tryFixes(const Student &student, const Lesson &lesson, const Instructions &rest,
                         const QString &story, bool isFirstFix, Tally &tally)
    {
        const Design &design = student.design();
        const Deployment deployment(design, design.importedFrom().value_or(Target::Hcl));
        const QList<Fix> listed = listedFixes(lesson, design);
        const QList<Fix> all = listed + (isFirstFix ? reachFixes(deployment) : QList<Fix>());
        for (qsizetype index = 0; index < all.size(); ++index) {
            const Fix &fix = all[index];
            Student after = student;
            if (!fix.apply || !after.edit(fix.apply(design)) || after.design() == design)
                continue;
            // Many fixes, and pairs of them, lead to the same design but for its random ids.
            static const QRegularExpression id(R"(\bid: \S+)");
            const QString text = writeDesign(withoutDrawing(after.design())).remove(id);
            const bool isNew = !tally.designsSeen.contains(text);
            tally.designsSeen.insert(text);
            const QString longer = story + ", “" + fix.title + "”";
            if (isNew)
                finish(after, lesson, rest, longer, tally);
            if (isFirstFix && index < listed.size())
                tryFixes(after, lesson, rest, longer, false, tally);
        }
    }

    static Tally explore(const Lesson &lesson, const Instructions &instructions)
    {
        Tally tally;
        Student student(lesson);
        for (qsizetype done = 0; done <= instructions.size(); ++done) {
            if (done > 0 && !student.work(instructions[done - 1].script))
                tally.deadEnds << "Refused: " + instructions[done - 1].script;
            tally.designsSeen.clear();
            tryFixes(student, lesson, instructions.mid(done), QString("After %1 edits").arg(done),
                     true, tally);
        }
        if (student.marks().passed() < lesson.steps.size())
            tally.deadEnds << "The instructions alone do not finish the lesson";
        return tally;
    }

private Q_SLOTS:
    void noFixLeadsToADeadEnd_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &path : shipped())
            QTest::newRow(qPrintable(nameOf(path))) << nameOf(path);
    }

    void noFixLeadsToADeadEnd()
    {
        QFETCH(QString, name);
        const Tally tally = explore(openLesson(name).orThrow(), instructionsOf(name));
        qInfo("%d ways tried, and advice followed %d times", tally.tried, tally.advised);
        for (const QString &deadEnd : tally.deadEnds)
            qInfo().noquote() << deadEnd;
        QCOMPARE(tally.deadEnds.size(), 0);
    }

    /// In that lesson, a second router ticked step 3, after which step 4 could not be done.
    void aReleasedLessonOpensAndShowsItsDeadEnd()
    {
        const Lesson released
            = openLesson(HEARTH_SOURCE "/tests/core/released-lesson/repair.lesson").orThrow();
        Tally tally;
        const Instructions instructions = instructionsOf("repair");
        finish(Student(released), released, instructions, "As told", tally);
        QCOMPARE(tally.deadEnds, QStringList());
        tryFixes(Student(released), released, instructions, "At the start", true, tally);
        QVERIFY(tally.deadEnds.join('\n').contains("router”: step 4 says"));
    }
};

static const Registration<LessonFixesTest> lessonFixesTest;

#include "lessonfixestest.moc"
