#pragma once

#include "deploy/cloud/cloudfiles.h"
#include "deploy/heat/stack.h"
#include "tests/gui/driver.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QPushButton>

namespace hearth::test {

/// What the tests of the deploy panel share. They need the lab, so `tests/cloud/run` starts them.
class LabUser
{
protected:
    static constexpr int patience = 240'000;

    static deploy::Cloud lab()
    {
        const QList<deploy::CloudEntry> clouds = deploy::findClouds().orThrow();
        return *std::ranges::find(clouds, QString("lab"), &deploy::CloudEntry::name)->inRegion();
    }

    /// The ids and names of what the project holds.
    static QStringList inventory()
    {
        deploy::Monitor monitor;
        deploy::Session session(lab(), monitor);
        QStringList found;
        for (const QString entry :
             {"compute /servers servers", "network /networks networks", "network /routers routers",
              "network /ports ports", "network /floatingips floatingips",
              "network /security-groups security_groups", "orchestration /stacks stacks"}) {
            const QStringList words = entry.split(' ');
            for (const QJsonValue object : session.list(session.url(words[0], words[1]), words[2]))
                found << words[2] + ' ' + object["id"].toString() + ' ' + object["name"].toString();
        }
        found.sort();
        return found;
    }

    static NodeProgress progressOf(Driver &user, const QString &address)
    {
        return user.canvas()
            .scene()
            .itemFor(idOf(user.design(), address))
            ->state()
            .progress.value_or(NodeProgress{});
    }

    static QString status(Driver &user) { return user.textIn("deployStatus"); }

    /// Clicks a button of the panel, answers its question if there is to be one, and waits for the
    /// end.
    static QString runTask(Driver &user, const QString &button, const QString &answer = {})
    {
        if (!answer.isEmpty())
            user.willAnswer(answer);
        user.click(button);
        const bool ended = QTest::qWaitFor(
            [&] { return !status(user).endsWith("…") && user.widget("Tool")->isEnabled(); },
            patience);
        QCoreApplication::processEvents(); // Shows the new widgets.
        return ended ? status(user) : "timed out";
    }

    void prepare(Driver &user, const QString &tool)
    {
        m_name = "panel" + QString::number(QRandomGenerator::global()->bounded(1'000'000));
        user.click("Deploy…");
        user.click("Tool");
        user.choose(tool);
        user.fill("Deployment name", m_name);
        if (!user.design().parameters.isEmpty())
            user.fill("key_name", "mykey");
    }

    static void clickIn(QWidget &dialog, const QString &text)
    {
        for (const QPushButton *button : dialog.findChildren<QPushButton *>()) {
            if (button->text() == text)
                QTest::mouseClick(dialog.windowHandle(), Qt::LeftButton, {},
                                  button->mapTo(&dialog, button->rect().center()));
        }
    }

    static void chooseForStack(Driver &user, const QString &entry)
    {
        user.click("What runs");
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::activePopupWidget(), patience);
        QWidget *menu = QApplication::activePopupWidget();
        QTest::keyClick(menu->windowHandle(), Qt::Key_End);
        QTest::keyClick(menu->windowHandle(), Qt::Key_Right);
        QTRY_VERIFY(QApplication::activePopupWidget() != menu);
        user.choose(entry);
    }

    QString m_name; // Of the deployment.
};

} // namespace hearth::test
