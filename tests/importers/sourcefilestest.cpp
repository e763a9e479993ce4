#include "core/text/textfile.h"
#include "tests/importers/sources.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace hearth;
using namespace hearth::test;

class SourceFilesTest : public QObject
{
    Q_OBJECT

    static void put(const QString &path, const QByteArray &bytes)
    {
        QVERIFY(QDir().mkpath(QFileInfo(path).path()));
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

private Q_SLOTS:
    void savedDifferently_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("values");
        QTest::newRow("nested templates") << "hot/staged" << "env.yaml";
        QTest::newRow("JSON") << "hot/generated" << "";
        QTest::newRow("heredocs") << "hcl/templated" << "";
        QTest::newRow("tfvars") << "hcl/keyed" << "";
        QTest::newRow("modules") << "hcl/modular" << "";
        QTest::newRow("tf.json") << "hcl/generated" << "";
    }

    void savedDifferently()
    {
        QFETCH(QString, source);
        QFETCH(QString, values);
        const auto imported = [&](const std::function<QByteArray(const QString &)> &save) {
            const QTemporaryDir parent;
            const QDir from(HEARTH_SOURCE "/tests/cloud/sources/" + source);
            const QDir into(parent.filePath("mes modèles"));
            for (QDirIterator walk(from.path(), QDir::Files, QDirIterator::Subdirectories);
                 walk.hasNext();) {
                const QString name = from.relativeFilePath(walk.next());
                const QString text = *readTextFile(walk.filePath());
                put(into.filePath(name), name.endsWith(".tftpl") ? text.toUtf8() : save(text));
            }
            const Result<Import> import = importSource(
                into.path(), values.isEmpty() ? QStringList() : QStringList{into.filePath(values)});
            return import ? writeDesign(import->design) + codesOf(import->report).join(' ')
                          : import.error().message();
        };
        const auto marked = [](QStringConverter::Encoding encoding) {
            return [encoding](QString text) -> QByteArray {
                return QStringEncoder(encoding,
                                      QStringConverter::Flag::WriteBom)(text.replace('\n', "\r\n"));
            };
        };

        const QString clean = imported([](const QString &text) { return text.toUtf8(); });
        QVERIFY2(clean.contains("kind: server"), qPrintable(clean));
        QCOMPARE(imported([](const QString &text) { return text.trimmed().toUtf8(); }), clean);
        QCOMPARE(imported([](QString text) { return text.replace('\n', '\r').toUtf8(); }), clean);
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            QCOMPARE(imported(marked(encoding)), clean);
    }

    void refusal_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("says");

        const QByteArray head = "heat_template_version: 2018-08-31\n";
        QByteArray bomb = head + "a0: &a0 [x, x]\n";
        for (int i = 1; i < 40; ++i)
            bomb += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(i).arg(i - 1).toUtf8();
        const auto row = [](const char *title, const char *name, const QByteArray &bytes,
                            const char *says) { QTest::newRow(title) << name << bytes << says; };
        row("Latin-1", "a.yaml", head + "description: caf\xe9\n",
            "a.yaml:2: error: The file holds bytes that are not UTF-8");
        row("a character that is cut off", "a.yaml", head + "description: caf\xc3",
            "a.yaml:2: error");
        row("UTF-16 with no mark", "a.tf", QByteArray("x\0 \0", 4), "not UTF-8");
        row("an environment", "a.yaml", "parameter_defaults: {}",
            "a Heat environment file, not a template");
        row("CloudFormation", "a.json", R"({"AWSTemplateFormatVersion": "2010-09-09"})",
            "CloudFormation");
        row("no such version", "a.yaml", "heat_template_version: 2018-08-30", "2018-08-31");
        row("too large", "a.yaml", head + QByteArray(17 << 20, '#'), "over 16 MiB");
        row("aliases", "a.yaml", bomb, "alias");
        row("deep YAML", "a.yaml", head + "a: " + QByteArray(5000, '['), "deep");
        row("deep blocks", "a.tf", QByteArray("a {\n").repeated(5000), "over 32 levels");
        row("a template inside itself", "a.yaml", head + "resources: {a: {type: a.yaml}}",
            "a.yaml is used inside itself");
        row("a module inside itself", "a.tf", R"(module "a" { source = "./" })",
            "is used inside itself");
    }

    void refusal()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, says);
        const QTemporaryDir folder;
        put(folder.filePath(name), bytes);
        const Result<Import> import = openInput(folder.filePath(name));
        const Diagnostic error = import ? tidied(import->report).value(0) : import.error();
        QVERIFY2(error.format(name).contains(says), qPrintable(error.format(name)));
    }

    void theReplacementCharacterIsText()
    {
        const QTemporaryDir folder;
        put(folder.filePath("a.yaml"),
            "heat_template_version: rocky\ndescription: a\xef\xbf\xbd\n");
        QCOMPARE(openInput(folder.filePath("a.yaml")).orThrow().design.description, u"a\uFFFD");
    }

    void modulesNestOnlySoDeep()
    {
        FilesInMemory files;
        for (int i = 0; i < 20; ++i)
            files.insert(QString("m%1/main.tf").arg(i),
                         QString(R"(module "m" { source = "../m%1" })").arg(i + 1));
        const Import import = importHcl(R"(module "m" { source = "./m0" })", files);
        QVERIFY(import.report.first().summary.contains("over 12 levels"));
    }

    void whatIsMissingIsReportedAndTheRestOpens()
    {
        const Import import = importHcl(R"(variable "unset" {}
module "far" { source = "acme/far/openstack" }
module "gone" { source = "./gone" }
resource "openstack_networking_network_v2" "n" { name = file("name.txt") }
)");
        QCOMPARE(placesOf(import, import.report),
                 QStringList({"2 remote-module", "3 missing-file", "4 missing-file"}));
        QCOMPARE(addresses(import.design), QStringList({"native.far", "native.gone", "network.n"}));
        QCOMPARE(codesOf(review(import.design).diagnostics), QStringList());
    }

    void filesFromOutsideAreListed()
    {
        const QTemporaryDir folder;
        put(folder.filePath("shared.sh"), "#!/bin/sh\n");
        put(folder.filePath("in/a.yaml"),
            "heat_template_version: rocky\noutputs: {o: {value: {get_file: ../shared.sh}}}");
        const Import import = *openInput(folder.filePath("in/a.yaml"));
        QCOMPARE(placesOf(import, import.report), QStringList{"2 outside-file"});
        QCOMPARE(import.design.files.values(), QStringList{"#!/bin/sh\n"});
    }

    void secretsStayOutOfDesignsAndExports()
    {
        const QList<Import> imports = {
            importHot("parameters: {p: {type: string, hidden: true, default: hunter2}}\nresources: "
                      "{u: {type: OS::Keystone::User, properties: {password: hunter2}}}"),
            importHcl("variable \"db_password\" {}\nprovider \"openstack\" { password = "
                      "\"hunter2\" }\noutput \"o\" { value = file(\"id\") }",
                      {{"terraform.tfvars", "db_password = \"hunter2\""},
                       {"id", "-----BEGIN RSA PRIVATE KEY-----\nhunter2"}})};
        for (const Import &import : imports) {
            QVERIFY(codesOf(import.report).contains("secret-left-out"));
            QVERIFY(!writeDesign(import.design).contains("hunter2"));
            for (const Format format : {Format::Hot, Format::Hcl}) {
                for (const ExportedFile &file : exportAs(import.design, format).files)
                    QVERIFY(file.isPrivate || !file.content.text().contains("hunter2"));
            }
        }
    }

    void jsonMayEscapeAnyCharacter()
    {
        const Result<Import> import = importSource(
            "a.json", {},
            FilesInMemory{{"a.json",
                           "{\n\t\"heat_template_version\": \"2013-05-23\",\n\t\"description\": "
                           "\"\\ud83d\\udd25 \\u00e9\\/\"}"}});
        QVERIFY2(import, qPrintable(import ? QString() : import.error().message()));
        QCOMPARE(import->design.description, "🔥 é/");
    }
};

static const Registration<SourceFilesTest> sourceFilesTest;

#include "sourcefilestest.moc"
