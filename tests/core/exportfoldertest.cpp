#include "core/deployment/exportfolder.h"
#include "core/text/filewriting.h"
#include "core/text/textfile.h"
#include "exporters/review.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QTemporaryDir>

using namespace hearth;
using namespace hearth::test;

class ExportFolderTest : public QObject
{
    Q_OBJECT

    QString path(const QString &name) const { return m_folder->filePath(name); }
    ExportFolder folder() const { return ExportFolder(m_folder->path()); }

    QStringList conflicts(const Export &files) const
    {
        QStringList result;
        for (const ExportFolder::Conflict &conflict : folder().conflicts(files))
            result << conflict.describe();
        return result;
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    const Export m_large = review(example("three-tier")).exports.hcl;
    const Export m_small = review(example()).exports.hcl;

private Q_SLOTS:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void onlyHearthsOwnFilesGo()
    {
        QVERIFY(folder().write(m_large));
        for (const QString name : {"mine.tf", "terraform.tfvars", "terraform.tfstate"})
            QVERIFY(writeTextFile(path(name), "keep"));
        QCOMPARE(conflicts(m_small), QStringList());
        QVERIFY(folder().write(m_small));
        QVERIFY(!QFile::exists(path("storage.tf")));
        for (const QString name : {"mine.tf", "terraform.tfvars", "terraform.tfstate"})
            QCOMPARE(*readTextFile(path(name)), "keep");
    }

    void aForeignFileIsAConflict()
    {
        QVERIFY(writeTextFile(path("README.md"), "mine"));
        QCOMPARE(conflicts(m_small), {"README.md was not written by Hearth"});
    }

    void anEditedFileIsAConflictEvenIfItWouldOnlyBeRemoved()
    {
        QVERIFY(folder().write(m_large));
        QVERIFY(writeTextFile(path("storage.tf"), "# edited"));
        QCOMPARE(conflicts(m_small), {"storage.tf was edited since Hearth wrote it"});
    }

    void newLineEndsAreNoEdit()
    {
        QVERIFY(folder().write(m_large));
        QVERIFY(writeTextFile(path("network.tf"),
                              (*readTextFile(path("network.tf"))).replace('\n', "\r\n")));
        QCOMPARE(conflicts(m_small), QStringList());
    }

    void aManifestCannotClaimStateOrOtherFolders()
    {
        const QString digest = QCryptographicHash::hash("keep", QCryptographicHash::Sha256).toHex();
        QVERIFY(QDir().mkdir(path("out")));
        QVERIFY(writeTextFile(path("out/.hearth-export"),
                              digest + "  terraform.tfstate\n" + digest + "  ../a.tf\n"));
        QVERIFY(writeTextFile(path("out/terraform.tfstate"), "keep")
                && writeTextFile(path("a.tf"), "keep"));
        QVERIFY(ExportFolder(path("out")).write(m_small));
        QVERIFY(QFile::exists(path("out/terraform.tfstate")) && QFile::exists(path("a.tf")));
    }

    void aLinkIsNeverWrittenThrough()
    {
        QVERIFY(writeTextFile(path("elsewhere"), "keep")
                && QFile::link(path("elsewhere"), path("main.tf")));
        QCOMPARE(conflicts(m_small).size(), 1);
        QVERIFY(folder().write(m_small));
        QCOMPARE(*readTextFile(path("elsewhere")), "keep");
    }
};

static const Registration<ExportFolderTest> exportFolderTest;

#include "exportfoldertest.moc"
