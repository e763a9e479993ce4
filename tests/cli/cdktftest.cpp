#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#include "editing/sourcedocument.h"

using namespace hearth;
using namespace hearth::test;

/// On real output of CDK for Terraform.
class CdktfTest : public QObject, Shell
{
    Q_OBJECT

    const QString m_stack = "cdktf.out/stacks/shop/cdk.tf.json";

private Q_SLOTS:
    void init()
    {
        QDir(path("cdktf.out")).removeRecursively();
        for (const QString &name : {m_stack, QString("cdktf.out/manifest.json")})
            put(name, *readTextFile(HEARTH_SOURCE "/tests/importers/cdktf/" + name));
    }

    void aStackOpensAndConverts()
    {
        for (const QString input : {"cdktf.out", "cdktf.out/", "cdktf.out/stacks/shop"}) {
            QDir(path("out")).removeRecursively();
            QCOMPARE(run("validate --strict " + input).status, 0);
            QCOMPARE(run("export " + input + " --to hot -o out").status, 0);
            for (const char *words :
                 {"name: shop-web", "name: shop-db", "cidr: { get_param: range }",
                  "default: 10.0.1.0/24", "get_attr: [host_db_port, fixed_ips, 0, ip_address]",
                  "value: { get_resource: private_network }"})
                QVERIFY2(get("out/main.yaml").contains(words), words);
        }
    }

    void severalStacksAreListed()
    {
        put("cdktf.out/stacks/till/cdk.tf.json", get(m_stack));
        const Outcome outcome = run("validate cdktf.out");
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains("cdktf.out/stacks/shop, cdktf.out/stacks/till"),
                 qPrintable(outcome.err));
    }

    void nothingIsEditedInPlace()
    {
        const QString before = get(m_stack);
        for (const QString &input :
             {QString("cdktf.out"), QString("cdktf.out/stacks/shop"), m_stack}) {
            const Outcome outcome
                = run("set " + input + " openstack_networking_subnet_v2.lan name x");
            QVERIFY2(outcome.status != 0 && outcome.err.contains("is generated"),
                     qPrintable(outcome.err));
        }
        QCOMPARE(get(m_stack), before);

        const editing::SourceDocument document(importSource(path("cdktf.out")).orThrow());
        Design edited = document.design();
        edited.resources.edit(edited.resourcesOf(kinds::subnet).first()->id)
            .set(keys::name, expr::Text{"x"});
        const auto result = document.edited(edited);
        QVERIFY(!result && result.error().summary.contains("is generated"));
    }
};

static const Registration<CdktfTest> cdktfTest;

#include "cdktftest.moc"
