#include "deploy/cloud/cloudfiles.h"
#include "deploy/cloud/vendorprofiles.h"
#include "tests/deploy/helpers.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace hearth;
using namespace hearth::deploy;
using namespace hearth::test;

class CloudFilesTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    QProcessEnvironment m_environment;

    QString write(const QString &name, const QByteArray &bytes)
    {
        return writeBytes(m_home->filePath(".config/openstack/" + name), bytes);
    }

    CloudEntry entry(const QString &name) const
    {
        const Result<QList<CloudEntry>> clouds = findClouds(m_environment);
        for (const CloudEntry &cloud : clouds ? *clouds : QList<CloudEntry>()) {
            if (cloud.name == name)
                return cloud;
        }
        return {};
    }

    Cloud found(const QString &name) const { return *entry(name).inRegion(); }

    static Result<Cloud> fromOpenrc(const QString &path)
    {
        return attempt([&] { return *readOpenrc(path).orThrow().inRegion(); });
    }

private Q_SLOTS:
    void init()
    {
        m_home.emplace();
        m_environment.clear();
        m_environment.insert("HOME", m_home->path());
    }

    void filesAreMerged()
    {
        write("clouds-public.yaml",
              "public-clouds:\n  acme:\n    interface: internalURL\n    auth:\n"
              "      auth_url: https://{region_name}.example.org\n      username: nobody\n");
        write("clouds.yaml",
              "clouds:\n  a:\n    profile: acme\n    regions: [north, south]\n"
              "    cacert: ~/ca.pem\n    auth: {username: ann, password: old}\n"
              "  b:\n    verify: off\n    auth: {application_credential_id: c1}\n");
        write("secure.yaml", "clouds:\n  a:\n    auth: {password: 0123}\n");
        const Cloud a = found("a");
        QCOMPARE(a.authUrl, "https://north.example.org");
        QCOMPARE(a.userName, "ann");
        QCOMPARE(a.interface, "internal");
        QCOMPARE(a.secret.reveal(), "0123");
        QCOMPARE(a.caFile, QDir::homePath() + "/ca.pem");
        QVERIFY(a.verify && !found("b").verify);
        QCOMPARE(found("b").method, AuthMethod::ApplicationCredential);
        QVERIFY(found("b").secret.isEmpty());
    }

    void variables()
    {
        write("clouds.yaml", "clouds: {usual: {region_name: x}}");
        m_environment.insert("OS_CLIENT_CONFIG_FILE",
                             write("other", "clouds: {chosen: {region_name: y}}"));
        m_environment.insert("OS_AUTH_URL", "https://example.org");
        m_environment.insert("OS_TENANT_NAME", "shop");
        m_environment.insert("OS_TOKEN", "t");
        QCOMPARE(found("usual").name, "");
        QCOMPARE(found("chosen").region, "y");
        QCOMPARE(found("chosen").authUrl, "");
        QCOMPARE(found("envvars").projectName, "shop");
        QCOMPARE(found("envvars").method, AuthMethod::Token);
    }

    void aRegionBringsItsOwnValues()
    {
        write("clouds.yaml",
              "clouds:\n  a:\n    auth: {project_name: usual}\n"
              "    network_endpoint_override: https://{region_name}.example.org\n"
              "    regions: [east, {name: west, values: {auth: {project_name: other}}}]\n");
        QCOMPARE(found("a").projectName, "usual");
        const Cloud west = *entry("a").inRegion("west");
        QCOMPARE(west.projectName, "other");
        QCOMPARE(west.endpoints["network"], "https://west.example.org");
        VERIFY_OUTCOME(entry("a").inRegion("north"), "unknown-region: .*east, west");
    }

    void strayVariablesNeverOverruleAnEntry()
    {
        write("clouds.yaml",
              "clouds: {a: {auth: {username: ann, project_name: shop}}, open: {auth: {username: "
              "ann}}}");
        for (const char *name : {"OS_PROJECT_ID", "OS_USERNAME", "OS_TOKEN"})
            m_environment.insert(name, "stray");
        QCOMPARE(found("a").projectId + found("a").userName, "ann");
        QCOMPARE(found("a").method, AuthMethod::Password);
        QCOMPARE(found("open").projectId, "stray");
    }

    void vendorsAreKnownByName()
    {
        write("clouds.yaml", "clouds: {a: {profile: ovh}, b: {profile: nobody}}");
        QCOMPARE(found("a").authUrl, "https://auth.cloud.ovh.net/");
        QCOMPARE(entry("a").inRegion("GRA5")->region, "GRA5");
        VERIFY_OUTCOME(attempt([&] { return withPublishedProfile(found("b"), Monitor()); }),
                       "invalid-cloud-file: .*profile “nobody”.*auth_url");
    }

    void encodings()
    {
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const auto encoded = [&](const QString &text) -> QByteArray {
                return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text);
            };
            write("clouds.yaml", encoded("clouds:\r\n  a:\r\n    auth:\r\n      password: pä\r\n"));
            QCOMPARE(found("a").secret.reveal(), "pä");
            const auto cloud
                = fromOpenrc(write("rc", encoded("export OS_AUTH_URL=u\r\nOS_PASSWORD=pä\r\n")));
            VERIFY_OUTCOME(cloud, "ok");
            QCOMPARE(cloud->secret.reveal(), "pä");
        }
    }

    void brokenFile_data()
    {
        QTest::addColumn<QByteArray>("password");
        for (const char *text : {"*hunter2", "hunter2: x: y", "\"hunter2\\q\"", "!hunter2 x",
                                 "hunter2\xff", "{hunter2: 1, hunter2: 2}"})
            QTest::newRow(QByteArray(text).toPercentEncoding()) << QByteArray(text);
    }

    void brokenFile()
    {
        QFETCH(QByteArray, password);
        write("clouds.yaml", "clouds:\n  a:\n    auth:\n      password: " + password + "\n");
        const auto clouds = findClouds(m_environment);
        VERIFY_OUTCOME(clouds, "invalid-cloud-file: .*/clouds.yaml:4: ");
        QVERIFY(!outcomeOf(clouds).contains("hunter"));
    }

    void horizonOpenrc()
    {
        const auto cloud = fromOpenrc(
            write("shop-openrc.sh",
                  "#!/usr/bin/env bash\n"
                  "# export OS_INTERFACE=admin\n"
                  "export OS_AUTH_URL=https://example.org:5000\n"
                  "export OS_PROJECT_ID=p1\n"
                  "export OS_PROJECT_NAME=\"My shop\"\n"
                  "export OS_USER_DOMAIN_NAME=\"Default\"\n"
                  "if [ -z \"$OS_USER_DOMAIN_NAME\" ]; then unset OS_USER_DOMAIN_NAME; fi\n"
                  "export OS_CACERT=/ca.pem\n"
                  "unset OS_TENANT_ID OS_CACERT\n"
                  "export OS_USERNAME=\"ann\"\n"
                  "echo \"Please enter your OpenStack Password for project $OS_PROJECT_NAME: \"\n"
                  "read -sr OS_PASSWORD_INPUT\n"
                  "export OS_PASSWORD=$OS_PASSWORD_INPUT\n"
                  "export OS_REGION_NAME=\"north\"\n"
                  "if [ -z \"$OS_REGION_NAME\" ]; then\n    unset OS_REGION_NAME\nfi\n"));
        VERIFY_OUTCOME(cloud, "ok");
        QCOMPARE(cloud->projectName, "My shop");
        QCOMPARE(cloud->userDomainName, "Default");
        QCOMPARE(cloud->region, "north");
        QCOMPARE(cloud->interface, "public");
        QCOMPARE(cloud->caFile, "");
        QVERIFY(cloud->secret.isEmpty());
        QCOMPARE(cloud->describeSecret(), "Password of ann");
        VERIFY_OUTCOME(readOpenrc(write("empty", "")), "invalid-cloud-file: .*OS_AUTH_URL");
    }

    void shellWords()
    {
        const QString trace = m_home->filePath("ran");
        const QList<std::pair<QString, QString>> words = {
            {"'a $b \\ \"c'", "a $b \\ \"c"},
            {"\"a\\\"\\$b\\c\" # note", "a\"$b\\c"},
            {"'it'\\''s'", "it's"},
            {"a#b; echo", "a#b"},
            {"\"${KNOWN}-$KNOWN\"", "k-k"},
            {"${UNKNOWN:-$KNOWN}", "k"},
            {"\"cost$\"", "cost$"},
            {"a$UNKNOWN", ""},
            {"a$$", ""},
            {"$'a\\n'", ""},
            {"\"two\nlines\"", ""},
            {"old\nread -rsp 'Password: ' OS_PASSWORD", ""},
            {"$(touch " + trace + ")", ""},
            {"\"`touch " + trace + "`\"", ""},
            {"${UNKNOWN:-$(touch " + trace + ")}", ""},
        };
        for (const auto &[word, value] : words) {
            const auto cloud = fromOpenrc(
                write("rc", "KNOWN=k\nOS_AUTH_URL=u\nexport OS_PASSWORD=" + word.toUtf8()));
            VERIFY_OUTCOME(cloud, "ok");
            QCOMPARE(word + " gives " + cloud->secret.reveal(), word + " gives " + value);
        }
        QVERIFY(!QFile::exists(trace));
    }

    void childGetsNoNameBesideAnId()
    {
        const auto variablesOf = [](const QMap<QString, QString> &settings) {
            QStringList names = Cloud::fromSettings("a", settings).addedTo({}).keys();
            names.removeIf([](const QString &name) {
                return name.contains(QRegularExpression("INTERFACE|ENDPOINT"));
            });
            names.sort();
            return names.join(' ');
        };
        QCOMPARE(variablesOf({{"username", "u"},
                              {"user_domain_name", "D"},
                              {"default_domain", "d"},
                              {"project_id", "1"},
                              {"project_name", "p"}}),
                 "OS_PROJECT_ID OS_USERNAME OS_USER_DOMAIN_NAME");
        QCOMPARE(variablesOf({{"token", "t"}, {"user_domain_name", "D"}, {"project_name", "p"}}),
                 "OS_PROJECT_DOMAIN_NAME OS_PROJECT_NAME OS_TOKEN");
        QCOMPARE(
            variablesOf(
                {{"application_credential_id", "c"}, {"username", "u"}, {"project_name", "p"}}),
            "OS_APPLICATION_CREDENTIAL_ID");
    }
};

static const Registration<CloudFilesTest> cloudFilesTest;

#include "cloudfilestest.moc"
