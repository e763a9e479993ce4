#include "gui/canvas/canvas.h"
#include "gui/panels/problemlist.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace hearth;
using namespace hearth::test;

class CheckingTest : public QObject
{
    Q_OBJECT

    static const NodeState &stateOf(Driver &user, const QString &address)
    {
        return user.canvas().scene().itemFor(idOf(user.design(), address))->state();
    }

    static QString labelOf(Driver &user, const QString &address)
    {
        return stateOf(user, address).highlight.value_or(Highlight{.text = "dark"}).text;
    }

    static int problemCount(Driver &user)
    {
        const auto lists = user.window().findChildren<ProblemList *>();
        return (*std::ranges::find(lists, "Problems", &QWidget::accessibleName))
            ->model()
            ->rowCount();
    }

    static void clickInFirstProblem(Driver &user,
                                    QRect (ProblemList::*button)(const QModelIndex &) const)
    {
        const auto *list = user.widget<ProblemList>("Problems");
        user.click(
            user.pointOf(list->viewport(), (list->*button)(list->model()->index(0, 0)).center()));
    }

private Q_SLOTS:
    void aFixIsOneClickAndOneUndo()
    {
        Driver user(changed(example(), "router.edge.external_network:"));
        const Design broken = user.design();
        QTRY_VERIFY(problemCount(user) > 0);
        clickInFirstProblem(user, &ProblemList::fixButton);
        QCOMPARE(valueAt(user.design(), "router.edge.external_network"),
                 "${external_network.public}");
        QTRY_COMPARE(problemCount(user), 0);

        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.design(), broken);
    }

    void aFixHasAKey()
    {
        Driver user(changed(example(), "subnet.web.cidr: 10.0.1.9/24"));
        QTRY_COMPARE(problemCount(user), 1);
        user.widget("Problems")->setFocus(Qt::TabFocusReason);
        user.press(Qt::Key_Down);
        user.press(Qt::ALT | Qt::Key_Return);
        QCOMPARE(valueAt(user.design(), "subnet.web.cidr"), "10.0.1.0/24");
    }

    void aWarningIsSilencedWithAReason()
    {
        Driver user(changed(example(), "port.web.address: 10.0.1.2"));
        QTRY_COMPARE(problemCount(user), 1);
        clickInFirstProblem(user, &ProblemList::silenceButton);
        user.type("The cloud runs OVN");
        user.press(Qt::Key_Return);
        QTRY_COMPARE(problemCount(user), 0);
        QVERIFY(valueAt(user.design(), "port.web.silenced").contains("The cloud runs OVN"));
    }

    void aBlockedWayIsMarkedAndOpened()
    {
        Driver user(example("three-tier"));
        user.click(user.node("server.proxy"));
        user.click(user.node("server.db"), Qt::ShiftModifier);
        user.press(Qt::CTRL | Qt::Key_R);
        user.type("5432");
        QTRY_VERIFY(user.textIn("reach").contains("proxy cannot reach db on 5432"));
        QCOMPARE(labelOf(user, "security_group.db"), "no inbound rule");
        QCOMPARE(labelOf(user, "router.edge"), "");
        QVERIFY(stateOf(user, "server.app").dimmed);

        user.click("Allow 5432 from proxy");
        QTRY_VERIFY(user.textIn("reach").contains("proxy reaches db on 5432"));
        QCOMPARE(labelOf(user, "server.db"), "5432");

        user.fill("Port to reach", "http");
        QVERIFY(user.textIn("reach").contains("“http” is not a port"));
        user.fill("Port to reach", "22");
        user.showTab("Problems");
        QVERIFY(!stateOf(user, "server.app").dimmed);
    }

    void aQuestionBecomesAnExpectation()
    {
        Design design = example();
        design.expectations.clear();
        Driver user(design);
        user.showTab("Reach");
        QTRY_VERIFY(user.textIn("reach").contains("The internet reaches web"));
        user.fill("Port to reach", "22");
        user.click("Expect…");
        user.choose("internet never reaches web:22");
        QTRY_COMPARE(problemCount(user), 1);

        user.fill("Expectation", "internet never reaches web:23");
        user.press(Qt::Key_Return);
        QTRY_COMPARE(problemCount(user), 0);
        QCOMPARE(user.design().expectations.value(0).traffic->first, 23);
    }

    void exposureFollowsTheDesign()
    {
        Driver user(example("three-tier"));
        user.click("Exposure");
        QTRY_COMPARE(labelOf(user, "server.proxy"), "22, 80");
        QCOMPARE(labelOf(user, "server.db"), "dark");

        user.click(user.node("floating_ip.site_ip"));
        user.press(Qt::Key_Delete);
        QTRY_COMPARE(labelOf(user, "server.proxy"), "dark");
        user.click("Exposure");
        QVERIFY(!stateOf(user, "server.proxy").dimmed);
    }
};

static const Registration<CheckingTest> checkingTest;

#include "checkingtest.moc"
