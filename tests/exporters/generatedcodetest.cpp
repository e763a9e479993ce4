#include "tests/editing/workingcopy.h"
#include "tests/importers/sources.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include "core/catalog/wellknown.h"
#include "core/edits/access.h"
#include "core/edits/connections.h"
#include "core/edits/creation.h"
#include "core/edits/naming.h"
#include "core/edits/parameters.h"
#include "core/edits/patterns.h"
#include "core/edits/removal.h"
#include "core/edits/values.h"

using namespace hearth;
using namespace hearth::test;

/// The constraints, descriptions and outputs that Hearth adds along with what it creates.
class GeneratedCodeTest : public QObject
{
    Q_OBJECT

    static QString code(const Design &design, Target target)
    {
        return flatText(exportAs(design, formatOf(target)));
    }

    static Added withRule(const Design &design, const QString &title)
    {
        return addRule(design, idOf(design, "security_group.web"),
                       *std::ranges::find(rulePresets(), title, &RulePreset::title));
    }

    static QString descriptionOf(const Design &design, const ElementId &id)
    {
        return design.resources.at(id).known<QString>(keys::notes).value_or("");
    }

    static Added extracted(const Design &design, const QString &address, const PropertyKey &key)
    {
        return extractParameter(design, idOf(design, address), key);
    }

    static QStringList outputsOf(const Design &design)
    {
        QStringList names;
        for (const Output &output : design.outputs)
            names << output.name;
        return names;
    }

private Q_SLOTS:
    void aNewRuleIsDescribedInBothFormats()
    {
        const Design design = withRule(example(), "HTTPS").design;
        QVERIFY(code(design, Target::Hcl).contains("# Allows HTTPS from anywhere resource"));
        QVERIFY(code(design, Target::Hot).contains("# Allows HTTPS from anywhere - direction"));
    }

    void aDescriptionFollowsItsRule()
    {
        using namespace expr;
        auto [design, rule] = withRule(example(), "HTTPS");
        const Expression group = design.resources.at(rule).value(keys::group);
        const QList<std::pair<PropertyMap, QString>> edits = {
            {{{keys::portMin, Number{5432}}}, "PostgreSQL from anywhere"},
            {{{keys::portMax, Number{5440}}}, "TCP traffic from anywhere"},
            {{{keys::remoteCidr, Text{"10.0.0.0/8"}}}, "TCP traffic from an address range"},
            {{{keys::protocol, Text{"udp"}}}, "UDP traffic from an address range"},
            {{{keys::direction, Text{"egress"}}}, "UDP traffic to an address range"},
            {{{keys::remoteCidr, {}}, {keys::remoteGroup, group}},
             "UDP traffic to the members of this group"},
        };
        for (const auto &[values, expected] : edits) {
            design = setProperties(design, rule, values);
            QCOMPARE(descriptionOf(design, rule), "Allows " + expected);
        }
        QCOMPARE(descriptionOf(setOnAll(design, {rule}, keys::protocol, Text{"tcp"}), rule),
                 "Allows TCP traffic to the members of this group");
    }

    void anEditLeavesOtherDescriptionsAlone()
    {
        const auto [design, rule] = withRule(example(), "HTTPS");
        for (const Expression &own : {Expression(expr::Text{"For the shop"}), Expression()}) {
            const Design edited = setProperties(setProperties(design, rule, {{keys::notes, own}}),
                                                rule, {{keys::portMin, expr::Number{8443}}});
            QCOMPARE(edited.resources.at(rule).value(keys::notes), own);
        }
    }

    void aDescriptionSurvivesRenamesAndParameters()
    {
        Design design = example("bastion");
        const ElementId rule = idOf(design, "security_group_rule.workers_tcp_22_bastion");
        const QString before = descriptionOf(design, rule);
        design = *rename(design, idOf(design, "security_group.bastion"), "jump");
        design = extractParameter(design, rule, keys::portMin).design;
        QCOMPARE(descriptionOf(design, rule), before);

        design = setProperties(design, rule, {{keys::remoteGroup, {}}});
        QCOMPARE(descriptionOf(design, rule), "Allows SSH from anywhere");
    }

    void aDescriptionFollowsInHclThatIsEditedInPlace()
    {
        const WorkingCopy copy(filesOf(exportAs(example(), formatOf(Target::Hcl))));
        const auto document = copy.open();
        const ElementId rule = idOf(document.design(), "security_group_rule.web_tcp_80");
        const auto edited = document.edited(setProperties(
            document.design(), rule,
            {{keys::portMin, expr::Number{443}}, {keys::portMax, expr::Number{443}}}));
        QCOMPARE(edited ? QString() : edited.error().summary, "");
        const QString changes = copy.changesIn(*edited);
        QVERIFY2(changes.contains("+# Allows HTTPS from anywhere"), qPrintable(changes));
    }

    /// OpenTofu would replace a deployed rule that gained one.
    void onlyAWrittenDescriptionReachesTheCloud()
    {
        const auto rulesDescribed = [](const Design &design) {
            const QStringList blocks
                = code(design, Target::Hcl)
                      .split(R"(resource "openstack_networking_secgroup_rule_v2")");
            return std::ranges::count_if(blocks.mid(1), [](const QString &block) {
                return block.section(" } ", 0, 0).contains("description =");
            });
        };
        const auto [design, rule] = withRule(example(), "HTTPS");
        QCOMPARE(rulesDescribed(design), 0);
        const Design written
            = setProperties(design, rule, {{keys::description, expr::Text{"Shop"}}});
        QCOMPARE(rulesDescribed(written), 1);
        QVERIFY(code(written, Target::Hot).contains("# Shop"));
    }

    void aRangeIsCheckedByBothTools()
    {
        const auto [design, id] = extracted(example(), "subnet.web", keys::cidr);
        QVERIFY(code(design, Target::Hot).contains("custom_constraint: net_cidr"));
        QVERIFY(code(design, Target::Hcl).contains("condition = can(cidrhost(var.web_cidr, 0))"));
        const Parameter &range = design.parameters.at(id);
        for (const char *good : {"0.0.0.0/0", "10.0.1.7/24", "2001:DB8::/64", "::/0"})
            QCOMPARE(brokenConstraint(range, expr::Text{good}), "");
        for (const char *bad : {"10.0.1.0", "10.0.1.0/33", "office"})
            QVERIFY(!brokenConstraint(range, expr::Text{bad}).isEmpty());
    }

    void aValueThatWorksStaysAllowed()
    {
        const Design open
            = changed(example(), "security_group_rule.web_tcp_80.remote_cidr: 192.0.2.7");
        const auto [design, id]
            = extracted(open, "security_group_rule.web_tcp_80", keys::remoteCidr);
        QCOMPARE(design.parameters.at(id).constraints, Constraints());

        const Added key = extracted(changed(example(), "server.web.key_pair: mine"), "server.web",
                                    keys::keyPair);
        const Parameter &name = key.design.parameters.at(key.id);
        for (const char *good : {"", "ann@example.org", "My key_2-b"})
            QCOMPARE(brokenConstraint(name, expr::Text{good}), "");
        QVERIFY(!brokenConstraint(name, expr::Text{"~/.ssh/id_ed25519.pub"}).isEmpty());
    }

    void heatLooksUpNoKeyPairThatTheStackMayCreate()
    {
        QVERIFY(code(example(), Target::Hot).contains("nova.keypair"));
        const Design creating = addNode(example(), kinds::keyPair, {}).design;
        QVERIFY(!code(creating, Target::Hot).contains("nova.keypair"));
        QCOMPARE(code(example("replicas"), Target::Hot).count("nova.keypair"), 1);

        Design inModule = example("replicas");
        inModule.editModule(inModule.modules.begin()->id)
            .resources.put({newId(), kinds::keyPair, "own", {{keys::publicKey, expr::Text{"k"}}}});
        QVERIFY(!code(inModule, Target::Hot).contains("nova.keypair"));
    }

    void formatsAreSavedReadBackAndConverted()
    {
        const Design design = example("bastion");
        QCOMPARE(writeDesign(design).count("format: "), 2);
        for (const Target target : {Target::Hot, Target::Hcl}) {
            const Design back = reimported(design, target);
            const QString hot = code(back, Target::Hot);
            const QString hcl = code(back, Target::Hcl);
            QVERIFY(hot.count("net_cidr") == 1 && hot.count("nova.keypair") == 1);
            QVERIFY(hcl.count("can(cidrhost(") == 1 && hcl.count("can(regex(") == 1);
            QVERIFY(!codesOf(review(back).diagnostics).contains("no-equivalent"));
        }
    }

    void theOffersDescribeAndConstrainWhatTheyAdd()
    {
        const Added server = addNode(addNode({}, kinds::subnet, {}).design, kinds::server, {});
        const Added address = addNode(server.design, kinds::floatingIp, {-600, 0});
        const Design done
            = takeAllOffers(connected(address.design, address.id, server.id), address.id);
        QVERIFY(at(done, "security_group.ssh").has(keys::description));
        QCOMPARE(done.parameters.begin()->constraints.format, TextFormat::KeyPair);

        const Design fixed = review(done).diagnostics.first().fix.apply(done);
        QCOMPARE(descriptionOf(fixed, idOf(fixed, "security_group_rule.ssh_tcp_22")),
                 "Allows SSH from an address range");
        QVERIFY(code(fixed, Target::Hot).contains("net_cidr"));
    }

    void aBalancersOutputsComeAndGoWithIt()
    {
        const Added balancer
            = addNode(addNode({}, kinds::subnet, {}).design, kinds::loadBalancer, {});
        QCOMPARE(outputsOf(balancer.design), {"front_address"});
        const Added address = addNode(balancer.design, kinds::floatingIp, {-600, 0});
        Design wired = connected(address.design, address.id, balancer.id);
        QCOMPARE(outputsOf(wired), (QStringList{"front_address", "front_public_address"}));

        const ElementId wire = wired.resourcesOf(kinds::floatingIpAssociation).first()->id;
        QCOMPARE(outputsOf(removeElements(wired, {wire})), {"front_address"});
        QCOMPARE(outputsOf(removeElements(wired, {balancer.id})), QStringList());
        wired.outputs.edit(wired.outputs.begin()->id).description = "For the DNS record";
        QCOMPARE(outputsOf(removeElements(wired, {balancer.id})), {"front_address"});
    }

    void thePatternsAndExamplesHaveDescriptionsThatFollow()
    {
        QList<Design> designs = {example("three-tier"), example("bastion"), example("stages")};
        for (const QString &name : patterns().keys())
            designs << addPattern({}, name, {}).design;
        for (const Design &design : std::as_const(designs)) {
            for (const Resource *group : design.resourcesOf(kinds::securityGroup))
                QVERIFY(group->has(keys::description));
            for (const Resource *rule : design.resourcesOf(kinds::securityGroupRule)) {
                const Design edited
                    = setProperties(design, rule->id, {{keys::protocol, expr::Text{"sctp"}}});
                QVERIFY2(descriptionOf(edited, rule->id).startsWith("Allows SCTP traffic from"),
                         qPrintable(rule->name));
            }
        }
        QCOMPARE(outputsOf(addPattern({}, "balanced-tier", {}).design).size(), 2);
    }
};

static const Registration<GeneratedCodeTest> generatedCodeTest;

#include "generatedcodetest.moc"
