#include "gui/startpage.h"

#include "core/diagram/layout.h"
#include "core/model/designfile.h"
#include "gui/canvas/canvasscene.h"
#include "gui/files/filekeeper.h"
#include "gui/learning/course.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace hearth {
namespace {

constexpr int columns = 4;
constexpr QSize tileSize{256, 226};

class ExampleTile : public QToolButton
{
public:
    explicit ExampleTile(const Design &design)
        : m_description(design.description)
    {
        setProperty("look", "tile");
        setAccessibleName(design.name);
        setCursor(Qt::PointingHandCursor);
        setFixedSize(tileSize);
        m_scene.showDiagram(buildDiagram(withCompleteLayout(design)));
    }

private:
    void paintEvent(QPaintEvent *event) override
    {
        QToolButton::paintEvent(event);

        const theme::Colours &colours = theme::colours();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRect picture(8, 8, width() - 16, 132);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.canvas);
        painter.drawRoundedRect(picture, 6, 6);

        const QRect source = m_scene.extent().adjusted(-20, -20, 20, 20);
        QRect target({}, source.size().scaled(picture.size(), Qt::KeepAspectRatio));
        target.moveCenter(picture.center());
        m_scene.render(&painter, target, source);

        QRect text = rect().adjusted(14, picture.bottom() + 10, -14, -6);
        painter.setFont(theme::font(14, QFont::DemiBold));
        painter.setPen(colours.text);
        painter.drawText(text, 0, accessibleName());
        painter.setFont(theme::font(12));
        painter.setPen(colours.muted);
        painter.drawText(text.adjusted(0, 23, 0, 0), Qt::TextWordWrap, m_description);
    }

    QString m_description;
    CanvasScene m_scene;
};

} // namespace

StartPage::StartPage(FileKeeper &files, Course &course)
    : m_files(files)
    , m_recent(new QVBoxLayout)
{
    auto *logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/hearth.svg").pixmap(56));
    QPushButton *create = widgets::button(tr("New design"), "primary");
    QPushButton *open = widgets::button(tr("Open…"));
    connect(create, &QPushButton::clicked, &files, &FileKeeper::startNew);
    connect(open, &QPushButton::clicked, &files, &FileKeeper::chooseAndOpen);

    setFocusProxy(create);

    auto *heading = new QGridLayout;
    heading->setHorizontalSpacing(12);
    heading->setVerticalSpacing(0);
    heading->addWidget(logo, 0, 0, 2, 1);
    heading->addWidget(widgets::label("Hearth", "display"), 0, 1);
    heading->addWidget(widgets::label(tr("Draw an OpenStack environment, or drop a HOT template or "
                                         "a folder of HCL here. Deploy it with Heat or OpenTofu."),
                                      "muted"),
                       1, 1);
    heading->addWidget(open, 0, 2, 2, 1);
    heading->addWidget(create, 0, 3, 2, 1);
    heading->setColumnStretch(1, 1);

    auto *tiles = new QGridLayout;
    tiles->setSpacing(16);
    for (const QString &path : examples()) {
        auto *tile = new ExampleTile(loadDesign(path)->design);
        connect(tile, &QToolButton::clicked, &files, [&files, path] { files.open(path); });
        tiles->addWidget(tile, tiles->count() / columns, tiles->count() % columns);
    }

    m_recent->setSpacing(2);
    auto *column = new QVBoxLayout;
    column->setSpacing(10);
    column->addStretch(2);
    column->addLayout(heading);
    column->addSpacing(24);
    column->addWidget(widgets::label(tr("EXAMPLES"), "heading"));
    column->addLayout(tiles);
    column->addSpacing(14);
    column->addWidget(widgets::label(tr("LESSONS"), "heading"));
    column->addLayout(lessonGrid(course));
    column->addSpacing(14);
    column->addLayout(m_recent);
    column->addStretch(3);

    auto *layout = new QHBoxLayout(this);
    layout->addStretch();
    layout->addLayout(column);
    layout->addStretch();
}

QLayout *StartPage::lessonGrid(Course &course)
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(8);
    for (const lessons::Lesson &lesson : lessons::course()) {
        const int index = grid->count();
        QPushButton *button = widgets::button({}, "field");
        button->setFixedWidth(tileSize.width());
        button->setAccessibleName(lesson.title);
        button->setToolTip(widgets::toolTip(lesson.summary));
        connect(button, &QPushButton::clicked, &course,
                [&course, &lesson] { course.open(lesson.path); });
        connect(this, &StartPage::shown, button, [button, index, &lesson] {
            const QString progress = Course::progressIn(lesson);
            button->setText(QString("%1  %2").arg(index + 1).arg(widgets::caption(lesson.title))
                            + (progress.isEmpty() ? "" : "  ·  " + progress));
        });
        grid->addWidget(button, index / columns, index % columns);
    }
    return grid;
}

QStringList StartPage::examples()
{
    QStringList paths;
    for (const QFileInfo &file :
         QDir(":/examples").entryInfoList(QDir::Files, QDir::Size | QDir::Reversed))
        paths << file.filePath();
    return paths;
}

void StartPage::showEvent(QShowEvent *)
{
    constexpr int mostShown = 5;
    const QStringList recent = FileKeeper::recentFiles().mid(0, mostShown);

    setFocus();
    Q_EMIT shown();
    widgets::clear(*m_recent);
    if (!recent.isEmpty())
        m_recent->addWidget(widgets::label(tr("RECENT"), "heading"));
    for (const QString &path : recent) {
        QPushButton *button
            = widgets::button(fontMetrics().elidedText(path, Qt::ElideMiddle, 800), "link");
        connect(button, &QPushButton::clicked, &m_files, [this, path] { m_files.open(path); });
        m_recent->addWidget(button, 0, Qt::AlignLeft);
    }
}

} // namespace hearth
