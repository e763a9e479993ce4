#include "gui/files/exportmenu.h"

#include "core/text/names.h"
#include "exporters/review.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/noticebar.h"
#include "gui/canvas/picture.h"
#include "gui/dialogs.h"
#include "gui/files/filekeeper.h"
#include "gui/theme.h"

#include "core/model/linkedfiles.h"
#include "core/model/privatevalues.h"
#include "editing/owntext.h"
#include "exporters/documents/pictures.h"
#include "gui/canvas/infrastructureview.h"
#include "gui/workspace.h"
#include "importers/audit.h"
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QPrintDialog>
#include <QPrinter>

namespace hearth {

ExportMenu::ExportMenu(const Workspace &workspace, const FileKeeper &files, QWidget *window)
    : QMenu(tr("&Export"), window)
    , m_workspace(workspace)
    , m_canvas(workspace.canvas())
    , m_document(m_canvas.document())
    , m_files(files)
{
    const auto addCode = [this](const QString &text, Format format, const QKeySequence &keys = {}) {
        addAction(text, keys, this, [this, format] { exportCode(format); });
    };
    addCode(tr("&HOT, for Heat…"), Format::Hot, Qt::CTRL | Qt::Key_E);
    addCode(tr("H&CL, for OpenTofu or Terraform…"), Format::Hcl, Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    addCode(tr("Terraform &JSON (tf-json)…"), Format::TfJson);
    addCode(tr("A Heat &Stack Inside HCL (hcl-stack)…"), Format::HclStack);

    addSeparator();
    for (const QString suffix : {"svg", "png", "pdf"})
        addAction(tr("%1 Picture…").arg(suffix.toUpper()), this,
                  [this, suffix] { savePicture(suffix); });

    addSeparator();
    const auto addDocument
        = [this](const QString &text, DocumentFormat format, const QString &title) {
              addAction(text, this, [this, format, title] { exportDocument(format, title); });
          };
    addDocument(tr("&Design Document (Markdown)…"), DocumentFormat::Markdown,
                tr("design document"));
    addDocument(tr("draw.&io Diagram…"), DocumentFormat::Drawio, tr("draw.io diagram"));
    addDocument(tr("&Mermaid Diagram…"), DocumentFormat::Mermaid, tr("Mermaid diagram"));
    addDocument(tr("&Graphviz Diagram (dot)…"), DocumentFormat::Dot, tr("Graphviz diagram"));
    addDocument(tr("&Ansible Inventory…"), DocumentFormat::Ansible, tr("Ansible inventory"));
    addDocument(tr("&TOSCA Service Template…"), DocumentFormat::Tosca, tr("TOSCA template"));

    connect(&m_document, &Document::wasReset, this, [this] { m_folders.clear(); });
}

Diagram ExportMenu::sharedDiagram() const
{
    if (m_workspace.shownView() != Workspace::View::Code) {
        return pictureOf(m_document.inEnvironment(), m_workspace.infrastructure().options(),
                         m_document.project().findName(m_document.environment()));
    }
    // In a module, private values have become the defaults of its inputs.
    const bool hasPrivateValues
        = withoutPrivateValues(m_document.project()) != m_document.project();
    return codePictureOf(hasPrivateValues && !m_document.trail().isEmpty()
                             ? m_document.openModule()
                             : m_document.view().withValues());
}

QString ExportMenu::usualPath() const
{
    return m_files.folder() + '/' + toValidName(m_document.project().name);
}

std::optional<WrittenExport> ExportMenu::write(const Export &files, const QString &title,
                                               const QString &word, const ExportWithRoutes &again)
{
    if (!agreesToOutsideFiles(*parentWidget(),
                              m_document.origin().report + audit::outsideFiles(files)))
        return {};
    const QStringList inputs = m_document.origin().files + QStringList{m_files.path()}
        + linkedFilesOf(m_document.project(), m_document.folder());
    const auto written
        = exportWithDialogs(*parentWidget(), files, title,
                            m_folders.value(word, usualPath() + '-' + word), inputs, again);
    if (written)
        m_folders.insert(word, written->folder);
    return written;
}

void ExportMenu::exportCode(Format format)
{
    dialogs::commitPendingEdit();
    m_document.rereadFiles();
    m_document.followText();
    const editing::SourceDocument *source = m_document.source();
    Result<Export> files = exportAs(m_document.withMoves(), format);
    ExportWithRoutes again = [this, format](RouteForm routes) {
        Design design = m_document.withMoves();
        design.settings.routes = routes;
        return exportAs(design, format);
    };
    if (!m_document.syntaxErrors().isEmpty()) {
        files = m_document.syntaxErrors().first();
    } else if (source && editing::exportsOwnText(source->reading(), format)) {
        files = editing::withOwnText(*files, source->reading(), m_document.project());
        again = {};
    }
    if (!files)
        return dialogs::tell(*parentWidget(), tr("Nothing was exported."),
                             files.error().format(m_files.title()));
    if (const auto written = write(*files, toString(format), formatNames[int(format)], again)) {
        m_document.noteRelease();
        m_canvas.notice().say(tr("Exported %1 to %2. Its README.md says how to deploy it.")
                                  .arg(toString(format), written->folder)
                              + written->removals());
    }
}

void ExportMenu::exportDocument(DocumentFormat format, const QString &title)
{
    dialogs::commitPendingEdit();
    const auto paintSvg = [this](const Diagram &diagram) {
        const theme::Borrowed forPaper(theme::Mode::Light);
        return Picture(diagram, m_canvas.scene().wireStyle()).svg();
    };
    const Export files
        = hearth::exportDocument(m_document.inEnvironment(), format,
                                 {paintSvg, m_document.cloud().addresses(),
                                  m_document.project().findName(m_document.environment())});
    if (const auto written = write(files, title, documentFormatNames[int(format)])) {
        const QString caveat = format == DocumentFormat::Tosca
            ? tr("It is not the whole design: its first lines list what TOSCA cannot say.")
            : tr("Some hosts lack an address. Deploy, or press Status under Deploy, and export "
                 "again.");
        m_canvas.notice().say(tr("Exported the %1 to %2.").arg(title, written->folder)
                              + written->removals()
                              + (files.diagnostics.isEmpty() ? "" : ' ' + caveat));
    }
}

void ExportMenu::savePicture(const QString &suffix)
{
    dialogs::commitPendingEdit();
    QFileDialog dialog(parentWidget(), tr("Save the Picture"), usualPath() + '.' + suffix,
                       "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString chosen = dialog.selectedFiles().first();
    if (!isPictureFile(chosen))
        return dialogs::tell(*parentWidget(), tr("The picture was not saved."),
                             tr("Its name must end in .svg, .png or .pdf."));
    if (const Result<> saved = Picture(sharedDiagram(), m_canvas.scene().wireStyle()).save(chosen);
        !saved)
        return dialogs::tell(*parentWidget(), tr("The picture was not saved."),
                             saved.error().message());
    m_canvas.notice().say(tr("Saved %1.").arg(chosen));
}

void ExportMenu::copyPicture()
{
    Diagram diagram = sharedDiagram();
    const QSet<ElementId> chosen = diagram.withContents(m_document.selectedNodes());
    const bool isPart = !chosen.isEmpty() && &m_workspace.view() == &m_canvas;
    if (isPart) {
        diagram.title.clear();
        diagram.nodes.removeIf([&](const Node &node) { return !chosen.contains(node.id); });
        diagram.nodes.editEach([&](Node &node) {
            node.frame = chosen.contains(node.frame) ? node.frame : ElementId();
        });
        diagram.wires.removeIf([&](const Wire &wire) {
            return !chosen.contains(wire.from) || !chosen.contains(wire.to);
        });
    }
    const Picture picture(diagram, m_canvas.scene().wireStyle());
    auto *data = new QMimeData;
    data->setImageData(picture.image());
    data->setData("image/svg+xml", picture.svg().toUtf8());
    QGuiApplication::clipboard()->setMimeData(data);
    m_canvas.notice().say(!isPart ? tr("Copied the design as a picture.")
                                  : tr("Copied the selection as a picture."));
}

void ExportMenu::print()
{
    const Diagram diagram = sharedDiagram();
    const QRect extent = diagram.extent();
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(m_document.project().name);
    printer.setPageOrientation(extent.width() > extent.height() ? QPageLayout::Landscape
                                                                : QPageLayout::Portrait);
    if (QPrintDialog(&printer, parentWidget()).exec() == QDialog::Accepted) {
        const theme::Borrowed forPaper(theme::Mode::Light);
        Picture(diagram, m_canvas.scene().wireStyle()).print(printer);
    }
}

} // namespace hearth
