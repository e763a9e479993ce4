#include "core/catalog/wellknown.h"
#include "core/text/filewriting.h"
#include "core/text/textfile.h"
#include "gui/backgroundchecker.h"
#include "gui/panels/codetext.h"
#include "gui/panels/problemlist.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLineEdit>
#include <QTextBlock>

using namespace hearth;
using namespace hearth::test;

/// A source's own files as the window's document.
class EditingTest : public QObject
{
    Q_OBJECT

    const QString m_template = R"(heat_template_version: rocky
parameters:
  size: {type: number, default: 1} # GiB
resources:
  # The data.
  data:
    type: OS::Cinder::Volume
    properties: {size: {get_param: size}, description: &owner Ours}
  logs:
    type: OS::Cinder::Volume
    properties: {size: 2, description: *owner}
  app:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny # enough
      user_data_format: RAW
      user_data: {get_file: boot.sh}
)";

    void open(Driver &user) const
    {
        QVERIFY(writeTextFile(user.path("site.yaml"), m_template));
        QVERIFY(writeTextFile(user.path("boot.sh"), "#!/bin/sh\n"));
        user.willEnterPath(user.path("site.yaml"));
        user.press(Qt::CTRL | Qt::Key_O);
    }

    /// So many volumes that edits are written in the background. Gives its text.
    QString openLarge(Driver &user) const
    {
        QString text = m_template;
        for (int i = 0; i < 300; ++i)
            text += QString("  v%1: {type: OS::Cinder::Volume, properties: {size: 1}}\n").arg(i);
        writeTextFile(user.path("site.yaml"), text).orThrow();
        writeTextFile(user.path("boot.sh"), "#!/bin/sh\n").orThrow();
        user.willEnterPath(user.path("site.yaml"));
        user.press(Qt::CTRL | Qt::Key_O);
        user.canvas().document().reveal({idOf(user.design(), "server.app")});
        return text;
    }

    static QString saved(Driver &user, const QString &name = "site.yaml")
    {
        user.press(Qt::CTRL | Qt::Key_S);
        return *readTextFile(user.path(name));
    }

    QString with(const QString &before, const QString &after) const
    {
        return QString(m_template).replace(before, after);
    }

    static CodeText &code(Driver &user) { return *user.widget<CodeText>("Code"); }

    /// Puts the cursor just after those words.
    static void clickInCode(Driver &user, const QString &words)
    {
        QTextCursor cursor(code(user).document());
        cursor.setPosition(int(code(user).text().indexOf(words) + words.size()));
        code(user).bringIntoView(cursor.blockNumber());
        user.click(user.pointOf(code(user).viewport(), code(user).cursorRect(cursor).center()));
    }

private Q_SLOTS:
    void savingChangesOnlyWhatWasEdited()
    {
        Driver user;
        open(user);
        QCOMPARE(saved(user), m_template);
        user.click(user.node("server.app"));
        user.fill("Flavor", "m1.large");
        QCOMPARE(code(user).text(), with("m1.tiny", "m1.large"));
        user.click("Unsaved changes");
        QVERIFY(code(user).text().contains("-      flavor: m1.tiny # enough\n"
                                           "+      flavor: m1.large # enough\n"));
        QCOMPARE(saved(user), with("m1.tiny", "m1.large"));
        QVERIFY(!user.window().isWindowModified());
        user.click(user.emptyCanvas());
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(saved(user), m_template);
        QCOMPARE(QDir(user.path(".")).entryList(QDir::Files | QDir::Hidden),
                 (QStringList{"boot.sh", "site.yaml"}));
    }

    void aValueTypedIntoALargeSourceIsWrittenBeforeAnythingNeedsIt()
    {
        Driver user;
        const QString text = openLarge(user);
        const auto withFlavor
            = [&](const QString &flavor) { return QString(text).replace("m1.tiny", flavor); };
        user.fill("Flavor", "by-itself");
        QCOMPARE(valueAt(user.design(), "server.app.flavor"), "by-itself");
        QTRY_COMPARE(code(user).text(), withFlavor("by-itself"));

        user.fill("Flavor", "for-saving");
        QCOMPARE(saved(user), withFlavor("for-saving"));

        user.fill("Flavor", "for-code");
        clickInCode(user, "image: cirros");
        user.type("2");
        QTRY_COMPARE(valueAt(user.design(), "server.app.image"), "cirros2");
        QCOMPARE(saved(user), withFlavor("for-code").replace("cirros", "cirros2"));

        user.press(Qt::CTRL | Qt::Key_Z);
        user.fill("Flavor", "for-undoing");
        user.click(user.node("server.app"));
        user.press(Qt::Key_Delete);
        QTRY_VERIFY(!code(user).text().contains("app:"));
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(code(user).text(), withFlavor("for-undoing"));

        user.press(Qt::Key_Delete);
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(saved(user), withFlavor("for-undoing"));
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QVERIFY(!saved(user).contains("app:"));
    }

    void aValueThatALargeSourceRefusesIsTakenBack()
    {
        Driver user;
        const QString text = openLarge(user);
        user.click(user.pointOf(user.widget("Flavor")));
        user.press(Qt::CTRL | Qt::Key_A);
        QGuiApplication::clipboard()->setText("-----BEGIN RSA PRIVATE KEY----- MIIEow");
        user.press(Qt::CTRL | Qt::Key_V);
        QTRY_VERIFY2(user.textIn("notice").contains("secret"), qPrintable(user.textIn("notice")));
        QCOMPARE(valueAt(user.design(), "server.app.flavor"), "m1.tiny");
        QCOMPARE(user.widget<QLineEdit>("Flavor")->text(), "m1.tiny");
        QVERIFY(!user.window().isWindowModified());
        QCOMPARE(user.canvas().document().history().count(), 0);
        QCOMPARE(saved(user), text);
    }

    void aRefusalInALargeSourceSparesTheNextEditAndStaysInSight()
    {
        Driver user;
        const QString text = openLarge(user);
        user.canvas().document().reveal({idOf(user.design(), "volume.data")});
        user.canvas().setFocus();
        QTest::keyClick(user.window().windowHandle(), Qt::Key_Delete); // It holds an anchor.
        QVERIFY(!addresses(user.design()).contains("volume.data"));
        user.canvas().document().reveal({idOf(user.design(), "server.app"), keys::flavor});
        user.press(Qt::Key_End);
        user.type("er");
        QVERIFY2(user.textIn("notice").contains("taken back"), qPrintable(user.textIn("notice")));
        QCOMPARE(saved(user), QString(text).replace("m1.tiny", "m1.tinyer"));
    }

    void aFieldTakesKeysRightAfterTheCodeOfALargeSource()
    {
        Driver user;
        const QString text = openLarge(user);
        clickInCode(user, "image: cirros");
        user.type("2");
        user.fill("Flavor", "huge");
        QCOMPARE(saved(user),
                 QString(text).replace("cirros", "cirros2").replace("m1.tiny", "huge"));
    }

    void theCopyForRecoveryHasAnEditThatIsNotWrittenYet()
    {
        Driver user;
        const QString text = openLarge(user);
        Document &document = user.canvas().document();
        QVERIFY(document.apply("Edit", changed(user.design(), "server.app.flavor: huge")));
        QCOMPARE(document.texts()[user.path("site.yaml")].text, text);
        QCOMPARE(document.sourceTextsLater()()[user.path("site.yaml")].text,
                 QString(text).replace("m1.tiny", "huge"));
    }

    void inALargeSourceTheNeighbourhoodOfAnEditIsCheckedFirst()
    {
        Driver user;
        openLarge(user);
        user.awaitWorkers();
        QList<Diagnostics> shown;
        const BackgroundChecker &checker = user.window().checker();
        const QObject listener;
        connect(&checker, &BackgroundChecker::problemsChanged, &listener,
                [&] { shown << checker.problems(); });
        const Design edited = changed(user.design(), "volume.v7.size: 0");
        QVERIFY(user.canvas().document().apply("Edit", edited));
        user.awaitWorkers();
        QVERIFY(shown.size() >= 3); // Of the neighbourhood, of one tool, and of the whole review.
        QVERIFY(codesOf(shown.first()).contains("invalid-value"));
        QCOMPARE(codesOf(shown.first()), codesOf(shown.last()));
    }

    void theCanvasFollowsTypingThroughAMistake()
    {
        Driver user;
        open(user);
        const Layout places = user.design().layout;
        clickInCode(user, "m1.tiny");
        QCOMPARE(user.selection(), "server.app");
        user.type("er");
        QTRY_COMPARE(valueAt(user.design(), "server.app.flavor"), "m1.tinyer");
        user.type(": [");
        QTRY_VERIFY(!user.window().document().syntaxErrors().isEmpty());
        QCOMPARE(user.design().layout, places);
        QCOMPARE(code(user).text(), with("m1.tiny", "m1.tinyer: ["));
        QTRY_VERIFY(!user.textIn("totals").contains("no problems"));

        user.click(user.node("volume.logs"));
        user.press(Qt::Key_Delete);
        QVERIFY2(user.textIn("notice").contains("mistake in line 16"),
                 qPrintable(user.textIn("notice")));
        QCOMPARE(user.design().layout, places);
    }

    void oneHistoryCoversCodeAndCanvas()
    {
        Driver user;
        open(user);
        clickInCode(user, "m1.tiny");
        user.type("er");
        QTRY_COMPARE(valueAt(user.design(), "server.app.flavor"), "m1.tinyer");
        user.click(user.node("volume.logs"));
        user.press(Qt::Key_Delete);
        QVERIFY(!code(user).text().contains("logs:"));
        clickInCode(user, "image");
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(code(user).text(), with("m1.tiny", "m1.tinyer"));
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(code(user).text(), m_template);
        QCOMPARE(valueAt(user.design(), "server.app.flavor"), "m1.tiny");
        QVERIFY(!user.window().isWindowModified());
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QTRY_COMPARE(valueAt(user.design(), "server.app.flavor"), "m1.tinyer");
    }

    void aProblemIsUnderlinedAtItsValue()
    {
        Driver user;
        open(user);
        clickInCode(user, "  logs");
        user.press(Qt::CTRL | Qt::Key_F);
        user.type("2, desc");
        user.press(Qt::Key_Escape);
        user.type("-2, desc");
        const auto underlined = [&] {
            QStringList words;
            for (const QTextEdit::ExtraSelection &mark : code(user).extraSelections()) {
                if (mark.format.underlineStyle() != QTextCharFormat::NoUnderline)
                    words << mark.cursor.selectedText();
            }
            return words;
        };
        QTRY_VERIFY2(underlined().contains("-2"), qPrintable(underlined().join('|')));
    }

    void aValueIsChangedAtItsOrigin()
    {
        Driver user;
        open(user);
        user.click(user.node("volume.data"));
        QVERIFY2(user.textIn("scrolled").contains("1, from the parameter size in site.yaml"),
                 qPrintable(user.textIn("scrolled")));
        user.fill("Size in GiB", "5");
        QCOMPARE(code(user).text(), with("{get_param: size}", "5"));
        user.click("Change it there");
        QCOMPARE(saved(user), with("default: 1", "default: 5"));

        user.click(user.node("volume.logs"));
        QVERIFY(user.textIn("scrolled").contains("anchor"));
        user.fill("Description", "Theirs");
        QVERIFY(code(user).text().contains("&owner Ours"));
        user.click("Change it there");
        QCOMPARE(saved(user), with("default: 1", "default: 5").replace("Ours", "Theirs"));
    }

    void aChangeOnDiskReloadsOrAsks()
    {
        Driver user;
        open(user);
        QVERIFY(writeTextFile(user.path("boot.sh"), "#!/bin/bash\n"));
        QTRY_VERIFY(user.design().files.values().contains("#!/bin/bash\n"));
        QVERIFY(!user.window().isWindowModified());

        user.click(user.node("server.app"));
        user.fill("Flavor", "mine");
        QVERIFY(writeTextFile(user.path("boot.sh"), "#!/bin/zsh\n"));
        QCOMPARE(saved(user), with("m1.tiny", "mine"));
        QCOMPARE(*readTextFile(user.path("boot.sh")), "#!/bin/zsh\n");

        user.fill("Flavor", "other");
        QVERIFY(writeTextFile(user.path("site.yaml"), with("m1.tiny", "theirs")));
        QTRY_VERIFY(user.textIn("banner").contains("site.yaml has changed on disk"));
        user.willAnswer("Cancel");
        QCOMPARE(saved(user), with("m1.tiny", "theirs"));
        user.click("Reload");
        QTRY_COMPARE(valueAt(user.design(), "server.app.flavor"), "theirs");
    }

    void notesAreTypedAsTheyAre()
    {
        Driver user;
        open(user);
        user.click(user.node("volume.data"));
        user.fill("Notes", "one two \nthree");
        QCOMPARE(saved(user), with("The data.", "one two\n  # three"));
    }

    void retiredTypesAreUpgradedByAFix()
    {
        Driver user;
        const QString text = "heat_template_version: rocky\nresources:\n"
                             "  ip: {type: OS::Nova::FloatingIP, properties: {pool: public}} # x\n";
        QVERIFY(writeTextFile(user.path("site.yaml"), text));
        user.window().open(user.path("site.yaml"));
        user.awaitWorkers();
        user.showTab("Problems");
        const auto *list = user.widget<ProblemList>("Problems");
        const QModelIndex row = list->model()
                                    ->match(list->model()->index(0, 0), Qt::DisplayRole, "retired",
                                            1, Qt::MatchContains)
                                    .value(0);
        user.click(user.pointOf(list->viewport(), list->visualRect(row).topLeft() + QPoint(60, 8)));
        user.press(Qt::ALT | Qt::Key_Return);
        QCOMPARE(saved(user),
                 QString(text).replace("Nova", "Neutron").replace("pool", "floating_network"));
    }

    void aDesignKeepsItsCommentsAndItsTextIsEditable()
    {
        Driver user;
        const QString text = "# Ours.\nhearth: 3\nname: c\nresources:\n"
                             "  # Do not shrink.\n"
                             "  - {name: v, kind: volume, properties: {size: 1}} # GiB\n";
        QVERIFY(writeTextFile(user.path("c.hearth"), text));
        user.window().open(user.path("c.hearth"));
        QVERIFY(user.widget<CodeText>("Exported code")->isReadOnly());
        user.click(user.node("volume.v"));
        user.fill("Size in GiB", "7");
        QCOMPARE(saved(user, "c.hearth"), QString(text).replace("size: 1", "size: 7"));
        user.showTab("Design");
        user.click("Give the code half the window");
        QVERIFY(code(user).width() > user.window().width() * 0.45);
        clickInCode(user, "size: 7");
        user.type("0");
        QTRY_COMPARE(valueAt(user.design(), "volume.v.size"), "${70}");
        QCOMPARE(saved(user, "c.hearth"), QString(text).replace("size: 1", "size: 70"));
    }
};

static const Registration<EditingTest> editingTest;

#include "editingtest.moc"
