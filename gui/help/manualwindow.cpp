#include "gui/help/manualwindow.h"

#include "gui/theme.h"
#include "gui/widgets.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace hearth {
namespace {

const QUrl docsFolder("qrc:/manual/docs/");

class PageBrowser : public QTextBrowser
{
public:
    PageBrowser()
    {
        setOpenLinks(false);
        setFrameShape(NoFrame);
        document()->setDocumentMargin(24);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
            if (source().resolved(link).scheme() == docsFolder.scheme())
                setSource(source().resolved(link));
            else
                QDesktopServices::openUrl(link);
        });
    }

private:
    void doSetSource(const QUrl &page, QTextDocument::ResourceType type) override
    {
        // Otherwise each change of a format lays a long page out again.
        document()->setLayoutEnabled(false);
        QTextBrowser::doSetSource(page, type);
        restyle(page);
        document()->setLayoutEnabled(true);
        if (page.hasFragment())
            scrollToAnchor(page.fragment());
    }

    /// Qt's reader of Markdown gives headings no anchors, and pictures their full size.
    void restyle(const QUrl &page)
    {
        QList<std::pair<QTextCursor, QTextCharFormat>> changes;
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat spacing = block.blockFormat();
            if (spacing.headingLevel() > 0) {
                spacing.setTopMargin(18);
                spacing.setBottomMargin(8);
                QTextCursor(block).setBlockFormat(spacing);
            }
            for (auto part = block.begin(); !part.atEnd(); ++part) {
                QTextCursor cursor(block);
                cursor.setPosition(part.fragment().position());
                cursor.setPosition(cursor.position() + part.fragment().length(),
                                   QTextCursor::KeepAnchor);
                if (const QTextCharFormat format
                    = restyled(part.fragment().charFormat(), block, page);
                    format != part.fragment().charFormat())
                    changes.append({cursor, format});
            }
        }
        QTextCursor all(document());
        all.beginEditBlock();
        for (auto &[cursor, format] : changes)
            cursor.setCharFormat(format);
        for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
            if (auto *table = qobject_cast<QTextTable *>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorder(1);
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setCellSpacing(0);
                format.setBorderBrush(theme::colours().border);
                format.setCellPadding(5);
                table->setFormat(format);
            }
        }
        all.endEditBlock();
    }

    QTextCharFormat restyled(QTextCharFormat format, const QTextBlock &block,
                             const QUrl &page) const
    {
        if (block.blockFormat().headingLevel() > 0) {
            format.setAnchor(true);
            format.setAnchorNames({anchorOfHeading(block.text())});
        } else if (format.isImageFormat()) {
            QTextImageFormat picture = format.toImageFormat();
            const QImage image(':' + page.resolved(picture.name()).path());
            const int width = std::min(image.width(), viewport()->width() - 110);
            document()->addResource(
                QTextDocument::ImageResource, picture.name(),
                image.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation));
            picture.setWidth(width);
            return picture;
        } else if (const QUrl link(format.anchorHref()); !link.isEmpty()) {
            // The source code is no part of the manual.
            if (link.isRelative() && !QFileInfo(':' + page.resolved(link).path()).isFile())
                return {};
            format.setForeground(theme::colours().accent);
        }
        return format;
    }
};

} // namespace

ManualWindow::ManualWindow(QWidget *parent)
    : QWidget(parent, Qt::Window)
    , m_browser(new PageBrowser)
{
    setObjectName("panel");
    setAttribute(Qt::WA_StyledBackground);
    setWindowTitle(tr("Hearth Manual"));
    m_browser->setAccessibleName(tr("Manual"));
    QPushButton *back = widgets::button(tr("Back"));
    back->setEnabled(false);
    QPushButton *contents = widgets::button(tr("Contents"));
    auto *search = new QLineEdit;
    search->setPlaceholderText(tr("Find on this page, and press Enter"));
    search->setAccessibleName(tr("Find on this page"));
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(10, 8, 10, 2);
    bar->addWidget(back);
    bar->addWidget(contents);
    bar->addWidget(search, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(m_browser);

    connect(m_browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(back, &QPushButton::clicked, m_browser, &QTextBrowser::backward);
    connect(contents, &QPushButton::clicked, this, [this] { open("../README.md#documentation"); });
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        QTextCursor found = m_browser->document()->find(search->text(), m_browser->textCursor());
        if (found.isNull())
            found = m_browser->document()->find(search->text());
        if (!found.isNull())
            m_browser->setTextCursor(found);
        widgets::setFlag(search, "wrong", found.isNull());
    });
    new QShortcut(QKeySequence::Find, this, search, qOverload<>(&QWidget::setFocus));
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
    resize(QSize(960, 860).boundedTo(screen()->availableSize() * 0.9));
}

void ManualWindow::open(const QString &link)
{
    show();
    raise();
    activateWindow();
    m_browser->setSource(docsFolder.resolved(link));
    m_browser->setFocus();
}

QString anchorOfHeading(const QString &heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

} // namespace hearth
