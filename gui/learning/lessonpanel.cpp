#include "gui/learning/lessonpanel.h"

#include "gui/icons.h"
#include "gui/learning/course.h"
#include "gui/widgets.h"

#ifdef HEARTH_DEPLOY
#include "deploy/cloud/cloudfiles.h"
#endif

#include <QBoxLayout>
#include <QDesktopServices>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextCursor>
#include <QTextDocument>
#include <QToolButton>

namespace hearth {
namespace {

bool hasCloud()
{
#ifdef HEARTH_DEPLOY
    const Result<QList<deploy::CloudEntry>> clouds = deploy::findClouds();
    return clouds && !clouds->isEmpty();
#else
    return false;
#endif
}

/// A lesson may come from anyone, so it gets neither HTML nor pictures, which would read files.
QString htmlOf(const QString &markdown)
{
    static const QRegularExpression picture("<img [^>]*>");
    QTextDocument document;
    document.setIndentWidth(18);
    document.setMarkdown(markdown, QTextDocument::MarkdownNoHTML);
    QTextBlockFormat spaced;
    spaced.setTopMargin(7);
    for (QTextCursor cursor(&document); cursor.movePosition(QTextCursor::NextBlock);)
        cursor.mergeBlockFormat(spaced);
    return document.toHtml().remove(picture);
}

/// A check with its tick. One that `explains` also says what Hearth sees, and what to do.
QWidget *checkRow(const QString &sentence, const lessons::Finding &finding, bool explains)
{
    auto *row = new QWidget;
    auto *tick = new QLabel;
    tick->setPixmap((finding.holds() ? icons::success() : icons::muted("circle"))
                        .pixmap({15, 15}, row->devicePixelRatio()));
    QLabel *text = widgets::paragraph(sentence);
    text->setAccessibleDescription(finding.holds() ? LessonPanel::tr("done")
                                                   : LessonPanel::tr("to do"));
    auto *layout = new QGridLayout(row);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    layout->setColumnStretch(1, 1);
    layout->addWidget(tick, 0, 0, Qt::AlignTop);
    layout->addWidget(text, 0, 1);
    if (explains) {
        QLabel *seen = widgets::paragraph(
            LessonPanel::tr("Not yet: %1 %2").arg(finding.seen, finding.advice).trimmed(), "muted");
        seen->setObjectName("lessonFinding");
        layout->addWidget(seen, 1, 1);
    } else if (!finding.holds()) {
        text->setToolTip(widgets::toolTip(finding.seen));
    }
    return row;
}

} // namespace

LessonPanel::LessonPanel(Course &course)
    : m_course(course)
    , m_title(widgets::paragraph({}, "strong"))
    , m_pages(new QHBoxLayout)
    , m_content(new QVBoxLayout)
    , m_buttons(new QHBoxLayout)
{
    setObjectName("lessonPanel");
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins(14, 2, 14, 6);
    column->addLayout(m_content);
    column->addStretch();
    m_content->setSpacing(9);
    m_scrolling = widgets::scrolling(page);
    m_scrolling->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pages->setContentsMargins(14, 0, 14, 0);
    m_pages->setSpacing(4);
    m_buttons->setContentsMargins(14, 0, 14, 0);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 10, 0, 10);
    layout->setSpacing(8);
    layout->addLayout(heading());
    layout->addLayout(m_pages);
    layout->addWidget(m_scrolling, 1);
    layout->addLayout(m_buttons);

    connect(&course, &Course::lessonChanged, this, &LessonPanel::showLesson);
    connect(&course, &Course::marked, this, &LessonPanel::showPage);
}

QLayout *LessonPanel::heading()
{
    QToolButton *close = widgets::iconButton("close", tr("Leave the lesson"));
    connect(close, &QToolButton::clicked, &m_course, &Course::close);
    QPushButton *again = widgets::button(tr("Start again"), "link");
    connect(again, &QPushButton::clicked, this, [this] {
        m_course.restart();
        turnTo(0);
    });
    m_title->setAlignment(Qt::AlignVCenter);
    auto *row = new QHBoxLayout;
    row->setContentsMargins(14, 0, 8, 0);
    row->addWidget(m_title, 1);
    row->addWidget(again);
    row->addWidget(close);
    return row;
}

void LessonPanel::showLesson()
{
    if (!m_course.lesson())
        return;
    m_title->setText(m_course.lesson()->title);
    turnTo(m_course.marks().firstOpen());
}

void LessonPanel::turnTo(qsizetype page)
{
    m_page = page;
    m_hintsShown = 0;
    showPage();
    m_scrolling->verticalScrollBar()->setValue(0);
}

void LessonPanel::showPage()
{
    const lessons::Marks &marks = m_course.marks();
    if (m_page == marks.steps.size())
        m_page = marks.firstOpen();
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    for (QLayout *layout : std::initializer_list<QLayout *>{m_pages, m_content, m_buttons})
        widgets::clear(*layout);

    for (qsizetype step = 0; step < marks.steps.size(); ++step) {
        QPushButton *button
            = widgets::button(marks.passes(step) ? "✓" : QString::number(step + 1), "page");
        button->setAccessibleName(tr("Step %1").arg(step + 1));
        button->setToolTip(widgets::toolTip(m_course.lesson()->steps[step].title));
        button->setProperty("done", marks.passes(step));
        button->setProperty("current", step == m_page);
        connect(button, &QPushButton::clicked, this, [this, step] { turnTo(step); });
        m_pages->addWidget(button);
    }
    m_page < marks.steps.size() ? showStep() : showEnding();
    if (hadFocus && m_buttons->count() > 0)
        m_buttons->itemAt(m_buttons->count() - 1)->widget()->setFocus();
}

void LessonPanel::showStep()
{
    const lessons::Lesson &lesson = *m_course.lesson();
    const lessons::LessonStep &step = lesson.steps[m_page];
    const lessons::Marks &marks = m_course.marks();
    const bool done = marks.passes(m_page);

    if (m_page == 0)
        addProse(lesson.text, "muted");
    m_content->addWidget(
        widgets::paragraph(QString("%1. %2").arg(m_page + 1).arg(step.title), "subtitle"));
    addProse(step.text);
    for (qsizetype check = 0; check < step.checks.size(); ++check) {
        const lessons::Finding &finding = marks.steps[m_page][check];
        m_content->addWidget(
            checkRow(step.checks[check].sentence, finding, check == marks.firstFailed(m_page)));
    }
    for (const QString &text : done ? QStringList{step.conclusion} : step.hints.first(m_hintsShown))
        addProse(text, done ? "learned" : "hint");
    if (done || m_hintsShown > 0)
        widgets::scrollTo(*m_content->itemAt(m_content->count() - 1)->widget());

    if (done) {
        const bool isLast = m_page + 1 == lesson.steps.size();
        addButton(!isLast ? tr("Next step")
                      : marks.firstOpen() > m_page
                      ? tr("Finish")
                      : tr("Back to step %1").arg(marks.firstOpen() + 1),
                  "primary", [this] { turnTo(m_page + 1); });
    } else if (m_hintsShown < step.hints.size()) {
        addButton(m_hintsShown == 0 ? tr("Hint") : tr("Another hint"), "", [this] {
            ++m_hintsShown;
            showPage();
        });
    }
}

void LessonPanel::showEnding()
{
    const lessons::Lesson &lesson = *m_course.lesson();
    m_content->addWidget(widgets::paragraph(tr("All done"), "subtitle"));
    addProse(lesson.ending);
    if (lesson.deploys && hasCloud()) {
        addProse(tr("A cloud is set up on this computer, so you can [deploy this "
                    "design](view:deploy) for real. Destroy the deployment when you have finished, "
                    "since it uses your project's quota."),
                 "learned");
    }

    addButton(tr("Save to hand in…"), "", [this] {
        if (m_course.editsSource())
            m_course.saveCopyOfSource();
        else
            Q_EMIT savingWanted();
    });
    const QStringList all = lessons::shipped();
    if (const qsizetype index = all.indexOf(lesson.path); index >= 0 && index + 1 < all.size())
        addButton(tr("Next lesson"), "primary",
                  [this, next = all[index + 1]] { m_course.open(next); });
}

void LessonPanel::addProse(const QString &markdown, const char *look)
{
    if (markdown.isEmpty())
        return;
    QLabel *label = widgets::paragraph(htmlOf(markdown), look);
    label->setTextFormat(Qt::RichText);
    label->setTextInteractionFlags(Qt::TextBrowserInteraction);
    connect(label, &QLabel::linkActivated, this, [this](const QString &link) {
        if (const QUrl url(link); url.scheme() == "view")
            Q_EMIT viewWanted(url.path());
        else if (url.scheme() == "https")
            QDesktopServices::openUrl(url);
    });
    m_content->addWidget(label);
}

void LessonPanel::addButton(const QString &text, const char *look,
                            const std::function<void()> &action)
{
    QPushButton *button = widgets::button(text, look);
    connect(button, &QPushButton::clicked, this, action);
    m_buttons->addWidget(button);
}

} // namespace hearth
