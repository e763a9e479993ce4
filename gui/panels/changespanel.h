#pragma once

#include "core/changes/forecast.h"
#include "gui/latestjob.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace hearth {

class Canvas;
class Document;
class FileKeeper;

/// While it is in view, says what Heat and OpenTofu would each do to get from an earlier design to
/// the open one, here and on the canvas.
class ChangesPanel : public QWidget
{
    Q_OBJECT

public:
    ChangesPanel(Document &document, const FileKeeper &files, Canvas &canvas);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    enum class Baseline { Deployed, Saved, Other, ChooseFile, ChooseFolder };
    /// One object, and what each tool does to it; null for nothing.
    using Row = PerTarget<const Prediction *>;

    Baseline baseline() const;
    const Design &earlier() const;
    void listBaselines();
    void choose(Baseline choice);
    void request();
    void showForecasts(const QList<Forecast> &forecasts);
    void addRow(const Row &row);
    void explain();

    Document &m_document;
    const FileKeeper &m_files;
    Canvas &m_canvas;
    QComboBox *m_baselines;
    QCheckBox *m_sameSecrets;
    QPushButton *m_fix;
    QTreeWidget *m_table;
    QLabel *m_explanation;

    Baseline m_wanted = Baseline::Deployed;
    Design m_other;
    QString m_otherName;
    LatestJob<QList<Forecast>> m_job{std::bind_front(&ChangesPanel::showForecasts, this)};
    QList<Forecast> m_forecasts;
    QList<Row> m_rows;
};

} // namespace hearth
