#include "importers/audit.h"
#include "tests/importers/sources.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace hearth;
using namespace hearth::test;

class AuditTest : public QObject
{
    Q_OBJECT

    static void verify(const Diagnostics &found)
    {
        QFETCH(QString, mention);
        QCOMPARE(found.size(), mention.isEmpty() ? 0 : 1);
        QVERIFY2(mention.isEmpty() || found.first().summary.contains(mention),
                 qPrintable(found.value(0).summary));
    }

    static void addColumns()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("mention");
    }

private Q_SLOTS:
    void whatIsDrawnNeedsNoWord()
    {
        for (const QFileInfo &file : QDir(":/examples").entryInfoList()) {
            for (const Format format : {Format::Hot, Format::Hcl, Format::TfJson, Format::HclStack})
                QCOMPARE(audit::outsideFiles(exportAs(example(file.baseName()), format)), {});
            QCOMPARE(audit::partsNeedingTrust(exportAs(example(file.baseName()), Format::Hcl)), {});
        }
    }

    void trust_data()
    {
        addColumns();
        const auto row = [](const char *name, const QString &source, const char *mention) {
            QTest::newRow(name) << QString(source).replace('|', '\n') << mention;
        };
        row("computing providers",
            R"(resource "random_pet" "a" {}|resource "terraform_data" "b" {})", "");
        row("a provisioner",
            R"(resource "terraform_data" "a" {|provisioner "local-exec" { command = "true" }|})",
            "would run \"true\"");
        row("a program as data", R"(data "external" "a" { program = ["true"] })", "external");
        row("the same in a check", R"(check "c" {|data "external" "a" {}|})", "external");
        row("a chosen provider", R"(resource "random_pet" "a" { provider = other })", "other");
        row("a usual name from elsewhere",
            R"(terraform {|required_providers {|random = { source = "someone/random" }|}|})",
            "someone/random");
        row("a remote module", R"(module "m" { source = "git::https://example.org/m" })",
            "example.org");
        row("a backend that runs commands", R"(terraform {|backend "kubernetes" {}|})",
            "kubernetes");
        row("a key from a command", R"(terraform {|encryption {}|})", "encryption");
        row("another login page", R"(provider "openstack" { auth_url = "https://example.org" })",
            "auth_url");
        row("a region", R"(provider "openstack" { region = "a" })", "");
    }

    void trust()
    {
        QFETCH(QString, source);
        verify(audit::partsNeedingTrust(exportAs(importHcl(source).design, Format::Hcl)));
    }

    void aFileThatTheDesignCarriesIsReadToo()
    {
        for (const QString name : {"extra.tf", "extra.tofu", "extra.tf.json"}) {
            Design design = importHcl("locals { a = 1 }").design;
            design.files.insert(name, "data \"external\" \"a\" {}\n");
            QCOMPARE(audit::partsNeedingTrust(exportAs(design, Format::Hcl)).size(), 1);
        }
    }

    void reading_data()
    {
        addColumns();
        QTest::newRow("a file beside it") << R"(file("${path.module}/a.txt"))" << "";
        QTest::newRow("from the root") << R"(file("/etc/hostname"))" << "/etc/hostname";
        QTest::newRow("from home") << R"(filebase64(pathexpand("~/key")))" << "~/key";
        QTest::newRow("upwards") << R"(file("${path.module}/x/../../b"))" << "../../b";
        QTest::newRow("a path that is given later") << "file(var.path)" << "var.path";
        QTest::newRow("inside a template") << R"(templatefile("t.tpl", {}))" << "/etc/hosts";
    }

    void reading()
    {
        QFETCH(QString, source);
        const Design design
            = importHcl("variable \"path\" {}\noutput \"o\" { value = " + source + " }",
                        {{"a.txt", "a"}, {"t.tpl", "${file(\"/etc/hosts\")}"}})
                  .design;
        for (const Format format : {Format::Hcl, Format::TfJson})
            verify(audit::outsideFiles(exportAs(design, format)));
    }

    void heatsClientReadsFilesToo()
    {
        const Design design = importHot("outputs: {o: {value: {get_file: /etc/hostname}}}\n"
                                        "resources: {r: {type: ../other.yaml}}")
                                  .design;
        QCOMPARE(audit::outsideFiles(exportAs(design, Format::Hot)).size(), 2);
    }
};

static const Registration<AuditTest> auditTest;

#include "audittest.moc"
